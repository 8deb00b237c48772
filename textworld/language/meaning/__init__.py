"""The content of speech: what a move is about, and what it asks, asserts, argues or proposes."""

from textworld.language.meaning.interpreter import interpret, interpret_line, warm

__all__ = ["interpret", "interpret_line", "warm"]
