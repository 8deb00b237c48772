"""A sheet of characters to draw on."""

from itertools import groupby

from textworld.narration.passages import Passage, Span, Style


class Canvas:
    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], tuple[str, Style]] = {}

    def write(self, column: int, row: int, text: str, style: Style = "plain") -> None:
        for offset, char in enumerate(text):
            self._cells[row, column + offset] = char, style

    def at(self, column: int, row: int) -> str:
        return self._cells.get((row, column), (" ", "plain"))[0]

    def passage(self) -> Passage:
        """Cropped to what was drawn."""
        rows, left = [row for row, _ in self._cells], min(column for _, column in self._cells)
        cells: list[tuple[str, Style]] = []
        for row in range(min(rows), max(rows) + 1):
            right = max((column for at, column in self._cells if at == row), default=left - 1)
            cells += [self._cells.get((row, column), (" ", "plain")) for column in range(left, right + 1)]
            cells.append(("\n", "plain"))
        runs = groupby(cells[:-1], lambda cell: cell[1])
        return Passage("drawing", tuple(Span("".join(char for char, _ in run), style) for style, run in runs))


def width_of(drawing: Passage) -> int:
    return max(map(len, drawing.text.split("\n")))
