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

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.key, self.message) if part)


class StoryError(TextworldError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


def unknown(kind: str, name: str, choices: Iterable[str]) -> str:
    """A message about a name that is not one of `choices`, with the nearest that is."""
    nearest = get_close_matches(name, sorted(choices), n=1)
    return f'unknown {kind} "{name}"' + (f'; did you mean "{nearest[0]}"?' if nearest else "")
