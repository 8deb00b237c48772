"""The content of speech: what a move is about, and what it asks, asserts, argues or proposes."""

from textworld.language.meaning.interpreter import interpret, warm

__all__ = ["interpret", "warm"]
