"""Whether a line picks one of a choice's options: by its words, which needs no model, or by its meaning."""

import re
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches

from textworld.story.plot import Option, Quibble
from textworld.story.stock import stock

TYPO_LIKENESS = 0.82
NEGATION_REACH = 5
LIKE_AN_ANSWER, CLEAR_LEAD, FEWEST_WORDS = 0.7, 0.04, 2
SOMEWHAT_LIKE = 0.36
STRAY_WORDS = 3
"""How many other words a line may have, once one of them shows that it is choosing."""

type Likeness = Callable[[str], Mapping[str, float]]
"""How like each example a text is."""


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?|[,;.!]", re.sub(r"'s\b", "", text.lower().replace("’", "'")))


def _listed(kind: str) -> list[str]:
    listed: list[str] = stock("choosing")[kind]
    return listed


def _has(kind: str, text: str) -> bool:
    return re.search("|".join(_listed(kind)), " ".join(_words(text))) is not None


def is_delaying(line: str) -> bool:
    """The player means to find out more, or only sympathises."""
    return _has("delaying", line)


def message_in(line: str, names: Collection[str]) -> str:
    """A line without "tell her that", or a name by which it calls someone."""
    for called in (re.match(r"(\w+), +(?=\w)", line), re.search(r", *(\w+)[.!]?$", line)):
        line = line.replace(called[0], "", 1) if called and called[1].lower() in names else line
    return re.sub(_listed("relaying")[0], "", line, flags=re.IGNORECASE)


def _mended(words: list[str], names: list[str]) -> list[str]:
    """A slip in one of the few words of a terse answer is put right."""
    if len(words) > 4:
        return words
    known = {*_listed("filler"), *_listed("choosing"), *names}
    return [
        word if word in known else (get_close_matches(word, names, 1, TYPO_LIKENESS) or [word])[0]
        for word in words
    ]


def _negates(word: str) -> bool:
    return word in _listed("negating") or word.endswith("n't")


def _is_negated(before: list[str]) -> bool:
    clause = re.split(r"[,;.!]", " ".join(before[-NEGATION_REACH:]))[-1].split()
    is_excepted = clause[-2:] in (["anyone", "but"], ["anything", "but"], ["down", "with"])
    return is_excepted or any(map(_negates, clause))


def _mentions(words: list[str], phrases: list[tuple[list[str], str]]) -> tuple[dict[str, bool], list[str]]:
    """Whether each option that is named is wanted, and the words that name none."""
    wanted: dict[str, bool] = {}
    rest: list[str] = []
    place = since = 0
    while place < len(words):
        found = next(((each, id) for each, id in phrases if words[place : place + len(each)] == each), None)
        if found:
            wanted.setdefault(found[1], not _is_negated(words[since:place]))
            place = since = place + len(found[0])
        else:
            rest.append(words[place])
            place += 1
    return wanted, [word for word in rest if word[0].isalnum()]


def _by_place(bare: list[str], options: Mapping[str, Option]) -> str | None:
    for id, names in zip(options, stock("choosing")["places"], strict=False):
        if len(bare) == 1 and bare[0] in names:
            return id
    return None


def _by_yes_or_no(words: list[str], options: Mapping[str, Option]) -> str | None:
    opening = re.split(r" [,;.!]", " ".join(words))[0].removesuffix(" please")
    return next((id for id, each in options.items() if each.answer and opening in _listed(each.answer)), None)


def _phrases(options: Mapping[str, Option]) -> list[tuple[list[str], str]]:
    """The longest first."""
    phrases = [
        (words, id)
        for id, option in options.items()
        for name in (id.replace("_", " "), *option.words)
        if (words := _words(name))
    ]
    return sorted(phrases, key=lambda phrase: -len(phrase[0]))


