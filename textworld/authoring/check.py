"""Every fault in a story: those that would break it, and those that would waste or muddle its writing."""

from collections.abc import Iterator
from pathlib import Path

from textworld.authoring.confusions import confusions
from textworld.authoring.dead_ends import dead_ends
from textworld.session.checks import Finding
from textworld.session.stories import checked_draft
from textworld.story.errors import Fault
from textworld.story.model import Story


def _waste(story: Story, is_whole: bool) -> Iterator[Finding]:
    yield from dead_ends(story, is_whole)
    yield from confusions(story)


def check(story: str | Path) -> list[Fault]:
    draft = checked_draft(story)
    if draft.story:
        blamed = {fault.key for fault in draft.faults}
        is_whole = not any(".exits" in key or key.startswith("player") for key in blamed)
        for key, message in _waste(draft.story, is_whole):
            draft.fault(key, message)
    return sorted(set(draft.faults))
