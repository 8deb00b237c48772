"""Faults of meaning that would break a story in play: unknown ids, conditions, effects and placeholders."""

import re
from collections.abc import Iterator
from typing import Any

from textworld.session.language_checks import Checker, line_slots
from textworld.society.lives.faults import faults as lives_faults
from textworld.story import town
from textworld.story.errors import unknown
from textworld.story.fields import PLAYER, several
from textworld.story.model import Story
from textworld.story.shapes import Key, marked
from textworld.story.stock import stock, stock_lines

type Finding = tuple[Key, str]

_WORD = re.compile(r"\w+")
_VERB_SLOTS = ("thing", "target", "direction", "time", "text")


def _ids(story: Story) -> Iterator[Finding]:
    for table in ("people", "things", "rooms", "topics", "factions", "claims", "voices", "vars"):
        for id in getattr(story, table):
            if not re.fullmatch(r"[\w-]+", id):
                yield (
                    (table, id),
                    f'an id is letters, digits and "_"; try "{"_".join(re.findall(_WORD, id.lower()))}"',
                )
    # A placeholder or a holder names one of these with nothing to say of which kind.
    first: dict[str, str] = {}
    for table in ("people", "rooms", "things", "topics", "factions", "vars"):
        for id in getattr(story, table):
            if id == PLAYER:
                yield (table, id), f'"{PLAYER}" is the id of the player; choose another'
            elif first.setdefault(id, table) != table:
                yield (table, id), f'duplicate: "{id}" is also an id in {first[id]}; rename one of them'


def _blanks(story: Story) -> Iterator[Finding]:
    for table in ("people", "things", "rooms", "topics", "factions", "claims"):
        name = "text" if table == "claims" else "name"
        for id, entry in getattr(story, table).items():
            if not getattr(entry, name).strip():
                yield (table, id, name), "this is empty"


def _pattern(form: str) -> Iterator[str]:
    slots = [word for word in form.split() if "{" in word or "}" in word]
    if len(slots) == len(form.split()):
        yield "a pattern needs a word of its own"
    for index, slot in enumerate(slots):
        if not re.fullmatch(r"\{\w*\}", slot):
            yield f'"{slot}" is not a slot; write one as {{thing}}, with a space on each side'
        elif slot[1:-1] not in _VERB_SLOTS:
            yield f"{unknown('slot', slot[1:-1], _VERB_SLOTS)} (one of: {', '.join(_VERB_SLOTS)})"
        elif slot in slots[:index]:
            yield f"duplicate: {slot} comes twice; a verb's second noun is {{target}}"


def _commands(story: Story) -> Iterator[Finding]:
    for id, verb in story.verbs.items():
        for index, form in enumerate(verb.words):
            yield from ((("verbs", id, "words", index), message) for message in _pattern(form))
    short = {word: way for way, words in stock("commands")["directions"].items() for word in words}
    for id, room in story.rooms.items():
        for way in room.exits:
            if (usual := short.get(way.lower(), way.lower())) != way:
                yield ("rooms", id, "exits", way), f'the player can\'t take this exit; call it "{usual}"'


def _structure(story: Story) -> Iterator[Finding]:
    placed: list[tuple[Key, Any]] = [(("people", id), person) for id, person in story.people.items()]
    for key, person in [*placed, (("player",), story.player)]:
        room = story.rooms.get(person.room)
        if room and person.at and any(at > size for at, size in zip(person.at, room.size, strict=True)):
            yield (
                (*key, "at"),
                f"this is outside the room, which is {room.size[0]:g} by {room.size[1]:g} metres",
            )
    for id, thing in story.things.items():
        holders = [id]
        while (inner := story.things.get(holders[-1])) and inner.inside and inner.inside not in holders:
            holders.append(inner.inside)
        if inner and inner.inside == id:
            yield ("things", id, "inside"), "this puts the thing inside itself"
        if sum(place is not None for place in (thing.room, thing.inside, thing.holder)) > 1:
            yield ("things", id), "a thing starts in one place: give only one of room, inside and holder"


def _talk(story: Story) -> Iterator[Finding]:
    for prefix, talker in story.talkers():
        at = tuple(prefix[:-1].split(".", 1)) if prefix else ()
        for key in talker.lines:
            if key not in line_slots() and key.rpartition(".")[0] not in stock_lines():
                yield (*at, "lines", key), unknown("line", key, line_slots())
        for id, reply in talker.replies.items():
            for earlier in several(reply.after):
                if earlier not in talker.replies:
                    yield (*at, "replies", id, "after"), unknown("reply", earlier, talker.replies)


def findings(story: Story) -> Iterator[Finding]:
    checker = Checker(story)
    for key, marks, value in marked(story):
        yield from ((key, message) for message in checker.value(key, marks, value))
    for check in (_ids, _blanks, _structure, _commands, _talk):
        yield from check(story)
    yield from town.faults(story.town, story.questions)
    yield from lives_faults(story)


def script_faults(story: Story, text: str, language: str) -> list[str]:
    """What is wrong with one condition or effect."""
    return list(Checker(story).script(text, language))
