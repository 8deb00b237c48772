"""What a status line shows."""

from dataclasses import dataclass

from textworld.narration import goal
from textworld.narration.where import heading
from textworld.session.notes import aside
from textworld.session.response import printable
from textworld.society.attention import earshot
from textworld.story.fields import PLAYER
from textworld.world.events import Clock
from textworld.world.refs import who
from textworld.world.world import World


@dataclass(frozen=True)
class Status:
    place: str
    time: str
    facing: str
    listening: str
    time_left: str
    """Empty if the story has no deadline."""


def status_of(world: World) -> Status:
    phraser = aside(world)
    hearers = tuple(map(who, earshot(world, PLAYER)))
    parts = (
        world.story.rooms[world.here].name,
        phraser.part("status.time", day=world.day, clock=Clock(world.now)),
        phraser.part("status.facing", heading=heading(world)),
        phraser.part("status.listening" if hearers else "status.alone", people=hearers),
        goal.time_left(phraser.world),
    )
    return Status(*(" ".join(printable(part).split()) for part in parts))
