"""Every fault in a story: those that would break it, and those that would waste or muddle its writing."""

from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

from textworld.authoring.confusions import confusions
from textworld.authoring.dead_ends import dead_ends
from textworld.session.stories import checked_draft
from textworld.story.errors import Fault, StoryError, in_order
from textworld.story.loader import find_story, read_toml, story_files


def _is_scene(tables: Container[str]) -> bool:
    kinds = ("rooms", "people", "things", "claims", "topics", "endings")
    return "title" not in tables and any(kind in tables for kind in kinds)


def _strays(folder: Path) -> Iterator[Fault]:
    """Files that look like part of the story, but are not read."""
    read = set(story_files(folder))
    for file in (*folder.glob("*.[tT][oO][mM][lL]*"), *folder.glob("*/*.[tT][oO][mM][lL]*")):
        name = file.relative_to(folder).as_posix()
        is_meant = file.name.lower().endswith((".toml", ".toml.txt")) and not file.name.startswith(".")
        with suppress(StoryError):
            if is_meant and file not in read and _is_scene(read_toml(file, name)):
                yield Fault(name, "", 'this file is not read; put it in scenes/, with a name ending ".toml"')


def check(story: str | Path) -> list[Fault]:
    draft = checked_draft(story)
    if draft.story:
        for key, message in (*dead_ends(draft), *confusions(draft.story)):
            draft.fault(key, message)
    return in_order([*draft.faults, *_strays(find_story(story))])
