"""Questions about things: what can be seen, what holds what, and whose it is."""

from collections.abc import Iterator

from textworld.story.fields import PLAYER
from textworld.story.places import Exit
from textworld.world.refs import Ref, what, where, who
from textworld.world.script import amount
from textworld.world.world import World


def _doors(world: World) -> dict[tuple[str, str], str]:
    doors: dict[tuple[str, str], str] = {}
    for id, room in world.story.rooms.items():
        for way in room.exits.values():
            if isinstance(way, Exit) and way.door:
                doors[id, way.to] = way.door
                doors.setdefault((way.to, id), way.door)
    return doors


def door_between(world: World, room: str, neighbour: str) -> str | None:
    return world.derived(_doors).get((room, neighbour))


def is_door(world: World, thing: str) -> bool:
    return thing in world.derived(_doors).values()


def doors_of(world: World, room: str) -> dict[str, str]:
    """Each door of a room, and the room beyond it."""
    return {door: to for (start, to), door in world.derived(_doors).items() if start == room}


def is_openable(world: World, thing: str) -> bool:
    it = world.story.things[thing]
    if it.openable is not None:
        return it.openable
    return it.container or it.locked or it.closed is not None or bool(it.key) or is_door(world, thing)


def is_closed(world: World, thing: str) -> bool:
    closed = world.state.things[thing].closed
    return is_door(world, thing) and is_openable(world, thing) if closed is None else closed


def is_portable(world: World, thing: str) -> bool:
    it = world.story.things[thing]
    return not (it.fixed or it.scenery or is_door(world, thing))


def holder_of(world: World, thing: str) -> Ref | None:
    return world.state.things[thing].holder


def holders_of(world: World, thing: str) -> list[Ref]:
    """All that it is in, on or with, innermost first."""
    holders: list[Ref] = []
    holder = holder_of(world, thing)
    while holder and holder not in holders:
        holders.append(holder)
        holder = holder_of(world, holder.id) if holder.kind == "thing" else None
    return holders


def room_with(world: World, place: Ref | None) -> str | None:
    """The room that a person or a thing is in, or a room itself."""
    if place and place.kind == "thing":
        place = next(reversed(holders_of(world, place.id)), None)
    if place and place.kind == "person":
        return world.room_of(place.id)
    return place.id if place and place.kind == "room" else None


def bearer_of(world: World, thing: str) -> str | None:
    """Who has it, in hand or inside something."""
    return next((holder.id for holder in holders_of(world, thing) if holder.kind == "person"), None)


def is_worn(world: World, thing: str) -> bool:
    state = world.state.things[thing]
    return state.worn_by is not None and state.holder == who(state.worn_by)


def owner_of(world: World, thing: str) -> str | None:
    return world.state.things[thing].owner


def seller_of(world: World, thing: str) -> str | None:
    """Who has it for sale. Once it has changed hands nobody does, unless they get it back."""
    it = world.story.things[thing]
    seller = it.owner or it.holder
    if it.price is None or seller is None:
        return None
    bearer = bearer_of(world, thing)
    return seller if bearer == seller or (not bearer and owner_of(world, thing) == it.owner) else None


def price_of(world: World, thing: str) -> int:
    """What it costs here, where opinion may have raised or lowered prices."""
    asked = amount(world, world.story.things[thing].price or 0, {"thing": what(thing)})
    return max(round(asked * world.state.town.prices.get(world.here, 1.0)), min(asked, 1))


def shown_in(world: World, holder: Ref) -> list[str]:
    """What is directly in, on or with something, and not hidden. Nothing in the player's own hands is."""
    is_in_hand = holder == who(PLAYER)
    return [thing for thing in world.contents(holder) if is_in_hand or not world.state.things[thing].hidden]


def on_show(world: World, person: str) -> list[str]:
    """What others can see of someone's things: their clothes and their wares."""
    things = shown_in(world, who(person))
    return [thing for thing in things if is_worn(world, thing) or seller_of(world, thing) == person]


def _with_contents(world: World, things: list[str], remembered: bool) -> Iterator[str]:
    for thing in things:
        yield thing
        inside = shown_in(world, what(thing))
        if is_closed(world, thing):
            inside = [each for each in inside if remembered and each in world.state.knowledge.things]
        yield from _with_contents(world, inside, remembered)


def within_reach(world: World, person: str, *, remembered: bool = False) -> list[str]:
    """The things that someone can see and, if `remembered`, those the player has seen that are now shut away."""
    room = world.room_of(person)
    things = shown_in(world, who(person))
    if room:
        things += shown_in(world, where(room))
        things += [door for door in doors_of(world, room) if not world.state.things[door].hidden]
        things += [thing for other in world.company(person) for thing in on_show(world, other)]
    return list(dict.fromkeys(_with_contents(world, things, remembered)))


def hand_over(world: World, thing: str, holder: Ref | None) -> None:
    """Moves a thing as a person would, so that it is no longer worn, hidden or where it began."""
    state = world.state.things[thing]
    state.moved, state.hidden, state.worn_by = True, False, None
    world.put(thing, holder)
