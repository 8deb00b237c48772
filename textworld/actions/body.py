"""Clothes, food and posture."""

from textworld.actions.deed import Deed, Outcome, action, named
from textworld.actions.steps import hold, instead
from textworld.world import physical
from textworld.world.refs import what, who
from textworld.world.things import ThingState


@action
def wear(deed: Deed) -> None:
    """Puts on a piece of clothing."""
    thing = deed.thing("wear")
    if not deed.world.story.things[thing].wearable:
        deed.refuse("wear")
    if deed.has(thing) and physical.is_worn(deed.world, thing):
        deed.refuse("wear.already")
    deed.world.state.things[hold(deed, "wear")].worn_by = deed.actor
    deed.emit("wore", thing=what(thing))


@action
def take_off(deed: Deed) -> Outcome | None:
    """Takes off a piece of clothing."""
    thing = deed.thing("take_off")
    if not deed.has(thing):
        return instead(deed, "take")
    if not physical.is_worn(deed.world, thing):
        deed.refuse("take_off")
    deed.world.state.things[thing].worn_by = None
    deed.emit("doffed", thing=what(thing))
    return None


def _consume(deed: Deed, verb: str, kind: str) -> None:
    world, thing = deed.world, deed.thing(verb)
    if not (world.story.things[thing].edible if verb == "eat" else world.story.things[thing].drinkable):
        deed.refuse(verb)
    if physical.is_portable(world, thing):
        physical.hand_over(world, hold(deed, verb), None)
        if world.story.things[thing].restocked:
            world.state.things[thing].owner = world.story.things[thing].owner
            world.put(thing, ThingState.starting(world.story.things[thing]).holder)
    else:
        kind += ".some"
    deed.emit(kind, thing=what(thing))


@action
def eat(deed: Deed) -> None:
    """Eats something."""
    _consume(deed, "eat", "ate")


@action
def drink(deed: Deed) -> None:
    """Drinks something."""
    _consume(deed, "drink", "drank")


def _settle(deed: Deed, posture: str, kind: str) -> None:
    world, body, noun = deed.world, deed.world.body(deed.actor), deed.noun
    if neighbour := deed.someone(noun):
        deed.step_up_to(neighbour)
        noun = None
    seat = deed.thing("seat") if noun and noun.kind != "detail" else None
    if seat and not world.story.things[seat].seat:
        deed.refuse("seat")
    if not noun and posture != "kneeling":
        seats = (each for each in physical.within_reach(world, deed.actor) if world.story.things[each].seat)
        seat = body.seat or next((each for each in seats if not physical.bearer_of(world, each)), None)
    if (body.posture, body.seat) == (posture, seat):
        deed.refuse("posture", posture=posture)
    if seat and physical.bearer_of(world, seat):
        instead(deed.on(what(seat)), "drop")
    body.posture, body.seat = posture, seat
    if neighbour:
        deed.emit(f"{kind}.beside", target=who(neighbour))
    elif noun and not seat and noun.id not in ("floor", "ground"):
        deed.emit(f"{kind}.by", thing=named(noun))
    else:
        deed.emit(f"{kind}.on" if seat else kind, thing=what(seat) if seat else None)


@action
def sit(deed: Deed) -> None:
    """Sits down, on a seat or beside someone."""
    _settle(deed, "sitting", "sat")


@action
def lie(deed: Deed) -> None:
    """Lies down."""
    _settle(deed, "lying", "lay")


@action
def kneel(deed: Deed) -> None:
    """Kneels."""
    _settle(deed, "kneeling", "knelt")


@action
def stand(deed: Deed) -> None:
    """Stands up."""
    if deed.world.body(deed.actor).posture == "standing":
        deed.refuse("posture", posture="standing")
    deed.stand_up()
