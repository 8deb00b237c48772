"""Conditions and effects, from text to a tree. `world.script` gives the tree its meaning."""

from dataclasses import dataclass
from functools import cache

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from textworld.story.errors import TextworldError
from textworld.story.fields import Value, minutes
from textworld.story.paths import GRAMMARS

MAX_NESTING = 32
MAX_LENGTH = 2000


class ExpressionError(TextworldError):
    pass


@dataclass(frozen=True)
class Constant:
    value: Value


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Call:
    name: str
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class Operation:
    operator: str
    operands: tuple[Expression, ...]


Expression = Constant | Name | Call | Operation


@v_args(inline=True)
class _Tree(Transformer[Token, Expression]):
    def either(self, *operands: Expression) -> Expression:
        return Operation("or", operands)

    def both(self, *operands: Expression) -> Expression:
        return Operation("and", operands)

    def negate(self, operand: Expression) -> Expression:
        return Operation("not", (operand,))

    def _fold(self, left: Expression, *rest: Expression) -> Expression:
        for operator, right in zip(rest[::2], rest[1::2], strict=True):
            left = Operation(str(operator), (left, right))
        return left

    comparison = sum = product = _fold

    def time(self, token: Token) -> Expression:
        return Constant(minutes(token))

    def number(self, token: str) -> Expression:
        return Constant(float(token) if "." in token else int(token))

    def signed(self, sign: Token, token: Token) -> Expression:
        return self.number(sign + token)

    def string(self, token: Token) -> Expression:
        return Constant(token[1:-1])

    def call(self, name: Token, *arguments: Expression) -> Expression:
        return Call(str(name), arguments)

    def name(self, token: Token) -> Expression:
        return Constant(token == "true") if token in ("true", "false") else Name(str(token))


@cache
def _parser() -> Lark:
    return Lark.open(str(GRAMMARS / "conditions.lark"), parser="lalr", transformer=_Tree())


def parts(expression: Expression) -> tuple[Expression, ...]:
    if isinstance(expression, Call):
        return expression.arguments
    return expression.operands if isinstance(expression, Operation) else ()


@cache
def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"a condition or effect may be at most {MAX_LENGTH:,} characters long")
    try:
        tree: Expression = _parser().parse(text)  # type: ignore[assignment]
    except UnexpectedInput as error:
        at = error.pos_in_stream or 0
        if getattr(getattr(error, "token", None), "type", "") == "$END":
            raise ExpressionError(f'"{text}" stops short') from None
        hint = '; compare with "=="' if text[at : at + 1] == "=" else ""
        raise ExpressionError(f'can\'t read "{text}" from "{text[at : at + 12]}"{hint}') from None
    level = [tree]
    for _ in range(MAX_NESTING):
        level = [part for expression in level for part in parts(expression)]
    if level:
        raise ExpressionError(f"a condition may be nested at most {MAX_NESTING} deep")
    return tree
