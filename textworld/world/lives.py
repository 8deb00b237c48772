"""How people feel, and what they are in the middle of."""

from typing import Literal

from msgspec import Struct

from textworld.world.refs import Fact, Ref

Source = Literal["own", "routine", "errand", "plan", "script"]
"""Who made a request, from the least pressing to the most."""
Ending = Literal["done", "cancelled", "balked", "failed"]


class Step(Struct, omit_defaults=True, frozen=True):
    """One row of the action list: a command, or one of the kinds in `society.lives.steps`."""

    action: str
    objects: tuple[Ref, ...] = ()
    target: Ref | None = None
    direction: str | None = None
    number: int | None = None
    text: str = ""
    fact: Fact | None = None


class Request(Struct, omit_defaults=True):
    """Steps that stand or fall together."""

    id: str
    source: Source
    steps: list[Step]
    done: int = 0
    """How many steps are behind them."""
    start: int = 0
    """It waits until this time."""
    deadline: int | None = None
    """It is given up after this time."""
    step_began: int | None = None
    lingered: int = 0
    interrupted: bool = False


class Record(Struct, array_like=True, frozen=True):
    """A request that is over."""

    request: Request
    ending: Ending
    time: int


class Bond(Struct, omit_defaults=True):
    """What steers one person's acts towards another. The affection itself is their regard."""

    attitude: float
    """Above 0 they wish to mend the relationship, and below to spoil it."""
    target: float
    """The `drift` that they are heading for."""
    drift: float = 0.0
    """How much of their affection is owed to unprompted acts."""
    change: float = 0.0
    """The last change of affection, for lag."""
    intimacy: float | None = None
    """That of their last act towards the other."""
    met: int = 0
    quarrel: int | None = None
    """The turn on which they last had words, until they make it up."""
    truce_ends: int = 0


class Life(Struct, omit_defaults=True):
    energy: float = 0.6
    happiness: float = 0.6
    concern: float = 0.2
    """Read the three moods with `society.lives.moods.mood`, which lets them settle first."""
    felt: int = 0
    """When the moods were last brought up to date."""
    cause: Ref | None = None
    """Who or what last upset them."""

    doing: str | None = None
    """A template for what they are busy with: "kneading dough"."""
    post: str | None = None
    """The room that they return to when they have nothing else to do."""
    stop: int | None = None
    """The place in their routine of the stop that they are keeping."""
    next_stop: int | None = None
    """When their routine next moves them."""
    agenda: list[Request] = []
    """The action list, most pressing first."""
    record: list[Record] = []
    leader: str | None = None
    """Whom they are following."""
    follows_until: int | None = None
    suspended: bool = False

    focus: Ref | None = None
    boredom: float = 0.0
    acted: int = 0
    """The turn of their last unprompted act."""
    recent: list[str] = []
    """The opportunities that they last took, latest last."""
    bonds: dict[str, Bond] = {}
    reasons: list[str] = []


class Scene(Struct, omit_defaults=True):
    """What background life remembers, so as not to repeat itself."""

    taken: dict[str, int] = {}
    """The turn on which each opportunity was last taken in the player's sight."""
    told: dict[str, int] = {}
    """The turn on which each piece of background life was last told."""
    telling: int = 0
    """The turn of the last telling."""
    is_waiting: bool = False
    """The player has begun a turn's wait, and has not yet been told of it."""
    is_passing: bool = False
    """The player is on the way through a room to another."""
    stirred: int = 0
    """The turn on which the player last did anything but wait."""
    spoke: int | None = None
    """The turn on which the player last spoke."""

    def in_conversation(self, turn: int) -> bool:
        return self.spoke is not None and turn - self.spoke <= 2
