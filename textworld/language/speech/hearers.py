"""A verb of speaking names its hearer as a command names its noun, so one who isn't here is a snag."""

import re

from textworld.language import commands
from textworld.language.command import Command
from textworld.language.intent import Address
from textworld.world.parsing import Snag
from textworld.world.refs import who
from textworld.world.world import World

ONESELF = ("myself", "self")


def snag_of(world: World, address: Address) -> Snag | None:
    if address.group is not None or any(world.room_of(person) == world.here for person in address.fits):
        return None
    words = re.sub(r"^(?:the|a|an|that) ", "", address.text)
    if words in ("him", "her"):
        return Snag("pronoun", words)
    if not address.fits and not address.is_name:
        return None
    if address.is_name and len(address.fits) == 1:
        return Snag("absent", subject=who(*address.fits))
    if words in ONESELF:
        return Snag("mute.self")
    if not address.fits and _is_in_sight(world, words):
        return Snag("mute", words)
    return Snag("unseen.name" if address.is_name and words == address.text else "unseen", words)


def _is_in_sight(world: World, words: str) -> bool:
    reading = commands.parse(world, f"examine {words}")
    if not reading or reading.corrected or not isinstance(command := reading.intent, Command):
        return False
    return (not command.snag or command.snag.kind == "which") and all(
        noun.kind != "person" for noun in command.objects
    )
