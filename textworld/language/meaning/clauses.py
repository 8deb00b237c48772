"""Takes a statement apart: how it is introduced, whether it is denied, and who is said to have done what."""

from dataclasses import dataclass, field, replace

from textworld.language import english
from textworld.language.meaning.phrase import PERSON, Phrase, Token
from textworld.language.meaning.senses import GRAMMAR
from textworld.story.stock import stock

INTRODUCTION = "(<opening> [that (?!is|was)])+"


@dataclass(frozen=True)
class Clause:
    subject: Token | None
    """The person whom it is about, if it opens with one."""
    predicate: Phrase
    """The rest, in the active voice, with no negation."""
    holds: bool = True
    source: str | None = None
    said: Phrase = field(default_factory=Phrase)
    """The statement as it was put, without what introduced it."""

    def readings(self) -> list["Clause"]:
        """Itself, and what it comes to if it is an idiom of denial: "is never sober" is "is a drunk"."""
        for form, meaning in stock("meaning/words")["opposites"].items():
            if self.predicate.fits(form):
                return [self, replace(self, predicate=Phrase.of(meaning), holds=not self.holds)]
        return [self]


def is_participle(word: str) -> bool:
    return english.is_past(word) or word in english.words("participles")


def statement_in(phrase: Phrase) -> Clause | None:
    """What a phrase asserts. None for a supposition."""
    phrase = phrase.without("[but|and] <secrecy> [but]").without("<tag> $").after(INTRODUCTION)
    if phrase.has("<supposing>") or phrase.fits("<not_telling> …"):
        return None
    source = None
    if parts := phrase.fits("<report>"):
        rest = parts["rest"].after(INTRODUCTION)
        if rest.first in (PERSON, "you", "i", "the", "it", "there", "he", "she") or rest.ref():
            source, phrase = parts["source"].id("person"), rest
    believed = phrase.after("<disbelief> [that]")
    clause = clause_of(believed)
    return replace(clause, holds=clause.holds == (len(believed) == len(phrase)), source=source)


def clause_of(phrase: Phrase) -> Clause:
    if parts := phrase.fits("<witnessed>"):
        phrase = parts["rest"]
    phrase = phrase[:2] + phrase[2:].before("<aside>")
    if parts := phrase.fits("{rest} not (PERSON|me|you)"):
        phrase = parts["rest"] if len(parts["rest"]) > 2 else phrase
    positive = phrase.without("<negation>")
    holds = len(positive) == len(phrase) or phrase.has("(not|never) (deny|stop|stops|stopped|help|only)")
    if parts := positive.fits("{who} (<be>|has been) (innocent|cleared) of {did}"):
        positive, holds = parts["who"] + parts["did"], not holds
    active = _in_active_order(positive)
    opening = active.tokens[0] if active else Token("")
    if opening.person or opening.text in ("you", "your", "he", "she"):
        is_owner = opening.text in ("my", "your", "his", "her") and not opening.is_named
        return Clause(opening, Phrase.of("'s" * is_owner) + active[1:], holds, said=phrase)
    return Clause(None, active, holds, said=phrase)


def _in_active_order(phrase: Phrase) -> Phrase:
    phrase = phrase.after("that (?=PERSON)")
    if parts := phrase.fits("<reordered>"):
        return parts["who"] + parts["did"]
    if (parts := phrase.fits("<passive>")) and is_participle(parts["verb"].first):
        return parts["who"] + parts["verb"] + parts["done"] + parts["how"] + parts["more"]
    if parts := phrase.fits("{who:PERSON} and {whom:PERSON} {be:are|were|have} {did}"):
        verb = {"are": "is", "were": "was", "have": "has"}[parts["be"].first]
        return (
            parts["who"]
            + Phrase.of(verb)
            + parts["did"].without("together")
            + Phrase.of("with")
            + parts["whom"]
        )
    parts = phrase.fits("{role:(the|our|your) …} {be:<be>} <agent>")
    if parts and not GRAMMAR.issuperset(parts["role"].shapes):
        return parts["who"] + parts["be"] + parts["role"]
    return phrase
