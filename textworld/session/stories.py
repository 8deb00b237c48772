"""Loads a story that is fit to play."""

from pathlib import Path

from textworld.session.checks import findings
from textworld.society.pulse import load_models
from textworld.story.draft import Draft
from textworld.story.errors import StoryError
from textworld.story.loader import find_story, read_story
from textworld.story.model import Story
from textworld.story.paths import CONTENT


def checked_draft(name_or_folder: str | Path) -> Draft:
    """As much of a story as can be read, with every fault that would break it in play."""
    load_models()
    draft = read_story(find_story(name_or_folder))
    if draft.story:
        for key, message in findings(draft.story):
            draft.fault(key, message)
    return draft


def load_story(name_or_folder: str | Path) -> Story:
    """A bundled story that is asked for by name starts sooner, on the strength of the tests that check it."""
    folder = find_story(name_or_folder)
    is_bundled = isinstance(name_or_folder, str) and (folder.parent, folder.name) == (CONTENT, name_or_folder)
    load_models()
    draft = read_story(folder) if is_bundled else checked_draft(folder)
    if draft.faults or not draft.story:
        raise StoryError(draft.faults)
    return draft.story
