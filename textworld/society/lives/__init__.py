"""Characters' own lives: routines, errands, moods, and what they do unprompted (Tale of Tales)."""

from textworld.society.lives import directions, feelings, living, unprompted

__all__ = ["directions", "feelings", "living", "unprompted"]
