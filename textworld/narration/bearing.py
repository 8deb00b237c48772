"""Mood as it shows: in how people come and go, how they follow, and how they look."""

from collections.abc import Iterator
from dataclasses import replace

from textworld.narration.background import is_movement
from textworld.narration.narrator import sifts
from textworld.society.lives import moods
from textworld.story.fields import PLAYER
from textworld.world.events import Event
from textworld.world.world import World

# A follower whose mood is unchanged goes unmentioned for this many turns.
TAKEN_FOR_GRANTED = 6


def _following(world: World, event: Event, feeling: str) -> Iterator[Event]:
    scene, key = world.state.scene, f"followed.{feeling}:{event.actor}"
    is_news = key not in scene.told or world.state.turn - scene.told[key] >= TAKEN_FOR_GRANTED
    if is_news and not scene.is_passing:
        scene.told[key] = world.state.turn
        yield replace(event, kind=f"followed.{feeling}")


def _in_manner(world: World, event: Event, mover: str) -> Iterator[Event]:
    feeling = moods.word(world, mover)
    is_on_heels = event.kind == "arrived" and event.id("origin") == world.body(PLAYER).came_from
    if is_on_heels and world.state.lives[mover].leader == PLAYER:
        yield from _following(world, event, feeling)
    elif feeling != "calm" and event.slots.get("to" if event.kind == "left" else "origin"):
        yield replace(event, kind=f"{event.kind}_in_mood.{feeling}")
    else:
        yield event


@sifts(order=20)
def show_moods(world: World, events: list[Event]) -> list[Event]:
    shown: list[Event] = []
    for event in events:
        if event.actor == PLAYER and event.kind in ("passed", "looked"):
            world.state.scene.is_passing = event.kind == "passed"
        shown += _in_manner(world, event, event.actor) if event.actor and is_movement(event) else [event]
        subject = event.id("subject") if event.kind == "examined" and event.actor == PLAYER else None
        if subject in world.company(PLAYER) and subject and not world.body(subject).asleep:
            shown.append(
                Event(f"looks_in_mood.{moods.word(world, subject)}", subject, event.room, {}, (PLAYER,))
            )
    return shown
