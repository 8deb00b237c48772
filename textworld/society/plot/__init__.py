"""The story's own shape: events, choices and endings."""

from textworld.society.plot import choices, happenings

__all__ = ["choices", "happenings"]
