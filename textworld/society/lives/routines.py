"""The daily round."""

from textworld.society.lives import agenda, sequences
from textworld.story.fields import MINUTES_A_DAY, minutes
from textworld.story.life import Stop
from textworld.world.lives import Step
from textworld.world.refs import where, who
from textworld.world.script import holds
from textworld.world.world import World

ROUTINE = "routine"


def _timetable(world: World, person: str, day: int) -> list[tuple[int, int]]:
    """The time and place in the routine of each stop of a day. One for that day alone wins a tie."""
    stops = world.person(person).routine
    today = [(minutes(stop.time, day), index) for index, stop in enumerate(stops) if stop.day in (None, day)]
    return sorted(
        today, key=lambda each: (each[0], stops[each[1]].day is not None, bool(stops[each[1]].when))
    )


def _between(world: World, person: str, first: int, last: int) -> list[tuple[int, int]]:
    days = range(first // MINUTES_A_DAY, last // MINUTES_A_DAY + 2)
    return [each for day in days for each in _timetable(world, person, day) if first <= each[0] <= last]


def _latest(world: World, person: str, first: int, last: int) -> int | None:
    stops, scope = world.person(person).routine, {"actor": who(person)}
    passed = reversed(_between(world, person, first, last))
    return next((index for _, index in passed if holds(world, stops[index].when, scope)), None)


def _plan_next(world: World, person: str) -> None:
    """With nothing in the next day, looks again in a day: a stop may be for a later day alone."""
    tomorrow = world.now + MINUTES_A_DAY
    coming = _between(world, person, world.now + 1, tomorrow)
    world.state.lives[person].next_stop = coming[0][0] if coming else tomorrow


def kept(world: World, person: str) -> Stop | None:
    """The stop that someone is at or making for."""
    index, stops = world.state.lives[person].stop, world.person(person).routine
    return stops[index] if index is not None and index < len(stops) else None


def expected_room(world: World, person: str, time: int) -> str | None:
    """Where someone's routine has them at a time."""
    index = _latest(world, person, time - MINUTES_A_DAY, time)
    return world.person(person).room if index is None else world.person(person).routine[index].room


def begin(world: World, person: str) -> None:
    """Someone who starts where their routine would have them is already about its business."""
    life, stops = world.state.lives[person], world.person(person).routine
    if not stops:
        return
    _plan_next(world, person)
    index = _latest(world, person, world.now - MINUTES_A_DAY, world.now)
    if index is not None and stops[index].room == world.room_of(person):
        life.stop, life.doing = index, stops[index].doing
        if stops[index].asleep:
            world.body(person).asleep, world.body(person).posture = True, "lying"
    elif (index := _latest(world, person, world.now, world.now)) is not None:
        _set_off(world, person, index)


def _set_off(world: World, person: str, index: int) -> None:
    life, stop = world.state.lives[person], world.person(person).routine[index]
    life.stop, life.doing, life.post = index, None, stop.room
    steps = [agenda.reach(where(stop.room)), Step("settle")]
    if stop.sequence:
        steps += sequences.steps_of(world, stop.sequence)
    agenda.request(world, person, ROUTINE, steps, "routine")
    agenda.note(world, person, f"sets off for {stop.room}, by the routine's stop at {stop.time}")


def keep(world: World, person: str) -> None:
    """Sets someone off for their next stop, if it is time."""
    life = world.state.lives[person]
    if life.next_stop is None:
        # An author may have given them a routine since the game began.
        _plan_next(world, person)
    elif life.next_stop <= world.now:
        index = _latest(world, person, max(life.next_stop, world.now - MINUTES_A_DAY), world.now)
        _plan_next(world, person)
        if index is not None and world.room_of(person):
            _set_off(world, person, index)
