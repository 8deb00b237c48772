"""What changes about the town. The crowd's arrays are in `State.blobs`."""

from typing import Literal

from msgspec import Struct

from textworld.world.refs import Fact

Reason = Literal["argument", "overheard", "speech", "circle", "town", "rumour", "event", "deal", "story"]


class Why(Struct, frozen=True, omit_defaults=True):
    reason: Reason
    by: str | None = None
    """Who argued, spoke, set the example or started the rumour."""
    motive: str | None = None
    fact: Fact | None = None
    event: str | None = None


class Cause(Struct, omit_defaults=True):
    """All that one thing did in a day to someone's opinion or, with no person, to the crowd's."""

    person: str | None
    question: str
    why: Why
    when: int
    steps: int = 0
    """Towards the positive side. For the crowd, the sum over its residents."""
    seen: bool = False
    """The player was there."""


class Start(Struct, frozen=True, omit_defaults=True):
    """Where a rumour entered the crowd."""

    teller: str | None
    room: str | None
    when: int
    route: tuple[str, ...] = ()
    """The named mouths through which it had come to the teller."""

    @property
    def mouths(self) -> tuple[str, ...]:
        return (*self.route, self.teller) if self.teller else self.route

    @property
    def origin(self) -> str | None:
        return next(iter(self.mouths), None)


class Rumour(Struct, omit_defaults=True):
    fact: Fact
    starts: list[Start] = []
    credit: float = 1.0
    """How readily it is believed, which depends on who started it."""
    age: int = 0
    """The waking rounds since it started."""
    tallies: list[int] = []
    """How many had heard it before each of the last few rounds. Those who heard it since still repeat it."""
    reach: dict[str, int] = {}
    """How many have heard it in each district."""
    overheard: list[str] = []
    """The districts in which the player has heard it going round."""
    aired: list[str] = []
    """The sources that have given it out."""

    @property
    def heard(self) -> int:
        return sum(self.reach.values())

    @property
    def tellers(self) -> int:
        """How many are still repeating it."""
        return self.heard - (self.tallies[0] if self.tallies else 0)


class Sounding(Struct, frozen=True, array_like=True):
    """What the player learnt of the mood of a district or a group or, with no place, of the town."""

    when: int
    question: str
    place: str
    mean: float


class Face(Struct, omit_defaults=True):
    """A resident who has been given a name and a body."""

    row: int
    until: int = 0
    """When they will go on their way, or last did."""
    met: bool = False
    """The player has spoken to them."""


class Stance(Struct, omit_defaults=True):
    """Where someone stands on a question."""

    alignment: int
    """Unused for a resident, whose alignment is in the crowd's array."""
    doubt: float = 0.0
    """Persuasion that does not yet amount to a step."""
    argued: dict[str, int] = {}
    """How often they have heard each argument."""
    weighed: dict[str, float] = {}
    """What each of their beliefs has counted for so far."""
    lobbied: int = 0
    """The side for which the player last worked on them."""
    known: int | None = None
    """Their alignment as the player last learnt it."""


class TownState(Struct, omit_defaults=True):
    round: int = 0
    last_round: int | None = None
    """The time of the last round, or of the opening."""
    plan: str = ""
    """What the stored crowd was laid out for. It is settled afresh if the story changes that."""
    stances: dict[str, dict[str, Stance]] = {}
    """By question, then by person, for those whom anything has touched."""
    ties: dict[str, dict[str, int]] = {}
    """Ties that effects have set, over those of the story."""
    firm: dict[str, bool] = {}
    cuts: list[str] = []
    trust: dict[str, float] = {}
    """How far each source is believed, where that is not 1."""
    events: dict[str, int] = {}
    """The round in which each came."""
    resources: dict[str, float] = {}
    rumours: dict[str, Rumour] = {}
    faces: dict[str, Face] = {}
    newcomers: int = 0
    """The passers-by who have stopped since strangers were last let go."""
    weariness: dict[str, float] = {}
    """How much each district has lately been harangued by each speaker."""
    leads: dict[str, list[str]] = {}
    """Whom each agent knows the player to have worked on."""
    causes: list[Cause] = []
    allegiance: dict[str, int] = {}
    """The side that the player is on."""
    prices: dict[str, float] = {}
    """What the player's side does to prices in each public room, as a factor. It is set each round."""
    soundings: list[Sounding] = []
    ears: dict[str, list[str]] = {}
    """Whom each person listens to, as far as the player has learnt. An empty id is the town."""
    wants: dict[str, str] = {}
    """The motive that the player has learnt is dearest to each group or district."""
    objections: dict[str, str] = {}
    """The motive that the player has learnt would move each person."""


def rumour_id(fact: Fact) -> str:
    """A claim and its denial travel as two rumours."""
    return fact.key if fact.holds else f"not {fact.key}"
