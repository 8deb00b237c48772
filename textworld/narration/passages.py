"""What the player is shown: text with a meaning to each part, for a terminal to style as it likes."""

from dataclasses import dataclass
from typing import Literal

PassageKind = Literal["prose", "heading", "note", "list", "drawing"]
Style = Literal["plain", "speech", "strong", "faint", "good", "bad", "neutral"]


@dataclass(frozen=True)
class Span:
    text: str
    style: Style = "plain"
    speaker: str | None = None
    """With the style `speech`, who said it."""


@dataclass(frozen=True)
class Quote:
    speaker: str
    text: str


@dataclass(frozen=True)
class Passage:
    """A paragraph. A `note` is the game's own voice, a `list` keeps its lines, and a `drawing` never wraps."""

    kind: PassageKind
    spans: tuple[Span, ...]
    quotes: tuple[Quote, ...] = ()

    @classmethod
    def of(cls, text: str, kind: PassageKind = "prose") -> Passage:
        return cls(kind, (Span(text),))

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


def headed_list(heading: str, lines: list[str]) -> list[Passage]:
    """Nothing, if there is nothing to list."""
    return [Passage.of(heading, "heading"), Passage.of("\n".join(lines), "list")] if lines else []
