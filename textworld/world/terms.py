"""Sides taken and things bargained for. Speech names them, and deals keep them."""

from dataclasses import dataclass
from typing import Literal

from textworld.world.refs import Fact, Ref


@dataclass(frozen=True)
class Argument:
    """ "John will send your sons to war" is against John, by way of family."""

    question: str
    side: Literal[-1, 1]
    motive: str | None = None


@dataclass(frozen=True)
class Term:
    """One side of a bargain."""

    kind: Literal["money", "thing", "tell", "meet", "back", "silence", "expose", "harm", "errand", "other"]
    amount: int | None = None
    subject: Ref | None = None
    """The thing to hand over, the place to meet, or what to tell of or keep quiet about."""
    fact: Fact | None = None
    side: Argument | None = None
    text: str = ""
