"""What can come about in a story, as far as can be told without playing it."""

import math
import re
from collections.abc import Container
from contextlib import suppress
from functools import cache, cached_property

from textworld.story.expressions import Call, Constant, Expression, ExpressionError, Name, Operation, parse
from textworld.story.fields import MINUTES_A_DAY, Value
from textworld.story.model import Story
from textworld.story.places import Exit
from textworld.story.shapes import marked
from textworld.world.script import EFFECTS

_RANGES = {"time": (0, MINUTES_A_DAY - 1), "day": (1, math.inf), "turn": (0, math.inf)}
_UNIT_CALLS = ("regard", "confidence", "standing")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}
_HAIR = 1e-9


def destination(way: str | Exit) -> str:
    return way if isinstance(way, str) else way.to


def id_in(argument: Expression) -> str:
    return argument.name if isinstance(argument, Name) else str(getattr(argument, "value", ""))


class Reach:
    def __init__(self, story: Story, doubtful: set[str]) -> None:
        """The `doubtful` ids are in faulty keys, which might do anything to them once mended."""
        self.story, self.doubtful = story, doubtful
        self.calls: list[Call] = []
        changed = set()
        for _, marks, text in marked(story):
            try:
                if marks.get("language") == "effect" and isinstance(call := parse(text), Call):
                    self.calls.append(call)
            except ExpressionError:
                self.doubtful = self.doubtful | set(re.findall(r"\w+", text))
            if marks.get("refers") == ("variable",):
                changed.add(text)
        self.named_by_effects = cache(self._named_by_effects)
        changed |= self.named_by_effects("variable")
        self.constants = {name: value for name, value in story.vars.items() if name not in changed}

    def _named_by_effects(self, kind: str, effects: tuple[str, ...] = ()) -> set[str]:
        return self.doubtful | {
            id_in(argument)
            for call in self.calls
            if call.name in EFFECTS
            and (not effects or call.name in effects)
            and EFFECTS[call.name].parameters
            for index, argument in enumerate(call.arguments)
            if kind in EFFECTS[call.name].marks[EFFECTS[call.name].place(index)].get("refers", ())
        }

    def _constant(self, tree: Expression) -> Value | None:
        if tree == Name("time_up") and not self.story.plot.deadline and "deadline" not in self.doubtful:
            return False
        if isinstance(tree, Name):
            return self.constants.get(tree.name)
        return tree.value if isinstance(tree, Constant) else None

    def _bounds(self, tree: Expression) -> tuple[Expression, float, float] | None:
        """The least and most that a comparison with a number allows its other side to be."""
        if not isinstance(tree, Operation) or tree.operator not in _MIRRORED:
            return None
        (subject, limit), sign = tree.operands, tree.operator
        if isinstance(subject, Constant):
            subject, limit, sign = limit, subject, _MIRRORED[sign]
        if not isinstance(limit, Constant) or isinstance(limit.value, str):
            return None
        low = -math.inf if sign[0] == "<" else limit.value + _HAIR * (sign == ">")
        high = math.inf if sign[0] == ">" else limit.value - _HAIR * (sign == "<")
        return subject, low, high

    def _range(self, subject: Expression) -> tuple[float, float]:
        if isinstance(value := self._constant(subject), int | float):
            return value, value
        if isinstance(subject, Name) and subject.name not in self.story.vars:
            return _RANGES.get(subject.name, (-math.inf, math.inf))
        return (0, 1) if isinstance(subject, Call) and subject.name in _UNIT_CALLS else (-math.inf, math.inf)

    def _is_never(self, tree: Expression) -> bool:
        if isinstance(tree, Operation) and tree.operator == "or":
            return all(map(self._is_never, tree.operands))
        if isinstance(tree, Operation) and tree.operator == "not":
            return bool(self._constant(tree.operands[0]))
        if (value := self._constant(tree)) is not None:
            return not value
        is_conjunction = isinstance(tree, Operation) and tree.operator == "and"
        terms = tree.operands if isinstance(tree, Operation) and is_conjunction else (tree,)
        if is_conjunction and any(
            self._is_never(term) or Operation("not", (term,)) in terms for term in terms
        ):
            return True
        ranges: dict[Expression, tuple[float, float]] = {}
        for subject, low, high in filter(None, map(self._bounds, terms)):
            least, most = ranges.get(subject) or self._range(subject)
            ranges[subject] = max(least, low), min(most, high)
        return any(least > most for least, most in ranges.values())

    def never_holds(self, when: str | None) -> bool:
        with suppress(ExpressionError):
            return when is not None and self._is_never(parse(when))
        return False

    def can_be_had(self, thing: str, rooms: Container[str]) -> bool:
        """A thing may come into play, for a player who can reach these rooms."""
        things, holders = self.story.things, [thing]
        while (inside := holders[-1] in things and things[holders[-1]].inside) and inside not in holders:
            holders.append(inside)
        outermost = things.get(holders[-1])
        if not outermost or outermost.holder or self.named_by_effects("thing").intersection(holders):
            return True
        # Someone who starts beside it may bring it out.
        return bool(outermost.room) and (outermost.room in rooms or outermost.room in self._peopled)

    @cached_property
    def _peopled(self) -> set[str | None]:
        people = self.story.people.values()
        return {person.room for person in people} | {stop.room for each in people for stop in each.routine}

    def bar(self, way: str | Exit, rooms: Container[str]) -> str | None:
        """Why a player who can reach these rooms can never take an exit, if that is so."""
        if isinstance(way, str):
            return None
        if self.never_holds(way.when):
            return f'"{way.when}" is never true'
        door = self.story.things.get(way.door or "")
        if not door or not door.locked or way.door in self.named_by_effects("thing"):
            return None
        if not door.key:
            return f"{way.door} is locked, and has no key"
        return None if self.can_be_had(door.key, rooms) else f"the key to {way.door} is out of reach"

    def rooms(self) -> set[str]:
        """Those that the player can walk to or be put in."""
        story = self.story
        moves = (call for call in self.calls if call.name in ("move", "place"))
        ways: list[str | Exit] = [story.player.room, *self.doubtful]
        for call in moves:
            if call.arguments[:1] and call.arguments[0] not in [Name(id) for id in story.people]:
                ways += [id_in(room) for room in call.arguments[1:]]
        reached: set[str] = set()
        while open_ways := [way for way in ways if not self.bar(way, reached)]:
            ways = [way for way in ways if way not in open_ways]
            for room in map(destination, open_ways):
                if room in story.rooms and room not in reached:
                    reached.add(room)
                    ways += story.rooms[room].exits.values()
        return reached
