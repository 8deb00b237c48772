"""The act of one move: a linear classifier weighs its meaning and its words, and rules bound the choice."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, cast, get_args

from textworld.language.english import is_past
from textworld.language.speech import lexicon as lx
from textworld.story.paths import STOCK
from textworld.story.speech import HOSTILE, Act

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder, Vectors

EXAMPLES = STOCK / "acts"
WEIGHTS = EXAMPLES / "weights.npz"
DEED = "deed"
"""A class beside the acts, for what is meant for the game and not for a hearer: "juggle the keys"."""
CLASSES: tuple[str, ...] = (*get_args(Act), DEED)

HOSTILE_FROM = 0.5
"""The chance below which a line is not taken as hostile."""
UNMARKED_HOSTILE_FROM = 0.8
"""The same, for a line with no word of abuse in it."""
SURE_FROM = 0.85
"""The chance below which a hostile reading is doubtful."""

_NEGATIONS = lx.listed("not no never nothing nobody hardly")
_ASKS_NOTHING = ("tell", "agree", "disagree", "other", "introduce", "promise", "accuse", DEED)


@dataclass(frozen=True)
class Judgement:
    act: Act
    chance: float
    doubtful: bool = False
    is_deed: bool = False


@dataclass(frozen=True)
class Model:
    rows: dict[str, int]
    """The row of each feature."""
    meaning: Vectors
    with_meaning: Vectors
    """The weights of the features beside the encoder's vector."""
    alone: Vectors
    """Their weights when there is no encoder."""


@cache
def model() -> Model:
    import numpy as np

    with np.load(WEIGHTS) as file:
        rows = {name: row for row, name in enumerate(file["features"].tobytes().decode().split("\n"))}
        return Model(rows, *(file[name].astype(np.float32) for name in ("meaning", "with_meaning", "alone")))


def is_question(words: Sequence[str]) -> bool:
    """By word order alone."""
    first, second, third = (*words, "", "", "")[:3]
    if first in lx.WH:
        is_exclaimed = first == "what" and second in ("a", "an")
        return not is_exclaimed and second not in lx.SUBJECTS and (first != "how" or third != "of")
    subject = third if second == "not" else second
    if first in ("do", "have"):
        return subject in ("i", "you", "we", "they", "people")
    return first in lx.AUXILIARIES and bool(subject) and subject not in lx.ORDERS


def features(words: Sequence[str], names: Collection[str] = ()) -> list[str]:
    """Words, pairs of words, and a few facts of structure."""
    general = [
        "<name>" if word in names or word in lx.GIVEN_NAMES else "<number>" if word.isdigit() else word
        for word in words
    ]
    shapes = [_shape(word) for word in general]
    found = ["<any>", f"<length {min(len(words), 4)}>", *general]
    for run in (general, shapes):
        found += [f"{one} {two}" for one, two in pairwise(["<start>", *run, "<end>"])]
    found += [" ".join(["<start>", *run[:count]]) for run in (general, shapes) for count in (2, 3)]
    facts = {
        "question": is_question(words),
        "hearer": not lx.HEARER.isdisjoint(words),
        "negation": not _NEGATIONS.isdisjoint(words),
        "slight": not lx.SLIGHTS.isdisjoint(words),
        "obscenity": not lx.OBSCENITIES.isdisjoint(words),
    }
    true = [fact for fact, holds in facts.items() if holds]
    found += [f"<{one} {two}>" for at, one in enumerate(true) for two in true[at:]]
    return list(dict.fromkeys(found))


_SHAPES = {
    "<abuse>": lx.SLIGHTS | lx.OBSCENITIES,
    "<wh>": lx.WH,
    "<be>": lx.BE,
    "<modal>": lx.MODALS,
    "<auxiliary>": lx.AUXILIARIES,
    "<determiner>": lx.listed("a an the this that some"),
    "<third>": lx.listed("<name> he she they him her them"),
    "<preposition>": lx.PREPOSITIONS | lx.PARTICLES,
    "<adverb>": lx.ADVERBS - _NEGATIONS,
    "<order>": lx.ORDERS,
}
_KEPT = lx.HEARER | lx.SPEAKER | _NEGATIONS | lx.CONJUNCTIONS | lx.INTERJECTIONS | {"it"}


def _shape(word: str) -> str:
    shape = next((shape for shape, members in _SHAPES.items() if word in members), None)
    return shape or (word if word in _KEPT else "<past>" if is_past(word) else "<word>")


def chances(text: str, encoder: Encoder | None, names: Collection[str] = ()) -> dict[str, float]:
    import numpy as np

    trained = model()
    rows = [trained.rows[name] for name in features(text.split(), names) if name in trained.rows]
    if encoder:
        scores = trained.with_meaning[rows].sum(axis=0) + encoder.encode(text) @ trained.meaning
    else:
        scores = trained.alone[rows].sum(axis=0)
    odds = np.exp(scores - scores.max())
    return dict(zip(CLASSES, (odds / odds.sum()).tolist(), strict=True))


def judge(text: str, encoder: Encoder | None, names: Collection[str] = ()) -> Judgement:
    """The act of a move's text, which ends in a question mark if one was typed."""
    bare = text.rstrip("?")
    words = bare.split()
    likely = chances(bare, encoder, names)
    if bare != text or (is_question(words) and len(words) > 2):
        for act in _ASKS_NOTHING:
            if act != "accuse" or bare != text:
                likely["ask"] += likely.pop(act)
    hostile = {act: likely.pop(act, 0.0) for act in HOSTILE}
    hostility = sum(hostile.values())
    if hostility >= _hostile_from(words):
        return Judgement(max(hostile, key=hostile.__getitem__), hostility, hostility < SURE_FROM)
    best = max(likely, key=likely.__getitem__)
    return Judgement("request" if best == DEED else cast(Act, best), likely[best], is_deed=best == DEED)


def _hostile_from(words: Sequence[str]) -> float:
    is_abusive = not (lx.SLIGHTS.isdisjoint(words) and lx.OBSCENITIES.isdisjoint(words))
    is_aimed = not lx.HEARER.isdisjoint(words)
    return HOSTILE_FROM if is_abusive or (is_aimed and not is_question(words)) else UNMARKED_HOSTILE_FROM
