"""Letting time pass."""

from dataclasses import replace

from textworld.actions.deed import Deed, Outcome, action
from textworld.language.command import Command
from textworld.story.fields import MINUTES_A_DAY, PLAYER, minutes
from textworld.world.events import Clock

LONGEST_WAIT = 2 * MINUTES_A_DAY
LONGEST_VIGIL = 60
"""Minutes spent waiting for someone before giving up."""
NAP = 60
BEDTIME, SMALL_HOURS, RISING = minutes("20:00"), minutes("05:00"), minutes("07:00")


def _pass(deed: Deed, length: int) -> Outcome:
    if length > LONGEST_WAIT:
        deed.refuse("too_long")
    if not length:
        deed.refuse("no_time")
    turns = deed.world.turns_in(length)
    return Outcome(
        turns=turns, then=Command("stop_waiting", number=deed.world.now + length) if turns > 1 else None
    )


@action
def wait(deed: Deed) -> Outcome:
    """Lets time pass: `wait`, `wait 10`, `wait two hours`, `wait until noon`. `z` for short."""
    length = deed.command.number
    outcome = _pass(deed, deed.world.story.turn_minutes if length is None else length)
    deed.inform("waited.long" if outcome.then else "waited")
    return outcome


@action
def wait_out(deed: Deed) -> Outcome:
    """Lets time pass until the story's deadline: `skip to the end`."""
    deadline = deed.world.deadline or deed.refuse("wait_for_nothing")
    length = min(deadline - deed.world.now, LONGEST_WAIT)
    return wait(replace(deed, command=Command("wait", number=length)))


@action
def stop_waiting(deed: Deed) -> Outcome:
    world, body = deed.world, deed.world.body(deed.actor)
    is_early = world.now < (deed.command.number or 0)
    kind = "awoke" if body.asleep else "waited.cut_short" if is_early else "waited.until"
    body.asleep = False
    deed.inform(kind, now=Clock(world.now), today=world.day)
    if kind == "awoke":
        deed.inform("sighted.all")
    return Outcome(done=not is_early, turns=0)


@action
def wait_for(deed: Deed) -> Outcome:
    """Waits up to an hour for someone to come."""
    world, noun, waited = deed.world, deed.noun, deed.command.number or 0
    if not noun or noun.kind != "person":
        deed.refuse("wait_for")
    if noun.id in world.people_in(deed.room):
        return Outcome(turns=0) if waited else deed.refuse("found")
    if waited >= LONGEST_VIGIL or (waited and deed.actor == PLAYER and world.state.talk.expecting):
        deed.refuse("not_come")
    if not waited:
        deed.inform("waited.for")
    return Outcome(then=Command("wait_for", (noun,), number=waited + world.story.turn_minutes))


@action
def sleep(deed: Deed) -> Outcome:
    """Sleeps until morning or, by day, for an hour. `sleep until noon` works too."""
    now, length = deed.world.time_of_day, deed.command.number
    if length is None:
        length = NAP if SMALL_HOURS <= now < BEDTIME else (RISING - now) % MINUTES_A_DAY
    turns = _pass(deed, length).turns
    deed.inform("dozed" if length <= NAP else "dozed.long")
    deed.world.body(deed.actor).asleep = True
    return Outcome(turns=turns, then=Command("stop_waiting", number=deed.world.now + length))
