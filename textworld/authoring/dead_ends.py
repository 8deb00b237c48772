"""Writing that no player can reach: rooms with no way in, and replies that can never fire."""

import math
from collections.abc import Iterator
from contextlib import suppress

from textworld.session.checks import Finding
from textworld.story.expressions import Call, Constant, Expression, ExpressionError, Name, Operation, parse
from textworld.story.fields import MINUTES_A_DAY, PLAYER, Value, several
from textworld.story.model import Story
from textworld.story.places import Exit
from textworld.story.shapes import marked
from textworld.story.talk import Reply, Talker
from textworld.world.script import EFFECTS

_RANGES = {"time": (0, MINUTES_A_DAY - 1), "day": (1, math.inf), "turn": (0, math.inf)}
_UNIT_CALLS = ("regard", "confidence", "standing")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}
_HAIR = 1e-9


class _Reach:
    """What a story's effects can change, as far as can be told without playing it."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.calls: list[Call] = []
        for _, marks, text in marked(story):
            with suppress(ExpressionError):
                if marks.get("language") == "effect" and isinstance(call := parse(text), Call):
                    self.calls.append(call)
        changed = self.named_by_effects("variable")
        self.constants = {name: value for name, value in story.vars.items() if name not in changed}

    def named_by_effects(self, kind: str, effects: tuple[str, ...] = ()) -> set[str]:
        return {
            argument.name if isinstance(argument, Name) else str(argument.value)
            for call in self.calls
            if call.name in EFFECTS
            and (not effects or call.name in effects)
            and EFFECTS[call.name].parameters
            for index, argument in enumerate(call.arguments)
            if isinstance(argument, Name | Constant)
            and kind in EFFECTS[call.name].marks[EFFECTS[call.name].place(index)].get("refers", ())
        }

    def _constant(self, tree: Expression) -> Value | None:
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

    def rooms(self) -> set[str]:
        """Those that the player can walk to or be put in."""
        moves = [call for call in self.calls if call.name == "move" and call.arguments[:1] == (Name(PLAYER),)]
        frontier = [self.story.player.room]
        frontier += [room.name for call in moves for room in call.arguments[1:] if isinstance(room, Name)]
        reached: set[str] = set()
        while frontier:
            if (room := frontier.pop()) not in reached and room in self.story.rooms:
                reached.add(room)
                ways = self.story.rooms[room].exits.values()
                frontier += [way.to if isinstance(way, Exit) else way for way in ways]
        return reached


def _why_mute(reach: _Reach, table: str, id: str) -> str | None:
    """Why nobody would ever use this table's replies, if that is so."""
    story = reach.story
    if table == "people":
        person = story.people[id]
        is_met = person.room or person.routine or id in reach.named_by_effects("person", ("move", "send"))
        return None if is_met else f"{id} is in no room, and no effect moves them to one"
    factions = {each.faction for each in story.people.values()} | {
        each.faction for each in story.extras.values()
    }
    if table == "factions" and id not in factions:
        return None if story.town else f"nobody belongs to {id}"
    if (
        table == "voices"
        and not (story.town or story.extras)
        and all(p.voice != id for p in story.people.values())
    ):
        return f"nobody has the voice {id}"
    return None


def _openable(talker: Talker) -> set[str]:
    """The replies that some chain of `after` leads to from one that needs none."""
    found: set[str] = set()
    while more := {
        id
        for id, reply in talker.replies.items()
        if id not in found
        and (not reply.after or any(e in found or e not in talker.replies for e in several(reply.after)))
    }:
        found |= more
    return found


def _why_never(reach: _Reach, reply: Reply, is_openable: bool) -> str | None:
    acts = several(reply.act)
    if reach.never_holds(reply.when):
        return f'its condition "{reply.when}" is never true'
    if not is_openable:
        return "each reply that it comes after waits for another"
    if reply.question and acts and not {"ask", "greet", "request"}.intersection(acts):
        return f'a question has the act "ask", not "{acts[0]}"'
    if reply.who and not reply.claim:
        return '"who" needs a claim'
    return None


def dead_ends(story: Story, has_sound_map: bool) -> Iterator[Finding]:
    reach = _Reach(story)
    if has_sound_map:
        start = story.player.room
        for room in story.rooms.keys() - reach.rooms():
            yield ("rooms", room), f"unreachable: no exits lead here from {start}"
    for prefix, talker in story.talkers():
        at = tuple(prefix[:-1].split(".", 1)) if prefix else ()
        mute, openable = _why_mute(reach, *at) if at else None, _openable(talker)
        for id, reply in talker.replies.items():
            if why := mute or _why_never(reach, reply, id in openable):
                yield (*at, "replies", id), f"this reply can never fire: {why}"
            elif not (reply.says or reply.does or reply.do):
                yield (*at, "replies", id), "this reply has nothing to say or do"
    for table in ("endings", "events", "favours"):
        for id, entry in getattr(story, table).items():
            is_called = id in reach.named_by_effects(table.removesuffix("s"))
            if reach.never_holds(entry.when) and not is_called:
                yield (table, id, "when"), f'"{entry.when}" is never true'
