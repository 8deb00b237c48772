"""The errors that reach a player or an author. Each names its cause."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class TextworldError(Exception):
    """The root of every error that is the input's fault, not the program's."""


@dataclass(frozen=True, order=True)
class Fault:
    file: str
    key: str
    message: str
    line: int = 0

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(part for part in (place, self.key, self.message) if part)


def in_order(faults: Iterable[Fault]) -> list[Fault]:
    return sorted(set(faults), key=lambda fault: (fault.file, fault.line, fault))


class StoryError(TextworldError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = in_order(faults)
        super().__init__("\n".join(map(str, self.faults)))


def nearest(name: str, choices: Iterable[str]) -> str | None:
    folded = {choice.casefold(): choice for choice in sorted(choices)}
    return next((folded[match] for match in get_close_matches(name.casefold(), folded, n=1)), None)


def unknown(kind: str, name: str, choices: Iterable[str], meant: str | None = None) -> str:
    """A message about a name that is not one of `choices`, with the nearest that is."""
    meant = meant or nearest(name, choices)
    return f'unknown {kind} "{name}"' + (f'; did you mean "{meant}"?' if meant else "")
