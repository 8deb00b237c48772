"""Which side a remark is for, and by way of which motive."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from textworld.language.intent import Argument
from textworld.language.meaning import feelings, merits, tales
from textworld.language.meaning.clauses import INTRODUCTION
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.names import words_of
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.splices import spliced
from textworld.story.speech import Act
from textworld.world.refs import Fact, who
from textworld.world.world import World

SURELY_NO_ARGUMENT, LIKELY_NO_ARGUMENT = 0.9, 0.4
"""The chance from which a remark is merely of a side: where its words lean one way, and where they don't."""
PLAIN_WORDS, WORDS, LIKENESS, ALLEGIANCE, EVEN = 3.0, 1.3, 3.0, 1.8, 0.8
"""Log odds that each kind of evidence is worth, and those under which no side is taken."""
DEFECTION = 1.8
"""Those under which an agent is not taken to have argued for the other side."""
PLAIN_ARGUMENT = 6
"""In no more words than this, an argument means what its words say, whichever side the speaker is on."""
BARE_REMARK = 3
"""So few words argue nothing, unless one of them is good, bad or names a motive."""


@dataclass(frozen=True)
class Named:
    """A side, where a phrase names it."""

    question: str
    sign: Literal[-1, 1]
    start: int
    end: int

    def argument(self, is_for: bool, motive: str | None = None) -> Argument:
        return Argument(self.question, 1 if (self.sign > 0) == is_for else -1, motive)


def sides_in(world: World, phrase: Phrase) -> list[Named]:
    found = []
    texts = tuple(token.text for token in phrase)
    for id, question in world.story.questions.items():
        signs: tuple[Literal[-1, 1], ...] = (1, -1)
        for sign, side in zip(signs, question.sides, strict=True):
            names = [
                tuple(word for word in words_of(name) if word != "the") for name in (side.name, *side.words)
            ]
            for at, token in enumerate(phrase):
                lengths = [len(name) for name in names if name and texts[at : at + len(name)] == name]
                if lengths or (side.person and token.person == side.person):
                    found.append(Named(id, sign, at, at + max(lengths, default=1)))
    return sorted(found, key=lambda named: named.start)


def urged(world: World, phrase: Phrase) -> Argument | None:
    """The side that the words call on someone to take: "vote for John", "don't back Richard"."""
    for named in sides_in(world, phrase)[:1]:
        before, after = phrase[: named.start].without("the $"), phrase[named.end :]
        is_denied = before.has("<refusing> (<taking_up>|<opposing>) $")
        if before.has("(a|every|any) vote for $"):
            return None
        if before.has("<opposing> $"):
            return named.argument(is_denied)
        is_given = before.has("give|lend") and after.has("vote|support|backing|a (chance|try)")
        if before.has("<taking_up> $") or is_given or (before.has("put $") and after.has("^ on the throne")):
            return named.argument(not is_denied)
        if before.fits("it is") and after.fits("or (?!PERSON) *"):
            return named.argument(True)
        if not before and after.fits("for (king|queen|baron|mayor|lord|duke|president|ever|the *)"):
            return named.argument(True)
    return None


def argument_in(scene: Scene, phrase: Phrase, fact: Fact | None, act: Act) -> Argument | None:
    world, appeals = scene.world, scene.glossary.appeals
    phrase = phrase.without("<tag> $|<aux> not (you|it|they) $|<figure_of_speech>")
    sides = sides_in(world, phrase)
    if not sides:
        is_a_reason = (
            not fact and (act == "persuade" or phrase.first == "because") and not phrase.has("PERSON")
        )
        is_of_the_past = phrase.has("(has|have) been|was|were") and phrase.first != "because"
        return _for_own_side(scene, phrase) if is_a_reason and not is_of_the_past else None
    if call := None if phrase.has("^ <set_aside>") else urged(world, phrase):
        return with_reason(scene, call, phrase.without("fight for"))
    if fact and (by_claim := _by_claim(world, fact, sides, phrase)):
        return by_claim
    if _is_done_to_them(phrase[: sides[0].start].after(INTRODUCTION)):
        return None
    # Each clause counts for or against the side that it names, and the later for more: "brave, but a fool".
    named, lean = sides[0], 0
    for place, clause in enumerate(_clauses(phrase.after(INTRODUCTION)), 1):
        own, said = _subject_of(world, clause)
        named = own or named
        if not clause.fits("<set_aside>") or not phrase.has("but"):
            lean += place * named.sign * _worth(said, bool(appeals.named(said)))
    side = _side_taken(scene, phrase, sides, (lean > 0) - (lean < 0), act)
    return with_reason(scene, Argument(named.question, side, appeals.chief(phrase)), phrase) if side else None


