"""What people believe, and what they think of each other."""

from typing import Literal

from msgspec import Struct

from textworld.world.refs import Fact, Ref, what

Basis = Literal["start", "saw", "thing", "self", "word"]


class Evidence(Struct, frozen=True, omit_defaults=True):
    """One reason to believe a fact or its denial."""

    basis: Basis
    """How the origin came by it. With `word`, they merely said so."""
    origin: str
    """The person, or with the basis `thing` the thing, that it all goes back to."""
    weight: float
    when: int
    holds: bool = True
    route: tuple[str, ...] = ()
    """Every mouth that it has passed through, latest last. The holder knows only the last, and `cited`."""
    cited: str | None = None
    """Who the teller said that they had it from."""
    overheard: bool = False
    hedged: bool = False
    resident: int | None = None
    """The nameless one of the crowd who told the holder. `route` then ends where the crowd took it up."""

    @property
    def teller(self) -> str | None:
        return self.route[-1] if self.route and self.resident is None else None

    @property
    def thing(self) -> Ref | None:
        return what(self.origin) if self.basis == "thing" else None

    @property
    def is_first_hand(self) -> bool:
        return not self.route and self.resident is None


class Belief(Struct, omit_defaults=True):
    fact: Fact
    """Always the assertion. Evidence may be for it or against it."""
    evidence: list[Evidence] = []
    """At most one piece on each side from each origin."""
    secret: float | None = None
    reveal: str | None = None
    professes: bool | None = None
    """The side that they take aloud, if it is a lie."""
    shielded_by: str | None = None
    """The key of the lie that protects this secret: break that, and this gives way too."""
    says: dict[bool, str] = {}
    """Their own words for either side."""
    hushed_by: str | None = None
    """Who asked them to keep it quiet."""
    urged: bool = False
    """They have agreed to put it about."""
    shared: list[str] = []
    """Those whom they know to have heard their view of it."""
    counted: float = 0.0
    """The confidence at which it last moved their regard."""
    moved: float = 0.0
    """How far it has moved their regard, so that a change of mind can put that back."""
    raised: bool = False
    """They have taken it up with the player."""

    def backed_by(self, piece: Evidence) -> Fact:
        """The fact or its denial, whichever this evidence is for."""
        return self.fact if piece.holds else self.fact.denied()


class Impression(Struct, omit_defaults=True):
    """How someone has lately come across, which is news in itself."""

    impacts: dict[str, float] = {}
    """By motive. The empty key is for manner, which touches no motive."""
    retold: int = 0
    shared: list[str] = []
    teller: str | None = None
    raised: bool = False


class Mind(Struct, omit_defaults=True):
    regard: dict[str, float] = {}
    """Only where it differs from the start. Read it with `World.regard`."""
    tally: dict[str, dict[str, float]] = {}
    """For each person, how far each motive has moved regard."""
    beliefs: dict[str, Belief] = {}
    """By `Fact.key`."""
    impression: Impression | None = None
    """Of the player."""
    echoes: dict[str, float] = {}
    """How far each other faction's view of the player has moved their own."""
    lies: dict[str, list[Fact]] = {}
    """The lies in which they have caught each person, and not forgiven."""
    grievances: list[Fact] = []
    """What they have traced to the player's mouth, and mean to take up."""
    wronged: dict[str, bool] = {}
    """The player's slanders of them that stand unmended, by key, and whether each has had an apology."""
    is_appeased: bool = False
    """They have heard of the player's amends, and have yet to say so."""
    player_name: str | None = None
    """What they believe the player to be called."""
    player_trade: str | None = None
    player_side: tuple[str, int] | None = None
    """The question, and the side of it, that they believe the player to work for."""
    asked_name: bool = False
    spoke_up: int | None = None
    """The turn on which they last brought something up with the player."""


class Testimony(Struct, frozen=True, omit_defaults=True):
    """A telling that the player took part in, overheard or was told of."""

    fact: Fact
    teller: str
    hearer: str
    when: int
    first_hand: bool = False
    """The teller claimed to know it for themself."""


class Saying(Struct, omit_defaults=True):
    """Something that the player said, and where it went."""

    fact: Fact
    when: int
    reached: dict[str, str] = {}
    """Who first told each hearer."""
    became: list[Fact] = []
    """What retelling has made of it."""


class Check(Struct, frozen=True, array_like=True):
    """Someone asked the player whether a story was true."""

    asker: str
    key: str
    turn: int


class Society(Struct, omit_defaults=True):
    """What belongs to belief and gossip, but to no one mind."""

    opened: bool = False
    testimony: list[Testimony] = []
    sayings: list[Saying] = []
    gauged: dict[str, float] = {}
    """Each person's regard for the player, as it showed when they were last together."""
    scenes: dict[str, str] = {}
    """Who last handled each thing that is a clue, and so whom it points at: see `Clue.incriminates`."""
    judged: str | None = None
    """The person of whom an opinion has just been given, for "why?"."""
    overheard: int | None = None
    """The turn on which the player last overheard gossip."""
    night: list[Fact] = []
    """Where each of a mystery's suspects really was at each hour and, as denials, their false alibis."""
    caught: list[str] = []
    """The keys of the facts that the player has lately overheard, with a mark on those heard only in scraps."""
    checks: list[Check] = []
    rumours_allowed: int = 0
    """How many made-up claims there may be before any are next retired."""
