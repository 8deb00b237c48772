"""A story's map and social network, in Graphviz's language."""

import json
import math
from collections.abc import Iterator
from itertools import count, product

from textworld.authoring.reach import destination
from textworld.narration.map import Cell, patches_of
from textworld.story.fields import PLAYER
from textworld.story.model import Story
from textworld.story.places import Exit

CELL_INCHES = (2.6, 1.3)
_SHORT = {
    "north": "N",
    "northeast": "NE",
    "east": "E",
    "southeast": "SE",
    "south": "S",
    "southwest": "SW",
    "west": "W",
    "northwest": "NW",
}


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _statement(subject: str, **attributes: object) -> str:
    listed = ", ".join(f"{name}={_quoted(str(value))}" for name, value in attributes.items() if value)
    return f"  {subject} [{listed}];"


def _graph(story: Story, statements: Iterator[str]) -> str:
    return "\n".join([f"digraph {_quoted(story.title)} {{", *statements, "}", ""])


def _set_down(patch: dict[str, Cell], near: Cell, taken: set[Cell]) -> dict[str, Cell]:
    rings = (sorted(product(range(-r, r + 1), repeat=2), key=lambda step: math.hypot(*step)) for r in count())
    tries = (
        {room: (x + near[0] + east, y + near[1] + south) for room, (x, y) in patch.items()}
        for ring in rings
        for east, south in ring
    )
    return next(cells for cells in tries if taken.isdisjoint(cells.values()))


def _positions(story: Story) -> dict[str, str]:
    """Each room on a grid, as its compass exits place it. A part reached by stairs goes as near as it fits."""
    rooms = dict.fromkeys([story.player.room, *story.rooms])
    exits = {id: {way: destination(to) for way, to in story.rooms[id].exits.items()} for id in rooms}
    cells: dict[str, Cell] = {}
    for patch in patches_of(exits):
        links = ((room, to) for room in cells for to in exits[room].values() if to in patch)
        room, to = next(links, (None, next(iter(patch))))
        x, y = cells[room] if room else (0, 0)
        cells |= _set_down(patch, (x - patch[to][0], y - patch[to][1]), set(cells.values()))
    return {room: f"{x * CELL_INCHES[0]:g},{-y * CELL_INCHES[1]:g}!" for room, (x, y) in cells.items()}


def _rooms(story: Story) -> Iterator[str]:
    yield '  layout="neato"; splines="true"; node [shape="box"]; edge [fontsize="10"];'
    for id, position in _positions(story).items():
        style = "bold" * (id == story.player.room)
        yield _statement(_quoted(id), label=story.rooms[id].name, pos=position, style=style)
    passages: dict[frozenset[str], list[tuple[str, str, str | Exit]]] = {}
    for id, room in story.rooms.items():
        for direction, way in room.exits.items():
            passages.setdefault(frozenset((id, destination(way))), []).append((id, direction, way))
    for ways in passages.values():
        start, _, first = ways[0]
        is_guarded = any(isinstance(way, Exit) and (way.door or way.when) for _, _, way in ways)
        yield _statement(
            f"{_quoted(start)} -> {_quoted(destination(first))}",
            label=" / ".join(_SHORT.get(direction, direction) for _, direction, _ in ways),
            dir="both" * any(id != start for id, _, _ in ways),
            style="dashed" * is_guarded,
        )


def _people(story: Story) -> Iterator[str]:
    for id, faction in story.factions.items():
        members = [_quoted(each) for each, person in story.people.items() if person.faction == id]
        yield f"  subgraph {_quoted(f'cluster_{id}')} {{ label={_quoted(faction.name)}; {'; '.join(members)} }}"
    for id, person in story.people.items():
        yield _statement(_quoted(id), label=person.name)
        for other in dict.fromkeys([*person.ties, *person.kin]):
            weight = person.ties.get(other, 0)
            label = ", ".join(filter(None, [person.kin.get(other), (weight and str(weight)) or None]))
            if other != PLAYER:
                yield _statement(
                    f"{_quoted(id)} -> {_quoted(other)}",
                    label=label,
                    color="red" * (weight < 0),
                    style="dotted" * (not weight),
                )


def map_of(story: Story) -> str:
    """North is up. A dashed exit has a door or a condition."""
    return _graph(story, _rooms(story))


def network_of(story: Story) -> str:
    """An arrow runs from each person to those whose word they value. Contempt is red."""
    return _graph(story, _people(story))
