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
    shuns: bool = False
    """It appeals to those who are against the motive: "John will end the war"."""

    @property
    def appeal(self) -> int:
        return -1 if self.shuns else 1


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
