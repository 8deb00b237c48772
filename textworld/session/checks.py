"""Faults of meaning that would break a story in play: unknown ids, conditions, effects and placeholders."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from textworld.society.lives.faults import faults as lives_faults
from textworld.story import templates, town
from textworld.story.errors import unknown
from textworld.story.expressions import Call, Constant, Expression, ExpressionError, Name, parse, parts
from textworld.story.fields import PLAYER, Wordings, options, several
from textworld.story.model import Story
from textworld.story.shapes import Key, marked
from textworld.story.stock import stock_lines
from textworld.world.script import CONDITIONS, EFFECTS, SCOPE_NAMES, Function

Finding = tuple[Key, str]

_TIME = re.compile(r"([01]?[0-9]|2[0-3]):[0-5][0-9]|24:00")
_TEXT_NAMES = (*SCOPE_NAMES, "when", "time", "fact")


def texts(wordings: Wordings) -> list[str]:
    return [option if isinstance(option, str) else option.text for option in options(wordings)]


@cache
def _line_slots() -> dict[str, set[str]]:
    """For each stock line's key, and each shorter key that stands for it, the slots that its wordings use."""
    slots: dict[str, set[str]] = {}
    for key, wordings in stock_lines().items():
        names = {each.name for text in texts(wordings) for each in templates.placeholders(text)}
        while key:
            slots.setdefault(key, set()).update(names)
            key = key.rpartition(".")[0]
    return slots


class _Checker:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.ids = {kind: set(ids) for kind, ids in story.ids().items()}
        self.all_ids = set().union(*self.ids.values())
        shown = ("person", "thing", "room", "topic", "faction", "variable")
        self.showable = set(_TEXT_NAMES).union(*(self.ids[kind] for kind in shown))

    def value(self, key: Key, marks: dict[str, Any], value: Any) -> Iterator[str]:
        if kinds := marks.get("refers"):
            yield from self.reference(value, kinds)
        match marks.get("language"):
            case "time" if not _TIME.fullmatch(value):
                yield f'"{value}" is not a time of day; write it as "09:30" or "21:30"'
            case "text":
                yield from self.text(value, self.slots_at(key))
            case "condition" | "effect" as language:
                yield from self.script(value, language)

    def reference(self, id: str, kinds: tuple[str, ...]) -> Iterator[str]:
        if not any(id in self.ids.get(kind, ()) for kind in kinds):
            known = [each for kind in kinds for each in self.ids.get(kind, ())]
            yield unknown(kinds[0] if len(kinds) == 1 else "id", id, known)

    def slots_at(self, key: Key) -> set[str]:
        if "lines" not in key[:-1]:
            return set()
        line = str(key[key.index("lines") + 1])
        return _line_slots().get(line.partition(".")[0], set())

    def text(self, text: str, slots: set[str]) -> Iterator[str]:
        for placeholder in templates.placeholders(text):
            if placeholder.name not in self.showable and placeholder.name not in slots:
                hint = f"; for plain braces write {{{{{placeholder.name}}}}}"
                yield unknown("placeholder", placeholder.name, self.showable | slots).removesuffix("?") + hint
            if placeholder.form and placeholder.form not in templates.FORMS:
                yield unknown("form", placeholder.form, templates.FORMS)
        if unclosed := re.search(r"(?<!\{)\{([^\W\d][\w.:]*)(?![\w.:'’]*\})", text):
            name = unclosed[1].partition(".")[0]
            if name in self.showable or name in slots:
                yield f'the placeholder "{unclosed[0]}" is not closed'

    def script(self, text: str, language: str) -> Iterator[str]:
        try:
            tree = parse(text)
        except ExpressionError as error:
            yield str(error)
            return
        if language == "condition":
            yield from self.expression(tree)
        elif isinstance(tree, Call):
            yield from self.call(tree, EFFECTS, "effect")
        else:
            yield f'"{text}" is not an effect; write one as a call, such as "set(met_miller)"'

    def expression(self, tree: Expression) -> Iterator[str]:
        if isinstance(tree, Call):
            yield from self.call(tree, CONDITIONS, "condition")
        elif isinstance(tree, Name):
            bare = [name for name, function in CONDITIONS.items() if not function.parameters]
            if tree.name not in self.all_ids and tree.name not in (*SCOPE_NAMES, *bare):
                yield unknown("name", tree.name, [*self.all_ids, *SCOPE_NAMES, *bare])
        else:
            for part in parts(tree):
                yield from self.expression(part)

    def call(self, call: Call, functions: dict[str, Function], kind: str) -> Iterator[str]:
        function = functions.get(call.name)
        if function is None:
            yield unknown(kind, call.name, functions)
        elif not function.accepts(len(call.arguments)):
            yield f"{function.usage(call.name)} can't take {len(call.arguments)} argument(s)"
        else:
            for index, argument in enumerate(call.arguments):
                yield from self.argument(call.name, function, function.place(index), argument)

    def argument(self, name: str, function: Function, place: int, argument: Expression) -> Iterator[str]:
        marks = function.marks[place]
        kinds = marks.get("refers")
        match argument:
            case Name(id) if kinds and id not in SCOPE_NAMES and id not in self.story.vars:
                yield from self.reference(id, kinds)
            case Constant(value) if marks:
                yield from self.value((), marks, str(value))
            case Constant(str() as text) | Name(text) if (
                function.wants_number(place) and text not in self.story.vars and text not in CONDITIONS
            ):
                yield f'{function.usage(name)} needs a number where it has "{text}"'
            case Name() if function.takes_words(place):
                pass
            case _:
                yield from self.expression(argument)


def _structure(story: Story) -> Iterator[Finding]:
    if PLAYER in story.people:
        yield ("people", PLAYER), f'"{PLAYER}" is the id of the player; choose another'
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
    for id, claim in story.claims.items():
        if not claim.text.strip():
            yield ("claims", id, "text"), "this is empty"


def _talk(story: Story) -> Iterator[Finding]:
    for prefix, talker in story.talkers():
        at = tuple(prefix[:-1].split(".", 1)) if prefix else ()
        for key in talker.lines:
            if key not in _line_slots() and key.rpartition(".")[0] not in stock_lines():
                yield (*at, "lines", key), unknown("line", key, _line_slots())
        for id, reply in talker.replies.items():
            for earlier in several(reply.after):
                if earlier not in talker.replies:
                    yield (*at, "replies", id, "after"), unknown("reply", earlier, talker.replies)


def findings(story: Story) -> Iterator[Finding]:
    checker = _Checker(story)
    for key, marks, value in marked(story):
        yield from ((key, message) for message in checker.value(key, marks, value))
    yield from _structure(story)
    yield from _talk(story)
    yield from town.faults(story.town, story.questions)
    yield from lives_faults(story)


def script_faults(story: Story, text: str, language: str) -> list[str]:
    """What is wrong with one condition or effect."""
    return list(_Checker(story).script(text, language))
