"""Characters' own lives: routines, errands, moods, and what they do unprompted (Tale of Tales)."""

from textworld.society.lives import directions, living, unprompted

__all__ = ["directions", "living", "unprompted"]
