"""Loads a story that is fit to play."""

from pathlib import Path

from textworld.session.checks import findings
from textworld.society.pulse import load_models
from textworld.story.errors import StoryError
from textworld.story.loader import Draft, find_story, read_story
from textworld.story.model import Story


def checked_draft(name_or_folder: str | Path) -> Draft:
    """As much of a story as can be read, with every fault that would break it in play."""
    load_models()
    draft = read_story(find_story(name_or_folder))
    if draft.story:
        for key, message in findings(draft.story):
            draft.fault(key, message)
    return draft


def load_story(name_or_folder: str | Path) -> Story:
    draft = checked_draft(name_or_folder)
    if draft.faults or not draft.story:
        raise StoryError(draft.faults)
    return draft.story
