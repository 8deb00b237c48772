"""What a status line shows."""

from dataclasses import dataclass
from functools import partial

from textworld.narration import goal
from textworld.narration.phrasing import Phraser
from textworld.narration.where import heading
from textworld.session.notes import aside
from textworld.session.response import printable
from textworld.society.attention import earshot
from textworld.story.fields import PLAYER
from textworld.world.events import Clock, Line, Slot
from textworld.world.refs import who
from textworld.world.space import distance
from textworld.world.world import World

MOST_NAMED = 3


@dataclass(frozen=True)
class Status:
    place: str
    time: str
    facing: str
    listening: tuple[str, ...]
    """Wordings for who is in earshot, each shorter than the last."""
    time_left: str
    """Empty if the story has no deadline."""


def _on_one_row(text: str) -> str:
    return " ".join(printable(text).split())


def _listening(phraser: Phraser) -> list[str]:
    world = phraser.world
    hearers = [who(each) for each in sorted(earshot(world, PLAYER), key=partial(distance, world, PLAYER))]
    if not hearers:
        return [phraser.part("status.alone")]
    abridged: list[Slot] = [
        (*hearers[:named], Line("status.more", {"count": len(hearers) - named}))
        for named in range(min(MOST_NAMED, len(hearers) - 1), 0, -1)
    ]
    wordings = [phraser.part("status.listening", people=people) for people in (tuple(hearers), *abridged)]
    return [*wordings, phraser.part("status.count", count=len(hearers))]


def status_of(world: World) -> Status:
    phraser = aside(world)
    return Status(
        _on_one_row(world.story.rooms[world.here].name),
        _on_one_row(phraser.part("status.time", day=world.day, clock=Clock(world.now))),
        _on_one_row(phraser.part("status.facing", heading=heading(world))),
        tuple(map(_on_one_row, _listening(phraser))),
        _on_one_row(goal.time_left(phraser.world)),
    )
