"""What a typed line is taken to be."""

from dataclasses import dataclass

from textworld.language.command import Command
from textworld.language.intent import Speech


@dataclass(frozen=True)
class Unclear:
    text: str
    word: str | None = None
    """The word that was not understood, where one can be blamed."""


@dataclass(frozen=True)
class Reading:
    intent: Command | Speech | Unclear
    rest: str = ""
    """What is left of the line, to be read once this part has been carried out."""
    corrected: str | None = None
    """This part with its typos mended, if it had any, to show the player."""
    is_casual: bool = False
    """A command was made out from words that only imply it, which were first tested for being speech."""
