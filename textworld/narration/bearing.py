"""Mood as it shows: in how people come and go, follow, speak and look."""

from collections.abc import Iterator
from dataclasses import replace

from textworld.narration.background import is_movement
from textworld.narration.narrator import sifts
from textworld.society.lives import moods
from textworld.story.fields import PLAYER
from textworld.story.stock import stock_lines
from textworld.world.events import Event
from textworld.world.world import World

# A manner that is unchanged goes unmentioned for this many turns.
TAKEN_FOR_GRANTED = 6
# So does a companion's following, or someone's turning or coming to listen.
HABITUAL = 25
_ATTENDING = ("cue.turns", "cue.comes")


def _is_news(world: World, key: str, person: str, turns: int = TAKEN_FOR_GRANTED) -> bool:
    """Whether someone's manner has gone unmentioned for a while. From now on it has not."""
    told, turn = world.state.scene.told, world.state.turn
    if turn - told.get(f"{key}:{person}", -turns) < turns:
        return False
    told[f"{key}:{person}"] = turn
    return True


def _tone(world: World, speech: Event) -> Iterator[Event]:
    """How someone out of sorts sets about an answer, unless the words themselves are about that."""
    assert speech.actor
    key = f"speaks_in_mood.{moods.word(world, speech.actor)}"
    is_fresh = world.state.lives[speech.actor].felt == world.now
    if key in stock_lines() and not is_fresh and _is_news(world, key, speech.actor):
        yield Event(key, speech.actor, speech.room, {}, (PLAYER,))


def _in_manner(world: World, event: Event, mover: str) -> Iterator[Event]:
    feeling = moods.word(world, mover)
    is_on_heels = event.kind == "arrived" and event.id("origin") == world.body(PLAYER).came_from
    if is_on_heels and world.state.lives[mover].leader == PLAYER:
        if not world.state.scene.is_passing and _is_news(world, f"followed.{feeling}", mover, HABITUAL):
            yield replace(event, kind=f"followed.{feeling}")
    elif feeling != "calm" and event.slots.get("to" if event.kind == "left" else "origin"):
        yield replace(event, kind=f"{event.kind}_in_mood.{feeling}")
    else:
        yield event


@sifts(order=19)
def spare_the_cues(world: World, events: list[Event]) -> list[Event]:
    """The answer shows who is listening, so a turn of the head is told only now and then."""
    return [
        event
        for event in events
        if event.kind not in _ATTENDING
        or not event.actor
        or _is_news(world, "attends", event.actor, HABITUAL)
    ]


@sifts(order=20)
def show_moods(world: World, events: list[Event]) -> list[Event]:
    shown: list[Event] = []
    first_answer = next((each for each in events if each.is_speech and each.hearer == PLAYER), None)
    for event in events:
        if event.actor == PLAYER and event.kind in ("passed", "looked"):
            world.state.scene.is_passing = event.kind == "passed"
        if event is first_answer and event.interest is None and event.room == world.here:
            shown += _tone(world, event)
        shown += _in_manner(world, event, event.actor) if event.actor and is_movement(event) else [event]
        subject = event.id("subject") if event.kind == "examined" and event.actor == PLAYER else None
        if subject in world.company(PLAYER) and subject and not world.body(subject).asleep:
            shown.append(
                Event(f"looks_in_mood.{moods.word(world, subject)}", subject, event.room, {}, (PLAYER,))
            )
    return shown
