"""How anyone takes up a conversation with the player, and speaks in it."""

import re
from typing import Literal

from textworld.society.beliefs.regard import attitude
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world import space
from textworld.world.events import Line, Prose, Slot
from textworld.world.world import World

Warmth = Literal["warm", "neutral", "cold"]
_WARMTHS: dict[str, Warmth] = {"favourable": "warm", "neutral": "neutral", "unfavourable": "cold"}
TALLIES_KEPT = 120


def warmth(world: World, person: str, other: str = PLAYER) -> Warmth:
    return _WARMTHS[attitude(world, person, other)]


def engage(world: World, person: str) -> None:
    """Makes someone the player's partner in conversation."""
    talk, acquaintance = world.state.talk, world.state.acquaintances[person]
    if world.partner != person:
        acquaintance.opening_regard = world.regard(person, PLAYER)
        talk.reason = None
    talk.partner, talk.turn = person, world.state.turn
    acquaintance.last_spoke = world.now
    if world.room_of(person) == world.here:
        space.face(world, person, PLAYER)


def speak(world: World, person: str, line: str | Prose, reason: str | None = None, /, **slots: Slot) -> bool:
    """Someone says a line to the player. `reason` names the line that answers "why?". Always true."""
    hour = world.time_of_day // 60
    daypart = "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"
    usual: dict[str, Slot] = {
        "name": world.state.minds[person].player_name,
        "daypart": Line(f"daypart.{daypart}"),
    }
    world.say(person, line, PLAYER, **(usual | slots))
    if reason:
        world.state.talk.reason = f"reason.{reason}"
    return True


def answer(
    world: World, heard: Heard, line: str | Prose, reason: str | None = None, /, **slots: Slot
) -> bool:
    return speak(world, heard.listener, line, reason, **slots)


def _names(world: World) -> list[str]:
    """The words that the story only ever writes with a capital."""
    story = world.story
    named = [each.name for table in (story.people, story.rooms, story.things) for each in table.values()]
    prose = " ".join(str(each.lore) for _, each in story.talkers())
    words = set(re.findall(r"(?<=[a-z,] )[A-Za-z]+", f"{prose} and {' and '.join(named)}"))
    people = [word for person in story.people.values() for word in person.name.split()]
    return [*sorted(word for word in words if word.istitle() and word.lower() not in words), *people]


def proper_names(world: World, heard: Heard) -> list[str]:
    """What keeps its capital when the player's words are said back: the story's names, and their own."""
    return [*world.derived(_names), *re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", heard.speech.text)]


def tally(world: World, person: str, what: str) -> int:
    """Counts one more of something that the player has said or done to someone. Gives the count before."""
    said = world.state.acquaintances[person].said
    before = said.pop(what, 0)
    said[what] = before + 1
    if len(said) > TALLIES_KEPT:
        del said[next(iter(said))]
    return before


def tallied(world: World, person: str, what: str) -> int:
    return world.state.acquaintances[person].said.get(what, 0)
