"""Doors, lids, locks and switches."""

from textworld.actions.deed import Deed, action
from textworld.actions.steps import hold, instead, lay_bare
from textworld.world import physical, ways
from textworld.world.refs import what


def _own(deed: Deed, otherwise: str) -> str:
    if (
        deed.noun
        and deed.noun.kind == "detail"
        and deed.noun.id.endswith(("door", "gate"))
        and otherwise != "switch"
    ):
        deed.refuse("mere_door")
    thing = deed.thing(otherwise)
    if (bearer := physical.bearer_of(deed.world, thing)) not in (None, deed.actor):
        deed.refuse("theirs", owner=deed.world.ref(bearer or ""))
    lay_bare(deed, thing)
    return thing


@action
def open_(deed: Deed) -> None:
    """Opens a door or a container, unlocking it first if you have the key."""
    world, thing = deed.world, _own(deed, "open")
    state = world.state.things[thing]
    if not physical.is_openable(world, thing):
        deed.refuse("open")
    if not physical.is_closed(world, thing):
        deed.refuse("open.already")
    if state.locked:
        if not deed.target and not ways.has_key(world, deed.actor, thing):
            deed.refuse("locked")
        instead(deed, "unlock")
    if state.locked:
        deed.refuse("locked")
    state.closed = False
    deed.emit("opened", thing=what(thing))
    if world.story.things[thing].container:
        deed.inform("inspected", subject=what(thing))


@action
def close(deed: Deed) -> None:
    """Closes a door or a container."""
    thing = _own(deed, "close")
    if not physical.is_openable(deed.world, thing):
        deed.refuse("close")
    if physical.is_closed(deed.world, thing):
        deed.refuse("close.already")
    deed.world.state.things[thing].closed = True
    deed.emit("closed", thing=what(thing))


def _key_for(deed: Deed, thing: str) -> str:
    key = deed.world.story.things[thing].key
    if deed.target:
        if hold(deed.on(deed.target), "key") != key:
            deed.refuse("wrong_key")
    elif not ways.has_key(deed.world, deed.actor, thing):
        deed.refuse("no_key")
    assert key
    return key


@action
def unlock(deed: Deed) -> None:
    """Unlocks something, with the key that you name or the one that fits."""
    thing = _own(deed, "no_lock")
    state = deed.world.state.things[thing]
    if not state.locked:
        deed.refuse("unlock.already" if deed.world.story.things[thing].key else "no_lock")
    key = _key_for(deed, thing)
    state.locked = False
    deed.emit("unlocked", thing=what(thing), key=what(key))


@action
def lock(deed: Deed) -> None:
    """Closes and locks something."""
    thing = _own(deed, "no_lock")
    state = deed.world.state.things[thing]
    if state.locked:
        deed.refuse("lock.already")
    if not deed.world.story.things[thing].key:
        deed.refuse("no_lock")
    key = _key_for(deed, thing)
    if not physical.is_closed(deed.world, thing):
        instead(deed.on(deed.noun), "close")
    if not physical.is_closed(deed.world, thing):
        deed.refuse("close")
    state.locked = True
    deed.emit("locked", thing=what(thing), key=what(key))


def _switch(deed: Deed, way: str) -> None:
    thing = _own(deed, "switch")
    state = deed.world.state.things[thing]
    if not deed.world.story.things[thing].switchable:
        deed.refuse("switch")
    if state.switched_on == (way == "on"):
        deed.refuse(f"switch.{way}")
    state.switched_on = way == "on"
    is_flame = deed.command.verb in ("light", "kindle", "put", "blow", "snuff", "extinguish", "douse")
    deed.emit(f"switched.{way}{'.flame' * is_flame}", thing=what(thing))


@action
def switch_on(deed: Deed) -> None:
    """Switches something on, or lights it."""
    _switch(deed, "on")


@action
def switch_off(deed: Deed) -> None:
    """Switches something off, or puts it out."""
    _switch(deed, "off")