def pick_option(line: str, options: Mapping[str, Option], takes_yes_or_no: bool = True) -> str | None:
    """The option that a line picks. A question, a command or a passing mention picks none."""
    phrases = _phrases(options)
    words = _mended(_words(line), [each[0] for each, _ in phrases if len(each) == 1])
    wanted, rest = _mentions(words, phrases)
    if " ".join(words[:2]) in _listed("journeys"):
        return None
    is_asking = "?" in line and bool(rest) and not set(rest) & set(_listed("choosing"))
    if not words or is_asking or (rest[:1] == words[:1] and words[0] in _listed("otherwise")):
        return None
    stray = [word for word in rest if word not in _listed("filler") and not _negates(word)]
    if not wanted:
        plain = _by_yes_or_no(words, options) if takes_yes_or_no else None
        return plain or _by_place(
            [word for word in stray if word not in _listed("choosing")] or rest, options
        )
    is_deliberate = set(rest) & set(_listed("choosing"))
    unexplained = [word for word in stray if word not in is_deliberate and not word.endswith("ly")]
    # Where there are examples, a wordy line is better judged by its meaning.
    allowed = 0 if not is_deliberate else 1 if any(each.heard for each in options.values()) else STRAY_WORDS
    if len(unexplained) > allowed:
        return None
    picked = [id for id, is_wanted in wanted.items() if is_wanted]
    others = [id for id in options if id not in wanted]
    if not picked and not unexplained:
        picked = [id for id in others if len(others) == 1 or options[id].answer == "no"]
    return picked[0] if len(picked) == 1 else None


def _is_negative(text: str) -> bool:
    """A question is not: "can't I?" asks the same as "can I?"."""
    return not text.endswith("?") and any(map(_negates, _words(text)))


def _likest(text: str, options: Mapping[str, Option | Quibble], likeness: Likeness) -> str | None:
    # An encoder hardly tells "I will pay" from "I won't pay".
    fits = {each: fit for each, fit in likeness(text).items() if _is_negative(each) == _is_negative(text)}
    best = {
        id: max((fits.get(each, 0) for each in option.heard), default=0) for id, option in options.items()
    }
    first, second, *_ = [*sorted(best.values(), reverse=True), 0.0]
    return max(best, key=best.__getitem__) if first >= max(LIKE_AN_ANSWER, second + CLEAR_LEAD) else None


def _resolved(sentence: str, options: Mapping[str, Option], likeness: Likeness) -> str | None:
    words = _words(sentence)
    if not _has("resolving", sentence) or is_delaying(sentence):
        return None
    wanted, _ = _mentions(words, _phrases(options))
    if _is_negative(sentence):
        refusals = [id for id, option in options.items() if option.answer == "no"]
        is_refusal = _has("refusing", sentence) and not any(wanted.values())
        return refusals[0] if refusals and is_refusal else None
    fits = likeness(sentence)
    best = {
        id: max(fits.get(each, 0) for each in (option.label, *option.heard)) for id, option in options.items()
    }
    likest = max(best, key=best.__getitem__)
    named = [id for id, is_wanted in wanted.items() if is_wanted]
    # Neither a word nor a likeness is enough, but they are when they agree.
    picked = named[0] if len(named) == 1 else likest if likest in named else None
    if picked and not options[picked].heard:
        return picked
    return picked if picked and best[picked] >= max(SOMEWHAT_LIKE, best[likest] - CLEAR_LEAD) else None


def pick_by_resolve(line: str, options: Mapping[str, Option], likeness: Likeness) -> str | None:
    """The one that a line names while saying what the player will do: "tell her I'll pay the twenty"."""
    clauses = [each for each in re.split(r"(?<=[.!?;])\s+|,? (?:but|so) ", line) if not each.endswith("?")]
    return next(filter(None, (_resolved(each, options, likeness) for each in reversed(clauses))), None)


def pick_by_meaning(
    line: str, options: Mapping[str, Option | Quibble], likeness: Likeness, may_ask: bool = False
) -> str | None:
    """The one with an example that a sentence of the line clearly means the same as. The last counts most."""
    words = _words(line)
    is_errand = " ".join(words[:2]) in _listed("journeys") or words[:1] in (["x"], ["examine"], ["ask"])
    if len(words) < FEWEST_WORDS or is_errand or not any(each.heard for each in options.values()):
        return None
    sentences = [
        each for each in re.split(r"(?<=[.!?])\s+", line.strip()) if may_ask or not each.endswith("?")
    ]
    return next(filter(None, (_likest(each, options, likeness) for each in reversed(sentences))), None)