def _side_taken(
    scene: Scene, phrase: Phrase, sides: list[Named], lean: int, act: Act
) -> Literal[-1, 1] | None:
    """Weighs how the words lean, what they are like, and the side that the speaker is known to be on."""
    # After "but" comes what the speaker means.
    point = phrase.after("… but")
    if sides_in(scene.world, point):
        phrase, sides = point, sides_in(scene.world, point)
    is_bare = len(phrase) <= BARE_REMARK and not (lean or scene.glossary.appeals.named(phrase))
    if is_bare and act != "persuade":
        return None
    first = sides[0]
    likely = merits.chances(_masked(phrase, sides), scene.encoder)
    if likely["neither"] >= (SURELY_NO_ARGUMENT if lean or act == "persuade" else LIKELY_NO_ARGUMENT):
        return None
    by_likeness = first.sign * max(-LIKENESS, min(LIKENESS, math.log(likely["for"] / likely["against"])))
    ours = scene.world.state.town.allegiance.get(first.question, 0)
    odds = by_likeness + lean * (PLAIN_WORDS if len(phrase) <= PLAIN_ARGUMENT else WORDS) + ours * ALLEGIANCE
    return None if abs(odds) < (DEFECTION if odds * ours < 0 else EVEN) else 1 if odds > 0 else -1


def _masked(phrase: Phrase, sides: list[Named]) -> str:
    """With the side that is named first as "he", and its rival as "someone"."""
    for named in reversed(sides):
        word = phrase.tokens[named.start].text
        person = Token(word, who(str(named.sign)), is_named=word not in ("his", "her"))
        phrase = phrase[: named.start].without("the $") + Phrase(person) + phrase[named.end :]
    return tales.as_told(phrase, str(sides[0].sign))


def with_reason(scene: Scene, argument: Argument, phrase: Phrase) -> Argument:
    """Of the motives that the words touch, one of the story's people hears the one that they care most for."""
    hearer = scene.world.story.people.get(scene.hearer or "")
    cares = hearer.motives if hearer else {}
    reasons = [
        replace(argument, motive=motive, shuns=shuns)
        for motive, shuns in scene.glossary.appeals.signed(phrase)
    ]
    return max(
        reasons, key=lambda each: max(0, each.appeal * cares.get(each.motive or "", 0)), default=argument
    )


def _subject_of(world: World, clause: Phrase) -> tuple[Named | None, Phrase]:
    """The side that a clause is about, and what it says of them. A rival may be there only for contrast."""
    sides = sides_in(world, clause)
    chief = [each for each in sides if not clause[: each.start].has("<rivalling> $")] or sides
    if not chief:
        return None, clause
    named = chief[0]
    start = max((each.end for each in sides if each.end <= named.start), default=0)
    end = next((each.start for each in sides if each.start > named.start and each.sign != named.sign), None)
    return named, clause[start : named.start] + clause[named.end : end].without("not $")


def _for_own_side(scene: Scene, phrase: Phrase) -> Argument | None:
    """A reason that names no side is given for the speaker's own: "because it means lower tolls"."""
    for question, sign in scene.world.state.town.allegiance.items():
        if sign and scene.glossary.appeals.named(phrase):
            return with_reason(scene, Argument(question, 1 if sign > 0 else -1), phrase)
    return None


def _clauses(phrase: Phrase) -> list[Phrase]:
    """A negation reaches no further than its own clause."""
    found = phrase.around("but|because|so|who|and (?=<aux>|he|she|PERSON|(your|our|the) * <aux>)")
    return [*spliced(found[0]), *_clauses(found[2])] if found else spliced(phrase)


def _is_done_to_them(before: Phrase) -> bool:
    """ "Lisa robbed John" and "I met John" say nothing of his merits."""
    return bool(before.fits("<no_merit>"))


def _by_claim(world: World, fact: Fact, sides: list[Named], phrase: Phrase) -> Argument | None:
    claim = world.claim(fact.claim)
    worth = sum(claim.motives.values()) + claim.repute
    named = next((each for each in sides if phrase.tokens[each.start].person == fact.who), None)
    if not named or not worth:
        return None
    motive = max(claim.motives, key=lambda each: abs(claim.motives[each]), default=None)
    return named.argument((worth > 0) == fact.holds, motive)


def _worth(said: Phrase, names_a_motive: bool) -> int:
    if said.has("<damning>"):
        return -1
    if said.has("<owning_up>"):
        return -1 if said.has("<negation>") else 1
    said = said.without("for nothing|sends (his|her) *")
    positive = said.without("<negation>|nothing|nobody|no one")
    is_for = positive.has("<deserving>") or (names_a_motive and positive.has("<promising>"))
    return (feelings.valence(positive) or is_for) * (1 if len(positive) == len(said) else -1)
