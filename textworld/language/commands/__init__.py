"""Reads commands. Nothing here imports spaCy, so the first prompt never waits for it."""

from textworld.language.commands.completion import completions
from textworld.language.commands.parser import answer, as_command, parse
from textworld.language.commands.phrases import grammar

__all__ = ["answer", "as_command", "completions", "grammar", "parse"]
