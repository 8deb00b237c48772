"""The conversation in hand, and what each person remembers of talking with the player."""

from msgspec import Struct

from textworld.world.refs import Fact, Ref


class Expectation(Struct, omit_defaults=True):
    """A question that someone has put to the player."""

    kind: str
    """Selects the `@expects` handler."""
    asker: str
    fact: Fact | None = None
    subject: Ref | None = None
    note: str = ""


class Talk(Struct, omit_defaults=True):
    partner: str | None = None
    """Who the player is talking with. Read it with `World.partner`, which knows when it has lapsed."""
    turn: int = 0
    """The turn on which either last spoke."""
    subjects: list[Ref] = []
    """What has lately been spoken of or handled, latest first, for pronouns."""
    fact: Fact | None = None
    """The claim last spoken of, by either."""
    fact_speaker: str | None = None
    asked: str | None = None
    """The kind of the player's last question, for "and Lisa?"."""
    asked_small_talk: str | None = None
    asked_fact: Fact | None = None
    expecting: Expectation | None = None
    last_said: str = ""
    """The player's last line of speech."""
    last_speech: str = ""
    """How it was read, as JSON, for "I meant Lisa"."""
    awaited: str | None = None
    """The key of the open reply that the player's next line would answer."""
    resumed: str | None = None
    """The key of the open reply that was last come back to, so that nobody nags."""
    volunteered: int = -1
    """The turn on which someone last spoke up unasked."""
    last_heard: dict[str, str] = {}
    """The last words that the player heard, under their speaker's id."""
    reason: str | None = None
    """The key of the line that explains the partner's last answer, for "why?"."""
    misses: int = 0
    """Lines in a row that were not understood."""
    regard_before: dict[str, float] = {}
    """What hearers thought of the player before the last line, so that it can be taken back."""


class Acquaintance(Struct, omit_defaults=True):
    last_spoke: int | None = None
    """When they and the player last did, if ever."""
    greeted: int | None = None
    opening_regard: float | None = None
    """Their regard when this conversation began, for the parting remark."""
    said: dict[str, int] = {}
    """How often the player has said or asked each thing."""
    replied: dict[str, int] = {}
    """The turn on which they last used each reply or brought up each subject."""
    open_replies: list[str] = []
    """Replies that await an answer, latest last."""


class Sighting(Struct, array_like=True, frozen=True):
    person: str
    room: str
    since: int
    until: int
    heading: str | None = None
    """The room that they left for."""


class Knowledge(Struct, omit_defaults=True):
    """What the player has learnt of the world. Each table gives the time when."""

    names: dict[str, int] = {}
    people: dict[str, int] = {}
    rooms: dict[str, int] = {}
    things: dict[str, int] = {}
    places: dict[str, int] = {}
    """Rooms that they have read or heard of, where `rooms` has those that they have been in."""


class Wording(Struct, omit_defaults=True):
    """Which wordings the player has read lately."""

    count: int = 0
    used: dict[int, int] = {}
    """For the checksum of each wording, the count when it was last used."""
