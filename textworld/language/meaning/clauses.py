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
    is_retold: bool = False
    """It was brought in as news: "did you know that…"."""

    def readings(self) -> list[Clause]:
        """Itself, and what it comes to if it is an idiom of denial: "is never sober" is "is a drunk"."""
        for form, meaning in stock("meaning/words")["opposites"].items():
            if self.predicate.fits(form):
                return [self, replace(self, predicate=Phrase.of(meaning), holds=not self.holds)]
        if parts := self.predicate.fits("<tampered_with>"):
            return [self, replace(self, predicate=parts["verb"] + Phrase.of("the") + parts["what"])]
        if parts := self.predicate.fits("<indulging> {what}"):
            return [self, replace(self, predicate=Phrase.of("is always at") + parts["what"])]
        # In "crept upstairs and took it", either deed may be the point.
        parts = self.predicate.fits(
            "{first} (and|who|rather than|when|while|after|before) [then|he|she] {second}"
        )
        if not parts:
            return [self]
        is_a_deed = english.is_finite(parts["second"].first) and (
            parts["first"].has("<be>") or not self.predicate.has("who")
        )
        halves = [
            parts["first"],
            *[parts["second"]] * (is_a_deed and not self.predicate.has("when|while|after|before")),
        ]
        return [self, *(replace(self, predicate=half) for half in halves if self.subject)]


def is_participle(word: str) -> bool:
    return english.is_past(word) or word in english.words("participles")


def statement_in(phrase: Phrase) -> Clause | None:
    """What a phrase asserts. None for a supposition."""
    is_retold = phrase.has("<as_news>|<secrecy>")
    phrase = phrase.without("[but|and] <secrecy> [but]").without("<tag> $").after(INTRODUCTION)
    if (tagged := phrase.fits("<with_a_tag>")) and not tagged["rest"].has("<says> it $|(but|and) it $"):
        phrase = tagged["rest"]
    if phrase.has("<supposing>") or phrase.fits("<not_telling> …"):
        return None
    if lie := phrase.fits("<giving_the_lie>"):
        clause = clause_of(lie["rest"])
        return replace(clause, holds=not clause.holds)
    source = None
    if parts := phrase.fits("<report>"):
        rest = parts["rest"].after(INTRODUCTION)
        if rest.first in (PERSON, "you", "i", "the", "it", "there", "he", "she") or rest.ref():
            source, phrase = parts["source"].id("person"), rest
    if (parts := phrase.fits("<vouching>")) and not parts["lead"].has(
        "<negation>|<wh>|<disbelief>|<unvouched>"
    ):
        phrase = parts["rest"] if english.is_finite(parts["verb"].first) else phrase
    believed = phrase.after("<disbelief> [that]")
    clause = clause_of(believed)
    return replace(
        clause, holds=clause.holds == (len(believed) == len(phrase)), source=source, is_retold=is_retold
    )


