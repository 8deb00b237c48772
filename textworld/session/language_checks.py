"""Checks the ids, placeholders, conditions and effects in one value of a story."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any, Literal, get_args, get_origin

from textworld.story import templates
from textworld.story.errors import unknown
from textworld.story.expressions import (
    Call,
    Constant,
    Expression,
    ExpressionError,
    Name,
    Operation,
    parse,
    parts,
)
from textworld.story.fields import PLAYER, Wordings, options, several
from textworld.story.model import Story
from textworld.story.places import Verb
from textworld.story.shapes import Key
from textworld.story.stock import stock_lines, stock_tables
from textworld.world.script import CONDITIONS, EFFECTS, SCOPE_NAMES, Function

TIME_PATTERN = r"([01]?[0-9]|2[0-3]):[0-5][0-9]|24:00"
_ANYWHERE = frozenset((*SCOPE_NAMES, "when", "fact"))
_OF_A_REPLY = _ANYWHERE - {"target", "what", "where", "when"}
_OF_A_RESPONSE = frozenset(("actor", "thing", "target", "hearer"))
_OF_A_CLAIM = frozenset(("who", "whom", "what", "where", "when", "speaker", "hearer"))
_OF_A_DEED = frozenset(("room", "to", "origin", "direction", "owner", "holder", "price", "money"))
_OF_THE_NARRATOR = frozenset(("hearer",))
_ORDERING = ("<", "<=", ">", ">=", "+", "-", "*", "/")
_SLIPS = (
    (r"&&|\|\||!(?!=)", '; write "and", "or" and "not"'),
    (r"\)\s*[;,]\s*\w+\(.*\)\s*$", "; give several effects as a list, and join conditions with and"),
)


def texts(wordings: Wordings) -> list[str]:
    return [option if isinstance(option, str) else option.text for option in options(wordings)]


@cache
def line_slots() -> dict[str, set[str]]:
    """For each stock line's key, and each shorter key that stands for it, the slots that its wordings use."""
    slots: dict[str, set[str]] = {}
    for key, wordings in stock_lines().items():
        names = {each.name for text in texts(wordings) for each in templates.placeholders(text)}
        while key:
            slots.setdefault(key, set()).update(names)
            key = key.rpartition(".")[0]
    return slots


def _slots_of(lines: Iterable[str]) -> frozenset[str]:
    return _ANYWHERE.union(*(line_slots().get(line.partition(".")[0], ()) for line in lines))


