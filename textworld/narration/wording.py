"""Picks one of the wordings of a line: the most specific, then the least recently read."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from zlib import crc32

from textworld.story.fields import Wordings
from textworld.story.stock import stock_lines
from textworld.story.templates import placeholders
from textworld.world.events import Slots
from textworld.world.script import applying
from textworld.world.world import World

REMEMBERED = 600


def _can_be_filled(world: World, template: str, slots: Slots) -> bool:
    return all(
        slots.get(name) not in (None, "", ())
        if name in slots
        else name in world.state.vars or world.ref(name)
        for name in (placeholder.name for placeholder in placeholders(template))
        if name != "time"
    )


def _last_used(world: World, template: str) -> int:
    return world.state.wording.used.get(crc32(template.encode()), 0)


def _use_stalest(world: World, templates: Sequence[str]) -> str:
    stalest = min(_last_used(world, template) for template in templates)
    template = world.dice("wording").choice(
        [each for each in templates if _last_used(world, each) == stalest]
    )
    wording = world.state.wording
    wording.count += 1
    checksum = crc32(template.encode())
    wording.used.pop(checksum, None)
    wording.used[checksum] = wording.count
    if len(wording.used) > REMEMBERED:
        del wording.used[next(iter(wording.used))]
    return template


def pick(world: World, wordings: Wordings, slots: Slots) -> str:
    """One of an author's wordings, or nothing if none applies."""
    templates = applying(world, wordings, slots)
    if len(templates) < 2:
        return "".join(templates)
    return _use_stalest(
        world, [each for each in templates if _can_be_filled(world, each, slots)] or templates
    )


def _layers(world: World, key: str, slots: Slots, voice_of: str | None) -> Iterator[list[str]]:
    """The wordings that each source has for a key, or else for the longest key that it begins with."""
    talkers = world.talkers(voice_of).values() if voice_of else [world.story]
    for lines in (*(talker.lines for talker in talkers), stock_lines()):
        prefix = key
        while prefix:
            fitting = applying(world, lines[prefix], slots) if prefix in lines else ()
            if usable := [template for template in fitting if _can_be_filled(world, template, slots)]:
                yield usable
                break
            prefix = prefix.rpartition(".")[0]


def has_line(world: World, key: str, voice_of: str | None) -> bool:
    talkers = world.talkers(voice_of).values() if voice_of else [world.story]
    prefixes = list(accumulate(key.split("."), "{}.{}".format))
    return any(
        each in lines for lines in (*(talker.lines for talker in talkers), stock_lines()) for each in prefixes
    )


def pick_line(world: World, key: str, slots: Slots, voice_of: str | None = None) -> str:
    """A wording for a key, or nothing if it has none. One that needs an empty slot is passed over."""
    stale_before = max(0, world.state.wording.count - world.story.rules.talk.fresh)
    # What someone says of themself is a fact, and no borrowed line can stand in for it.
    may_borrow = voice_of is not None and key.partition(".")[0] not in ("self", "want", "secret", "advice")
    pool: list[str] = []
    for templates in _layers(world, key, slots, voice_of):
        if not may_borrow or any(_last_used(world, template) <= stale_before for template in templates):
            return _use_stalest(world, templates)
        pool += templates
    return _use_stalest(world, pool) if pool else ""
