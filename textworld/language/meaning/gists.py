"""What a predicate says, and whether two say the same."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from textworld.language.meaning.clauses import is_participle
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.quantities import timeless
from textworld.language.meaning.senses import Sense, meanings, senses
from textworld.language.speech import lexicon as lx
from textworld.world.refs import Ref

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder

_BLANKS = {"person": "someone", "thing": "something", "room": "somewhere"}
_POSSESSIVES = ("his", "her", "my", "your")
_ENDS_A_NOUN = lx.PREPOSITIONS | {"in", "on", "who"}
_STATES = lx.listed(
    "drunk broke married engaged plastered indebted ruined sloshed wasted smashed hammered pissed gone addicted"
)


@dataclass(frozen=True)
class Gist:
    """What a predicate says."""

    senses: list[Sense]
    heads: list[Sense]
    """Its verb or, after "is", what the subject is said to be."""
    objects: list[Sense]
    is_passive: bool
    is_copular: bool
    is_unreal: bool
    """It is yet to happen, or only meant."""
    text: str
    """As the encoder is given it."""


def gist_of(predicate: Phrase, *, has_subject: bool, blanks: Collection[Ref] = ()) -> Gist:
    """What fills a blank adds nothing to what is said."""
    kept = (
        Token(_BLANKS[token.ref.kind])
        if token.ref and token.ref in blanks and token.text not in _POSSESSIVES
        else token
        for token in timeless(predicate)
    )
    phrase = Phrase(*kept).without(
        "(the|a|an) (?=something|somewhere)|something (?=something)|somewhere (?=somewhere)"
    )
    words = [f"@{token.person}" if token.is_named else token.text for token in phrase]
    found = [
        replace(sense, meanings=sense.meanings | {f"@{ref.id}"})
        if (ref := phrase.tokens[sense.at].ref)
        else sense
        for sense in senses(words)
    ]
    start = found[0].at if found else len(words)
    first = "".join(words[start : start + 1])
    is_copular = not {*lx.BE, "be", "been"}.isdisjoint(words[:start]) and not first.endswith("ing")
    end = next((at for at in range(start + 1, len(words)) if words[at] in _ENDS_A_NOUN), len(words))
    near = [sense for sense in found if sense.at < end]
    is_passive = (
        is_copular
        and words[start - 1] not in lx.DETERMINERS
        and is_participle(first)
        and first not in _STATES
    )
    heads = near if is_copular and not is_passive else found[:1]
    text = re.sub("^he (?:am|are) ", "he is ", "he " * has_subject + phrase.text).replace("he 's", "his")
    return Gist(found, heads, near[len(heads) :], is_passive, is_copular, phrase[:3].has("<unreal>"), text)


def likeness(said: Gist, wording: Gist, all_wordings: list[Gist], encoder: Encoder | None) -> float:
    """Zero unless what is said is the claim that has these wordings."""
    if not wording.senses:
        return float(not said.senses and said.is_copular)
    pool = meanings(sense for each in all_wordings for sense in each.senses)
    meant = meanings(said.senses)
    cover = sum(not meant.isdisjoint(sense.meanings) for sense in wording.senses) / len(wording.senses)
    strays = [sense for sense in said.senses if pool.isdisjoint(sense.meanings)]
    if meanings(said.heads).isdisjoint(meanings(wording.heads)) or (
        said.is_passive and not wording.is_passive
    ):
        return 0.0
    if cover == 1 and (len(wording.senses) > 1 or not any(sense in strays for sense in said.objects)):
        return 1 + len(wording.senses) / 10
    return cover if not strays and cover >= 0.5 else 0.0
