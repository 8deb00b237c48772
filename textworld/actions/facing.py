"""Turning and stepping within a room, which decide who takes themself to be spoken to."""

from textworld.actions.deed import Deed, action
from textworld.story.fields import PLAYER
from textworld.world import space, ways
from textworld.world.refs import who

TURNS = {"left": -90.0, "right": 90.0, "back": 180.0, "forward": 0.0}
PACE_METRES = 1.5


def _heading(deed: Deed, direction: str) -> float:
    if direction in TURNS:
        return (deed.world.body(deed.actor).facing + TURNS[direction]) % 360
    if direction not in space.BEARINGS:
        deed.refuse("heading")
    return space.BEARINGS[direction]


def _attend_to(deed: Deed, person: str | None) -> None:
    """Turning from someone ends the player's conversation with them."""
    talk = deed.world.state.talk
    if deed.actor == PLAYER and talk.partner != person:
        talk.partner = talk.expecting = None


def turn_towards(deed: Deed, direction: str) -> None:
    deed.world.body(deed.actor).facing = _heading(deed, direction)
    _attend_to(deed, None)
    deed.inform(f"turned.{direction if direction in TURNS else 'compass'}", direction=direction)
    deed.inform("sighted")


@action
def face(deed: Deed) -> None:
    """Turns you towards a person or a direction. People you face take your words to be for them."""
    world, noun = deed.world, deed.noun
    if person := deed.someone(noun):
        space.face(world, deed.actor, person)
        _attend_to(deed, person)
        deed.emit("faced", target=who(person))
    elif deed.command.direction:
        turn_towards(deed, deed.command.direction)
    elif noun and noun.kind == "room" and (way := space.direction_to(world, deed.room, noun.id)):
        turn_towards(deed, way)
    elif noun == who(deed.actor):
        deed.refuse("self")
    else:
        deed.inform("turned.thing")


@action
def turn_round(deed: Deed) -> None:
    """Turns you to face the other way."""
    turn_towards(deed, "back")


@action
def approach(deed: Deed) -> None:
    """Steps up to someone."""
    if deed.noun == who(deed.actor):
        deed.refuse("self")
    person = deed.someone(deed.noun)
    deed.stand_up()
    if person:
        deed.step_up_to(person)
        _attend_to(deed, person)
        deed.emit("approached", target=who(person))
    elif deed.noun and deed.noun.kind == "room" and deed.noun.id != deed.room:
        deed.refuse("absent")
    else:
        deed.inform("approached.thing")


def _pace(deed: Deed, heading: float) -> None:
    before = space.position(deed.world, deed.actor)
    deed.stand_up()
    space.step(deed.world, deed.actor, heading, PACE_METRES)
    if space.position(deed.world, deed.actor) == before:
        deed.refuse("wall")


@action
def step(deed: Deed) -> None:
    """Takes a pace forward, to one side or towards a point of the compass."""
    direction = deed.command.direction or "forward"
    if direction == "back":
        return step_back(deed)
    if direction in ways.apparent_exits(deed.world, deed.room) and direction not in space.BEARINGS:
        deed.refuse("heading")
    _pace(deed, _heading(deed, direction))
    deed.inform("stepped", direction=direction)
    deed.inform("sighted")
    return None


@action
def step_back(deed: Deed) -> None:
    """Steps back, or away from someone."""
    person = deed.someone(deed.noun)
    _pace(deed, space.bearing(deed.world, person, deed.actor) if person else _heading(deed, "back"))
    _attend_to(deed, None)
    deed.inform("stepped.back")
    deed.inform("sighted")
