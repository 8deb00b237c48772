"""Runs the conditions and effects that authors write.

A function marked `@condition` or `@effect` can be called from a story by its own name. It takes the
world, then its arguments, whose annotations (`PersonId`, `Words`…) say how a story is checked.
"""

import inspect
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, TypeVar, get_type_hints

from textworld.story.expressions import Call, Constant, Expression, Name, Operation, parse
from textworld.story.fields import PLAYER, Variant, Wordings, options, several, written_in
from textworld.story.shapes import marks_of
from textworld.world.events import Clock, Money, Prose, Slot
from textworld.world.refs import Ref
from textworld.world.world import World

Scope = Mapping[str, Slot]
# An argument in quotes that is prose. It arrives with the scope's names ready to fill it.
Words = Annotated[Prose, written_in("text")]
F = TypeVar("F", bound=Callable[..., Any])

# The names that a scope may give values to, depending on where the text is used.
SCOPE_NAMES = ("speaker", "hearer", "actor", "target", "subject", "thing", "who", "whom", "what", "where")


@dataclass(frozen=True)
class Function:
    run: Callable[..., Any]

    @cached_property
    def parameters(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.run).parameters.values())[1:]

    @cached_property
    def marks(self) -> list[dict[str, Any]]:
        hints = get_type_hints(self.run, include_extras=True)
        return [marks_of(hints[parameter.name], str) for parameter in self.parameters]

    @cached_property
    def hints(self) -> list[Any]:
        return [get_type_hints(self.run)[parameter.name] for parameter in self.parameters]

    def accepts(self, count: int) -> bool:
        try:
            inspect.signature(self.run).bind(None, *range(count))
        except TypeError:
            return False
        return True

    def wants_number(self, place: int) -> bool:
        return self.hints[place] in (int, float, int | None, float | None)

    def takes_words(self, place: int) -> bool:
        """The parameter is any text, so a bare word will do for it."""
        return self.hints[place] in (str, str | None) and not self.marks[place]

    def usage(self, name: str) -> str:
        def shown(parameter: inspect.Parameter) -> str:
            if parameter.kind is parameter.VAR_POSITIONAL:
                return f"{parameter.name}…"
            return parameter.name if parameter.default is parameter.empty else f"[{parameter.name}]"

        return f"{name}({', '.join(map(shown, self.parameters))})" if self.parameters else name

    def place(self, index: int) -> int:
        """Which parameter takes the argument at `index`."""
        return min(index, len(self.parameters) - 1)


CONDITIONS: dict[str, Function] = {}
EFFECTS: dict[str, Function] = {}


def condition(function: F) -> F:
    CONDITIONS[function.__name__.rstrip("_")] = Function(function)
    return function


def effect(function: F) -> F:
    EFFECTS[function.__name__.rstrip("_")] = Function(function)
    return function


_EQUALITY = {"==": operator.eq, "!=": operator.ne}
_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    **{"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "/": lambda a, b: a / b if b else 0},
}


def _plain(slot: Slot) -> Any:
    match slot:
        case Ref(id=value) | Clock(minutes=value) | Money(amount=value):
            return value
    return slot


def _call(world: World, function: Function, call: Call, scope: Scope, otherwise: Any) -> Any:
    arguments = []
    for index, argument in enumerate(call.arguments):
        marks = function.marks[function.place(index)]
        kinds = marks.get("refers", ())
        if kinds and isinstance(argument, Name) and _is_id(world, argument.name, kinds, scope):
            value: Any = argument.name
        else:
            value = _value(world, argument, scope)
        if kinds and not _exists(world, value, kinds):
            # A variable or a scope's name that holds nobody yet.
            return otherwise
        if function.wants_number(function.place(index)) and not isinstance(value, int | float):
            return otherwise
        arguments.append(Prose(str(value), dict(scope)) if marks.get("language") == "text" else value)
    return function.run(world, *arguments)


def _ids(world: World) -> dict[str, frozenset[str]]:
    return {kind: frozenset(ids) for kind, ids in world.story.ids().items()}


def _is_id(world: World, name: str, kinds: tuple[str, ...], scope: Scope) -> bool:
    return name not in scope and _exists(world, name, kinds)


def _exists(world: World, id: Any, kinds: tuple[str, ...]) -> bool:
    made_in_play: dict[str, Mapping[str, object]] = {
        "person": world.state.people,
        "claim": world.state.rumours,
    }
    ids = world.derived(_ids)
    return any(id in ids.get(kind, ()) or id in made_in_play.get(kind, ()) for kind in kinds)


def _value(world: World, expression: Expression, scope: Scope) -> Any:
    match expression:
        case Constant(value):
            return value
        case Name(name) if name in scope:
            return _plain(scope[name])
        case Name(name) if name in world.state.vars:
            return world.state.vars[name]
        case Name(name) if name in CONDITIONS and not CONDITIONS[name].parameters:
            return CONDITIONS[name].run(world)
        case Name(name):
            return None if name in SCOPE_NAMES and name != PLAYER else name
        case Call(name):
            return _call(world, CONDITIONS[name], expression, scope, False)
        case Operation("and", operands):
            return all(_value(world, operand, scope) for operand in operands)
        case Operation("or", operands):
            return any(_value(world, operand, scope) for operand in operands)
        case Operation("not", (operand,)):
            return not _value(world, operand, scope)
        case Operation(sign, operands):
            left, right = (_value(world, operand, scope) for operand in operands)
            if sign in _EQUALITY:
                return _EQUALITY[sign](left, right)
            are_numbers = isinstance(left, int | float) and isinstance(right, int | float)
            return are_numbers and _ARITHMETIC[sign](left, right)


def evaluate(world: World, text: str, scope: Scope | None = None) -> Any:
    return _value(world, parse(text), scope or {})


def holds(world: World, when: str | None, scope: Scope | None = None) -> bool:
    return when is None or bool(evaluate(world, when, scope))


def amount(world: World, sum: int | str, scope: Scope | None = None) -> int:
    """The value of an `Amount`."""
    value = sum if isinstance(sum, int) else evaluate(world, sum, scope)
    return max(0, round(value)) if isinstance(value, int | float) else 0


def applying(world: World, wordings: Wordings, scope: Scope) -> tuple[str, ...]:
    """The wordings whose conditions hold or, if there are none, those with no condition."""
    written = options(wordings)
    special = tuple(
        each.text for each in written if isinstance(each, Variant) and holds(world, each.when, scope)
    )
    return special or tuple(each for each in written if isinstance(each, str))


def apply(world: World, effects: str | tuple[str, ...], scope: Scope | None = None) -> None:
    # Words are found after the turn, so settle now which of them fitted before these effects.
    for event in world.untold if effects else ():
        if event.wordings:
            roles = {"actor": event.actor, "speaker": event.actor, "hearer": event.hearer or PLAYER}
            event.wordings = applying(world, event.wordings, roles | event.slots)
    for text in several(effects):
        call = parse(text)
        assert isinstance(call, Call), "a checked story's effects are calls"
        _call(world, EFFECTS[call.name], call, scope or {}, None)
