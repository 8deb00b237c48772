"""The conditions and effects that any story needs. Each model adds its own beside its code."""

from textworld.story.fields import PLAYER, FactionId, PersonId, RoomId, SubjectId, ThingId, Value, VariableId
from textworld.world import space
from textworld.world.script import Words, condition, effect
from textworld.world.world import World


@condition
def time(world: World) -> int:
    """The time of day, to compare with one such as 14:30."""
    return world.time_of_day


@condition
def day(world: World) -> int:
    """The day, from 1."""
    return world.day


@condition
def turn(world: World) -> int:
    """How many turns have passed."""
    return world.state.turn


@condition
def at(world: World, person: PersonId, room: RoomId) -> bool:
    """Someone is in a room."""
    return world.room_of(person) == room


@condition
def room_of(world: World, person: PersonId) -> str | None:
    """The room that someone is in."""
    return world.room_of(person)


@condition
def near(world: World, person: PersonId, other: PersonId = PLAYER) -> bool:
    """Someone is in the same room as another, or as the player."""
    return other in world.company(person)


@condition
def alone(world: World, person: PersonId) -> bool:
    """Nobody but the player is with someone."""
    return all(other == PLAYER for other in world.company(person))


@condition
def has(world: World, person: PersonId, thing: ThingId) -> bool:
    """Someone is carrying or wearing a thing."""
    return thing in world.carrying(person)


@condition
def money(world: World, person: PersonId = PLAYER) -> int:
    """What is in someone's purse, or the player's."""
    return world.body(person).money


@condition
def regard(world: World, holder: PersonId, other: PersonId = PLAYER) -> float:
    """How well someone thinks of another, or of the player, from 0 to 1."""
    return world.regard(holder, other)


@condition
def member(world: World, person: PersonId, faction: FactionId) -> bool:
    """Someone belongs to a faction."""
    return world.person(person).faction == faction


@condition
def met(world: World, person: PersonId) -> bool:
    """The player has spoken with someone."""
    return world.has_met(person)


@condition
def named(world: World, person: PersonId) -> bool:
    """The player knows someone's name."""
    return world.knows_name(person)


@condition
def visited(world: World, room: RoomId) -> bool:
    """The player has been in a room."""
    return room in world.state.knowledge.rooms


@condition
def chance(world: World, probability: float) -> bool:
    """True by chance, rolled afresh each time."""
    return world.dice("story").chance(probability)


@condition
def one_of(world: World, first: Value, *others: Value) -> Value:
    """One of the values, picked by the seed."""
    return world.dice("story").choice((first, *others))


@effect
def set_(world: World, variable: VariableId, value: Value = True) -> None:
    """Gives a variable a value, or makes it true."""
    world.state.vars[variable] = False if value is None else value


@effect
def add(world: World, variable: VariableId, number: float = 1) -> None:
    """Adds a number, or one, to a variable."""
    before = world.state.vars[variable]
    world.state.vars[variable] = number + (0 if isinstance(before, str) else before)


@effect
def move(world: World, person: PersonId, room: RoomId | None = None) -> None:
    """Puts someone in a room at once or, with no room, takes them off stage."""
    space.enter(world, person, room)
    if person == PLAYER and room:
        world.inform("looked")


@effect
def put(world: World, thing: ThingId, holder: SubjectId | None = None) -> None:
    """Moves a thing to a room, a person or another thing or, with no holder, out of play."""
    world.put(thing, world.ref(holder) if holder else None)


@effect
def pay(world: World, payer: PersonId, payee: PersonId, sum: float) -> None:
    """Moves money. The player pays no more than they have; others are good for any sum."""
    purse = world.body(payer)
    paid = max(0, min(round(sum), purse.money) if payer == PLAYER else round(sum))
    purse.money = max(0, purse.money - paid)
    world.body(payee).money += paid


@effect
def name(world: World, person: PersonId) -> None:
    """Lets the player know someone's name."""
    world.learn_name(person)


@effect
def narrate(world: World, text: Words) -> None:
    """Shows the player some prose."""
    world.narrate(text.wordings, **text.slots)


@effect
def say(world: World, speaker: PersonId, text: Words) -> None:
    """Has someone say something, which the player hears if they are there."""
    world.say(speaker, text)
