"""Bargains struck with the player, and favours asked of them."""

from typing import Literal

from msgspec import Struct

from textworld.world.refs import Fact, Ref
from textworld.world.terms import Term


class Bargain(Struct, omit_defaults=True):
    """Terms on the table."""

    person: str
    gives: Term | None = None
    """What the player puts up."""
    wants: Term | None = None
    by: int | None = None


class Pledge(Struct, omit_defaults=True):
    """One side's word, not yet made good when it was given."""

    id: str
    person: str
    is_players: bool
    term: Term
    due: int | None = None
    status: Literal["open", "kept", "broken"] = "open"
    raised: bool = False
    """The other party has told the player what they think of how it ended."""
    leaked_to: list[str] = []
    """Those whom the player has told what they swore to keep quiet."""


class Task(Struct, omit_defaults=True):
    """A favour: one of the story's, by its id, or one that the asker has thought of."""

    id: str
    asker: str
    kind: Literal["written", "fetch", "carry_word", "find_out", "put_in_word"]
    subject: Ref | None = None
    fact: Fact | None = None
    motive: str | None = None
    status: Literal["asked", "declined", "accepted", "done", "rewarded", "lapsed", "withdrawn"] = "asked"
    since: int = 0
    """The turn on which it was last asked, or was accepted."""
    complaints: int = 0


class Dealings(Struct, omit_defaults=True):
    count: int = 0
    table: Bargain | None = None
    pledges: list[Pledge] = []
    tasks: list[Task] = []
