"""Who and what is offering opportunities to someone."""

from collections import defaultdict
from heapq import nsmallest

from textworld.society.lives import agenda
from textworld.story.fields import PLAYER, several
from textworld.story.life import Opportunity
from textworld.story.stock import stock_tables
from textworld.world import physical, space
from textworld.world.refs import Ref, what, where, who
from textworld.world.world import World

NOTICED = 10
"""In a crowd, people attend to this many, and a room holds no more goings-on than this many would make."""


def _all(world: World) -> dict[str, Opportunity]:
    return stock_tables("opportunities", Opportunity) | world.story.opportunities


def opportunities(world: World) -> dict[str, Opportunity]:
    """The story's, over the stock ones, by id."""
    return world.derived(_all)


def _index(world: World) -> dict[tuple[str, str], list[str]]:
    index = defaultdict(list)
    for id, each in opportunities(world).items():
        if each.weight and (world.story.rules.life.stock or id in world.story.opportunities):
            for offerer in several(each.on):
                index["id", offerer].append(id)
            for kind in several(each.on_any):
                index["kind", kind].append(id)
    return dict(index)


def _kinds(world: World, person: str, offerer: Ref) -> tuple[str, ...]:
    if offerer.kind == "room":
        return ("room", "exit") if world.exits(offerer.id) else ("room",)
    if offerer.kind == "person":
        return ("oneself" if offerer.id == person else "player" if offerer.id == PLAYER else "anyone",)
    if offerer.id in world.carrying(person):
        return ("carried",)
    thing = world.story.things[offerer.id]
    uses = {"seat": thing.seat, "surface": thing.surface, "container": thing.container, "writing": thing.text}
    kinds = tuple(kind for kind, applies in uses.items() if applies)
    return (
        kinds if thing.seat else (*kinds, "loose" if physical.is_portable(world, offerer.id) else "fixture")
    )


def _offered(world: World, person: str, id: str, kinds: tuple[str, ...]) -> list[tuple[str, Opportunity]]:
    index, table = world.derived(_index), opportunities(world)
    keys = [("kind", kind) for kind in kinds] + [("id", id)]
    is_silent = world.person(person).silent
    return [
        (each, table[each])
        for each in dict.fromkeys(each for key in keys for each in index.get(key, ()))
        if person in (several(table[each].by) or (person,))
        and not (is_silent and (table[each].says or table[each].converses))
    ]


def is_named(world: World, id: str) -> bool:
    """An author has given it opportunities of its own."""
    return ("id", id) in world.derived(_index)


def offered(world: World, person: str, offerer: Ref) -> list[tuple[str, Opportunity]]:
    id = offerer.id if is_named(world, offerer.id) and offerer.id != person else ""
    return world.derived(_offered, person, id, _kinds(world, person, offerer))


def is_free(world: World, person: str) -> bool:
    """Awake, and with nothing on their list but to stay where they are."""
    request = agenda.current(world, person)
    if request and request.source == "routine" and world.state.lives[person].leader:
        request = None
    is_staying = not request or all(
        step.action.startswith("stay") for step in request.steps[request.done :][:1]
    )
    return is_staying and not world.body(person).asleep and not world.state.lives[person].suspended


def noticed(world: World, person: str) -> list[str]:
    """Those who are awake in someone's room or, in a crowd, the nearest of them."""
    awake = [other for other in world.company(person) if not world.body(other).asleep]
    if len(awake) <= NOTICED:
        return awake
    return nsmallest(NOTICED, awake, key=lambda other: space.distance(world, person, other))


def offerers(world: World, person: str) -> list[Ref]:
    """Whatever passes the filter of distance."""
    room, reach = world.room_of(person), world.story.rules.life.reach
    assert room
    people = [who(other) for other in noticed(world, person) if space.distance(world, person, other) <= reach]
    things = (*physical.shown_in(world, where(room)), *world.carrying(person))
    return [who(person), where(room), *people, *map(what, things)]
