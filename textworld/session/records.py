"""A game's state as small records under stable keys, so that a turn writes only what it changed."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Raw, Struct, msgpack, structs

from textworld.society import pulse
from textworld.story.errors import TextworldError
from textworld.story.model import Story
from textworld.world.state import State
from textworld.world.world import World

type Records = dict[str, bytes]
type Changes = dict[str, bytes | None]
"""None deletes a record."""

STORY_IDS = "story"
_FIELDS = "state"
_BLOBS = "blobs"
# What is left of these in a state does no harm once the story has dropped them.
_DISPENSABLE = ("variable", "event", "verb")
_encode = msgpack.Encoder().encode


class SaveError(TextworldError):
    """A save can't be read or written. The message names the cause."""


def _story_ids(world: World) -> bytes:
    return _encode({kind: sorted(ids) for kind, ids in world.story.ids().items() if kind not in _DISPENSABLE})


@lru_cache(64)
def _entry_keys(table: str, index: bytes) -> list[str]:
    return [f"{table}/{key}" for key in msgpack.decode(index)]


def records_of(world: World) -> Records:
    """A table has a record of its keys, in order, and one for each entry: `bodies`, `bodies/fred`."""
    records = {STORY_IDS: world.derived(_story_ids), _FIELDS: _encode(State.__struct_fields__)}
    for name, value in structs.asdict(world.state).items():
        table = structs.asdict(value) if isinstance(value, Struct) else value
        if not isinstance(table, dict):
            records[name] = _encode(value)
            continue
        records[name] = index = _encode(list(table))
        # A blob is never copied, so one that was not replaced compares equal at once.
        values = table.values() if name == _BLOBS else map(_encode, table.values())
        records.update(zip(_entry_keys(name, index), values, strict=True))
    return records


def changes_between(old: Records, new: Records) -> Changes:
    changes: Changes = {key: value for key, value in new.items() if old.get(key) != value}
    return changes | dict.fromkeys(sorted(old.keys() - new.keys()))


def changed(records: Records, changes: Changes) -> Records:
    result = records.copy()
    for key, value in changes.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = value
    return result


def _state(records: Records) -> State:
    fields: dict[str, Any] = {}
    for name in msgpack.decode(records[_FIELDS]):
        value = msgpack.decode(records[name])
        fields[name] = {key: records[f"{name}/{key}"] for key in value} if isinstance(value, list) else value
    blobs = fields.pop(_BLOBS, {})
    for name, value in fields.items():
        if isinstance(value, dict):
            fields[name] = {key: Raw(entry) for key, entry in value.items()}
    return structs.replace(msgpack.decode(_encode(fields), type=State), blobs=blobs)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
        yield from value.split(":")  # A fact's key.
    elif isinstance(value, Mapping | list | tuple):
        for part in value.items() if isinstance(value, Mapping) else value:
            yield from _strings(part)


def _removed(story: Story, records: Records, state: State) -> list[str]:
    """What the state refers to that the story had when it was saved, and has no longer."""
    ids = {kind: set(ids) for kind, ids in story.ids().items()}
    had = msgpack.decode(records[STORY_IDS], type=dict[str, list[str]])
    gone = [(kind, id) for kind in had for id in had[kind] if id not in ids.get(kind, ())]
    used = set(_strings(msgspec.to_builtins(state, builtin_types=[bytes]))) if gone else set()
    return [f'the {kind} "{id}"' for kind, id in gone if id in used]


def world_of(story: Story, records: Records) -> World:
    """The world that some records describe, with whatever the author has added since."""
    try:
        state = _state(records)
        removed = _removed(story, records, state)
    except KeyError as error:
        raise SaveError(f"it is damaged (the record {error} is missing)") from None
    except (msgspec.DecodeError, TypeError) as error:
        raise SaveError(f"it is damaged ({error})") from None
    if removed:
        raise SaveError(f"it needs {', '.join(removed)}, which the story no longer has")
    world = World(story, state)
    pulse.populate(world)
    pulse.react(world)
    world.untold = []
    return world
