"""What the act classifier sees of a move's wording."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from textworld.language.english import is_past
from textworld.language.speech import lexicon as lx
from textworld.language.speech.sentiment import ABUSE, FAMILIES

_NEGATIONS = lx.listed("not no never nothing nobody hardly")
_BEFORE_A_PLURAL = lx.listed("the many any these those your all")
_AFTER_A_DROPPED_I = lx.listed("agree say complain care be believe have argue hurt matter remember think")
_FUTURE = lx.listed("will shall going")


def is_question(words: Sequence[str]) -> bool:
    """By word order alone."""
    first, second, third = (*words, "", "", "")[:3]
    if first in lx.WH:
        is_exclaimed = first == "what" and second in ("a", "an")
        return not is_exclaimed and second not in lx.SUBJECTS and (first != "how" or third != "of")
    subject = third if second == "not" else second
    if first in ("do", "have"):
        is_plural = first == "do" and subject in _BEFORE_A_PLURAL and third.endswith("s") and len(words) > 3
        return is_plural or subject in ("i", "you", "we", "they", "people")
    if second == "not" and subject in _AFTER_A_DROPPED_I:
        return False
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
    frames = {
        "question": is_question(words),
        "hearer": not lx.HEARER.isdisjoint(words),
        "speaker": not lx.SPEAKER.isdisjoint(words),
        "negation": not _NEGATIONS.isdisjoint(words),
        "future": not _FUTURE.isdisjoint(words),
        "past": "<past>" in shapes or "was" in words,
    }
    true = [frame for frame, holds in frames.items() if holds]
    families = [name for name, members in FAMILIES.items() if not members.isdisjoint(words)]
    found += [f"<{one} {two}>" for at, one in enumerate(true) for two in true[at:]]
    found += [f"<{family} {frame}>" for family in families for frame in (family, *true)]
    return list(dict.fromkeys(found))


_SHAPES = {
    "<abuse>": ABUSE,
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
