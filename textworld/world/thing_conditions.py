"""The conditions and effects that authors use for things."""

from typing import Annotated

from textworld.story.fields import PersonId, SubjectId, ThingId, refers
from textworld.world import physical
from textworld.world.script import condition, effect
from textworld.world.world import World


@condition
def inside(world: World, thing: ThingId, holder: SubjectId) -> bool:
    """A thing is in, on or with a thing, room or person, however deeply."""
    return any(each.id == holder for each in physical.holders_of(world, thing))


@condition
def is_open(world: World, thing: ThingId) -> bool:
    """A door or container is open."""
    return not physical.is_closed(world, thing)


@condition
def is_locked(world: World, thing: ThingId) -> bool:
    """A door or container is locked."""
    return world.state.things[thing].locked


@condition
def is_on(world: World, thing: ThingId) -> bool:
    """A thing is switched on, or lit."""
    return world.state.things[thing].switched_on


@condition
def wears(world: World, person: PersonId, thing: ThingId) -> bool:
    """Someone is wearing a thing."""
    return physical.is_worn(world, thing) and physical.bearer_of(world, thing) == person


@condition
def owns(world: World, person: PersonId, thing: ThingId) -> bool:
    """A thing is someone's by right, whoever has it."""
    return physical.owner_of(world, thing) == person


@condition
def seen(world: World, thing: ThingId) -> bool:
    """The player has seen a thing."""
    return thing in world.state.knowledge.things


@condition
def did(world: World, verb: Annotated[str, refers("verb")], subject: SubjectId) -> bool:
    """The player has done something to a thing or a person, or with no noun in a room: `did(read, letter)`."""
    return verb in world.state.parsing.done.get(subject, ())


@effect
def open_(world: World, thing: ThingId) -> None:
    """Unlocks and opens a door or container."""
    state = world.state.things[thing]
    state.closed = state.locked = False


@effect
def close(world: World, thing: ThingId) -> None:
    """Closes a door or container."""
    world.state.things[thing].closed = True


@effect
def lock(world: World, thing: ThingId) -> None:
    """Closes and locks a door or container."""
    state = world.state.things[thing]
    state.closed = state.locked = True


@effect
def unlock(world: World, thing: ThingId) -> None:
    """Unlocks a door or container."""
    world.state.things[thing].locked = False


@effect
def uncover(world: World, thing: ThingId) -> None:
    """Lets a hidden thing be seen."""
    world.state.things[thing].hidden = False
    if world.state.things[thing].holder == world.ref(world.here):
        world.notice(thing)


@effect
def switch(world: World, thing: ThingId, on: bool = True) -> None:
    """Switches a thing on or, given false, off."""
    world.state.things[thing].switched_on = bool(on)


@effect
def grant(world: World, thing: ThingId, person: PersonId) -> None:
    """Hands a thing to someone and makes it theirs, so that having it is no theft."""
    physical.hand_over(world, thing, world.ref(person))
    world.state.things[thing].owner = person