def clause_of(phrase: Phrase) -> Clause:
    if parts := phrase.fits("<witnessed>"):
        phrase = parts["rest"] or Phrase.of("there was") + parts["sight"]
        phrase = phrase[:1] + Phrase.of("was" * phrase.has("^ <p> (in|at|near|*ing)")) + phrase[1:]
    phrase = phrase.without(
        "for nothing $|certainly|definitely|obviously|clearly|surely|probably|actually|apparently|honestly"
    )
    phrase = phrase.after("unlike PERSON")
    if found := phrase.around("anything but"):
        phrase = found[0] + Phrase.of("not") + found[2]
    phrase = _from_the_subject(phrase.without("^ (nobody|no one) but|nothing but"))
    phrase = phrase[:2] + phrase[2:].before("<aside>")
    if parts := phrase.fits("{rest} not (PERSON|me|you)"):
        phrase = parts["rest"] if len(parts["rest"]) > 2 and not parts["rest"].has("<be> $") else phrase
    phrase = phrase.without("(can not|cannot|never|will not) (stop|stops|stopped|help) (?=*ing)|not only")
    if found := phrase.around("(can not|cannot|never|will not) <abstaining>"):
        phrase = found[0] + Phrase.of("is always at") + found[1]["what"] + found[2]
    phrase = _without_a_later_denial(phrase.after("not PERSON [but] (?=PERSON)"))
    if found := phrase.around("(can not|cannot|could not) (stand|bear|abide|stomach)"):
        phrase = found[0] + Phrase.of("is afraid of" if found[2].has("^ the sight") else "hates") + found[2]
    if (found := phrase.around("real|genuine|true (?!$)")) and found[0].has(
        "<negation> [*ing] [his|her|a|the] $"
    ):
        phrase = found[0].without("<negation>") + Phrase.of("false") + found[2]
    positive = phrase.without("<negation>")
    holds = len(positive) == len(phrase)
    if parts := positive.fits(
        "{who} (<be>|has been) (innocent|cleared|(wrongly|falsely) (accused|suspected)) of {did}"
    ):
        positive, holds = parts["who"] + parts["did"], not holds
    active = _in_active_order(positive)
    opening = active.tokens[0] if active else Token("")
    if opening.person or opening.text in ("you", "your", "he", "she"):
        is_owner = opening.text in ("my", "your", "his", "her") and not opening.is_named
        return Clause(opening, Phrase.of("'s" * is_owner) + active[1:], holds, said=phrase)
    return Clause(None, active, holds, said=phrase)


def _without_a_later_denial(phrase: Phrase) -> Phrase:
    """A negation reaches no further than its own clause: "fled and never came back" denies no flight."""
    found = phrase[2:].around("<later_denial>")
    first = phrase[:2] + found[0] if found else phrase
    is_its_own = (
        found
        and not first.has("<negation>|^ it <be>|<aux> [*ly|also|just|still] $")
        and any(map(english.is_finite, first.shapes[1:]))
    )
    return first if is_its_own else phrase


def _from_the_subject(phrase: Phrase) -> Phrase:
    """Without what leads up to a name: "that villain Hugo…", "during the war Hugo…"."""
    phrase = phrase.after("PERSON (?=PERSON *)")
    parts = phrase.fits("{lead} {who:PERSON} [himself|herself] {rest}")
    if (
        not parts
        or any(map(english.is_finite, parts["lead"].shapes[1:]))
        or parts["lead"].has("<p>|<wh>|if|^ (<order>|find|ask|tell)")
    ):
        return phrase
    is_object = parts["lead"].has(
        "(of|to|with|for|by|from|about|than|and|not|<aux>) $|^ (*ed|took|stole|saw)"
    )
    verb = next((word for word in parts["rest"].shapes if not english.is_adverb(word)), "")
    if is_object or not english.is_finite(verb):
        return phrase
    return (
        parts["who"] + parts["rest"] + parts["lead"]
        if parts["lead"].fits("<time>|(in|at|during|on) …")
        else parts["who"] + parts["rest"]
    )


def _in_active_order(phrase: Phrase) -> Phrase:
    phrase = phrase.after("that (?=PERSON)")
    if parts := phrase.fits(
        "{whom:PERSON} <be> the [only] (one|person|man|woman) [that|whom] {who:PERSON} {did}"
    ):
        return parts["who"] + parts["did"] + parts["whom"]
    if parts := phrase.fits("<reordered>"):
        return parts["who"] + parts["did"]
    if (parts := phrase.fits("<passive>")) and is_participle(parts["verb"].first):
        return parts["who"] + parts["verb"] + parts["done"] + parts["how"] + parts["more"]
    if parts := phrase.fits("<received>"):
        return parts["who"] + Phrase.of("will give you") + parts["what"]
    if parts := phrase.fits("{who:PERSON} and {whom:PERSON} {be:are|were|have} {did}"):
        verb = {"are": "is", "were": "was", "have": "has"}[parts["be"].first]
        return (
            parts["who"]
            + Phrase.of(verb)
            + parts["did"].without("together")
            + Phrase.of("with")
            + parts["whom"]
        )
    parts = phrase.fits("{role:(the|our|your) …} {be:<be>} [none other than|really|actually] <agent>")
    if parts and not GRAMMAR.issuperset(parts["role"].shapes):
        return parts["who"] + parts["be"] + parts["role"]
    return phrase
