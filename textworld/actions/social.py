"""What is done to people without words: gestures, touch and violence."""

from textworld.actions.deed import Deed, action
from textworld.actions.steps import hold
from textworld.world import space
from textworld.world.refs import what, who

_SAME_GESTURE = {
    "grin": "smile", "curtsey": "curtsy", "chuckle": "laugh", "giggle": "laugh", "weep": "cry", "sob": "cry",
    "applaud": "clap", "scowl": "frown", "smirk": "sneer",
}  # fmt: skip


def _lay_hands_on(deed: Deed, kind: str, otherwise: str) -> None:
    person = deed.someone(deed.noun)
    if not person:
        is_own = deed.noun == who(deed.actor) or (deed.noun and deed.noun.kind == "detail" and deed.noun.of)
        deed.inform(f"tried.{otherwise}{'.self' if is_own else ''}")
        return
    deed.step_up_to(person)
    deed.emit(kind, target=who(person))


@action
def touch(deed: Deed) -> None:
    """Touches something, or someone."""
    is_hand = deed.noun is not None and deed.noun.kind == "detail" and deed.noun.id.startswith("hand")
    _lay_hands_on(deed, "touched.hand" if is_hand else "touched", "touch")


@action
def kiss(deed: Deed) -> None:
    """Kisses someone, who may not welcome it."""
    _lay_hands_on(deed, "kissed", "kiss")


@action
def hug(deed: Deed) -> None:
    """Hugs someone."""
    _lay_hands_on(deed, "hugged", "hug")


@action
def attack(deed: Deed) -> None:
    """Strikes someone. Nobody dies of it, and nobody who sees it forgets."""
    if deed.target and deed.target.kind == "thing" and deed.someone(deed.noun):
        hold(deed.on(deed.target), "drop")
    manner = deed.command.verb if deed.command.verb in ("slap", "kick", "punch") else "strike"
    _lay_hands_on(deed, f"attacked.{manner}", "attack")


@action
def shake_hands(deed: Deed) -> None:
    """Shakes someone's hand."""
    person = deed.on(None, deed.noun).other_party("with")
    deed.step_up_to(person)
    deed.emit("gestured.handshake", target=who(person))


@action
def gesture(deed: Deed) -> None:
    """Wave, smile, bow, wink, frown, laugh and the like, at someone or at nobody."""
    verb = deed.command.text or deed.command.verb
    name, person = _SAME_GESTURE.get(verb, verb), deed.someone(deed.noun)
    if person:
        space.face(deed.world, deed.actor, person)
    deed.emit(f"gestured.{name}", target=who(person) if person else deed.slots["thing"])


@action
def wake(deed: Deed) -> None:
    """Wakes someone."""
    person = deed.someone(deed.noun)
    if not person or not deed.world.body(person).asleep:
        deed.refuse("awake" if person else "awake.self")
    deed.step_up_to(person)
    deed.world.body(person).asleep = False
    deed.emit("roused", target=who(person))


@action
def show(deed: Deed) -> None:
    """Shows something to someone, and keeps it."""
    world = deed.world
    thing, person = deed.thing("show"), deed.other_party("to")
    if world.body(person).asleep:
        deed.refuse("asleep", target=who(person))
    deed.step_up_to(person)
    deed.emit("showed" if deed.has(thing) else "showed.pointing", thing=what(thing), target=who(person))


@action
def show_all(deed: Deed) -> None:
    """Holds something up for everyone here to see."""
    world, thing = deed.world, deed.thing("show")
    hold(deed, "show")
    onlookers = [person for person in world.company(deed.actor) if not world.body(person).asleep]
    if not onlookers:
        deed.refuse("no_onlookers")
    deed.inform("showed.aloft", thing=what(thing))
    nearest = min(
        onlookers, key=lambda each: (world.person(each).silent, space.distance(world, deed.actor, each))
    )
    for person in onlookers:
        deed.emit("showed.onlooker", thing=what(thing), target=who(person)).answered = person != nearest
