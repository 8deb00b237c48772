"""Picks one of several people whom a label fits: "the second guard", "the other one", "you on the left"."""

from collections.abc import Sequence

from textworld.story.fields import PLAYER
from textworld.world import space
from textworld.world.world import World

_ORDINALS = ("first", "second", "third", "fourth")


def pick(world: World, word: str, people: Sequence[str]) -> list[str]:
    """Whom a PICK or a NUMBER of grammars/address.lark leaves. People are counted as the room lists them."""
    here = [person for person in world.company(PLAYER) if person in people]
    if word == "other":
        known = world.partner if world.partner in here else world.state.talk.partner
        return [person for person in here if person != known] if known in here else here[1:]
    if word in ("left", "right"):
        here.sort(key=lambda person: space.angle_off(world, PLAYER, person))
    elif word.startswith(("near", "close", "far", "fur")):
        here.sort(key=lambda person: space.distance(world, PLAYER, person))
    if word.startswith(("last", "right", "far", "fur")):
        return here[-1:]
    place = int(word[0]) - 1 if word[0].isdigit() else _ORDINALS.index(word) if word in _ORDINALS else 0
    return here[place : place + 1]
