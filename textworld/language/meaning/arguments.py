"""Which side a remark is for, and by way of which motive."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from textworld.language.intent import Argument
from textworld.language.meaning import feelings
from textworld.language.meaning.clauses import INTRODUCTION
from textworld.language.meaning.examples import stock_examples
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.names import words_of
from textworld.language.meaning.phrase import Phrase
from textworld.story.speech import Act
from textworld.world.refs import Fact
from textworld.world.world import World

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder

CLEARLY_LIKER = 0.1
"""How much more like praise than blame, or the reverse, a remark must be for the encoder to decide it."""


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
        is_denied = before.has("not|never|cannot|nobody|no one")
        if before.has("<opposing> $"):
            return named.argument(is_denied)
        is_given = before.has("give|lend") and after.has("vote|support|backing")
        if before.has("<taking_up> $") or is_given or (before.has("put $") and after.has("^ on the throne")):
            return named.argument(not is_denied)
        if not before and after.fits("for (king|queen|baron|mayor|lord|duke|president|ever|the *)"):
            return named.argument(True)
    return None


def argument_in(scene: Scene, phrase: Phrase, fact: Fact | None, act: Act) -> Argument | None:
    world, appeals = scene.world, scene.glossary.appeals
    sides = sides_in(world, phrase)
    if not sides:
        is_a_reason = (
            not fact and (act == "persuade" or phrase.first == "because") and not phrase.has("PERSON")
        )
        return _for_own_side(scene, phrase) if is_a_reason else None
    if call := urged(world, phrase):
        return Argument(call.question, call.side, _telling_motive(scene, phrase))
    if fact and (by_claim := _by_claim(world, fact, sides, phrase)):
        return by_claim
    named = sides[0]
    rival = next((each.start for each in sides if each.sign != named.sign), len(phrase))
    said = phrase[: named.start].after(INTRODUCTION) + phrase[named.end : rival]
    if _is_done_to_them(phrase[: named.start].after(INTRODUCTION)):
        return None
    names_a_motive = bool(appeals.named(said))
    worth = sum(_worth(part, names_a_motive) for part in _clauses(said))
    if not worth and said.has("<forecast>"):
        # Where the words leave it open, an agent is taken to speak for their own side.
        own = world.state.town.allegiance.get(named.question, 0) * named.sign
        worth = own if own and names_a_motive else _guessed_worth(phrase, scene.encoder)
    return (
        named.argument(worth > 0, _telling_motive(scene, phrase) or appeals.chief(phrase)) if worth else None
    )


def _telling_motive(scene: Scene, phrase: Phrase) -> str | None:
    """Of the motives that a reason touches, one of the story's people hears the one that they care most for."""
    named, hearer = scene.glossary.appeals.named(phrase), scene.world.story.people.get(scene.hearer or "")
    cares = hearer.motives if hearer else {}
    return max(named, key=lambda motive: max(0, cares.get(motive, 0)), default=None)


def _for_own_side(scene: Scene, phrase: Phrase) -> Argument | None:
    """A reason that names no side is given for the speaker's own: "because it means lower tolls"."""
    motive = _telling_motive(scene, phrase)
    for question, sign in scene.world.state.town.allegiance.items():
        if sign and motive:
            return Argument(question, 1 if sign > 0 else -1, motive)
    return None


def _clauses(phrase: Phrase) -> list[Phrase]:
    """A negation reaches no further than its own clause."""
    found = phrase.around("but|because|so|who|and (?=<aux>|he|she|PERSON|(your|our|the) * <aux>)")
    return [found[0], *_clauses(found[2])] if found else [phrase]


def _is_done_to_them(before: Phrase) -> bool:
    """ "Lisa robbed John" and "I met John" say nothing of his merits."""
    return bool(before.fits("PERSON * [*]|i (met|saw|know|spoke to|talked to|found|am looking for)"))


def _by_claim(world: World, fact: Fact, sides: list[Named], phrase: Phrase) -> Argument | None:
    claim = world.claim(fact.claim)
    worth = sum(claim.motives.values()) + claim.repute
    named = next((each for each in sides if phrase.tokens[each.start].person == fact.who), None)
    if not named or not worth:
        return None
    motive = max(claim.motives, key=lambda each: abs(claim.motives[each]), default=None)
    return named.argument((worth > 0) == fact.holds, motive)


def _worth(said: Phrase, names_a_motive: bool) -> int:
    positive = said.without("<negation>|nothing|nobody|no one")
    is_for = positive.has("<deserving>") or (names_a_motive and positive.has("<promising>"))
    return (feelings.valence(positive) or is_for) * (1 if len(positive) == len(said) else -1)


def _guessed_worth(whole: Phrase, encoder: Encoder | None) -> int:
    if not encoder:
        return 0
    likeness = stock_examples("merits", encoder).likeness(whole.text)
    lead = likeness["for"] - likeness["against"]
    return (lead > CLEARLY_LIKER) - (lead < -CLEARLY_LIKER)
