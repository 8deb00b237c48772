"""A TOML file a statement at a time: to find each key's line, and to read on past a slip of syntax."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from textworld.story.shapes import Key

_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\[^\n]|[^"\\\n])*"|'[^'\n]*'|#[^\n]*|[\[\]{}\n]''',
    re.DOTALL,
)
# At the margin, this ends a statement whose bracket was left open.
_FRESH_START = re.compile(r"\[\[?[^\W\d][\w.-]*\]\]?[ \t]*(?:#.*)?$|[\w.-]+[ \t]*=", re.MULTILINE)
_HINTS = (
    (r"^[^\"']*\xa0", "it has a no-break space, as text copied from a web page may"),
    (r"^[^\"']*[=,\[]\s*[“‘]", 'put text between straight quotation marks, as in "this"'),
    (r"=\s*\d\d?:\d\d", 'put a time between quotation marks, as in "09:30"'),
    (r"=\s*(?:True|False|yes|no)\b", "write true or false"),
    (r"^[^=]*=\s*\{[^}]*\n", "a table in braces must stay on one line"),
    (r'^[^=]*=\s*"[^"]*$', 'close the quotation marks; text of several lines goes between """ and """'),
    (r'^[^=]*=\s*"[^"]*"\s*\w', 'inside text, write a quotation mark as \\" or use “ and ”'),
    (r"^[^=]*=\s*[^\W\d]", "put text and ids between quotation marks"),
    (r"^\s*[\w.-]+\s*:", 'write "=" after a key'),
    (r"^\s*\[[^\]]*\w \w", "an id is one word, such as old_mill"),
)


@dataclass
class Survey:
    tables: dict[str, Any] = field(default_factory=dict)
    """All that could be read."""
    lines: dict[Key, int] = field(default_factory=dict)
    slips: list[tuple[Key, int, str]] = field(default_factory=list)
    """The key, line and cause of each fault."""
    lost: list[str] = field(default_factory=list)
    """The statements that were left out."""


def _statements(text: str) -> Iterator[tuple[int, str]]:
    start, depth, line = 0, 0, 1
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token[0] == "\n" and (depth <= 0 or _FRESH_START.match(text, token.end())):
            source = text[start : token.end()]
            if source.strip() and not source.lstrip().startswith("#"):
                yield line, source
            start, depth, line = token.end(), 0, line + source.count("\n")
    if text[start:].strip():
        yield line, text[start:]


def _cause(error: tomllib.TOMLDecodeError, source: str) -> str:
    cause = str(error).partition(" (at ")[0]
    hint = next((f"; {hint}" for pattern, hint in _HINTS if re.search(pattern, source[:2000])), "")
    return f"this is not TOML ({cause[0].lower()}{cause[1:]}){hint}"


class _Surveyor:
    def __init__(self) -> None:
        self.survey = Survey()
        self.table: dict[str, Any] | None = self.survey.tables
        """Where keys now go. None under a heading that could not be read."""
        self.at: Key = ()
        self.headings: dict[Key, int] = {}
        self.is_repeat = False
        """The heading is a duplicate, which is fault enough for the keys under it."""

    def read(self, line: int, source: str) -> None:
        is_heading = source.lstrip().startswith("[")
        try:
            parsed = tomllib.loads(source)
        except tomllib.TOMLDecodeError as error:
            named = re.match(r"\s*([\w.-]+)\s*[=:]", source)
            key = () if is_heading else (*self.at, *named[1].split(".")) if named else ()
            self.survey.slips.append((key, line, _cause(error, source)))
            self.survey.lost.append(source)
            if is_heading:
                self.table, self.at = None, ()
            return
        if is_heading:
            self._enter(parsed, line)
        elif self.table is None:
            self.survey.lost.append(source)
        else:
            self._add(self.table, parsed, self.at, line)

    def _repeat(self, key: Key, line: int, first: int) -> None:
        self.survey.slips.append((key, line, f"duplicate: it is also on line {first}"))

    def _enter(self, heading: Any, line: int) -> None:
        table: Any = self.survey.tables
        self.at = ()
        while heading and isinstance(heading, dict):
            ((name, heading),) = heading.items()
            self.at += (name,)
            self.survey.lines.setdefault(self.at, line)
            table = table.setdefault(name, [] if isinstance(heading, list) else {})
            if isinstance(table, list) and isinstance(heading, list):
                table.append({})
            if isinstance(table, list) and table and heading:
                self.at, table = (*self.at, len(table) - 1), table[-1]
            if not isinstance(table, dict):
                self._repeat(self.at, line, self.survey.lines.get(self.at, line))
                self.table = None
                return
        self.table = table
        self.is_repeat = self.at in self.headings
        if self.is_repeat:
            self._repeat(self.at, line, self.headings[self.at])
        else:
            self.headings[self.at] = self.survey.lines[self.at] = line

    def _add(self, table: dict[str, Any], entries: dict[str, Any], at: Key, line: int) -> None:
        for name, value in entries.items():
            first = self.survey.lines.setdefault((*at, name), line)
            if isinstance(value, dict) and isinstance(table.setdefault(name, {}), dict):
                self._add(table[name], value, (*at, name), line)
            elif name not in table:
                table[name] = value
            elif not self.is_repeat:
                self._repeat((*at, name), line, first)


def survey(text: str) -> Survey:
    surveyor = _Surveyor()
    for line, source in _statements(text):
        surveyor.read(line, source)
    return surveyor.survey
