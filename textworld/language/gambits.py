"""Finds the everyday gambit that a line is most like, in meaning and in form."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from textworld.language import english
from textworld.language.encoder import Encoder
from textworld.language.frames import lacks_cue, without_preamble
from textworld.language.intent import Move, Question
from textworld.language.meaning.senses import meanings, senses, split
from textworld.story.fields import PLAYER
from textworld.story.speech import HOSTILE, Act
from textworld.story.stock import stock

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

NO_GAMBIT = "none"
LIKE_A_GAMBIT = 0.58
# Below this, the line must also share a word of substance with the gambit's examples.
PLAINLY_A_GAMBIT = 0.66
# This close, a line is the gambit itself, whatever else its words suggest.
THE_GAMBIT_ITSELF = 0.84
PULL_OF_THE_CENTRE, PULL_FADES_OVER = 0.6, 0.14
# Only the examples of this many gambits, those with the nearest centres, are looked at.
SHORTLIST = 40
# With no encoder, this share of words in common counts as no likeness at all.
CHANCE_OVERLAP = 0.3

_ASKING = frozenset(["who", "what", "where", "when", "why", "how", "which", "whose"])
_NEGATIONS = frozenset(["not", "never", "no", "nobody", "nothing"])
_PERSONS = {"i": "i", "my": "i", "you": "you", "your": "you"}
_OPPOSED = ({"i", "you"}, {"me", "you"})


class Form(NamedTuple):
    """What the encoder makes too little of: "I am hungry", "are you hungry" and "I am not hungry" are alike to it."""

    is_question: bool
    asks: str
    person: str
    is_negative: bool


def form_of(text: str) -> Form:
    words = split(without_preamble(text)) or [""]
    first, second = words[0], "".join(words[1:2])
    is_exclamation = first in ("what", "how") and (second in ("a", "an") or len(words) == 2)
    is_order = first in ("do", "have") and second not in ("you", "i", "we", "they", "people", "the")
    asks = first if first in _ASKING and not is_exclamation else ""
    is_question = bool(asks) or (english.is_auxiliary(first) and not is_order)
    person = next((_PERSONS[word] for word in words if word in _PERSONS), "me" if "me" in words else "")
    # "Are you not cold?" asks what "are you cold?" asks.
    return Form(
        is_question, asks, person, (bool(asks) or not is_question) and not _NEGATIONS.isdisjoint(words)
    )


def _unlikeness(one: Form, other: Form) -> float:
    persons = 0.12 if {one.person, other.person} in _OPPOSED else 0.04 * (one.person != other.person)
    mood = 0.14 if one.is_question != other.is_question else 0.05 * (one.asks != other.asks)
    return mood + persons + 0.27 * (one.is_negative != other.is_negative)


def examples() -> list[tuple[str, str]]:
    """Each example, after the name of its gambit."""
    table = stock("meaning/gambits")
    return [(name, line.strip()) for name, lines in table.items() for line in lines.split("|")]


class Gambits:
    def __init__(self, encoder: Encoder | None) -> None:
        import numpy as np

        self._names, self._lines = zip(*examples(), strict=True)
        self._encoder = encoder
        forms = [form_of(line) for line in self._lines]
        self._forms = list(dict.fromkeys(forms))
        self._form_numbers = np.array([self._forms.index(form) for form in forms])
        if not encoder:
            self._words = [frozenset(split(line)) for line in self._lines]
            return
        self._vectors = encoder.encode_all(self._lines)
        _, firsts, self._numbers = np.unique(self._names, return_index=True, return_inverse=True)
        sums = np.array([self._vectors[self._numbers == number].sum(axis=0) for number in range(len(firsts))])
        self._centres = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        self._pull = PULL_OF_THE_CENTRE * (np.array(self._names) != NO_GAMBIT)

    def nearest(self, text: str) -> tuple[str, float] | None:
        """A gambit's name and how like it the text is, from 0 to 1."""
        import numpy as np

        form = form_of(text)
        penalties = np.array([_unlikeness(form, other) for other in self._forms])[self._form_numbers]
        scores = self._likeness(text) - penalties
        best = int(scores.argmax())
        name, fit = self._names[best], min(float(scores[best]), 1.0)
        if name == NO_GAMBIT or fit < LIKE_A_GAMBIT:
            return None
        return (name, fit) if fit >= PLAINLY_A_GAMBIT or substance(text) & _substance_of(name) else None

    def _likeness(self, text: str) -> NDArray[np.floating]:
        """To each example. Short of a near copy, the centre of its gambit counts for more than it does."""
        import numpy as np

        if not self._encoder:
            said = frozenset(split(without_preamble(text)))
            shares = np.array([2 * len(said & words) / (len(said) + len(words)) for words in self._words])
            return np.asarray((shares - CHANCE_OVERLAP) / (1 - CHANCE_OVERLAP))
        vector = self._encoder.encode(text)
        centres = self._centres @ vector
        shared = centres[self._numbers]
        rows = np.flatnonzero((shared >= np.sort(centres)[-SHORTLIST]) | (self._pull == 0))
        own = np.zeros_like(shared)
        own[rows] = self._vectors[rows] @ vector
        distance = np.clip((THE_GAMBIT_ITSELF - own) / PULL_FADES_OVER, 0, 1)
        likeness: NDArray[np.floating] = own + self._pull * distance * (shared - own)
        return likeness


def _is_misread(move: Move, name: str, fit: float) -> bool:
    lists, asked = stock("shrugs"), move.question
    if name in lists["meant_as_said"] or move.target not in (None, PLAYER):
        return False
    if any(like >= max(fit, PLAINLY_A_GAMBIT) for like in move.sayings.values()):
        return False
    if move.act in ("farewell", "thank", "greet"):
        return fit >= THE_GAMBIT_ITSELF and name not in lists["courteous"] and not (asked or move.follow_up)
    if move.fact and move.fact.who == PLAYER and not move.about:
        return fit >= PLAINLY_A_GAMBIT
    if move.act == "flirt" or (move.errand and form_of(move.text).person == "i"):
        return fit >= PLAINLY_A_GAMBIT and not move.about
    is_loaded = (
        move.act in (*HOSTILE, "praise") or move.fact or move.handing or (asked and move.act == "offer")
    )
    return fit >= THE_GAMBIT_ITSELF and bool(is_loaded or (asked and (asked.fact or asked.kind == "self")))


def disarmed(move: Move) -> Move:
    """Takes an idiom as an idiom: "you can say that again" is no threat, and "may I sit here?" no errand."""
    is_bare = not (
        move.fact or move.argument or move.terms or move.identity or move.follow_up or move.handing
    )
    asks_after_them = move.question and move.question.kind == "wellbeing"
    if is_bare and not (move.evident or asks_after_them) and lacks_cue(move.text, move.act):
        question = move.question or (Question("other") if form_of(move.text).is_question else None)
        return replace(move, act="ask" if question else "tell", question=question, target=None)
    if not move.gambit or not _is_misread(move, *move.gambit):
        return move
    question = Question("other") if form_of(move.text).is_question else None
    act: Act = move.act if move.act in ("request", "offer") else "ask" if question else "tell"
    return Move(act, move.text, question=question, sayings=move.sayings, gambit=move.gambit)


@lru_cache(4096)
def substance(text: str) -> frozenset[str]:
    return meanings(sense for sense in senses(split(text)) if not sense.is_vague)


@cache
def _substance_of(name: str) -> frozenset[str]:
    return substance(stock("meaning/gambits")[name].replace("|", " "))


@cache
def gambits(encoder: Encoder | None) -> Gambits:
    return Gambits(encoder)
