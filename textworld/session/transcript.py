"""The format of a transcript: a few settings, then each typed line and what must come of it."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from textworld.story.errors import TextworldError, unknown

SUFFIX = ".txt"
_SETTING = re.compile(r"([a-z]+): *(.*)")
_CHOICES: dict[str, dict[str, Any]] = {
    "encoder": {"on": True, "off": False},
    "match": {"whole": "whole", "phrases": "phrases"},
}


class TranscriptError(TextworldError):
    pass


def _trimmed(lines: list[str]) -> tuple[str, ...]:
    text = "\n".join(line.rstrip() for line in lines).strip("\n")
    return tuple(text.split("\n")) if text else ()


@dataclass(frozen=True)
class Exchange:
    typed: str | None
    """None for the opening."""
    lines: tuple[str, ...] = ()
    """What follows it in the file. A backslash shields a first character that would mean something else."""
    comments: tuple[str, ...] = ()
    number: int = 1
    """Its line in the file."""

    @classmethod
    def of(cls, typed: str | None, text: str) -> Exchange:
        lines = unicodedata.normalize("NFC", text).split("\n")
        return cls(typed, _trimmed([re.sub(r"^(?=[>#\\])", r"\\", line) for line in lines]))

    def __str__(self) -> str:
        typed = [] if self.typed is None else [f"> {self.typed}".rstrip()]
        return "".join(f"{line}\n" for line in (*self.comments, *typed, *self.lines))


@dataclass(frozen=True)
class Transcript:
    story: str = ""
    """Left empty, it is the story whose folder holds the file."""
    seed: int = 0
    encoder: bool | None = None
    """None if either way will do."""
    match: str = "whole"
    comments: tuple[str, ...] = ()
    exchanges: tuple[Exchange, ...] = ()

    def __str__(self) -> str:
        settings = {
            "story": self.story,
            "seed": str(self.seed),
            "encoder": {True: "on", False: "off", None: ""}[self.encoder],
            "match": "" if self.match == "whole" else self.match,
        }
        head = [*self.comments, *(f"{name}: {value}" for name, value in settings.items() if value), ""]
        return "\n".join(filter(None, ["\n".join(head), *map(str, self.exchanges)]))


def seed_number(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,20}", text) or not -(2**63) <= int(text) < 2**64:
        raise ValueError(f'the seed must be a whole number that fits in 64 bits, not "{text}"')
    return int(text)


def _setting(name: str, value: str) -> Any:
    if name == "story":
        return value
    if name == "seed":
        return seed_number(value)
    if name not in _CHOICES:
        raise ValueError(unknown("setting", name, ["story", "seed", *_CHOICES]))
    if value not in _CHOICES[name]:
        raise ValueError(f'{name} must be {" or ".join(_CHOICES[name])}, not "{value}"')
    return _CHOICES[name][value]


def _exchanges(lines: list[str], first: int) -> tuple[Exchange, ...]:
    blocks: list[tuple[str | None, list[str], list[str], int]] = [(None, [], [], first + 1)]
    comments: list[str] = []
    for number, line in enumerate(lines[first:], first + 1):
        if line.startswith("#"):
            comments.append(line)
        elif line.startswith(">"):
            blocks.append((line[1:].strip(), [], comments, number))
            comments = []
        else:
            blocks[-1][1].append(line)
    blocks[-1][2].extend(comments)
    return tuple(Exchange(typed, _trimmed(body), tuple(above), at) for typed, body, above, at in blocks)


def read_transcript(path: Path) -> Transcript:
    try:
        lines = unicodedata.normalize("NFC", path.read_text("utf-8-sig")).split("\n")
    except UnicodeDecodeError:
        raise TranscriptError(f"{path}: it is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise TranscriptError(f"{path}: {error.strerror}") from None
    settings: dict[str, Any] = {}
    comments = []
    length = 0
    for line in lines:
        if line.startswith("#"):
            comments.append(line)
        elif setting := _SETTING.fullmatch(line.strip()):
            try:
                settings[setting[1]] = _setting(*setting.groups())
            except ValueError as error:
                raise TranscriptError(f"{path}:{length + 1}: {error}") from None
        elif line.strip() or settings:
            break
        length += 1
    return Transcript(**settings, comments=tuple(comments), exchanges=_exchanges(lines, length))
