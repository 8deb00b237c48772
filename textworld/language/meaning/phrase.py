"""Words with what they point at, and patterns that take them apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count
from string import digits

from textworld.story.stock import stock
from textworld.world.refs import Kind, Ref

PERSON = "PERSON"

_PIECE = re.compile(r"<\w+>|\{\w+[:}]|\(\?[=!]|[\w'*#?.]+|\S")
# Repeats are bounded: a long run of a word that fits two alternatives would take exponential time to reject.
_SIGNS = {"+": "{1,5}", "(": "(?:", "[": "(?:", "]": ")?", "}": ")", "…": r"(?:\S+ )*?"}


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    """A word, or all the words that name one person."""
    ref: Ref | None = None
    is_named: bool = False
    """A person other than "I" or "you". Patterns see PERSON in its place."""

    @property
    def shape(self) -> str:
        return PERSON if self.is_named else self.text

    @property
    def person(self) -> str | None:
        return self.ref.id if self.ref and self.ref.kind == "person" else None


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """A pattern, in the notation that content/stock/meaning/patterns.toml explains, as a regular expression."""
    return re.compile(_translated(pattern, count()))


def _translated(pattern: str, numbers: Iterator[int]) -> str:
    def piece(text: str) -> str:
        if text.startswith("<"):
            return _translated(stock("meaning/patterns")[text[1:-1]], numbers)
        if text.startswith("{"):
            # Groups are numbered, as no two in an expression may share a name.
            return f"(?P<{text[1:-1]}{next(numbers)}>" + r"(?:\S+ )+?)" * text.endswith("}")
        if text[0].isalnum() or text[0] in "'*#":
            return text.replace("*", r"\S*").replace("#", r"\d\S*") + " "
        return _SIGNS.get(text, text)

    lines = ("".join(map(piece, _PIECE.findall(line))) for line in pattern.strip().splitlines())
    return f"(?:{'|'.join(lines)})"


class Phrase:
    """A run of tokens."""

    __slots__ = ("_shape", "shapes", "tokens")

    def __init__(self, *tokens: Token) -> None:
        self.tokens = tokens
        self.shapes = [token.shape for token in tokens]
        self._shape = " ".join([*self.shapes, ""])

    @classmethod
    def of(cls, text: str) -> Phrase:
        return cls(*map(Token, text.split()))

    def __len__(self) -> int:
        return len(self.tokens)

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    def __getitem__(self, span: slice) -> Phrase:
        return Phrase(*self.tokens[span])

    def __add__(self, other: Phrase) -> Phrase:
        return Phrase(*self.tokens, *other.tokens)

    def __repr__(self) -> str:
        return f"Phrase({self.text!r})"

    @property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens if token.text).replace(" 's", "'s")

    @property
    def first(self) -> str:
        return self.shapes[0] if self.shapes else ""

    @property
    def refs(self) -> list[Ref]:
        return list(dict.fromkeys(token.ref for token in self.tokens if token.ref))

    def ref(self, *kinds: Kind) -> Ref | None:
        """The first thing spoken of, of these kinds or of any."""
        return next((ref for ref in self.refs if not kinds or ref.kind in kinds), None)

    def id(self, kind: Kind) -> str | None:
        return ref.id if (ref := self.ref(kind)) else None

    def fits(self, pattern: str) -> Parts | None:
        """The captured parts, if the pattern fits the whole phrase."""
        return self._parts(compiled(pattern).fullmatch(self._shape))

    def has(self, pattern: str) -> bool:
        return _anywhere(pattern).search(self._shape) is not None

    def around(self, pattern: str) -> tuple[Phrase, Parts, Phrase] | None:
        """What comes before the pattern's first appearance, its parts, and what comes after."""
        match = _anywhere(pattern).search(self._shape)
        if not match or not (parts := self._parts(match)):
            return None
        return self[: self._index(match.start())], parts, self[self._index(match.end()) :]

    def without(self, pattern: str) -> Phrase:
        spans = [range(*map(self._index, match.span())) for match in _anywhere(pattern).finditer(self._shape)]
        cut = {at for span in spans for at in span}
        return Phrase(*(token for at, token in enumerate(self.tokens) if at not in cut)) if cut else self

    def after(self, pattern: str) -> Phrase:
        """The phrase without an opening that fits the pattern."""
        match = compiled(pattern).match(self._shape)
        return self[self._index(match.end()) :] if match else self

    def before(self, pattern: str) -> Phrase:
        return found[0] if (found := self.around(pattern)) else self

    def _index(self, offset: int) -> int:
        return self._shape.count(" ", 0, offset)

    def _parts(self, match: re.Match[str] | None) -> Parts | None:
        if not match:
            return None
        spans = {name.rstrip(digits): match.span(name) for name, words in match.groupdict().items() if words}
        return Parts(
            {name: self[self._index(start) : self._index(end)] for name, (start, end) in spans.items()}
        )


@cache
def _anywhere(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{compiled(pattern).pattern})")


@dataclass(frozen=True)
class Parts:
    """What a pattern captured. A part that was not is an empty phrase."""

    captured: dict[str, Phrase]

    def __getitem__(self, name: str) -> Phrase:
        return self.captured.get(name) or Phrase()
