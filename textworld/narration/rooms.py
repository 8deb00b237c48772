"""A room as the player finds it."""

import re

from textworld.narration.figures import company
from textworld.narration.narrator import narrates, sifts, views
from textworld.narration.objects import contents, listing, paragraphs
from textworld.narration.passages import Passage, Span
from textworld.narration.phrasing import Phraser
from textworld.story.fields import PLAYER
from textworld.world import physical, ways
from textworld.world.events import Clock, Event
from textworld.world.placement import exit_lines
from textworld.world.refs import what, where, who
from textworld.world.world import World


def _things(phraser: Phraser) -> str:
    world = phraser.world
    here = physical.shown_in(world, where(world.here))
    sentences, listed = [], []
    for id in here:
        thing = world.story.things[id]
        world.notice(id)
        if thing.initial and not world.state.things[id].moved:
            sentences.append(phraser.prose(thing.initial, thing=what(id)))
        elif not thing.scenery and not physical.is_door(world, id):
            listed.append(id)
    if listed:
        sentences.append(phraser.line("room.things", things=listing(world, listed)))
    return " ".join(sentences + [sentence for id in here for sentence in contents(phraser, id)])


def _exits(phraser: Phraser) -> str:
    world = phraser.world
    for to in ways.apparent_exits(world, world.here).values():
        world.state.knowledge.places.setdefault(to, world.now)
    listed = exit_lines(world)
    return phraser.line("exit.list" if listed else "exit.none", exits=listed)


def _tells_the_ways(world: World, description: str) -> bool:
    """The description already gives every direction, and there is no door to tell of."""
    directions = ways.apparent_exits(world, world.here)
    is_told = set(re.findall(r"\w+", description.lower())).issuperset(directions)
    return bool(directions) and is_told and not physical.doors_of(world, world.here)


@narrates("looked")
def _looked(world: World, event: Event) -> list[Passage]:
    phraser, room, parsing = Phraser(world), world.story.rooms[world.here], world.state.parsing
    description, things = phraser.prose(room.description), _things(phraser)
    body = world.body(PLAYER)
    people = company(phraser, with_bearings=body.arrived != world.now or not body.came_from)
    parsing.set_scene(f"{description} {things}", is_new_room=body.arrived == world.now)
    world.state.knowledge.rooms.setdefault(world.here, world.now)
    passages = [passage for text in (description, things, people) for passage in paragraphs(text)]
    exits = _exits(phraser)
    if not _tells_the_ways(world, description):
        passages.append(Passage("prose", (Span(exits, "faint"),)))
    return [Passage.of(room.name, "heading"), *passages]


@narrates("exits")
def _exits_alone(world: World, event: Event) -> list[Passage]:
    return paragraphs(_exits(Phraser(world)))


@views("time")
def _time(world: World, text: str) -> list[Passage]:
    return paragraphs(Phraser(world).line("waited.until", now=Clock(world.now), today=world.day))


@narrates("passed")
def _passed(world: World, event: Event) -> list[Passage]:
    world.state.parsing.set_scene("", is_new_room=True)
    people = tuple(map(who, world.company(PLAYER)))
    return paragraphs(
        Phraser(world).line("passed.people" if people else "passed", room=event.slots["room"], people=people)
    )


@sifts(order=-50)
def _note_leads(world: World, events: list[Event]) -> list[Event]:
    """Remembers where the player is told that someone is, for "go to" them."""
    for event in events:
        person, room = event.id("subject"), event.id("to") or event.id("room")
        if (
            event.is_speech
            and event.kind.startswith("where.")
            and person in world.state.bodies
            and person
            and room
        ):
            world.state.parsing.leads[person] = (room, world.now)
    return events
