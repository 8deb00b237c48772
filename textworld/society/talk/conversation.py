"""A line of the player's speech, from who hears it to who answers."""

from textworld.actions.perform import Outcome
from textworld.language.intent import Speech
from textworld.language.reading import Unclear
from textworld.world.world import World


def converse(world: World, speech: Speech) -> Outcome:
    return Outcome()


def miss(world: World, unclear: Unclear) -> Outcome:
    return Outcome(done=False, turns=0)
