"""Making and souring ties, by talking one person up or down to another."""

from textworld.society import hooks
from textworld.society.beliefs.regard import nudge
from textworld.society.beliefs.trust import trust
from textworld.society.hooks import Heard
from textworld.society.talk.manner import tally
from textworld.society.town import civics
from textworld.story.fields import PLAYER
from textworld.world.refs import who
from textworld.world.world import World

KEYS = ("praise", "insult", "fact")


def _spoken_of(world: World, heard: Heard) -> str | None:
    move = heard.move
    person = move.fact.who if move.fact else move.target
    is_between_cast = person in world.story.people and heard.listener in world.story.people
    is_counsel = heard.is_addressed and person != heard.listener and not move.argument
    return person if world.story.questions and is_between_cast and is_counsel else None


@hooks.hears(*KEYS, order=-40)
def take_counsel(world: World, heard: Heard) -> None:
    """A claim moves regard as far as it is believed. A bare opinion counts once, as far as the player is trusted."""
    listener, rules = heard.listener, civics.rules(world)
    if other := _spoken_of(world, heard):
        heard.notes["tie"] = civics.ties(world, listener).get(other, 0)
        if not heard.move.fact:
            repeats = tally(world, listener, f"{heard.move.act} of {other}")
            impact = rules.counsel * trust(world, listener, PLAYER) * rules.wear**repeats
            nudge(world, listener, other, impact if heard.move.act == "praise" else -impact)


@hooks.answers(*KEYS, order=-30)
def show_the_tie_change(world: World, heard: Heard) -> bool:
    """Adds to the usual answer, so that the player can tell that it worked."""
    other, before = _spoken_of(world, heard), heard.notes.pop("tie", None)
    if not other or before is None or (after := civics.ties(world, heard.listener).get(other, 0)) == before:
        return False
    if heard.move.fact:
        any(answer(world, heard) for answer in hooks.answers.matching("fact"))
    change = (
        "made"
        if before <= 0 < after
        else "stronger"
        if after > before
        else "weaker"
        if after > 0
        else "broken"
    )
    world.say(heard.listener, f"town.tie.{change}", subject=who(other))
    return True
