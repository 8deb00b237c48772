"""Time passing, and the world's reaction to what has happened in it."""

import pkgutil
from importlib import import_module

from textworld import society
from textworld.society import hooks
from textworld.story.fields import PLAYER
from textworld.story.people import Person
from textworld.world import space
from textworld.world.world import World

LONGEST_STRIDE_MINUTES = 30


def load_models() -> None:
    """Imports every module that joins the turn, or adds a condition or effect, by being imported."""
    import_module("textworld.world.conditions")
    import_module("textworld.world.thing_conditions")
    for model in pkgutil.iter_modules(society.__path__, f"{society.__name__}."):
        if model.ispkg:
            import_module(model.name)


def _embody(world: World, id: str, generated: Person | None = None) -> None:
    world.add_person(id, generated)
    person = world.person(id)
    space.enter(world, id, person.room, person.at)
    if person.facing:
        world.body(id).facing = space.BEARINGS[person.facing]


def _set_up(world: World, id: str) -> None:
    for set_up in hooks.enters.matching():
        set_up(world, id)


def bring_on(world: World, id: str, generated: Person) -> None:
    """Adds a generated person to the cast."""
    _embody(world, id, generated)
    _set_up(world, id)


def populate(world: World) -> None:
    """Adds whatever the story has and the state lacks: all of it in a new game, an author's additions later."""
    story, state = world.story, world.state
    for variable, value in story.vars.items():
        state.vars.setdefault(variable, value)
    for thing in story.things:
        if thing not in state.things:
            world.add_thing(thing)
    newcomers = [person for person in (*sorted(story.people), PLAYER) if person not in state.bodies]
    # Those with a place of their own take it first, so that the rest can stand clear of them.
    for person in sorted(newcomers, key=lambda person: world.person(person).at is None):
        _embody(world, person)
    for person in newcomers:
        _set_up(world, person)


def open_story(world: World) -> None:
    populate(world)
    for start in hooks.opens.matching():
        start(world)
    react(world)


def react(world: World) -> None:
    """Lets everyone react to the events so far, and to their reactions."""
    while world.unobserved:
        event = world.unobserved.popleft()
        if not event.is_speech:
            for observe in hooks.observes.matching(event.kind.partition(".")[0]):
                observe(world, event)


def _stride(world: World, most: int) -> int:
    """How many turns can pass at once without passing anything that is due."""
    due = (time for next_due in hooks.falls_due.matching() if (time := next_due(world)) is not None)
    minutes = min([LONGEST_STRIDE_MINUTES, *(time - world.now for time in due)])
    return max(1, min(most, world.turns_in(minutes)))


def pass_time(world: World, turns: int) -> None:
    """Moves the clock on, until something urgent reaches the player or the story ends."""
    world.is_skipping = turns > 1
    try:
        _run(world, turns)
    finally:
        world.is_skipping = False


def _run(world: World, turns: int) -> None:
    while turns > 0 and not world.state.plot.ending:
        stride = 1 if turns == 1 else _stride(world, turns)
        turns -= stride
        told = len(world.untold)
        world.state.turn += stride
        world.state.now += stride * world.story.turn_minutes
        for tick in hooks.ticks.matching():
            tick(world, stride)
            react(world)
        if any(event.urgent and PLAYER in event.witnesses for event in world.untold[told:]):
            return
