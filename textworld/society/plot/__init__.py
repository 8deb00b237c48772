"""The story's own shape: events, choices and endings."""

from textworld.society.plot import choices, credit, happenings
