"""Runs the conditions and effects that authors write.

A function marked `@condition` or `@effect` can be called from a story by its own name. It takes the
world, then its arguments, whose annotations (`PersonId`, `Words`…) say how a story is checked.
"""

import inspect
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, Any, get_type_hints

from textworld.story.expressions import Call, Constant, Expression, Name, Operation, parse
from textworld.story.fields import PLAYER, Variant, Wordings, options, several, written_in
from textworld.story.shapes import marks_of
from textworld.world.events import Clock, Money, Prose, Slot
from textworld.world.refs import Ref
from textworld.world.world import World

Scope = Mapping[str, Slot]
# An argument in quotes that is prose. It arrives with the scope's names ready to fill it.
Words = Annotated[Prose, written_in("text")]

MOST_COMPILED = 20_000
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


def condition[F: Callable[..., Any]](function: F) -> F:
    CONDITIONS[function.__name__.rstrip("_")] = Function(function)
    return function


def effect[F: Callable[..., Any]](function: F) -> F:
    EFFECTS[function.__name__.rstrip("_")] = Function(function)
    return function


_EQUALITY = {"==": operator.eq, "!=": operator.ne}
_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else 0,
}


def _plain(slot: Slot) -> Any:
    match slot:
        case Ref(id=value) | Clock(minutes=value) | Money(amount=value):
            return value
    return slot


# An expression is turned into one of these once, since a story's conditions are tested every turn.
type Compiled = Callable[[World, Scope], Any]
_NOTHING: Any = object()


def _ids(world: World, kinds: tuple[str, ...]) -> frozenset[str]:
    ids = world.story.ids()
    return frozenset(id for kind in kinds for id in ids.get(kind, ()))


def _exists(world: World, id: Any, kinds: tuple[str, ...]) -> bool:
    return (
        id in world.derived(_ids, kinds)
        or ("person" in kinds and id in world.state.people)
        or ("claim" in kinds and id in world.state.rumours)
    )


def _argument(function: Function, place: int, argument: Expression) -> Compiled:
    """Gives `_NOTHING` for a value that the function can't take, such as a variable that holds nobody yet."""
    marks, value_of = function.marks[place], _compiled(argument)
    kinds, name = marks.get("refers", ()), argument.name if isinstance(argument, Name) else None

    def id_of(world: World, scope: Scope) -> Any:
        if name and name not in scope and _exists(world, name, kinds):
            return name
        value = value_of(world, scope)
        return value if _exists(world, value, kinds) else _NOTHING

    def number_of(world: World, scope: Scope) -> Any:
        value = value_of(world, scope)
        return value if isinstance(value, int | float) else _NOTHING

    if marks.get("language") == "text":
        return lambda world, scope: Prose(str(value_of(world, scope)), dict(scope))
    return id_of if kinds else number_of if function.wants_number(place) else value_of


def _call(function: Function, call: Call, otherwise: Any) -> Compiled:
    parts = [_argument(function, function.place(index), each) for index, each in enumerate(call.arguments)]

    def run(world: World, scope: Scope) -> Any:
        arguments = [part(world, scope) for part in parts]
        return otherwise if _NOTHING in arguments else function.run(world, *arguments)

    return run


def _name(name: str) -> Compiled:
    bare = CONDITIONS[name].run if name in CONDITIONS and not CONDITIONS[name].parameters else None

    def look_up(world: World, scope: Scope) -> Any:
        if name in scope:
            return _plain(scope[name])
        if name in world.state.vars:
            return world.state.vars[name]
        return bare(world) if bare else None if name in SCOPE_NAMES else name

    return look_up


def _operation(sign: str, parts: list[Compiled]) -> Compiled:
    def junction(world: World, scope: Scope) -> bool:
        for part in parts:
            if bool(part(world, scope)) == (sign == "or"):
                return sign == "or"
        return sign == "and"

    def binary(world: World, scope: Scope) -> Any:
        left, right = parts[0](world, scope), parts[1](world, scope)
        if sign in _EQUALITY:
            return _EQUALITY[sign](left, right)
        return (
            isinstance(left, int | float)
            and isinstance(right, int | float)
            and _ARITHMETIC[sign](left, right)
        )

    if sign == "not":
        return lambda world, scope: not parts[0](world, scope)
    return junction if sign in ("and", "or") else binary


def _compiled(expression: Expression) -> Compiled:
    match expression:
        case Constant(value):
            return lambda world, scope: value
        case Name(name):
            return _name(name)
        case Call(name):
            return _call(CONDITIONS[name], expression, False)
        case Operation(sign, operands):
            return _operation(sign, [_compiled(operand) for operand in operands])


@lru_cache(MOST_COMPILED)
def _condition(text: str) -> Compiled:
    return _compiled(parse(text))


def evaluate(world: World, text: str, scope: Scope | None = None) -> Any:
    return _condition(text)(world, scope or {})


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
        _call(EFFECTS[call.name], call, None)(world, scope or {})
