"""Keeps comings, goings and crossings of the room from cluttering a turn."""

from dataclasses import replace

from textworld.narration.background import is_movement
from textworld.narration.narrator import sifts
from textworld.narration.wording import pick
from textworld.society.lives import agenda
from textworld.world.events import Event
from textworld.world.refs import Ref, who
from textworld.world.world import World

BUSTLE = 3
"""With this many comings and goings in a turn, idle business goes untold."""


def _bound_for(world: World, person: str) -> Ref | None:
    """The other room to which someone's routine is taking them."""
    request = agenda.current(world, person)
    step = request.steps[request.done] if request and request.done < len(request.steps) else None
    if not (request and step and request.source == "routine" and step.action == "reach" and step.target):
        return None
    return step.target if step.target.kind == "room" and step.target.id != world.room_of(person) else None


def _passing_through(world: World, event: Event, is_alone: bool) -> Event | None:
    """Someone who only crosses the room is told of once, unless anything else involves them."""
    assert event.actor
    told, turn, key = world.state.scene.told, world.state.turn, f"through:{event.actor}"
    if event.kind == "left":
        is_told = told.pop(key, None) == turn - 1 and is_alone and event.actor != world.state.talk.partner
        return None if is_told else event
    is_here = world.room_of(event.actor) == world.here and not world.state.lives[event.actor].leader
    if is_alone and is_here and event.slots.get("origin") and (goal := _bound_for(world, event.actor)):
        told[key] = turn
        return replace(event, kind="comes_through", slots=event.slots | {"to": goal})
    return event


def _in_parties(world: World, events: list[Event]) -> list[Event]:
    parties: dict[tuple[str, str | None], list[Event]] = {}
    for event in filter(is_movement, events):
        if event.actor and not world.state.lives[event.actor].leader:
            parties.setdefault((event.kind, event.id("to" if event.kind == "left" else "origin")), []).append(
                event
            )
    for (kind, room), party in parties.items():
        people = tuple(dict.fromkeys(who(each.actor) for each in party if each.actor))
        if room and len(people) == len(party) > 1:
            # They come in before anything that they do here, and go after it.
            anchor = party[0] if kind == "arrived" else party[-1]
            merged = replace(anchor, kind=f"{kind}_together", slots=anchor.slots | {"people": people})
            events = [
                merged if each is anchor else each for each in events if each is anchor or each not in party
            ]
    return events


@sifts(order=5)
def hurry_past(world: World, events: list[Event]) -> list[Event]:
    """Someone on the way to somewhere else notices little."""
    if not world.is_passing:
        return events
    speakers = {event.actor for event in events if event.is_speech and event.interest is None}
    idle = [
        each for each in events if each.interest is not None or is_movement(each) or each.kind == "set_about"
    ]
    return [each for each in events if each.actor in speakers or each not in idle]


@sifts(order=15)
def tidy_movements(world: World, events: list[Event]) -> list[Event]:
    actors, tidied = [event.actor for event in events], []
    gone = set()
    for event in events:
        if event.kind == "left":
            gone.add((event.actor, event.id("to")))
        if not (event.actor and is_movement(event)):
            tidied.append(event)
        elif event.kind == "arrived" and (event.actor, event.id("origin")) in gone:
            tidied.append(replace(event, kind="came_back"))
        elif told := _passing_through(world, event, actors.count(event.actor) == 1):
            tidied.append(told)
    if sum(is_movement(event) or event.kind == "comes_through" for event in tidied) >= BUSTLE:
        tidied = [event for event in tidied if event.interest is None or event.interest >= 1]
    return _in_parties(world, tidied)


@sifts(order=12)
def name_once(world: World, events: list[Event]) -> list[Event]:
    """Going up to someone and doing something to them is told with their name in it only once."""
    told: list[Event] = []
    for event in events:
        last = told[-1] if told else None
        is_sequel = (
            last
            and last.kind == "joined"
            and last.actor == event.actor
            and last.id("target") == event.id("target")
        )
        if is_sequel and event.actor and event.wordings and not event.is_speech:
            text = pick(world, event.wordings, {"actor": who(event.actor), **event.slots})
            event.wordings = text
            if text.startswith("{actor} ") and " and " not in text and "{target}, who" not in text:
                text = text.replace("{target}'s", "{target.their}").replace("{target}", "{target.them}")
                event.wordings = text.replace("{actor} ", "{actor} goes over to {target} and ", 1)
            told.pop()
        told.append(event)
    return told
