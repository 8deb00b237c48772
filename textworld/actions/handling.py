"""Picking things up and putting them down."""

from textworld.actions.deed import Deed, Outcome, action
from textworld.actions.steps import have_open, hold, instead, lay_bare
from textworld.world import physical
from textworld.world.events import Money
from textworld.world.refs import Ref, what, where, who


def _pick_up(deed: Deed, thing: str) -> None:
    world = deed.world
    holder, was_carried = physical.holder_of(world, thing), physical.bearer_of(world, thing) == deed.actor
    lay_bare(deed, thing)
    if sitter := next((each for each in world.people_in(deed.room) if world.body(each).seat == thing), None):
        if sitter != deed.actor:
            deed.refuse("occupied", sitter=who(sitter))
        deed.stand_up()
    owner, money = physical.owner_of(world, thing), world.story.things[thing].money
    physical.hand_over(world, thing, None if money else who(deed.actor))
    deed.emit(
        "took",
        thing=what(thing),
        owner=who(owner) if owner and owner != deed.actor and not was_carried else None,
        source=holder if holder and holder.kind != "room" else None,
    )
    if money:
        world.body(deed.actor).money += money
        deed.inform("pocketed", money=Money(money))


def _loose(deed: Deed) -> str:
    thing = deed.thing("take")
    if deed.has(thing):
        deed.refuse("take.already")
    if not physical.is_portable(deed.world, thing):
        deed.refuse("take.fixed")
    holders = physical.holders_of(deed.world, thing)
    # A story may say in its prose that a thing is caught in or on another, and simply put it in the room.
    is_as_told = holders[:1] == [where(deed.room)] and not deed.world.state.things[thing].moved
    if isinstance(deed.target, Ref) and deed.target not in holders and not is_as_told:
        deed.refuse("take.elsewhere")
    return thing


@action
def take(deed: Deed) -> Outcome | None:
    """Picks something up. `take all` and `take all but the key` work too."""
    if deed.noun and deed.noun.kind == "detail" and deed.noun.source == "body":
        return instead(deed, "touch")
    world, thing = deed.world, _loose(deed)
    seller, bearer = physical.seller_of(world, thing), physical.bearer_of(world, thing)
    if seller in world.company(deed.actor) and seller:
        deed.refuse("for_sale", owner=who(seller), price=Money(physical.price_of(world, thing)))
    if bearer and bearer != deed.actor:
        deed.refuse("theirs", owner=who(bearer))
    is_anothers = physical.owner_of(world, thing) not in (None, deed.actor) and not bearer
    if is_anothers and deed.command.is_sweeping and deed.command.verb != "steal":
        deed.refuse("owned")
    _pick_up(deed, thing)
    return None


@action
def steal(deed: Deed) -> Outcome | None:
    """Takes something that is not yours, whoever may be watching."""
    world = deed.world
    if victim := deed.someone(deed.noun):
        deed.refuse("steal.person", thing=who(victim))
    thing = _loose(deed)
    if (bearer := physical.bearer_of(world, thing)) and physical.is_worn(world, thing):
        deed.refuse("theirs", owner=who(bearer))
    if not physical.seller_of(world, thing):
        return instead(deed, "take")
    _pick_up(deed, thing)
    return None


@action
def stow(deed: Deed) -> None:
    """Puts something away about your person."""
    hold(deed, "drop")
    deed.inform("stowed")


@action
def drop(deed: Deed) -> None:
    """Puts down something that you are carrying."""
    if physical.bearer_of(deed.world, deed.thing("drop")) != deed.actor:
        deed.refuse("drop")
    thing = hold(deed, "drop")
    physical.hand_over(deed.world, thing, where(deed.room))
    deed.emit("dropped", thing=what(thing))


@action
def put(deed: Deed) -> Outcome | None:
    """Puts something in a container or on a surface."""
    world, target = deed.world, deed.target
    thing = deed.thing("drop")
    if target is None:
        deed.ask("where", "in")
    if target == who(deed.actor) or (target.kind == "detail" and target.of == who(deed.actor)):
        if not world.story.things[thing].wearable:
            deed.refuse("put.self")
        return instead(deed.on(deed.noun), "wear")
    if target == where(deed.room) or (target.kind == "detail" and target.id in ("floor", "ground")):
        return instead(deed.on(deed.noun), "drop")
    holder = deed.on(target).thing("put")
    if not (
        world.story.things[holder].container
        or world.story.things[holder].surface
        or world.story.things[holder].seat
    ):
        deed.refuse("put", thing=what(holder))
    if holder == thing or what(thing) in physical.holders_of(world, holder):
        deed.refuse("put.itself")
    if physical.holder_of(world, thing) == target:
        deed.refuse("put.already")
    if (bearer := physical.bearer_of(world, holder)) and bearer != deed.actor:
        deed.refuse("theirs", thing=what(holder), owner=who(bearer))
    hold(deed, "drop")
    lay_bare(deed, holder)
    have_open(deed, holder)
    physical.hand_over(world, thing, what(holder))
    deed.emit(
        "put.in" if world.story.things[holder].container else "put.on", thing=what(thing), holder=what(holder)
    )
    return None


@action
def empty(deed: Deed) -> None:
    """Takes everything out of a container, and sets it down."""
    thing = deed.thing("empty")
    if not (deed.world.story.things[thing].container or deed.world.story.things[thing].surface):
        deed.refuse("empty")
    have_open(deed, thing)
    contents = [
        each for each in physical.shown_in(deed.world, what(thing)) if physical.is_portable(deed.world, each)
    ]
    if not contents:
        deed.refuse("empty.already")
    for each in contents:
        hold(deed.on(what(each)), "take")
    for each in contents:
        instead(deed.on(what(each), deed.target), "put" if deed.target else "drop")


@action
def throw(deed: Deed) -> Outcome | None:
    """Throws something. At a person, that is an attack."""
    world, target = deed.world, deed.target
    victim, typed = deed.someone(target), deed.command.typed
    if victim and typed and " to " in typed.text.lower():
        return instead(deed, "give")
    if target and target.kind == "thing" and world.story.things[target.id].container:
        return instead(deed, "put")
    thing = hold(deed, "drop")
    physical.hand_over(world, thing, where(deed.room))
    if victim:
        deed.emit("attacked.thrown", target=who(victim), thing=what(thing))
    else:
        deed.emit("dropped.thrown", thing=what(thing))
    return None


@action
def inventory(deed: Deed) -> None:
    """Lists what you are carrying and wearing. `i` for short."""
    deed.inform("inventory")


@action
def purse(deed: Deed) -> Outcome:
    """Counts your money."""
    money = deed.world.body(deed.actor).money
    deed.inform("purse" if money else "purse.empty", money=Money(money))
    return Outcome(turns=0)


@action
def use(deed: Deed) -> Outcome:
    """Does the obvious thing with something."""
    world, target = deed.world, deed.target
    id = deed.thing("use")
    thing = world.story.things[id]
    if target and target.kind == "thing" and world.story.things[target.id].key:
        return instead(
            deed.on(target, deed.noun), "unlock" if world.state.things[target.id].locked else "lock"
        )
    if target:
        deed.refuse("use.with")
    uses = {
        "switch_off" if world.state.things[id].switched_on else "switch_on": thing.switchable,
        "eat": thing.edible,
        "drink": thing.drinkable,
        "wear": thing.wearable,
        "sit": thing.seat,
        "read": bool(thing.text),
        "enter": physical.is_door(world, id),
        "open": physical.is_closed(world, id),
    }
    return instead(
        deed, next((verb for verb, applies in uses.items() if applies), None) or deed.refuse("use")
    )
