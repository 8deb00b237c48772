"""The JSON Schema and the reference page, both drawn from the types that load a story."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Struct

from textworld.session.language_checks import TIME_PATTERN
from textworld.society.pulse import load_models
from textworld.story.model import Story
from textworld.story.shapes import marks_of
from textworld.world.script import CONDITIONS, EFFECTS, Function

_PLAIN = {str: "text", int: "whole number", float: "number", bool: "true or false"}

_PREFACE = """\
# Story reference

Every key, condition and effect. `textworld reference` prints this page from the types that load a story,
and `textworld schema` prints the same as a JSON Schema. [Writing stories](writing.md) explains how the parts fit.

A key whose default is "required" must be given. An id is the name of a table: `fred` in `[people.fred]`.
"""


@cache
def _own_descriptions(kind: type) -> dict[str, str]:
    """The string after each field. Python keeps those nowhere but in the source."""
    body = ast.parse(textwrap.dedent(inspect.getsource(kind))).body[0].body  # type: ignore[attr-defined]
    return {
        ast.unparse(field.target): " ".join(ast.literal_eval(after.value).split())
        for field, after in pairwise(body)
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr)
    }


def descriptions(kind: type[Struct]) -> dict[str, str]:
    bases = [base for base in reversed(kind.__mro__) if base.__module__.startswith("textworld.")]
    return {name: text for base in bases for name, text in _own_descriptions(base).items()}


def tables() -> dict[type[Struct], str]:
    """Each kind of table in a story, with the shortest key at which it stands."""
    found: dict[type[Struct], str] = {}
    frontier: list[tuple[Any, str]] = [(Story, "")]
    for kind, key in frontier:
        if isinstance(kind, type) and issubclass(kind, Struct):
            if kind not in found:
                found[kind] = key
                fields = msgspec.structs.fields(kind)
                frontier += [(field.type, f"{key}.{field.encode_name}".lstrip(".")) for field in fields]
        elif get_origin(kind) is dict:
            frontier.append((get_args(kind)[1], f"{key}.ID"))
        elif get_origin(kind) is not Literal:
            frontier += [(inner, key) for inner in get_args(kind)]
    return found


def schema() -> dict[str, Any]:
    """It fits story.toml and scene files alike. A table may be spread over files, so no key is required."""
    whole = msgspec.json.schema(Story)
    for kind in tables():
        definition = whole["$defs"][kind.__name__]
        definition.pop("required", None)
        for field in msgspec.structs.fields(kind):
            entry = definition["properties"][field.encode_name]
            entry["description"] = descriptions(kind)[field.name]
            if marks_of(field.type, str).get("language") == "time":
                entry["pattern"] = f"^({TIME_PATTERN})$"
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **whole}


def _kind_in_words(kind: Any) -> str:
    origin, members = get_origin(kind), get_args(kind)
    if origin is Annotated:
        marks = marks_of(kind, str)
        if "refers" in marks:
            return f"{' or '.join(marks['refers'])} id" if len(marks["refers"]) < 3 else "id"
        return str(marks.get("language") or _kind_in_words(members[0]))
    if origin in (Union, UnionType):
        words = list(dict.fromkeys(_kind_in_words(member) for member in members if member is not NoneType))
        return f"{words[0]}, or a list" if words[1:] == [f"list of {words[0]}"] else " or ".join(words)
    if origin is Literal:
        return ", ".join(f"`{member}`" for member in members)
    if origin is dict:
        return f"table of {_kind_in_words(members[1])}"
    if origin is tuple:
        return (
            f"list of {_kind_in_words(members[0])}"
            if members[-1] is ...
            else f"{len(members)} of {_kind_in_words(members[0])}"
        )
    return _PLAIN.get(kind) or f"[{kind.__name__}](#{kind.__name__.lower()})"


def _default(field: msgspec.structs.FieldInfo) -> str:
    if field.required:
        return "required"
    value = field.default
    is_shown = isinstance(value, bool | int | float) or (isinstance(value, str | tuple) and value)
    return f"`{msgspec.json.encode(value).decode()}`" if is_shown else ""


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _table_section(kind: type[Struct], key: str) -> Iterator[str]:
    yield f"### {kind.__name__}\n"
    yield " ".join(filter(None, [key and f"`{key}`:", " ".join((kind.__doc__ or "").split())])) + "\n"
    yield "| Key | Takes | Default | Meaning |\n|---|---|---|---|"
    for field in msgspec.structs.fields(kind):
        yield _row(
            f"`{field.encode_name}`",
            _kind_in_words(field.type),
            _default(field),
            descriptions(kind)[field.name],
        )
    yield ""


def _function_section(title: str, functions: dict[str, Function]) -> Iterator[str]:
    yield f"## {title}\n\n| Written | Meaning |\n|---|---|"
    for name, function in sorted(functions.items()):
        yield _row(f"`{function.usage(name)}`", " ".join((function.run.__doc__ or "").split()))
    yield ""


def reference() -> str:
    load_models()
    lines = [
        _PREFACE,
        "## Tables\n",
        *(line for kind, key in tables().items() for line in _table_section(kind, key)),
    ]
    lines += [*_function_section("Conditions", CONDITIONS), *_function_section("Effects", EFFECTS)]
    return "\n".join(lines).rstrip() + "\n"
