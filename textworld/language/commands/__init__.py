"""Reads commands. Nothing here imports spaCy, so the first prompt never waits for it."""

from textworld.language.commands.completion import completions
from textworld.language.commands.parser import answer, parse
from textworld.language.commands.phrases import grammar

__all__ = ["answer", "completions", "grammar", "parse"]
