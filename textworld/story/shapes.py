"""Walks over a story by its types: to list faults of form, and to find the values that carry a mark."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import FieldInfo

from textworld.story.errors import unknown

Key = tuple[str | int, ...]
Report = Callable[[Key, str], None]
T = TypeVar("T")

_FAULTY: Any = object()
_TOML_NAMES = {"str": "text", "int": "a whole number", "float": "a number", "bool": "true or false"}
_TOML_NAMES |= {"array": "a list", "object": "a table"}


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
    if get_origin(kind) is Literal and isinstance(value, str):
        return f"{unknown('value', value, map(str, get_args(kind)))} (one of: {', '.join(get_args(kind))})"

    def plainly(match: re.Match[str]) -> str:
        return " or ".join(_TOML_NAMES.get(name, name) for name in match[1].split(" | ") if name != "null")

    message = re.sub(r"`([^`]*)`", plainly, str(error).split(" - at ")[0])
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
        report(key, _complaint(error, value, kind))
        return _FAULTY


def _repaired_table(table: dict[str, Any], kind: type[Struct], key: Key, report: Report) -> Any:
    fields = _fields(kind)
    sound = {}
    for name, value in table.items():
        if name not in fields:
            report((*key, name), unknown("key", name, fields))
        elif (repaired := _repaired(value, fields[name].type, (*key, name), report)) is not _FAULTY:
            sound[fields[name].name] = repaired
    for name, field in fields.items():
        if field.required and field.name not in sound:
            if name not in table:
                report((*key, name), "this key is required")
            if _bare(field.type) is not str:
                return _FAULTY
            # A stand-in keeps the table's id known, so that one slip is one fault.
            sound[field.name] = ""
    try:
        return kind(**sound)
    except (TypeError, ValueError) as error:
        report(key, str(error))
        return _FAULTY


def repair(tables: dict[str, Any], kind: type[T], report: Report) -> T | None:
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
            if inner := getattr(value, field.name):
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
