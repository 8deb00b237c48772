"""The game's own voice, for remarks that are no part of the story."""

from copy import copy

from msgspec import structs

from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.story.fields import day_of
from textworld.world.events import Clock, Line, Slot
from textworld.world.talk import Wording
from textworld.world.world import World


def aside(world: World) -> Phraser:
    """A narrator whose words leave no mark on the state, so that saving or undoing changes no later text."""
    state, scratch = world.state, copy(world)
    knowledge = structs.replace(state.knowledge, people=dict(state.knowledge.people))
    scratch.state = structs.replace(state, wording=Wording(), dice={}, knowledge=knowledge)
    return Phraser(scratch)


def note(world: World, key: str, /, **slots: Slot) -> Passage:
    return Passage.of(aside(world).line(f"session.{key}", **slots), "note")


def moment(place: str, now: int) -> Line:
    return Line("session.moment", {"place": place, "day": day_of(now), "clock": Clock(now)})
