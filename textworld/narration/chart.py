"""A line chart in plain characters, of values that lie either side of zero."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import ceil

MARKS = "●○◆◇■□▲△"
AXIS_WIDTH = 6


def chart(
    series: Mapping[str, Sequence[float | None]],
    poles: tuple[str, str],
    ends: tuple[str, str],
    width: int,
    rows: int,
) -> list[str]:
    """`poles` name the top and the bottom, and `ends` the left and the right. None leaves a gap."""
    columns, middle = max(width - AXIS_WIDTH - 1, 2), rows // 2
    values = [abs(value) for line in series.values() for value in line if value is not None]
    extent = max(ceil(2 * max(values, default=0)), 1) / 2
    grid = [["┈" if row == middle else " "] * columns for row in range(2 * middle + 1)]
    marks = dict(zip(series, cycle(MARKS)))
    # The first series is drawn last, so that it is never hidden.
    for name, line in reversed(list(series.items())):
        for column in range(columns):
            value = line[round(column * (len(line) - 1) / (columns - 1))]
            if value is not None:
                grid[middle - round(value / extent * middle)][column] = marks[name]
    labels = {0: f"{extent:+.1f}", middle: "0", 2 * middle: f"{-extent:+.1f}"}
    margin = " " * AXIS_WIDTH
    lines = [
        f"{labels.get(row, ''):>{AXIS_WIDTH - 2}} │{''.join(cells)}".rstrip()
        for row, cells in enumerate(grid)
    ]
    lines = [f"{margin}↑ {poles[0]}", *lines, f"{margin}↓ {poles[1]}"]
    lines.append(margin + ends[0] + ends[1].rjust(columns - len(ends[0])))
    return lines + [f"{margin}{mark} {name}" for name, mark in marks.items()]
