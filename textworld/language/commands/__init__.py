"""Reads commands. Nothing here imports spaCy, so the first prompt never waits for it."""

from textworld.language.commands.completion import completions
from textworld.language.commands.parser import answer, parse

__all__ = ["answer", "completions", "parse"]
