"""The act of one move: the classifier weighs its meaning and its words, and rules bound the choice."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import cast

from textworld.language.encoder import Encoder
from textworld.language.english import is_past, is_present
from textworld.language.speech import lexicon as lx
from textworld.language.speech.classifier import DEED, chances
from textworld.language.speech.features import is_question
from textworld.language.speech.sentiment import ABUSE, HOSTILE_WORDS, UNKIND, WRONGS
from textworld.story.speech import HOSTILE, Act

# The chance from which a move is taken as hostile, by what else shows it to be.
ABUSIVE_FROM = 0.35
HARSH_FROM = 0.5
UNMARKED_FROM = 0.75
OF_ONESELF_FROM = 0.95
SURE_FROM = 0.85
"""The chance below which a hostile reading is doubtful."""
SWEARING_BELOW = 0.4
"""An obscene line that is no other act by this chance may be meant as an insult, so the hearer asks."""

_ASKS_NOTHING = ("tell", "agree", "disagree", "other", "introduce", "promise", "accuse", DEED)
_FAULTS = (lx.SLIGHTS | WRONGS | UNKIND) - {"joke", "nobody"}
_ASKS_A_FACT = re.compile(r"(?:how (?:much|many)|where|when|who|what time) (?!(?:did|have|were) you)")
_DENIAL = re.compile(
    r"^(?:you are (?:not|no)(?: an?)? <abuse>$|i (?:do not (?:think|believe)|am not saying|never said) you )"
)


@dataclass(frozen=True)
class Judgement:
    act: Act
    chance: float
    doubtful: bool = False
    deed: float = 0.0
    """The chance that it is meant for the game and not for a hearer."""


def judge(text: str, encoder: Encoder | None, names: Collection[str] = ()) -> Judgement:
    """The act of a move's text, which ends in a question mark if one was typed."""
    bare = text.rstrip("?")
    words = bare.split()
    likely = chances(bare, encoder, names)
    if bare != text or (is_question(words) and len(words) > 2):
        for act in _ASKS_NOTHING:
            if act != "accuse" or HOSTILE_WORDS.isdisjoint(words) or _ASKS_A_FACT.match(bare):
                likely["ask"] += likely.pop(act)
    if lx.WH.intersection(words[-1:]) and len(words) > 2 and words[0] == "you":
        return Judgement("ask", 1.0)
    hostile = {act: likely.pop(act, 0.0) for act in HOSTILE}
    hostility = sum(hostile.values())
    if hostility >= _hostile_from(words):
        is_doubtful = hostility < SURE_FROM or HOSTILE_WORDS.isdisjoint(words)
        return Judgement(max(hostile, key=hostile.__getitem__), hostility, is_doubtful)
    best = max(likely, key=likely.__getitem__)
    if likely[best] < SWEARING_BELOW and len(words) > 2 and not lx.OBSCENITIES.isdisjoint(words):
        return Judgement("insult", hostility, doubtful=True)
    act = _if_spoken(words) if best == DEED else cast(Act, best)
    return Judgement(act, likely[best], deed=likely.get(DEED, 0.0))


def _if_spoken(words: Sequence[str]) -> Act:
    """The act of what sounds like a deed, should it turn out to be said to someone."""
    if words[0] in lx.ORDERS:
        return "request"
    if len(words) == 1:
        return "other"
    return "tell" if is_past(words[1]) or (is_present(words[1]) and len(words) > 2) else "request"


def _hostile_from(words: Sequence[str]) -> float:
    is_aimed = not lx.HEARER.isdisjoint(words)
    if _DENIAL.search(" ".join("<abuse>" if word in _FAULTS else word for word in words)):
        return math.inf
    if not is_aimed and (words[:2] in (["i", "am"], ["i", "feel"], ["i", "was"]) or words[:1] == ["my"]):
        return OF_ONESELF_FROM
    if not ABUSE.isdisjoint(words) and (is_aimed or lx.SPEAKER.isdisjoint(words)):
        return ABUSIVE_FROM
    return UNMARKED_FROM if HOSTILE_WORDS.isdisjoint(words) else HARSH_FROM
