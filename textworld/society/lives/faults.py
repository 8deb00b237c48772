"""Faults in a story's opportunities and curves that the types of their keys can't show."""

from collections.abc import Iterator

from textworld.language.commands.patterns import action_groups
from textworld.story.errors import unknown
from textworld.story.model import Story
from textworld.story.shapes import Key


def faults(story: Story) -> Iterator[tuple[Key, str]]:
    actions = {*action_groups(), *story.verbs}
    named: dict[Key, str] = {("willingness", action): action for action in story.willingness}
    for id, person in story.people.items():
        for action in person.temperament.willingness:
            named["people", id, "temperament", "willingness", action] = action
    named = {key: action for key, action in named.items() if action != "other"}
    for id, opportunity in story.opportunities.items():
        if opportunity.action:
            named["opportunities", id, "action"] = opportunity.action
    yield from ((key, unknown("action", each, actions)) for key, each in named.items() if each not in actions)