class Checker:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.ids = {kind: set(ids) for kind, ids in story.ids().items()}
        self.all_ids = set().union(*self.ids.values())
        shown = ("person", "thing", "room", "topic", "faction", "variable")
        self.showable = {"time"}.union(*(self.ids[kind] for kind in shown))
        self.bare = {name for name, function in CONDITIONS.items() if not function.parameters}
        self.scope = _ANYWHERE
        """The names that have values where the text being checked is used."""

    def _scope_at(self, key: Key) -> frozenset[str]:
        match key:
            case ("lines", str(line), *_) | (_, _, "lines", str(line), *_):
                return _slots_of([line])
            case ("replies", *_) | (_, _, "replies", *_):
                return _OF_A_REPLY
            case ("things" | "rooms" | "people", _, "on", *_):
                return _OF_A_RESPONSE
            case ("claims", *_):
                return _OF_A_CLAIM
            case ("events", str(id), *_) if deeds := several(self.story.events[id].on):
                return _slots_of(deeds) | _OF_A_DEED
            case ("intro" | "endings" | "events", *_) | ("rooms", _, "description", *_):
                return _OF_THE_NARRATOR
        return _ANYWHERE

    def value(self, key: Key, marks: dict[str, Any], value: Any) -> list[str]:
        self.scope = self._scope_at(key)
        return list(self._marked(marks, value))

    def _marked(self, marks: dict[str, Any], value: Any) -> Iterator[str]:
        if kinds := marks.get("refers"):
            yield from self._reference(value, kinds)
        match marks.get("language"):
            case "time" if not re.fullmatch(TIME_PATTERN, value):
                yield f'"{value}" is not a time of day; write it as "09:30" or "21:30"'
            case "text":
                yield from self._text(value)
            case "condition" | "effect" as language:
                yield from self.script(value, language)

    @cached_property
    def _by_other_names(self) -> dict[tuple[str, str], str]:
        """Ids by their kind and by what the player calls them, which authors write in their place."""
        story = self.story
        named: dict[str, dict[str, Any]] = {
            "person": story.people,
            "room": story.rooms,
            "thing": story.things,
            "topic": story.topics,
            "faction": story.factions,
        }
        verbs = {**stock_tables("verbs", Verb), **story.verbs}
        typed = ((id, form.split()) for id, verb in reversed(verbs.items()) for form in verb.words)
        return {
            ("verb", word): id
            for id, form in typed
            if form and form[1:] in ([], ["{thing}"])
            for word in form[0].split("/")
        } | {(kind, each.name.lower()): id for kind, table in named.items() for id, each in table.items()}

    def _reference(self, id: str, kinds: tuple[str, ...]) -> Iterator[str]:
        if any(id in self.ids.get(kind, ()) for kind in kinds):
            return
        known = [each for kind in kinds for each in self.ids.get(kind, ())]
        meant = next(filter(None, (self._by_other_names.get((kind, id.lower())) for kind in kinds)), None)
        message = unknown(kinds[0] if len(kinds) == 1 else "id", id, known, meant)
        if not message.endswith("?"):
            if actual := next((kind for kind, ids in self.ids.items() if id in ids), None):
                message += f"; that is the id of {'an' if actual[0] in 'aeiou' else 'a'} {actual}"
            elif kinds in (("motive",), ("variable",)):
                message += f"; declare it in the story's {'motives' if 'motive' in kinds else '[vars]'}"
            elif "topic" in kinds:
                message += f"; to talk about it, add [topics.{id}]"
        yield message

    def _out_of_scope(self, name: str) -> str:
        others = ", ".join(sorted(self.scope - _OF_THE_NARRATOR))
        return f'"{name}" stands for nothing here; use an id' + f", or one of: {others}" * bool(others)

    def _text(self, text: str) -> Iterator[str]:
        for placeholder in templates.placeholders(text):
            name, form = placeholder.name, placeholder.form
            if name not in self.showable and name not in self.scope:
                message = unknown("placeholder", name, self.showable | self.scope)
                hint = f"{' For' if message.endswith('?') else '; for'} plain braces write {{{{{name}}}}}"
                yield self._out_of_scope(name) if name in _ANYWHERE else message + hint
            if form and form not in templates.FORMS:
                meant = {"she": "they", "him": "them", "her": "their", "his": "their"}.get(form)
                yield unknown("form", form, templates.FORMS, meant)
        plain = " ".join(
            piece for piece in templates.split(re.sub("{{|}}", "", text)) if isinstance(piece, str)
        )
        for broken in re.finditer(r"\{\s*([^\W\d]\w*)[^{}\s]*(\s*\})?", plain):
            if broken[1] in self.showable or broken[1] in self.scope:
                cause = f"can't be read; write it as {{{broken[1]}}}" if broken[2] else "is not closed"
                yield f'the placeholder "{broken[0]}" {cause}'

    def script(self, text: str, language: str) -> Iterator[str]:
        assignment = re.fullmatch(r"\s*(\w+)\s*([+-]?)=(?!=)\s*(.+)", text) if language == "effect" else None
        if assignment:
            name, sign, value = assignment.groups()
            call = f"{'add' if sign else 'set'}({name}, {sign.strip('+')}{value})"
            yield f'"{text}" is not an effect; write "{call}"'
            return
        try:
            tree = parse(text)
        except ExpressionError as error:
            hints = (hint for pattern, hint in _SLIPS if re.search(pattern, text[:2000]))
            yield f"{error}{next(hints, '')}" if text.strip() else "this is empty; leave the key out"
            return
        if language == "condition":
            yield from self._expression(tree)
        elif isinstance(tree, Call):
            yield from self._call(tree, EFFECTS, "effect")
        elif isinstance(tree, Name) and tree.name in EFFECTS:
            yield f'write it with brackets: "{tree.name}()"'
        else:
            yield f'"{text}" is not an effect; write one as a call, such as "set(met_miller)"'

    def _expression(self, tree: Expression) -> Iterator[str]:
        match tree:
            case Call():
                yield from self._call(tree, CONDITIONS, "condition")
            case Name(name) if name in self.all_ids or name in self.scope or name in self.bare:
                pass
            case Name(name) if name in SCOPE_NAMES:
                yield self._out_of_scope(name)
            case Name(name) if name in CONDITIONS:
                yield f"{name} needs its arguments: {CONDITIONS[name].usage(name)}"
            case Name(name):
                yield unknown("name", name, [*self.all_ids, *self.scope, *self.bare, "true", "false"])
            case Operation("-", (Name(first), Name(second))) if f"{first}-{second}" in self.all_ids:
                yield f"write an id that has a hyphen between quotation marks: '{first}-{second}'"
            case Operation(sign, operands):
                yield from self._comparison(sign, operands)
                for part in parts(tree):
                    yield from self._expression(part)

    def _comparison(self, sign: str, operands: tuple[Expression, ...]) -> Iterator[str]:
        is_of_time = Name("time") in operands and "time" not in self.story.vars and sign[0] in "<>=!"
        for operand in operands:
            match operand:
                case Constant(str(text)) if is_of_time or sign in _ORDERING:
                    yield f"'{text}' is text; write a number, or a time such as 14:30, with no quotation marks"
                case Constant(hour) if is_of_time and isinstance(hour, int) and 5 < hour < 24:
                    yield f"this compares the time with 00:{hour:02}; did you mean {hour}:00?"
                case Name(id) if sign in _ORDERING and id in self.all_ids and not self._has_value(id):
                    yield f'"{sign}" needs a number where it has "{id}"'

    def _has_value(self, name: str) -> bool:
        return name in self.story.vars or name in self.scope or name in self.bare

    def _call(self, call: Call, functions: dict[str, Function], kind: str) -> Iterator[str]:
        function = functions.get(call.name)
        if function is None and (call.name in CONDITIONS or call.name in EFFECTS):
            yield f"{call.name} is {'an effect' if kind == 'condition' else 'a condition'}, so it can't go here"
        elif function is None:
            yield unknown(kind, call.name, functions)
        elif not function.accepts(len(call.arguments)):
            yield f"{function.usage(call.name)} can't take {len(call.arguments)} argument(s)"
        else:
            for index, argument in enumerate(call.arguments):
                yield from self._argument(call.name, function, function.place(index), argument)
            if call == Call("move", (Name(PLAYER),)):
                yield "the player must be in a room; give one, as in move(player, cell)"
            if call.name == "replied":
                yield from self._reply(*call.arguments)

    def _word(self, argument: Expression) -> str | None:
        """What an argument says, if that is settled before play."""
        if isinstance(argument, Name) and not self._has_value(argument.name):
            return argument.name
        return str(argument.value) if isinstance(argument, Constant) else None

    def _reply(self, who: Expression, reply: Expression) -> Iterator[str]:
        story, id = self.story, self._word(reply)
        person = story.people.get(self._word(who) or "")
        theirs = person and (
            "",
            f"people.{self._word(who)}.",
            f"voices.{person.voice}.",
            f"factions.{person.faction}.",
        )
        known = [
            each for at, talker in story.talkers() if not theirs or at in theirs for each in talker.replies
        ]
        if id is not None and id not in known:
            yield unknown(f"reply of {self._word(who)}" if person else "reply", id, known)

    def _argument(self, name: str, function: Function, place: int, argument: Expression) -> Iterator[str]:
        marks, hint, word = function.marks[place], function.hints[place], self._word(argument)
        kinds = marks.get("refers", ())
        match argument:
            case Name(id) if id in SCOPE_NAMES and id not in self.all_ids:
                yield from self._expression(argument)
            case Name(id) if kinds and id not in self.scope and id not in self.story.vars:
                yield from self._reference(id, kinds)
            case Constant(value) if marks:
                yield from self._marked(marks, str(value))
            case _ if word is not None and get_origin(hint) is Literal:
                if word not in get_args(hint):
                    yield f"{unknown('word', word, get_args(hint))} (one of: {', '.join(get_args(hint))})"
            case Constant(str()) | Name() if word is not None and function.wants_number(place):
                yield f'{function.usage(name)} needs a number where it has "{word}"'
            case Constant(int() | float()) if function.takes_words(place):
                yield f"{function.usage(name)} needs words where it has {word}"
            case Name() if function.takes_words(place):
                pass
            case _:
                yield from self._expression(argument)
