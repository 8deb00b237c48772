"""Going from room to room."""

import re
from dataclasses import replace

from textworld.actions.deed import Deed, Outcome, action
from textworld.actions.everyday import attempt
from textworld.actions.facing import TURNS, approach, step
from textworld.actions.steps import have_open, instead
from textworld.language.command import Command
from textworld.language.commands.words import direction_named, split
from textworld.story.fields import PLAYER, minutes
from textworld.world import physical, space, ways
from textworld.world.events import Clock, Prose
from textworld.world.placement import exit_lines
from textworld.world.refs import what, where, who

PATIENCE_TURNS = 6
"""How long a follower waits for someone to move."""
WARM_TRAIL_TURNS = 4
LONGEST_CHASE = 12
"""In rooms."""


def _exits(deed: Deed) -> dict[str, str]:
    world = deed.world
    return ways.apparent_exits(world, deed.room) if deed.actor == PLAYER else world.exits(deed.room)


def _clear_the_way(deed: Deed, direction: str) -> None:
    world, way = deed.world, ways.exit_of(deed.world, deed.room, direction)
    door = physical.door_between(world, deed.room, way.to)
    match ways.barrier(world, deed.actor, deed.room, direction):
        case "barred" if way.otherwise:
            deed.refuse("authored", text=Prose(way.otherwise))
        case "barred":
            deed.refuse("barred")
        case "hours":
            opens, _ = world.story.rooms[way.to].hours or ("00:00", "")
            deed.refuse("hours", room=where(way.to), opens=Clock(minutes(opens)))
        case "locked" if door:
            deed.refuse("locked", thing=what(door))
    deed.stand_up()
    if door and deed.actor == PLAYER:
        have_open(deed, door)
    elif door and not (world.state.things[door].locked or world.state.things[door].hidden):
        # Others leave a locked or secret door as they found it.
        have_open(deed, door)


def _walk(deed: Deed, direction: str, *, is_passing: bool = False) -> None:
    world, origin = deed.world, deed.room
    _clear_the_way(deed, direction)
    to = world.exits(origin)[direction]
    deed.emit("left", room=where(origin), to=where(to), direction=direction)
    space.enter(world, deed.actor, to)
    deed.emit("arrived", room=where(to), origin=where(origin))
    if deed.actor == PLAYER:
        deed.inform("passed" if is_passing else "looked", room=where(to))


def _relative_exit(deed: Deed, direction: str) -> str | None:
    """The exit that "out", "in", "back" or "left" means, where none has that name."""
    world, exits, body = deed.world, _exits(deed), deed.world.body(deed.actor)
    if direction in ("out", "in"):
        fitting = [way for way, to in exits.items() if world.story.rooms[to].outdoors == (direction == "out")]
        if len(fitting) == 1 or (len(exits) == 1 and direction == "out"):
            return (fitting or list(exits))[0]
    if direction in ("out", "back"):
        return next((way for way, to in exits.items() if to == body.came_from), None)
    return None


@action
def go(deed: Deed) -> None:
    """Takes you in a direction: `north`, `n`, `up`, `out`."""
    direction, exits = deed.command.direction or "", _exits(deed)
    way = next((way for way in exits if direction in (way, direction_named(way))), None)
    if way := way or _relative_exit(deed, direction):
        _walk(deed, way)
    elif direction == "back":
        deed.refuse("no_way_back")
    elif direction in TURNS:
        step(deed)
    elif direction == "up" and deed.world.body(deed.actor).posture != "standing":
        deed.stand_up()
    else:
        deed.refuse("which_way" if direction in ("in", "out") else "no_way", exits=exit_lines(deed.world))


@action
def go_back(deed: Deed) -> None:
    """Returns you to the room that you came from."""
    go(replace(deed, command=Command("go", direction="back")))


def _journey(deed: Deed, room: str, then: Command) -> Outcome:
    world = deed.world
    # With no open way, the walk goes as far as what bars it, which then speaks for itself.
    path = ways.path(world, deed.actor, room) or ways.path(world, deed.actor, room, heed_barriers=False)
    if not path:
        deed.refuse("no_route", room=where(room))
    next_room = world.exits(deed.room)[path[0]]
    goes_on = len(path) > 1 and not ways.barrier(world, deed.actor, next_room, path[1])
    is_known = next_room in world.state.knowledge.rooms
    _walk(deed, path[0], is_passing=goes_on and is_known)
    return Outcome(then=then if len(path) > 1 else None)


def _is_just_gone(deed: Deed, person: str) -> bool:
    """So lately that they can still be glimpsed ahead, wherever they turn."""
    world = deed.world
    since = world.now - WARM_TRAIL_TURNS * world.story.turn_minutes
    return any(each.person == person and each.until >= since for each in world.state.sightings[PLAYER])


def _seek(deed: Deed, person: str, then: Command) -> Outcome:
    world = deed.world
    is_guessing = deed.actor == PLAYER and not _is_just_gone(deed, person)
    room = ways.last_known_room(world, person) if is_guessing else world.room_of(person)
    if room is None or room == deed.room:
        deed.refuse("lost")
    outcome = _journey(deed, room, then)
    if not outcome.then and deed.actor == PLAYER:
        if person in world.company(PLAYER):
            deed.step_up_to(person)
        else:
            deed.inform("missed", subject=who(person))
    return outcome


