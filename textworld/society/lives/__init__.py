"""Characters' own lives: routines, errands, moods, and what they do unprompted (Tale of Tales)."""

from textworld.society.lives import chatter, directions, feelings, living, outings, unprompted

__all__ = ["chatter", "directions", "feelings", "living", "outings", "unprompted"]
