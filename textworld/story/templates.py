"""Placeholders in authors' text: {name}, {name.form} and {name:verb}. Doubled braces are plain braces."""

import re
from dataclasses import dataclass
from functools import cache

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^\W\d]\w*)(?:\.(\w+)|:([a-z'’]+))?\}")

FORMS = (
    *("they", "them", "their", "theirs", "self", "name", "full", "looks"),  # people
    *("a", "bare", "to", "in"),  # things and rooms
    *("denied", "or"),  # facts and lists
    *("digits", "ago", "words"),  # times and numbers
)


@dataclass(frozen=True)
class Placeholder:
    name: str
    form: str | None = None
    verb: str | None = None


@cache
def split(template: str) -> tuple[str | Placeholder, ...]:
    """Text and placeholders by turns, beginning and ending with text."""
    pieces: list[str | Placeholder] = []
    text, position = "", 0
    for match in _PLACEHOLDER.finditer(template):
        text += template[position : match.start()]
        position = match.end()
        if match[1]:
            pieces += [text, Placeholder(match[1], match[2], match[3])]
            text = ""
        else:
            text += match[0][0]
    return (*pieces, text + template[position:])


def placeholders(template: str) -> list[Placeholder]:
    return [piece for piece in split(template) if isinstance(piece, Placeholder)]


def escape(text: str) -> str:
    """`text` as a template that says just that."""
    return text.replace("{", "{{").replace("}", "}}")