@action
def go_to(deed: Deed) -> Outcome | None:
    """Walks to a place that you know of, or to where you last knew someone to be."""
    world, noun = deed.world, deed.noun
    again = replace(deed.command, typed=None)
    if noun and noun.kind == "room":
        if noun.id == deed.room:
            deed.refuse("already_here")
        return _journey(deed, noun.id, again)
    if noun and noun.kind == "person" and noun.id not in world.people_in(deed.room):
        return _seek(deed, noun.id, again)
    if (
        noun
        and noun.kind == "thing"
        and noun.id not in physical.within_reach(world, deed.actor, remembered=True)
    ):
        outermost = physical.holders_of(world, noun.id)[-1:]
        is_where_seen = not world.state.things[noun.id].moved or deed.actor != PLAYER
        if not (outermost and outermost[0].kind == "room" and is_where_seen) or outermost[0].id == deed.room:
            deed.refuse("lost.thing")
        return _journey(deed, outermost[0].id, again)
    approach(deed)
    return None


@action
def find(deed: Deed) -> Outcome | None:
    """Looks for someone or something, going to where you last knew them to be."""
    noun = deed.noun
    if noun and (
        noun.kind == "detail" or noun.id in physical.within_reach(deed.world, deed.actor, remembered=True)
    ):
        deed.refuse("found")
    return go_to(deed)


def _way_described(deed: Deed) -> str | None:
    """The exit that the room's description gives for a piece of scenery: "steps go down east"."""
    if not deed.noun or deed.noun.kind != "detail":
        return None
    scene, head = " ".join(deed.world.state.parsing.scene), deed.noun.id.split()[-1]
    for clause in map(split, re.split(r"[.,;:]| and ", scene)):
        directions = [way for way in _exits(deed) if way in clause]
        if head in clause and len(directions) == 1:
            return directions[0]
    return None


@action
def enter(deed: Deed) -> Outcome | None:
    """Goes into a place, or through a door."""
    world, noun = deed.world, deed.noun
    if way := _way_described(deed):
        _walk(deed, way)
    elif noun is None or (noun.kind == "detail" and noun.id in ("door", "doorway", "entrance", "exit")):
        only = next(iter(_exits(deed))) if len(_exits(deed)) == 1 else "in"
        go(replace(deed, command=Command("go", direction=only)))
    elif noun.kind == "room":
        return go_to(deed)
    elif noun.kind == "thing" and (beyond := physical.doors_of(world, deed.room).get(noun.id)):
        _walk(deed, space.direction_to(world, deed.room, beyond) or deed.refuse("barred"))
    elif noun.kind == "thing" and world.story.things[noun.id].seat:
        return instead(deed, "sit")
    else:
        deed.refuse("enter")
    return None


@action
def climb(deed: Deed) -> Outcome | None:
    """Goes by a hatch, steps or a path."""
    noun = deed.noun
    if _way_described(deed) or (noun and noun.kind == "thing" and physical.is_door(deed.world, noun.id)):
        return enter(deed)
    attempt(deed)
    return None


@action
def leave(deed: Deed) -> Outcome | None:
    """Goes out of the room."""
    noun, body = deed.noun, deed.world.body(deed.actor)
    if noun and noun.kind == "thing" and deed.has(noun.id):
        return instead(deed, "drop")
    if noun and noun.kind == "person":
        return instead(deed, "step_back")
    if noun and noun.kind == "thing" and physical.is_door(deed.world, noun.id):
        return enter(deed)
    if noun and noun != where(deed.room):
        if body.posture == "standing" or noun.kind == "room":
            deed.refuse("leave")
        deed.stand_up()
    else:
        go(replace(deed, command=Command("go", direction="out")))
    return None


@action
def keep_up(deed: Deed) -> Outcome:
    assert deed.noun
    quarry, rooms = deed.noun.id, deed.command.number or 0
    if quarry in deed.world.company(deed.actor) or rooms >= LONGEST_CHASE:
        return Outcome(turns=0)
    again = Command("keep_up", (deed.noun,), number=rooms + 1)
    outcome = _seek(deed, quarry, again)
    return Outcome(then=again) if deed.actor == PLAYER and quarry in deed.world.company(PLAYER) else outcome


@action
def follow(deed: Deed) -> Outcome | None:
    """Goes after someone who has left, or keeps close for a while in case they do."""
    world, noun, waited = deed.world, deed.noun, deed.command.number or 0
    if not noun or noun.kind != "person":
        return go_to(deed)
    if noun.id == deed.actor:
        deed.refuse("self")
    if noun.id not in world.company(deed.actor):
        return keep_up(replace(deed, command=Command("keep_up", (noun,))))
    if world.state.lives[noun.id].leader == deed.actor:
        deed.refuse("followed")
    if not waited:
        deed.inform("shadowed", subject=noun)
    elif waited >= PATIENCE_TURNS or world.state.talk.expecting:
        deed.refuse("staying")
    return Outcome(then=Command("follow", (noun,), number=waited + 1))
