"""Noun phrases and times, read by grammars/commands.lark."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from textworld.language import english
from textworld.language.commands.words import Words, bare, keyed
from textworld.story.fields import MINUTES_A_DAY, minutes
from textworld.story.paths import GRAMMARS

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_ENDS = {"former": 1, "latter": -1, "last": -1}
_VAGUE_COUNTS = {"few": 3, "couple": 2, "several": 5, "half": 0.5}
_UNIT_MINUTES = {"m": 1, "h": 60, "d": MINUTES_A_DAY, "s": 1 / 60}
A_WHILE = 15
HALF_A_DAY = MINUTES_A_DAY // 2


@dataclass(frozen=True)
class Phrase:
    words: Words = ()
    context: Words = ()
    """Whose it is or where: "Fred's", "on the table"."""
    pronoun: str = ""
    marks: frozenset[str] = frozenset()
    """The kinds of modifier that it has: ALL, ANY, OTHER, and PEOPLE for "everyone"."""
    count: int | None = None
    ordinal: int | None = None
    """From 1, or -1 for the last."""
    ordinal_word: str = ""


@dataclass(frozen=True)
class Nouns:
    wanted: tuple[Phrase, ...]
    excepted: tuple[Phrase, ...]


@dataclass(frozen=True)
class Time:
    minutes: float = 0
    turns: float = 0
    until: int | None = None
    """A time of day, in place of a length of time."""
    cycle: int = MINUTES_A_DAY
    """How often that time comes round: twice a day for a bare "nine"."""
    tomorrow: bool = False

    def from_now(self, time_of_day: int, turn_minutes: int) -> int:
        if self.until is None:
            return round(self.minutes + self.turns * turn_minutes)
        if self.tomorrow:
            return MINUTES_A_DAY - time_of_day + self.until
        return (self.until - time_of_day) % self.cycle


@cache
def _numbers() -> dict[str, int]:
    return {english.number(count): count for count in range(100)}


def _number(word: str) -> int:
    return int(word) if word.isdecimal() else _numbers()[word.replace(" ", "-")]


def _ordinal(word: str) -> int:
    return _ENDS.get(word) or (_ORDINALS.index(word) + 1 if word in _ORDINALS else int(word[0]))


@v_args(inline=True)
class _Meaning(Transformer[Token, Any]):
    def nouns(self, wanted: tuple[Phrase, ...], excepted: tuple[Phrase, ...] | None) -> Nouns:
        return Nouns(wanted, excepted or ())

    def list(self, *parts: Any) -> tuple[Any, ...]:
        return parts

    name = place = list

    def pronoun(self, word: Token) -> Phrase:
        return Phrase(pronoun=word.removesuffix(" one"))

    def noun(self, *parts: Any) -> Phrase:
        *before, place = parts
        name = before.pop() if isinstance(before[-1], tuple) else ()
        marks = {token.type: str(token) for token in before}
        owned_from = max((at + 1 for at, token in enumerate(name) if token.type == "OWNER"), default=0)
        owners = [*(token for token in before if token.type == "OWNER"), *name[:owned_from]]
        words = [str(token) for token in name[owned_from:] if token not in ("one", "ones")]
        context = [bare(token) for token in (*owners, *(place or ())) if token.type != "ANY"]
        if not words and owners:
            words, context = context, []
        if marks.get("ALL") in ("everyone", "everybody"):
            marks["PEOPLE"] = ""
        if "ALL" in marks and words in (["things"], ["items"], ["stuff"], ["objects"]):
            words = []
        ordinal = marks.get("ORDINAL", "")
        return Phrase(
            words=tuple(words),
            context=tuple(context),
            marks=frozenset(marks),
            count=_number(marks["NUMBER"]) if "NUMBER" in marks and not ordinal else None,
            ordinal=_ordinal(ordinal) if ordinal else None,
            ordinal_word=ordinal,
        )

    def span(self, *tokens: Token | None) -> Time:
        parts = {token.type: str(token) for token in tokens if token}
        if "WHILE" in parts:
            return Time(A_WHILE)
        count = _number(parts["NUMBER"]) if "NUMBER" in parts else _VAGUE_COUNTS.get(parts.get("SOME", ""), 1)
        unit = parts.get("UNIT", "hours" if count < 1 else "minutes")
        return Time(turns=count) if unit.startswith("turn") else Time(count * _UNIT_MINUTES[unit[0]])

    def lasting(self, *spans: Time) -> Time:
        return Time(sum(span.minutes for span in spans), sum(span.turns for span in spans))

    def offset(self, *tokens: Token) -> int:
        *_, size, side = tokens
        length = {"half": 30, "quarter": 15}.get(size) or _number(size)
        return length if side == "past" else -length

    def clock(self, offset: int | None, *tokens: Token | None) -> Time:
        *figures, half = tokens
        numbers = [part for token in figures if token for part in token.replace(".", ":").split(":")]
        hour, past = _number(numbers[0]), _number(numbers[1]) if numbers[1:] else 0
        if hour > 24 or past > 59:
            raise ValueError("no such time")
        if half and "clock" not in half:
            hour = hour % 12 + (0 if half in ("am", "in the morning") else 12)
        is_exact = (half and "clock" not in half) or hour > 12 or numbers[0].startswith("0")
        until = (hour * 60 + past + (offset or 0)) % MINUTES_A_DAY
        return Time(until=until, cycle=MINUTES_A_DAY if is_exact else HALF_A_DAY)

    def moment(self, tomorrow: Token | None, time: Time | str = "morning") -> Time:
        if isinstance(time, str):
            time = Time(until=minutes(keyed("daytimes")[time]))
        return Time(until=time.until, cycle=time.cycle, tomorrow=bool(tomorrow))

    def until(self, moment: Time) -> Time:
        return moment


@cache
def grammar() -> Lark:
    file = str(GRAMMARS / "commands.lark")
    return Lark.open(file, parser="lalr", start=["nouns", "time"], transformer=_Meaning())


@lru_cache(512)
def _read(words: Words, start: str) -> Any:
    try:
        return grammar().parse(" ".join(words), start=start)
    except UnexpectedInput, ValueError:
        return None


def read_nouns(words: Words) -> Nouns | None:
    nouns: Nouns | None = _read(words, "nouns")
    return nouns


def read_time(words: Words) -> Time | None:
    time: Time | None = _read(words, "time")
    return time
