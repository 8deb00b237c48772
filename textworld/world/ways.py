"""Which ways are open to someone, and the shortest walk by them."""

from functools import partial

from textworld.story.fields import PLAYER, minutes
from textworld.story.places import Exit
from textworld.world import physical
from textworld.world.script import holds
from textworld.world.search import Walks
from textworld.world.world import World


def exit_of(world: World, room: str, direction: str) -> Exit:
    way = world.story.rooms[room].exits[direction]
    return way if isinstance(way, Exit) else Exit(to=way)


def apparent_exits(world: World, room: str) -> dict[str, str]:
    """The room in each direction, leaving out secret ways that the player has not found."""

    def is_apparent(way: Exit) -> bool:
        door = physical.door_between(world, room, way.to)
        return not (door and world.state.things[door].hidden) and (not way.hidden or holds(world, way.when))

    return {way: to for way, to in world.exits(room).items() if is_apparent(exit_of(world, room, way))}


def is_after_hours(world: World, room: str) -> bool:
    hours = world.story.rooms[room].hours
    if not hours:
        return False
    opens, closes, now = minutes(hours[0]), minutes(hours[1]), world.time_of_day
    return not opens <= now < closes if opens < closes else closes <= now < opens


def has_key(world: World, person: str, thing: str) -> bool:
    key = world.story.things[thing].key
    return key is not None and physical.bearer_of(world, key) == person


def barrier(world: World, person: str, room: str, direction: str) -> str | None:
    """What stops someone leaving that way: "barred", "hours" or "locked". Only locks stop others."""
    way = exit_of(world, room, direction)
    if person == PLAYER and not holds(world, way.when):
        return "barred"
    # Closing time never shuts anyone into a back room.
    is_way_out = len(world.exits(room)) == 1 and world.body(person).came_from == way.to
    if person == PLAYER and is_after_hours(world, way.to) and not is_way_out:
        return "hours"
    door = physical.door_between(world, room, way.to)
    is_locked = door and world.state.things[door].locked and not has_key(world, person, door)
    return "locked" if is_locked and world.story.rooms[way.to].owner != person else None


def path(world: World, person: str, goal: str, *, heed_barriers: bool = True) -> list[str] | None:
    """The directions of someone's shortest walk to a room, or None if there is no way."""
    start = world.room_of(person)
    if start is None:
        return None

    def is_open(room: str, direction: str) -> bool:
        return not (heed_barriers and barrier(world, person, room, direction))

    exits = partial(apparent_exits, world) if person == PLAYER else world.exits
    legs = Walks(start, exits, goal, is_open).to(goal)
    return None if legs is None else [direction for direction, _ in legs]


def known_rooms(world: World) -> list[str]:
    """Those that the player has been in, seen the way to, or heard of."""
    knowledge = world.state.knowledge
    seen = {world.here, *knowledge.rooms, *knowledge.places, *apparent_exits(world, world.here).values()}
    return [id for id, room in world.story.rooms.items() if room.known or id in seen]


def last_known_room(world: World, person: str) -> str | None:
    """Where the player last saw someone, saw them head for, or was told that they are; else their own room."""
    seen = [each for each in world.state.sightings[PLAYER] if each.person == person]
    leads = [(each.heading or each.room, each.until) for each in seen[-1:]]
    if told := world.state.parsing.leads.get(person):
        leads.insert(0, told)
    their_own = (id for id, room in world.story.rooms.items() if room.known and room.owner == person)
    return max(leads, key=lambda lead: lead[1])[0] if leads else next(their_own, None)
