"""How people take being struck, kissed, handled or gestured at by the player."""

from textworld.society import hooks
from textworld.society.beliefs.regard import nudge
from textworld.society.talk.manner import engage, speak, tally, warmth
from textworld.story.fields import PLAYER
from textworld.world import space
from textworld.world.events import Event
from textworld.world.refs import who
from textworld.world.world import World

RECOIL_METRES = 1.5
_FRIENDLY = ("wave", "smile", "bow", "curtsy", "nod", "salute", "handshake", "clap", "dance", "wink")
_RUDE = ("glare", "frown", "sneer", "spit", "growl", "laugh")


def _receiver(world: World, event: Event) -> str | None:
    """Silent people have their own ways of answering."""
    person = event.id("target") or event.id("subject")
    if event.actor != PLAYER or event.answered or not person or person not in world.company(PLAYER):
        return None
    return None if world.person(person).silent else person


def _recoil(world: World, person: str, kind: str) -> None:
    space.face(world, person, PLAYER)
    space.step(world, person, space.bearing(world, PLAYER, person), RECOIL_METRES)
    world.emit(f"recoils.{kind}", person)


@hooks.observes("attacked", order=80)
def cry_out(world: World, event: Event) -> None:
    if not (person := _receiver(world, event)):
        return
    world.body(person).asleep = False
    _recoil(world, person, "struck")
    speak(world, person, "struck.again" if tally(world, person, "struck") else "struck")
    engage(world, person)
    onlookers = [each for each in event.witnesses if each not in (PLAYER, person)]
    if able := [each for each in onlookers if not world.person(each).silent]:
        nearest = min(able, key=lambda each: space.distance(world, each, PLAYER))
        world.say(nearest, "protests", subject=who(person))


@hooks.observes("kissed", "hugged", "touched", "searched", order=80)
def take_contact(world: World, event: Event) -> None:
    person, kind = _receiver(world, event), event.kind.partition(".")[0]
    if not person or world.body(person).asleep:
        return
    feeling = warmth(world, person)
    is_welcome = kind != "searched" and (feeling == "warm" or (kind == "touched" and feeling != "cold"))
    if not is_welcome:
        nudge(world, person, PLAYER, -world.story.rules.talk.praise)
        _recoil(world, person, "handled")
    speak(world, person, f"handled.{kind}.{'welcome' if is_welcome else 'unwelcome'}")
    engage(world, person)


@hooks.observes("gestured", order=80)
def answer_gesture(world: World, event: Event) -> None:
    person, name = _receiver(world, event), event.kind.partition(".")[2]
    if not person or person not in event.witnesses:
        return
    space.face(world, person, PLAYER)
    if name in _RUDE:
        nudge(world, person, PLAYER, -world.story.rules.talk.praise / 2)
    if name == "beckon" and warmth(world, person) != "cold" and world.body(person).posture == "standing":
        space.approach(world, person, PLAYER)
        engage(world, person)
        world.emit("returns_gesture.beckon", person)
    elif name in _FRIENDLY:
        world.emit(f"returns_gesture.{'coldly' if warmth(world, person) == 'cold' else name}", person)
    else:
        world.emit("returns_gesture.rude" if name in _RUDE else "returns_gesture.puzzled", person)
