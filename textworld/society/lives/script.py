"""The conditions and effects with which authors read and direct people's lives."""

from typing import Literal

from textworld.society.lives import agenda, bonds, choosing, moods, sequences
from textworld.story.fields import PLAYER, PersonId, RoomId, ThingId
from textworld.story.life import SequenceId
from textworld.world.refs import where, who
from textworld.world.script import condition, effect
from textworld.world.world import World

Feeling = Literal["calm", "cheerful", "lively", "tired", "glum", "cross", "uneasy", "frightened"]


@condition
def energy(world: World, person: PersonId) -> float:
    """Someone's energy, from 0 to 1."""
    return moods.mood(world, person).energy


@condition
def happiness(world: World, person: PersonId) -> float:
    """Someone's happiness, from 0 to 1."""
    return moods.mood(world, person).happiness


@condition
def concern(world: World, person: PersonId) -> float:
    """Someone's concern, from 0 to 1."""
    return moods.mood(world, person).concern


@condition
def feeling(world: World, person: PersonId, word: Feeling) -> bool:
    """Someone is calm, cheerful, lively, tired, glum, cross, uneasy or frightened."""
    return moods.word(world, person) == word


@condition
def affection(world: World, holder: PersonId, other: PersonId = PLAYER) -> float:
    """Someone's regard for another, or for the player, on a scale from -1 to 1."""
    return bonds.affection(world, holder, who(other))


@condition
def quarrelled(world: World, person: PersonId, other: PersonId) -> bool:
    """Two people have had words, and not yet made it up."""
    return bonds.quarrel(world, person, other) is not None


@condition
def since_quarrel(world: World, person: PersonId, other: PersonId) -> int:
    """The turns since two people had words, or 0 if they are not at odds."""
    turn = bonds.quarrel(world, person, other)
    return 0 if turn is None else world.state.turn - turn


@condition
def beside(world: World, person: PersonId, other: PersonId = PLAYER) -> bool:
    """Someone is within a step or two of another, or of the player."""
    return bonds.are_together(world, person, other)


@condition
def silent(world: World, person: PersonId) -> bool:
    """Someone never speaks."""
    return world.person(person).silent


@condition
def occupied(world: World, seat: ThingId) -> bool:
    """Someone is sitting or lying on a thing."""
    return any(body.seat == seat for body in world.state.bodies.values())


@condition
def working(world: World, person: PersonId) -> bool:
    """Someone is doing what their routine says."""
    return world.state.lives[person].doing is not None


@condition
def free_to_leave(world: World, person: PersonId) -> bool:
    """Nothing keeps someone from stepping next door."""
    return choosing.may_leave(world, person)


@condition
def idle(world: World) -> int:
    """The turns since the player did anything but wait."""
    return world.state.turn - world.state.scene.stirred


@condition
def outdoors(world: World, person: PersonId = PLAYER) -> bool:
    """Someone, or the player, is under the sky."""
    room = world.room_of(person)
    return room is not None and world.story.rooms[room].outdoors


@condition
def asleep(world: World, person: PersonId) -> bool:
    """Someone is asleep."""
    return world.body(person).asleep


@condition
def posture(world: World, person: PersonId, word: Literal["standing", "sitting", "lying"]) -> bool:
    """Someone is standing, sitting or lying."""
    return world.body(person).posture == word


@condition
def following(world: World, person: PersonId, leader: PersonId = PLAYER) -> bool:
    """Someone is following another, or the player."""
    return world.state.lives[person].leader == leader


@condition
def busy(world: World, person: PersonId, sequence: SequenceId | None = None) -> bool:
    """Someone is in the middle of a sequence or, with none named, of anything."""
    if sequence:
        return agenda.pending(world, person, sequence)
    return agenda.current(world, person) is not None


@effect
def start(world: World, person: PersonId, sequence: SequenceId) -> None:
    """Sets someone to carry out a sequence. They stay where it leaves them until their next stop."""
    agenda.request(world, person, sequence, sequences.steps_of(world, sequence), "script")


@effect
def stop(world: World, person: PersonId, sequence: SequenceId | None = None) -> None:
    """Calls off a sequence or, with none named, all that someone has been scripted, sent or asked to do."""
    for request in world.state.lives[person].agenda:
        if request.id == sequence or (not sequence and request.source in ("script", "errand")):
            agenda.close(world, person, request, "cancelled")


@effect
def send(world: World, person: PersonId, room: RoomId, minutes: float = 0) -> None:
    """Has someone walk to a room and stay for some minutes, or until their next stop."""
    steps = [agenda.reach(where(room)), agenda.stay(round(minutes))]
    agenda.request(world, person, "sent", steps, "plan" if minutes else "script")


@effect
def station(world: World, person: PersonId, room: RoomId) -> None:
    """Has someone walk to a room and stay there, whatever their routine, until `stop` or `send`."""
    agenda.request(world, person, "sent", [agenda.reach(where(room)), agenda.stay(agenda.FOR_EVER)], "script")


@effect
def seek(world: World, person: PersonId, other: PersonId = PLAYER) -> None:
    """Has someone go and find another, or the player."""
    agenda.seek(world, person, other, "seek")


@effect
def follow(world: World, person: PersonId, leader: PersonId = PLAYER) -> None:
    """Has someone follow another, or the player, whatever their routine."""
    agenda.follow(world, person, leader)


@effect
def unfollow(world: World, person: PersonId) -> None:
    """Has someone stop following."""
    agenda.follow(world, person, None)


@effect
def cheer(world: World, person: PersonId, amount: float = 0.2) -> None:
    """Adds to someone's happiness."""
    moods.shift(world, person, happiness=amount)


@effect
def frighten(world: World, person: PersonId, amount: float = 0.3) -> None:
    """Adds to someone's concern."""
    moods.shift(world, person, concern=amount)


@effect
def tire(world: World, person: PersonId, amount: float = 0.2) -> None:
    """Takes from someone's energy."""
    moods.shift(world, person, energy=-amount)


@effect
def reconcile(world: World, person: PersonId, other: PersonId) -> None:
    """Ends a quarrel between two people."""
    bonds.reconcile(world, person, other)


@effect
def wake(world: World, person: PersonId) -> None:
    """Wakes someone."""
    agenda.wake(world, person)
