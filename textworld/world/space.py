"""Where people stand and look within a room, and the ways between rooms."""

import math
from typing import get_args

from textworld.story.fields import Compass, Point
from textworld.world.dice import Dice
from textworld.world.search import Walks
from textworld.world.world import World

BEARINGS: dict[str, float] = {name: 45.0 * index for index, name in enumerate(get_args(Compass))}
WALL_GAP = 0.3
ELBOW_ROOM = 1.0


def position(world: World, person: str) -> Point:
    body = world.body(person)
    return body.x, body.y


def distance(world: World, one: str, other: str) -> float:
    return math.dist(position(world, one), position(world, other))


def _bearing(start: Point, end: Point) -> float:
    return round(math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])), 3) % 360


def bearing(world: World, looker: str, other: str) -> float:
    return _bearing(position(world, looker), position(world, other))


def angle_off(world: World, looker: str, other: str) -> float:
    """Degrees from the looker's line of sight to the other: -180 to 180, and positive to the right."""
    return (bearing(world, looker, other) - world.body(looker).facing + 180) % 360 - 180


def face(world: World, looker: str, other: str) -> None:
    world.body(looker).facing = bearing(world, looker, other)


def _along(start: Point, heading: float, metres: float) -> Point:
    angle = math.radians(heading)
    return start[0] + metres * math.sin(angle), start[1] + metres * math.cos(angle)


def _within(world: World, room: str, point: Point) -> Point:
    # Rounded, so that the last bits of a platform's sine never reach the state.
    x, y = (
        round(min(max(along, WALL_GAP), length - WALL_GAP), 3)
        for along, length in zip(point, world.story.rooms[room].size, strict=True)
    )
    return x, y


def stand_at(world: World, person: str, point: Point) -> None:
    body = world.body(person)
    if body.room:
        body.x, body.y = _within(world, body.room, point)


def step(world: World, person: str, heading: float, metres: float) -> None:
    stand_at(world, person, _along(position(world, person), heading, metres))


def _clearance(world: World, point: Point, others: list[str], enough: float) -> float:
    return min([enough, *(math.dist(point, position(world, other)) for other in others)])


def approach(world: World, mover: str, other: str, gap: float | None = None) -> None:
    """Stands the mover `gap` metres from the other, facing them, on the nearest side that is free."""
    gap = gap or world.story.rules.attention.talking_distance
    room = world.room_of(mover)
    if room and distance(world, mover, other) > gap + 0.05:
        heading, centre = bearing(world, other, mover), position(world, other)
        turns = (0, 45, -45, 90, -90, 135, -135, 180)
        spots = [_within(world, room, _along(centre, heading + turn, gap)) for turn in turns]
        bystanders = [person for person in world.company(mover) if person != other]
        stand_at(world, mover, max(spots, key=lambda spot: _clearance(world, spot, bystanders, ELBOW_ROOM)))
    face(world, mover, other)


def direction_to(world: World, room: str | None, neighbour: str | None) -> str | None:
    return next((way for way, to in world.exits(room).items() if to == neighbour), None) if room else None


def enter(world: World, person: str, room: str | None, at: Point | None = None) -> None:
    """Moves someone to a room, to a free spot on the side that they come in by, facing the middle."""
    way_back = direction_to(world, room, world.room_of(person))
    world.move(person, room)
    if room is None:
        return
    width, depth = world.story.rooms[room].size
    middle = (width / 2, depth / 2)
    if at is None:
        dice = Dice.seeded(person, room)
        reach = min(width / 3, depth / 3, world.story.rules.attention.speech_range / 2.5)
        side = BEARINGS.get(way_back or "", dice.uniform(0, 360))
        spots = [_along(middle, side + turn, reach) for turn in (0, 35, -35, 70, -70, 110, -110, 150, -150)]
        others = list(world.company(person))
        at = max(spots, key=lambda spot: _clearance(world, spot, others, 1.5 * ELBOW_ROOM))
    stand_at(world, person, at)
    world.body(person).facing = _bearing(position(world, person), middle)


def _walks(world: World, start: str) -> Walks:
    return Walks(start, world.exits)


def route(world: World, start: str, end: str) -> list[str] | None:
    """The rooms on the shortest way, after `start` and up to `end`, were every door open."""
    legs = world.derived(_walks, start).to(end)
    return None if legs is None else [room for _, room in legs]
