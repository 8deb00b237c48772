"""Everything that changes, as plain data."""

from msgspec import Struct, field

from textworld.story.claims import Claim
from textworld.story.fields import Value
from textworld.story.people import Person
from textworld.world.deals import Dealings
from textworld.world.dice import Dice
from textworld.world.lives import Life, Scene
from textworld.world.minds import Mind, Society
from textworld.world.parsing import Parsing
from textworld.world.plot import PlotState
from textworld.world.talk import Acquaintance, Knowledge, Sighting, Talk, Wording
from textworld.world.things import ThingState
from textworld.world.town import TownState

PERSONAL_TABLES = ("people", "bodies", "minds", "lives", "acquaintances", "sightings")
"""The fields of `State` that have an entry for each person."""


class Body(Struct, omit_defaults=True):
    room: str | None = None
    """Change it with `World.move`."""
    x: float = 0.0
    y: float = 0.0
    facing: float = 0.0
    """Degrees clockwise from north."""
    arrived: int = 0
    came_from: str | None = None
    posture: str = "standing"
    seat: str | None = None
    asleep: bool = False
    money: int = 0


class State(Struct, kw_only=True):
    """Each entry of a dict here is saved as a record of its own, and each other field as one record."""

    seed: int
    now: int
    """Minutes since the midnight that began day 1."""
    turn: int = 0
    dice: dict[str, Dice] = {}
    vars: dict[str, Value] = {}

    people: dict[str, Person] = {}
    """Those who were generated in play."""
    bodies: dict[str, Body] = {}
    minds: dict[str, Mind] = {}
    lives: dict[str, Life] = {}
    acquaintances: dict[str, Acquaintance] = {}
    sightings: dict[str, list[Sighting]] = {}
    """The company that each person has kept and parted from, themself included, latest last."""
    things: dict[str, ThingState] = {}
    rumours: dict[str, Claim] = {}
    """Claims that were made up in play."""

    talk: Talk = field(default_factory=Talk)
    parsing: Parsing = field(default_factory=Parsing)
    knowledge: Knowledge = field(default_factory=Knowledge)
    wording: Wording = field(default_factory=Wording)
    society: Society = field(default_factory=Society)
    scene: Scene = field(default_factory=Scene)
    dealings: Dealings = field(default_factory=Dealings)
    plot: PlotState = field(default_factory=PlotState)
    town: TownState = field(default_factory=TownState)
    blobs: dict[str, bytes] = {}
    """Arrays. One is written only when it is replaced."""
