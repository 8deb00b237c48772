"""Leaving a room for a reason of one's own, and coming back."""

from collections.abc import Iterator
from typing import NamedTuple

from textworld.society.beliefs import gossip
from textworld.society.beliefs.claims import interest
from textworld.society.beliefs.disclosure import professed
from textworld.society.lives import agenda, bonds, moods
from textworld.society.lives.steps import Progress, runs
from textworld.story.fields import PLAYER, PersonId
from textworld.world import physical, space, ways
from textworld.world.lives import Request, Step
from textworld.world.refs import Ref, what, where, who
from textworld.world.script import condition, effect
from textworld.world.world import World

WORTH_CARRYING = 0.5
WEARY = 0.45
TURNS_BETWEEN_OUTINGS = 60
# Early on, the player is still finding out where everyone is, so only a long wait sees anyone go.
SETTLING_TURNS, LONG_WAIT_TURNS = 40, 12


class Outing(NamedTuple):
    reason: str
    room: str
    urge: float
    subject: Ref | None = None
    step: Step | None = None
    """What they do there."""


def _next_door(world: World, person: str, room: str | None) -> list[str]:
    """By a plain exit, and nowhere private, shut or frightening."""
    rooms, surroundings = world.story.rooms, world.story.surroundings
    exits = rooms[room].exits.values() if room else ()
    near = [to for to in exits if isinstance(to, str) and rooms[to].owner in (None, person)]
    near = [to for to in near if not (to in surroundings and surroundings[to].concern > 0)]
    return [to for to in near if not ways.is_after_hours(world, to)]


def _has_news_for(world: World, person: str, other: str) -> bool:
    return any(
        other not in belief.shared
        and interest(world, person, belief.fact) >= WORTH_CARRYING
        and professed(world, person, belief, other) == belief.fact
        for belief in world.state.minds[person].beliefs.values()
    )


def _visits(world: World, person: str, room: str) -> Iterator[Outing]:
    own = world.person(person)
    for other in world.people_in(room):
        if other == PLAYER or world.body(other).asleep or bonds.quarrel(world, person, other) is not None:
            continue
        step = Step("confer", target=who(other))
        if own.ties.get(other, 0) > 0 or other in own.kin or bonds.are_friends(world, person, other):
            has_news = _has_news_for(world, person, other)
            yield Outing("news" if has_news else "friend", room, 8 if has_news else 3, who(other), step)
        elif other in world.story.people and bonds.affection(world, person, who(other)) > -0.1:
            yield Outing("call", room, 1, who(other), step)


def _reasons(world: World, person: str) -> Iterator[Outing]:
    here, things = world.room_of(person), world.story.things
    assert here
    rivals = [other for other in world.company(person) if bonds.quarrel(world, person, other) is not None]
    has_seat = any(things[thing].seat for thing in physical.shown_in(world, where(here)))
    near = _next_door(world, person, here)
    further = [to for room in near for to in _next_door(world, person, room) if to != here]
    for room in dict.fromkeys([*near, *further]):
        yield from _visits(world, person, room)
    for room in near:
        for thing in physical.shown_in(world, where(room)):
            if things[thing].owner == person:
                yield Outing("belongings", room, 1, what(thing), Step("examine", (what(thing),)))
            if things[thing].seat and not has_seat and moods.mood(world, person).energy < WEARY:
                yield Outing("seat", room, 3, what(thing), Step("sit", (what(thing),)))
        if rivals:
            yield Outing("rival", room, 3, who(rivals[0]))
        is_air = world.story.rooms[room].outdoors and not world.story.rooms[here].outdoors
        yield Outing("air" if is_air else "change", room, 1 if is_air else 0.3)


def _set_off(world: World, person: str, room: str, step: Step | None = None) -> None:
    away = agenda.stay(world.story.rules.life.outing * world.story.turn_minutes)
    agenda.request(world, person, "outing", filter(None, [agenda.reach(where(room)), step, away]), "own")


def step_out(world: World, person: str) -> bool:
    """Sends someone next door for a while, if there is anywhere to go."""
    if near := _next_door(world, person, world.room_of(person)):
        _set_off(world, person, world.dice("autonomy").choice(near))
    return bool(near)


@runs
def _confer(world: World, person: str, step: Step, request: Request) -> Progress:
    assert step.target
    other = step.target.id
    if other not in world.company(person) or world.body(other).asleep:
        return Progress.FAILED
    space.approach(world, person, other)
    world.emit("conferred", person, target=step.target).interest = 0.7
    bonds.feel(world, person, step.target, 0.2)
    gossip.catch_up(world, person, other)
    return Progress.DONE


@condition
def may_go_out(world: World, person: PersonId) -> bool:
    """Someone has somewhere next door to go, and going would not lose them to a player who has just begun."""
    is_watched = world.room_of(person) == world.here
    has_waited = is_watched and world.state.turn - world.state.scene.stirred > LONG_WAIT_TURNS
    is_time = has_waited or world.state.turn > SETTLING_TURNS
    since = world.now - TURNS_BETWEEN_OUTINGS * world.story.turn_minutes
    is_just_back = any(
        each.request.id == "outing" and each.time > since for each in world.state.lives[person].record
    )
    return is_time and not is_just_back and bool(_next_door(world, person, world.room_of(person)))


@effect
def go_out(world: World, person: PersonId) -> None:
    """Has someone give a reason of their own for going to a room nearby, go there, and come back."""
    if outings := list(_reasons(world, person)) if world.room_of(person) else []:
        outing = world.dice("autonomy").weighted(outings, [each.urge for each in outings])
        world.say(person, f"outing.{outing.reason}", None, subject=outing.subject, room=where(outing.room))
        world.explain(f"{person} goes to {outing.room}: {outing.reason}")
        _set_off(world, person, outing.room, outing.step)
