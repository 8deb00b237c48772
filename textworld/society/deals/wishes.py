"""Favours that people think of for themselves, from their motives and the state of the world."""

from collections.abc import Iterator

from textworld.society.beliefs import belief
from textworld.society.beliefs.claims import meaning
from textworld.society.beliefs.motives import pick_motive
from textworld.story.fields import PLAYER
from textworld.world import physical, ways
from textworld.world.deals import Task
from textworld.world.refs import what, who
from textworld.world.world import World


def can_be_reached(world: World, person: str) -> bool:
    room = world.room_of(person)
    return room is not None and not world.person(person).silent and ways.path(world, PLAYER, room) is not None


def _can_be_fetched(world: World, asker: str, thing: str) -> bool:
    state, it = world.state.things[thing], world.story.things[thing]
    holder = state.holder
    if not holder or holder.kind != "room" or holder.id == world.here or state.hidden or it.on or it.text:
        return False
    is_free = physical.is_portable(world, thing) and it.price is None and state.owner in (None, asker)
    return is_free and ways.path(world, PLAYER, holder.id) is not None


def _wishes(world: World, asker: str) -> Iterator[Task]:
    person = world.person(asker)
    haunts = {person.room, *(stop.room for stop in person.routine)}
    for thing, state in world.state.things.items():
        # They can ask only for what they know the place of.
        if (
            state.holder
            and state.holder.id in haunts
            and not state.moved
            and _can_be_fetched(world, asker, thing)
        ):
            yield Task("", asker, "fetch", what(thing))
    circle = [other for other, tie in person.ties.items() if tie > 0 and other != PLAYER]
    for other in circle:
        if world.room_of(other) == world.here or not can_be_reached(world, other):
            continue
        for fact in belief.convictions(world, asker):
            held = belief.held(world, asker, fact)
            is_open = held and held.secret is None and not held.hushed_by and held.professes is None
            if held and is_open and other not in held.shared and fact.who not in (other, asker, PLAYER):
                yield Task("", asker, "carry_word", who(other), fact)
                break
        yield Task("", asker, "put_in_word" if world.regard(other, asker) < 0.6 else "find_out", who(other))
        if world.regard(other, asker) < 0.6:
            yield Task("", asker, "find_out", who(other))


def think_of_favour(world: World, asker: str) -> Task | None:
    """One that can be done now, and that nobody has asked before. News that touches their motive comes first."""
    asked = {
        (task.kind, task.subject, task.asker if task.kind != "fetch" else "")
        for task in world.state.dealings.tasks
    }
    wishes = [
        each
        for each in _wishes(world, asker)
        if (each.kind, each.subject, asker if each.kind != "fetch" else "") not in asked
    ]
    if not wishes:
        return None
    motive = pick_motive(world, asker)
    weights = [3 if wish.fact and motive in meaning(world, asker, wish.fact) else 1 for wish in wishes]
    task = world.dice("favours").weighted(wishes, weights)
    world.state.dealings.count += 1
    task.id, task.motive = f"wish {world.state.dealings.count}", motive
    return task


def is_still_possible(world: World, task: Task) -> bool:
    if not task.subject:
        return True
    if task.subject.kind == "person":
        return world.room_of(task.subject.id) is not None
    holders = physical.holders_of(world, task.subject.id)
    return bool(holders) and physical.bearer_of(world, task.subject.id) in (None, PLAYER, task.asker)
