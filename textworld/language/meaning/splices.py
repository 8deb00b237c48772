"""Finds the clauses that a player has run together: "Omar didn't take it, Lisa did"."""

from collections.abc import Sequence
from dataclasses import replace

from textworld.language import english
from textworld.language.intent import Move
from textworld.language.meaning.clauses import INTRODUCTION
from textworld.language.meaning.phrase import Phrase
from textworld.language.speech import lexicon as lx

_OPENERS = lx.SUBJECTS | lx.listed("PERSON that there")


def recut(moves: Sequence[Move]) -> list[Move]:
    """A tale goes with the sentence that disowns it, and a reason apart from the plea that follows it."""
    found: list[Move] = []
    for move in moves:
        phrase = Phrase.of(move.text.rstrip("?"))
        if found and phrase.fits("<disowning>") and Phrase.of(found[-1].text).has("<says>|<putting_about>"):
            found[-1] = Move("tell", f"{found[-1].text} {phrase.text}", found[-1].tone)
        elif move.act == "persuade" and (parts := phrase.fits("{reason:* * * …} [so] {plea:why not * …}")):
            found += [replace(move, text=parts["reason"].text), replace(move, text=parts["plea"].text)]
        else:
            found.append(move)
    return found


def spliced(phrase: Phrase) -> list[Phrase]:
    """Each clause that could stand by itself, without the word that joins it on."""
    start = len(phrase) - len(phrase.after(INTRODUCTION))
    for at in range(start + 2, len(phrase) - 1):
        if (
            phrase.shapes[at] in _OPENERS
            and _opens_a_clause(phrase[at:])
            and _is_whole(phrase[start:at], phrase.shapes[at])
        ):
            return [phrase[:at].without("<joint>+ $"), *spliced(phrase[at:])]
    return [phrase]


def _opens_a_clause(rest: Phrase) -> bool:
    verb = next((word for word in rest.shapes[1:] if not english.is_adverb(word)), "")
    if rest.first in ("it", "that", "there"):
        return verb in lx.AUXILIARIES
    return english.is_finite(verb) or (rest.first in ("i", "we") and verb not in lx.CONJUNCTIONS)


def _is_whole(before: Phrase, following: str) -> bool:
    bare = before.without("<joint>+ $")
    has_a_verb = any(map(english.is_finite, bare.shapes[1:])) or bare.has("^ (i|you|we|they) *")
    is_waiting = bare.has("<embedding> $") or bare.fits(
        "<disbelief>|<not_telling>|<unfinished>|<disbelief> that"
    )
    is_cleft = following == "that" and bare.has("<be> [not] (<p>|the *) $")
    return has_a_verb and not (is_cleft or is_waiting)
