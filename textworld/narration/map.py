"""The places that the player has been, drawn or in words."""

import math
from itertools import accumulate

from textworld.narration.canvas import Canvas, width_of
from textworld.narration.narrator import views
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.world.events import Line
from textworld.world.refs import where
from textworld.world.space import BEARINGS
from textworld.world.ways import apparent_exits
from textworld.world.world import World

type Cell = tuple[int, int]
type Exits = dict[str, dict[str, str]]
"""For each room visited, the room in each direction."""

_STEPS: dict[str, Cell] = {
    way: (round(math.sin(math.radians(bearing))), -round(math.cos(math.radians(bearing))))
    for way, bearing in BEARINGS.items()
}
_GAP = 3


def _beyond(cell: Cell, way: str) -> Cell:
    return cell[0] + _STEPS[way][0], cell[1] + _STEPS[way][1]


def patches_of(exits: Exits) -> list[dict[str, Cell]]:
    """Rooms on grids. One that is reached only by stairs, or whose cell is taken, starts a grid of its own."""
    patches: list[dict[str, Cell]] = []
    placed: set[str] = set()
    for first in exits:
        if first in placed:
            continue
        patch, rooms = {first: (0, 0)}, [first]
        for room in rooms:
            for way, to in exits[room].items():
                is_new = way in _STEPS and to in exits and to not in placed and to not in patch
                if is_new and _beyond(patch[room], way) not in patch.values():
                    patch[to] = _beyond(patch[room], way)
                    rooms.append(to)
        patches.append(patch)
        placed.update(patch)
    return patches


def _drawn_ways(patch: dict[str, Cell], exits: Exits) -> list[tuple[str, str]]:
    """Those that lead to the next cell, or off into the unknown across an empty one."""
    rooms = {cell: room for room, cell in patch.items()}
    return [
        (room, way)
        for room, cell in patch.items()
        for way, to in exits[room].items()
        if way in _STEPS and rooms.get(_beyond(cell, way)) == (to if to in exits else None)
    ]


def _draw(patch: dict[str, Cell], exits: Exits, labels: dict[str, str], here: str) -> Passage:
    ways = _drawn_ways(patch, exits)
    boxes = {_beyond(patch[room], way): "?" for room, way in ways}
    boxes |= {cell: f"[{'*' * (room == here)}{labels[room]}]" for room, cell in patch.items()}
    columns = sorted({x for x, _ in boxes})
    widths = {x: max(len(box) for (at, _), box in boxes.items() if at == x) for x in columns}
    lefts = dict(zip(columns, accumulate((widths[x] + _GAP for x in columns), initial=0), strict=False))
    middles = {x: lefts[x] + widths[x] // 2 for x in columns}
    canvas = Canvas()
    for room, way in ways:
        (x, y), (east, south) = patch[room], _STEPS[way]
        if not south:
            start, end = sorted((middles[x], middles[x + east]))
            canvas.write(start, 2 * y, "-" * (end - start), "faint")
        else:
            column = lefts[max(x, x + east)] - 2 if east else middles[x]
            stroke = "|" if not east else "\\" if east == south else "/"
            is_crossed = canvas.at(column, 2 * y + south) not in (" ", stroke)
            canvas.write(column, 2 * y + south, "X" if is_crossed else stroke, "faint")
    for (x, y), box in boxes.items():
        canvas.write(
            middles[x] - len(box) // 2, 2 * y, box, "strong" if patch.get(here) == (x, y) else "plain"
        )
    return canvas.passage()


def _in_words(world: World, exits: Exits, left_out: set[tuple[str, str]]) -> list[Passage]:
    rows = []
    for room in exits:
        ways = tuple(
            Line("map.way" if to in exits else "map.way.unexplored", {"direction": way, "to": where(to)})
            for way, to in exits[room].items()
            if (room, way) not in left_out
        )
        if ways or not left_out:
            key = "map.row.here" if room == world.here and not left_out else "map.row"
            rows.append(Phraser(world).line(key, room=where(room), ways=ways or Line("map.no_ways")))
    return [Passage.of("\n".join(rows), "list")]


@views("map")
def show_map(world: World, text: str) -> list[Passage]:
    visited = dict.fromkeys([*world.state.knowledge.rooms, world.here])
    exits = {room: apparent_exits(world, room) for room in visited}
    patches = patches_of(exits)
    names = {room: world.story.rooms[room].name for room in exits}
    numbers = {room: str(number) for number, room in enumerate(exits, 1)}
    for labels in () if world.plain else (names, numbers):
        drawings = [_draw(patch, exits, labels, world.here) for patch in patches]
        if max(map(width_of, drawings)) <= world.width:
            key = "\n".join(f"{numbers[room]} {names[room]}" for room in exits if labels is numbers)
            drawn = {way for patch in patches for way in _drawn_ways(patch, exits)}
            rest = _in_words(world, exits, drawn) if drawn else _in_words(world, exits, set())
            return [
                *drawings,
                Passage.of(key, "list"),
                *rest,
                Passage.of(Phraser(world).line("map.key"), "note"),
            ]
    return _in_words(world, exits, set())
