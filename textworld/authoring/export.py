"""A story's map and social network, in Graphviz's language."""

import json
from collections.abc import Iterator

from textworld.story.fields import PLAYER
from textworld.story.model import Story
from textworld.story.places import Exit


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _statement(subject: str, **attributes: object) -> str:
    listed = ", ".join(f"{name}={_quoted(str(value))}" for name, value in attributes.items() if value)
    return f"  {subject} [{listed}];"


def _graph(story: Story, statements: Iterator[str]) -> str:
    return "\n".join([f"digraph {_quoted(story.title)} {{", *statements, "}", ""])


def _rooms(story: Story) -> Iterator[str]:
    for id, room in story.rooms.items():
        yield _statement(_quoted(id), label=room.name, shape="box", style="bold" * (id == story.player.room))
        for direction, way in room.exits.items():
            to, is_guarded = (way.to, way.door or way.when) if isinstance(way, Exit) else (way, None)
            yield _statement(
                f"{_quoted(id)} -> {_quoted(to)}", label=direction, style=is_guarded and "dashed"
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
    """A dashed exit has a door or a condition."""
    return _graph(story, _rooms(story))


def network_of(story: Story) -> str:
    """An arrow runs from each person to those whose word they value. Contempt is red."""
    return _graph(story, _people(story))
