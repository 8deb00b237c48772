"""Walks over a story by its types: to list faults of form, and to find the values that carry a mark."""

import json
import re
from collections.abc import Callable, Iterator
from datetime import time
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import FieldInfo

from textworld.story.errors import nearest, unknown

type Key = tuple[str | int, ...]
type Report = Callable[[Key, str], None]

_FAULTY: Any = object()
_TOML_NAMES = {"str": "text", "int": "a whole number", "float": "a number", "bool": "true or false"}
_TOML_NAMES |= {"array": "a list", "object": "a table"}
# TOML gives these to whichever table they are written under.
_OF_THE_TOP = ("intro", "blurb", "motives", "currency", "turn_minutes")
# What authors call a key, where its spelling is no guide.
_SYNONYMS = {
    **dict.fromkeys(("person", "characters", "character", "npcs", "npc"), "people"),
    **dict.fromkeys(("items", "item", "objects", "object"), "things"),
    **dict.fromkeys(("locations", "location", "places"), "rooms"),
    **dict.fromkeys(("aliases", "synonyms"), "words"),
    **dict.fromkeys(("if", "condition"), "when"),
    **dict.fromkeys(("effect", "effects"), "do"),
    "desc": "description",
    "gender": "pronouns",
    "variables": "vars",
    "schedule": "routine",
    "text": "says",
    "says": "text",
    "name": "title",
    "title": "name",
    "start": "room",
}


