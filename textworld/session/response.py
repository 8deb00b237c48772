"""What the game gives back for a line."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from textworld.language.command import Command
from textworld.language.intent import Speech
from textworld.language.reading import Reading
from textworld.narration.passages import Passage, Quote
from textworld.society.attention import attend
from textworld.story.fields import PLAYER
from textworld.world.world import World

LONGEST_LINE = 2000
# Escape sequences; then controls but for the line feed, lone surrogates, and overrides of direction.
_UNPRINTABLE = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
    r"|[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]"
)


def printable(text: str) -> str:
    """Text without anything that a terminal would obey."""
    return _UNPRINTABLE.sub("", text.replace("\t", " "))


def echoed(line: str) -> str:
    """A typed line as it is shown back. One that is over the limit stays over it."""
    return printable(line[: LONGEST_LINE + 1]).replace("\n", " ")


def text_of(passages: Iterable[Passage]) -> str:
    return "\n\n".join(passage.text for passage in passages)


def printable_passages(passages: Iterable[Passage]) -> tuple[Passage, ...]:
    return tuple(
        replace(
            passage,
            spans=tuple(replace(span, text=printable(span.text)) for span in passage.spans),
            quotes=tuple(replace(quote, text=printable(quote.text)) for quote in passage.quotes),
        )
        for passage in passages
        if passage.text.strip()
    )


@dataclass(frozen=True)
class Understanding:
    """How a line was read, and who takes it to be for them."""

    kind: Literal["command", "speech", "unclear"] = "unclear"
    action: str | None = None
    act: str | None = None
    labels: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    claim: dict[str, str | bool | None] | None = None
    respondents: tuple[str, ...] = ()
    confused: bool = False
    glancing: tuple[str, ...] = ()


def understand(world: World, reading: Reading) -> Understanding:
    intent = reading.intent
    if isinstance(intent, Command):
        return Understanding("command", intent.action)
    if not isinstance(intent, Speech):
        return Understanding()
    attention = attend(world, intent)
    facts = (move.fact for move in (intent.main, *intent.moves))
    fact = next((fact for fact in facts if fact and fact.claim in world.story.claims), None)
    return Understanding(
        "speech",
        act=intent.main.act,
        labels=tuple(sorted(intent.address.fits)),
        about=tuple(dict.fromkeys(ref.id for move in intent.moves for ref in move.about if ref.id != PLAYER)),
        claim={"id": fact.claim, "who": fact.who, "holds": fact.holds} if fact else None,
        respondents=attention.respondents,
        confused=attention.confused,
        glancing=attention.glancing,
    )


@dataclass(frozen=True)
class Response:
    input: str | None
    """The line as typed. None for the opening."""
    passages: tuple[Passage, ...]
    reading: Understanding | None
    turn: int
    room: str
    carrying: tuple[str, ...]
    ending: str | None
    error: Exception | None = None
    """What went wrong, if the turn failed and was rolled back."""

    @property
    def text(self) -> str:
        return text_of(self.passages)

    @property
    def speeches(self) -> tuple[Quote, ...]:
        return tuple(quote for passage in self.passages for quote in passage.quotes)

    def as_json(self) -> dict[str, Any]:
        return {
            "input": self.input,
            "text": self.text,
            "speeches": [asdict(quote) for quote in self.speeches],
            "turn": self.turn,
            "room": self.room,
            "carrying": list(self.carrying),
            "reading": asdict(self.reading) if self.reading else None,
            "ending": self.ending,
        }
