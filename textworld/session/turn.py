"""One way through: an intent is carried out, society reacts, time passes, and the player is told."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textworld.actions.perform import Outcome, perform, remember_miss
from textworld.language.command import Command
from textworld.language.intent import Speech
from textworld.language.reading import Reading, Unclear
from textworld.narration.narrator import load_narrators, narrate, views
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.society import pulse
from textworld.society.plot import choices, happenings
from textworld.society.talk.conversation import converse, miss
from textworld.story.fields import PLAYER
from textworld.story.model import Story
from textworld.world.world import World

if TYPE_CHECKING:
    from textworld.language.reader import Reader

pulse.load_models()
load_narrators()


@dataclass(frozen=True)
class Played:
    passages: list[Passage]
    goes_on: bool = True
    """False if the rest of the line should not be carried out."""


def begin(story: Story, seed: int) -> tuple[World, list[Passage]]:
    """A new game, and its opening."""
    world = World.empty(story, seed)
    pulse.open_story(world)
    set_up, world.untold = world.untold, []
    world.narrate(story.intro)
    world.inform("looked")
    world.untold += set_up
    pulse.react(world)
    return world, [Passage.of(story.title, "heading"), *narrate(world)]


def _carry_out(world: World, intent: Command | Speech | Unclear) -> Outcome:
    if isinstance(intent, Unclear):
        remember_miss(world, intent)
        return miss(world, intent)
    if isinstance(intent, Speech):
        return converse(world, intent)
    world.state.talk.misses = 0
    return perform(world, PLAYER, intent)


def decide(world: World, line: str, reader: Reader) -> Played | None:
    """Takes a whole line as the answer to an open choice, in no time. None if it is to be read as usual."""
    if not choices.answer(world, line, reader):
        return None
    pulse.react(world)
    happenings.unfold(world)
    pulse.react(world)
    return Played(narrate(world) + _run_on(world), goes_on=False)


def _run_on(world: World) -> list[Passage]:
    happenings.run_on(world)
    return narrate(world)


def play(world: World, reading: Reading) -> Played:
    """Plays one part of a line, and the time that it takes."""
    passages = []
    if reading.corrected:
        passages.append(Passage.of(Phraser(world).part("corrected", line=reading.corrected), "note"))
    intent: Command | Speech | Unclear | None = reading.intent
    if isinstance(intent, Command) and (view := views.matching(intent.action)):
        return Played(passages + view[0](world, intent.text))
    while intent and not world.state.plot.ending:
        start = world.here
        outcome = _carry_out(world, intent)
        # Told before time passes, so that a room is described as the player found it.
        pulse.react(world)
        passages += narrate(world)
        world.is_passing = outcome.then is not None and world.here != start
        pulse.pass_time(world, outcome.turns)
        passages += narrate(world)
        world.is_passing = False
        if world.state.plot.skip_until is not None:
            world.body(PLAYER).asleep = False
            return Played(passages + _run_on(world), goes_on=False)
        if not outcome.done:
            return Played(passages, goes_on=False)
        intent = outcome.then
    return Played(passages, goes_on=not world.state.plot.ending)