@cache
def _fields(kind: type[Struct]) -> dict[str, FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


_type_of: Callable[[Any], type] = type


def _bare(kind: Any) -> Any:
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def _is_table(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Struct)


@cache
def _branch(kind: Any, of_value: type) -> Any:
    """The member of a union that a value of this type is meant as."""
    if get_origin(kind) not in (Union, UnionType):
        return kind
    for member in get_args(kind):
        bare = _bare(member)
        origin = get_origin(bare) or bare
        if (
            origin is of_value
            or (origin, of_value) in ((tuple, list), (Literal, str))
            or (of_value is dict and _is_table(bare))
        ):
            return member
    return kind


def _item_kind(kind: Any, index: int) -> Any:
    members = get_args(kind)
    return members[0] if members[-1] is ... else members[min(index, len(members) - 1)]


def _complaint(error: msgspec.ValidationError, value: Any, kind: Any) -> str:
    if isinstance(value, time):
        return f'put a time between quotation marks: "{value:%H:%M}"'
    if get_origin(kind) is tuple and get_args(kind)[-1] is ... and isinstance(value, str):
        return f"expected a list; write it in square brackets: {json.dumps([value], ensure_ascii=False)}"
    if get_origin(kind) is Literal and isinstance(value, str):
        return f"{unknown('value', value, map(str, get_args(kind)))} (one of: {', '.join(get_args(kind))})"

    def plainly(match: re.Match[str]) -> str:
        return " or ".join(_TOML_NAMES.get(name, name) for name in match[1].split(" | ") if name != "null")

    message = re.sub(r"`([^`]*)`", plainly, str(error).split(" - at ")[0])
    if isinstance(value, dict) and "text" in message and all(isinstance(each, str) for each in value):
        message += '; a key with a dot in it goes between quotation marks, as in "greet.warm"'
    return message[0].lower() + message[1:]


def _repaired(value: Any, kind: Any, key: Key, report: Report) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        kind = _bare(_branch(kind, _type_of(value)))
        if isinstance(value, dict) and _is_table(kind):
            return _repaired_table(value, kind, key, report)
        if isinstance(value, dict) and get_origin(kind) is dict:
            entries = {
                name: _repaired(v, get_args(kind)[1], (*key, name), report) for name, v in value.items()
            }
            return {name: entry for name, entry in entries.items() if entry is not _FAULTY}
        if isinstance(value, list) and get_origin(kind) is tuple and get_args(kind)[-1] is ...:
            items = [_repaired(v, get_args(kind)[0], (*key, index), report) for index, v in enumerate(value)]
            return tuple(item for item in items if item is not _FAULTY)
        if isinstance(value, list) and len(value) == 1 and isinstance(value[0], dict) and _is_table(kind):
            report(key, "expected a table, got a list; write its heading in single square brackets")
            return _repaired(value[0], kind, key, report)
        report(key, _complaint(error, value, kind))
        return _FAULTY


def _joined(first: Any, second: Any) -> Any:
    if not (isinstance(first, dict) and isinstance(second, dict)):
        return first
    return second | {name: _joined(value, second.get(name)) for name, value in first.items()}


def _respelt(table: dict[str, Any], kind: type[Struct], key: Key, report: Report) -> dict[str, Any]:
    """Reports unknown keys, and takes each for the one that it was likely meant as."""
    fields = _fields(kind)
    known = {name: value for name, value in table.items() if name in fields}
    for name in (name for name in table if name not in fields):
        meant = _SYNONYMS[name] if _SYNONYMS.get(name) in fields else nearest(name, fields)
        if key and name in _OF_THE_TOP:
            report(
                (*key, name), f'unknown key "{name}" here; the story\'s own goes above the first [heading]'
            )
            continue
        report((*key, name), unknown("key", name, (), meant))
        if meant:
            whole = _joined(known.get(meant, table[name]), table[name])
            is_table = isinstance(whole, dict)
            if (
                is_table
                or _repaired(whole, fields[meant].type, key, lambda key, message: None) is not _FAULTY
            ):
                known[meant] = whole
    return known


def _stand_in(kind: Any) -> Any:
    """What keeps a table that lacks a required key, and so its id, in the story."""
    if _is_table(kind):
        return _repaired_table({}, kind, (), lambda key, message: None)
    if get_origin(kind) is dict:
        return {}
    if get_origin(kind) is tuple:
        return () if get_args(kind)[-1] is ... else _FAULTY
    return "" if _bare(_branch(kind, str)) is str else _FAULTY


def _repaired_table(table: dict[str, Any], kind: type[Struct], key: Key, report: Report) -> Any:
    fields, table = _fields(kind), _respelt(table, kind, key, report)
    sound = {}
    for name, value in table.items():
        if (repaired := _repaired(value, fields[name].type, (*key, name), report)) is not _FAULTY:
            sound[fields[name].name] = repaired
    for name, field in fields.items():
        if field.required and field.name not in sound:
            if name not in table:
                report((*key, name), "this key is required")
            sound[field.name] = _stand_in(_bare(field.type))
            if sound[field.name] is _FAULTY:
                return _FAULTY
    try:
        return kind(**sound)
    except (TypeError, ValueError) as error:
        report(key, str(error))
        return _FAULTY


def repair[T](tables: dict[str, Any], kind: type[T], report: Report) -> T | None:
    """Reports every fault of form, and returns what is left without the faulty keys, if anything."""
    repaired = _repaired(tables, kind, (), report)
    return None if repaired is _FAULTY else repaired


@cache
def marks_of(kind: Any, of_value: type) -> dict[str, Any]:
    """The marks from `fields` that a type puts on its values of one kind."""
    metadata = getattr(_branch(kind, of_value), "__metadata__", ())
    extras = (meta.extra or {} for meta in metadata if isinstance(meta, Meta))
    return {name: mark for extra in extras for name, mark in extra.items()}


def marked(value: Any, kind: Any = None, key: Key = ()) -> Iterator[tuple[Key, dict[str, Any], Any]]:
    """Each value, or key of a table, whose type has a mark from `fields`, with its place and its marks."""
    if isinstance(value, Struct):
        for name, field in _fields(type(value)).items():
            if (inner := getattr(value, field.name)) or (inner == "" and field.default != ""):
                yield from marked(inner, field.type, (*key, name))
        return
    kind = _branch(kind, _type_of(value))
    if marks := marks_of(kind, _type_of(value)):
        yield key, marks, value
    if isinstance(value, dict):
        key_kind, value_kind = get_args(_bare(kind))
        for name, inner in value.items():
            yield from marked(name, key_kind, (*key, name))
            yield from marked(inner, value_kind, (*key, name))
    elif isinstance(value, tuple):
        for index, inner in enumerate(value):
            yield from marked(inner, _item_kind(_bare(kind), index), (*key, index))
