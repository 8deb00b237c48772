"""Characters' own lives: routines, errands, moods, and what they do unprompted (Tale of Tales)."""

from textworld.society.lives import chatter, feelings, living, outings, script, unprompted
