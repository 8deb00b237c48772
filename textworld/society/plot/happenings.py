"""Events that come at a time, on a condition or after a deed, and the endings that they lead to."""

from textworld.society import hooks, pulse
from textworld.story.fields import MINUTES_A_DAY, PLAYER, PersonId, RoomId, minutes, several
from textworld.story.plot import EndingId, EventId, Happening
from textworld.world import space
from textworld.world.events import Event, Slots
from textworld.world.refs import who
from textworld.world.script import Words, apply, condition, effect, holds
from textworld.world.world import World

LAST = 90
"""The plot looks at the world after every model has moved it."""


def _window(world: World, happening: Happening) -> tuple[int, int | None]:
    day = max(happening.day, world.day) if happening.repeats != "never" else happening.day
    closes = minutes(happening.until, day) if happening.until else None
    return minutes(happening.time or "00:00", day), closes


def _is_ready(world: World, id: str, happening: Happening, scope: Slots) -> bool:
    last = world.state.plot.happened.get(id)
    if last is not None and happening.repeats == "never":
        return False
    opens, closes = _window(world, happening)
    is_spent = last is not None and last >= opens and happening.repeats == "daily"
    is_time = opens <= world.now and (closes is None or world.now <= closes)
    return is_time and not is_spent and not world.state.plot.ending and holds(world, happening.when, scope)


def _happen(world: World, id: str, scope: Slots) -> None:
    happening = world.story.events[id]
    world.state.plot.happened[id] = world.now
    world.explain(f"event {id} happens")
    if happening.text and happening.room in (None, world.here):
        world.narrate(happening.text, **scope).urgent = happening.interrupts
    apply(world, happening.do, scope)


def _awaited(world: World) -> dict[str, tuple[int, Happening]]:
    """Those that come at a time or on a condition, with the first minute at which each could."""
    return {
        id: (minutes(each.time or "00:00", each.day), each)
        for id, each in world.story.events.items()
        if (each.time or each.when or each.day > 1) and not each.on
    }


@hooks.opens(order=LAST)
def unfold(world: World) -> None:
    for id, (opens, happening) in world.derived(_awaited).items():
        if opens <= world.now and _is_ready(world, id, happening, {}):
            _happen(world, id, {})
    for id, ending in world.story.endings.items():
        if ending.when and not world.state.plot.ending and holds(world, ending.when):
            end(world, id)


@hooks.ticks(order=LAST)
def unfold_with_time(world: World, turns: int) -> None:
    unfold(world)


def _by_deed(world: World) -> dict[str, list[str]]:
    answering: dict[str, list[str]] = {}
    for id, happening in world.story.events.items():
        for kind in several(happening.on):
            answering.setdefault(kind, []).append(id)
    return answering


@hooks.observes(order=LAST)
def answer_deed(world: World, event: Event) -> None:
    for kind in dict.fromkeys((event.kind, event.kind.partition(".")[0])):
        for id in world.derived(_by_deed).get(kind, ()):
            scope: Slots = {**event.slots, "actor": who(event.actor) if event.actor else None}
            if _is_ready(world, id, world.story.events[id], scope):
                _happen(world, id, scope)


@hooks.falls_due()
def next_happening(world: World) -> int | None:
    times = [_window(world, each)[0] for each in world.story.events.values() if each.time]
    times.append(world.deadline or 0)
    return min((time for time in times if time > world.now), default=None)


def run_on(world: World) -> None:
    """Lets the time pass that `sleep_until` asked for. An effect can't, as it runs inside a tick."""
    state, body = world.state.plot, world.body(PLAYER)
    if state.skip_until is None:
        return
    body.asleep = True
    while state.skip_until > world.now and not state.ending:
        pulse.pass_time(world, world.turns_in(state.skip_until - world.now))
    body.asleep, state.skip_until = False, None
    if not state.ending:
        world.inform("looked")
        pulse.react(world)


@condition
def happened(world: World, event: EventId) -> bool:
    """One of the story's events has happened."""
    return event in world.state.plot.happened


@condition
def since(world: World, event: EventId) -> int:
    """Minutes since an event last happened, or -1 if it hasn't."""
    return world.now - world.state.plot.happened.get(event, world.now + 1)


@condition
def time_up(world: World) -> bool:
    """The deadline has come."""
    due = world.deadline
    return due is not None and world.now >= due


@condition
def ended(world: World, ending: EndingId) -> bool:
    """The story has come to this ending."""
    return world.state.plot.ending == ending


@condition
def won(world: World) -> bool:
    """The story has come to an ending that counts as a win."""
    ending = world.story.endings.get(world.state.plot.ending or "")
    return bool(ending and ending.won)


@effect
def trigger(world: World, event: EventId) -> None:
    """Makes an event happen now, whatever its time and condition, unless it already has this minute."""
    if world.state.plot.happened.get(event) != world.now:
        _happen(world, event, {})


@effect
def end(world: World, ending: EndingId) -> None:
    """Ends the story."""
    if not world.state.plot.ending:
        world.state.plot.ending = ending
        world.inform("plot.ended").urgent = True


@effect
def advise(world: World, text: Words) -> None:
    """Shows some words in the game's own voice, as for teaching a new player."""
    world.inform("plot.advised", advice=text)


@effect
def place(world: World, person: PersonId, room: RoomId) -> None:
    """Puts someone in a room as `move` does, but describes nothing: the story's own text says where they are."""
    space.enter(world, person, room)


@condition
def talking(world: World, person: PersonId) -> bool:
    """Someone is in conversation with the player."""
    return world.partner == person


@effect
def introduce(world: World, person: PersonId) -> None:
    """Has someone give their name, as they would if asked."""
    world.say(person, "introduce")


@effect
def sum_up(world: World) -> None:
    """Shows the day's summary and the open leads."""
    world.inform("plot.summed_up").urgent = True


@effect
def sleep_until(world: World, time: float) -> None:
    """The player sees nothing more until the clock next shows this time."""
    world.state.plot.skip_until = world.now + (int(time) - world.time_of_day - 1) % MINUTES_A_DAY + 1
    world.inform("plot.slept").urgent = True
