"""Sets passages on the screen. Text is never read as markup."""

import re
from collections.abc import Iterable, Sequence
from zlib import crc32

from rich.console import Console
from rich.text import Text

from textworld.narration.passages import Passage, Span

WIDEST = 88
# Of the 256 colours, ones whose contrast is at least 3 to 1 on both black and white.
SPEAKER_COLOURS = (32, 166, 29, 133, 136, 167, 30, 98, 64, 168, 67, 130)
STYLES = {
    "strong": "bold",
    "faint": "color(244)",
    "good": "color(28)",
    "bad": "color(160)",
    "neutral": "color(136)",
    "heading": "bold",
    "note": "italic",
}
_TWO_COLUMNS = re.compile(r"  (\S.*?)  +(\S.*)")
_HANG = re.compile(r" *(?:(?:[-•*]|\d+[.)]|\w ) )?")


class Page:
    def __init__(self, console: Console, cast: Sequence[str] = ()) -> None:
        self.console = console
        self._places = {person: place for place, person in enumerate(cast)}

    @property
    def width(self) -> int:
        return max(1, min(self.console.width, WIDEST))

    def _style(self, span: Span) -> str:
        if span.speaker is None:
            return STYLES.get(span.style, "")
        place = self._places.get(span.speaker, crc32(span.speaker.encode()))
        return f"color({SPEAKER_COLOURS[place % len(SPEAKER_COLOURS)]})"

    def _wrapped(self, line: Text, hang: int = 0) -> list[Text]:
        """Lines after the first begin at the column `hang`."""
        if line.cell_len <= self.width:
            return [line]
        hang = min(hang, self.width // 2)
        first, *rest = line[hang:].wrap(self.console, self.width - hang)
        rows = [line[:hang] + first, *(Text(" " * hang) + row for row in rest)]
        for row in rows:
            row.rstrip()
        return rows

    def _listed(self, lines: Iterable[Text]) -> list[Text]:
        pairs = [(line, _TWO_COLUMNS.fullmatch(line.plain)) for line in lines]
        column = max((pair.end(1) + 2 for _, pair in pairs if pair), default=0)
        rows = []
        for line, pair in pairs:
            if not pair:
                rows += self._wrapped(line, max(2, len(line) - len(_HANG.sub("", line.plain, 1))))
                continue
            term, meaning = line[: pair.end(1)], line[pair.start(2) :]
            term.stylize("bold")
            if column <= self.width // 2:
                rows += self._wrapped(term + " " * (column - len(term)) + meaning, column)
            else:
                rows += self._wrapped(term, 2) + self._wrapped(Text("    ") + meaning, 4)
        return rows

    def _rows(self, passage: Passage) -> list[Text]:
        text = Text.assemble(*((span.text, self._style(span)) for span in passage.spans))
        text.stylize_before(STYLES.get(passage.kind, ""))
        lines = list(text.split("\n"))
        if passage.kind == "list":
            return self._listed(lines)
        if passage.kind == "drawing":
            return [line[: self.console.width] for line in lines]
        return [row for line in lines for row in self._wrapped(line)]

    def show(self, passages: Iterable[Passage], above: Text | None = None) -> None:
        rows = [] if above is None else [*self._wrapped(above, 2), Text()]
        for passage in passages:
            rows += [*self._rows(passage), Text()]
        self.console.print(Text("\n").join(rows), soft_wrap=True)

    def show_turn(self, typed: str | None, passages: Iterable[Passage]) -> None:
        self.show(passages, None if typed is None else Text(f"> {typed}", "bold"))
