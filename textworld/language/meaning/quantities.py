"""Times and sums of money."""

import re
from functools import cache
from itertools import groupby

from textworld.language.meaning.names import words_of
from textworld.language.meaning.phrase import Phrase
from textworld.language.meaning.senses import stem
from textworld.story.fields import MINUTES_A_DAY, minutes
from textworld.story.stock import stock
from textworld.world.world import World

LARGEST_SUM = 10**9
_CLOCK = re.compile(r"(\d{1,2})(?:[:.](\d\d))?(am|pm)?")
_MONEY = ("coin", "gold", "silver", "crown", "pound", "dollar", "shilling", "penny", "pence", "buck", "quid")
_AFTER_A_SUM = (
    ",",
    ".",
    "?",
    "!",
    "for",
    "if",
    "to",
    "and",
    "then",
    "is",
    "it",
    "instead",
    "now",
    "do",
    "be",
)
_BEFORE_AN_HOUR = ("at", "until", "till", "by", "before", "after", "past", "day", "is")


@cache
def _numbers() -> dict[str, int]:
    names = stock("english")["numbers"]
    tens = {name: 10 * at for at, name in enumerate(names["tens"]) if name}
    return {name: at for at, name in enumerate(names["units"])} | tens | {"dozen": 12, "couple": 2, "few": 3}


def number_in(words: list[str]) -> int | None:
    """The first number, in words or in figures."""
    total: int | None = None
    for word in words:
        figures = word.replace(",", "")
        if figures.isdecimal() and total is None:
            total = int(figures[:12])
        elif word in _numbers():
            total = (total or 0) + _numbers()[word]
        elif word in ("hundred", "thousand", "million"):
            total = (total or 1) * {"hundred": 100, "thousand": 1000, "million": 10**6}[word]
        elif total is not None and word != "and":
            break
    return total and min(total, LARGEST_SUM)


def _units(world: World) -> set[str]:
    return {stem(word) for name in (*world.story.currency, *_MONEY) for word in words_of(name)[-1:]}


def sums_in(world: World, text: str) -> list[int]:
    """Each number that counts money, or that counts nothing else and is no hour."""
    words, units, sums = [*re.findall(r"[\w']+|[,.?!]", text), "."], _units(world), []
    for is_number, group in groupby(range(len(words)), lambda at: number_in([words[at]]) is not None):
        places = list(group)
        run, before, after = (
            [words[at] for at in places],
            words[places[0] - 1],
            words[(places[-1] + 1) % len(words)],
        )
        is_bare = (
            after in _AFTER_A_SUM and before not in _BEFORE_AN_HOUR and run[0] not in ("one", "few", "couple")
        )
        if is_number and (stem(after) in units or is_bare):
            sums.append(number_in(run) or 0)
    return sums


def sum_in(world: World, phrase: Phrase) -> int | None:
    """An amount of money: "five crowns", "a coin", or a number with nothing else that it could count."""
    units = _units(world)
    words = timeless(phrase).shapes
    for at, word in enumerate(words):
        if stem(word) in units:
            count = number_in(words[max(at - 4, 0) : at])
            return 1 if count is None and words[at - 1 : at] == ["a"] else count
    is_bare = any(
        number_in([word]) and after in ("", "for", "if", "to", "and", "then")
        for word, after in zip(words, [*words[1:], ""], strict=False)
    )
    return number_in(words) if is_bare and "one" not in words else None


def timeless(phrase: Phrase) -> Phrase:
    return phrase.without("<time>")


def time_in(world: World, phrase: Phrase, *, ahead: bool) -> int | None:
    """The time that is named: its next coming if `ahead`, else its last."""
    if not phrase.has("<time>"):
        return None
    if found := phrase.around("(in|within) <span>|<span> ago"):
        span = found[1]
        unit = {"m": 1, "h": 60, "d": MINUTES_A_DAY}[span["unit"].first[:1] or "m"]
        length = 30 if span["half"] else (number_in(span["count"].shapes) or 1) * unit
        return world.now + (-length if phrase.has("ago") else length)
    hours = stock("meaning/words")["hours"]
    named = [minutes(hours[word]) for word in hours if word in phrase.shapes]
    candidates = _on_the_clock(phrase) or named[:1]
    if not candidates:
        return world.now + (MINUTES_A_DAY if phrase.has("tomorrow") else 0) if ahead else None
    if len(candidates) > 1 and phrase.has("morning|afternoon|evening|night|tonight"):
        candidates = [candidates[0] if phrase.has("morning") else candidates[1]]
    midnight = world.now - world.time_of_day
    days = (1,) if phrase.has("tomorrow") else (-1,) if phrase.has("yesterday|last") else (-1, 0, 1)
    times = [midnight + day * MINUTES_A_DAY + time for day in days for time in candidates]
    return min(times, key=lambda time: ((time < world.now) == ahead, abs(time - world.now)))


def _on_the_clock(phrase: Phrase) -> list[int]:
    """Minutes past midnight: two of them, where morning or evening is not said."""
    found = phrase.around("<clock>")
    if not found:
        return []
    parts = found[1]
    clock = _CLOCK.fullmatch(parts["hour"].first)
    hour = int(clock[1]) if clock else number_in(parts["hour"].shapes) or 0
    past = 30 if parts["half"] else number_in([(clock and clock[2]) or parts["past"].first]) or 0
    half = (clock and clock[3]) or parts["side"].first.replace(".", "")
    if hour > 23 or past > 59:
        return []
    shifts = (hour // 12,) if hour > 12 else (0,) if half == "am" else (1,) if half == "pm" else (0, 1)
    return [(hour % 12 + 12 * shift) * 60 + past for shift in shifts]
