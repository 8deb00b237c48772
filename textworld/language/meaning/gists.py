"""What a predicate says, and whether two say the same.

The encoder alone finds "found the necklace" much like "stole the necklace". So two predicates must also
agree in their head word and not differ in its object, unless the thesaurus knows nothing of the words.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from textworld.language.meaning.clauses import is_participle
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.quantities import timeless
from textworld.language.meaning.senses import Sense, meanings, senses
from textworld.language.speech import lexicon as lx
from textworld.world.refs import Ref

ALIKE = 0.55
"""The cosine from which predicates with one head say the same, though their other words differ."""
VERY_ALIKE = 0.7
"""The same, where their heads are not known to agree or to differ."""
ALL_BUT_THE_SAME = 0.88
"""The same, whatever their words."""

_BLANKS = {"person": "someone", "thing": "something", "room": "somewhere"}
_POSSESSIVES = ("his", "her", "my", "your")
_ENDS_A_NOUN = lx.PREPOSITIONS | lx.CONJUNCTIONS | lx.listed("in on who when that out")
_STATES = lx.listed(
    "drunk broke married engaged plastered indebted ruined sloshed wasted smashed hammered pissed gone addicted bribed"
)


@dataclass(frozen=True)
class Gist:
    senses: list[Sense]
    meanings: frozenset[str]
    heads: list[Sense]
    """Its verb or, after "is" or "has", what the subject is said to be or to have."""
    objects: list[Sense]
    places: list[Ref]
    is_passive: bool
    is_copular: bool
    is_unreal: bool
    """It is yet to happen, or only meant."""
    text: str
    """As the encoder is given it."""


def gist_of(predicate: Phrase, *, has_subject: bool, blanks: Collection[Ref] = ()) -> Gist:
    """What fills a blank adds nothing to what is said."""
    whole = Phrase(
        *(
            Token(_BLANKS[token.ref.kind])
            if token.ref in blanks and token.ref and token.text not in _POSSESSIVES
            else token
            for token in timeless(predicate)
        )
    )
    phrase = whole.after("[<aux>+] [been] (<intending>|<unreal>)+") or whole
    words = [f"@{token.person}" if token.is_named else token.text for token in phrase]
    found = [_with_ref(sense, phrase) for sense in senses(words)]
    start = found[0].at if found else len(words)
    first, before = "".join(words[start : start + 1]), words[:start]
    is_copular = not {*lx.BE, "be", "been"}.isdisjoint(before) and not first.endswith("ing")
    is_verb = is_participle(first) and lx.DETERMINERS.isdisjoint(before)
    is_passive = is_copular and is_verb and first not in _STATES
    end = next((at for at in range(start + 1, len(words)) if words[at] in _ENDS_A_NOUN), len(words))
    near = [sense for sense in found if sense.at < end]
    is_had = not {"has", "have", "had"}.isdisjoint(before) and not is_verb and not first.endswith("ing")
    heads = found if not has_subject else near if (is_copular and not is_passive) or is_had else found[:1]
    text = re.sub("^he (?:am|are) ", "he is ", "he " * has_subject + whole.text).replace("he 's", "his")
    places = [ref for ref in phrase.refs if ref.kind == "room"]
    is_unreal = whole[:4].has("<unreal>|<intending>")
    return Gist(
        found, meanings(found), heads, near[len(heads) :], places, is_passive, is_copular, is_unreal, text
    )


def _with_ref(sense: Sense, phrase: Phrase) -> Sense:
    """Two names for one thing in the story mean the same."""
    ref = phrase.tokens[sense.at].ref
    return replace(sense, meanings=sense.meanings | {f"@{ref.id}"}) if ref else sense


def likeness(said: Gist, wording: Gist, pool: frozenset[str], cosine: float) -> float:
    """Zero unless they say the same. `pool` is the meanings of all of the claim's wordings."""
    if not wording.senses or not said.senses:
        return float(not wording.senses and not said.senses and said.is_copular)
    if said.is_passive and not wording.is_passive:
        return 0.0
    missing = [sense for sense in wording.senses if said.meanings.isdisjoint(sense.meanings)]
    strays = [sense for sense in said.senses if pool.isdisjoint(sense.meanings)]
    cover = 1 - len(missing) / len(wording.senses)
    score = cover + cosine + 0.1 * (len(wording.senses) - len(missing) - len(strays))
    heads = [sense for sense in said.heads if sense.meanings & meanings(wording.heads)]
    has_stray_object = (
        any(sense in strays for sense in said.objects)
        and all(sense in strays or not sense.is_listed for sense in said.objects[-1:])
        and said.objects[-1] in strays
    )
    if heads:
        is_vague = all(sense.is_vague for sense in heads)
        if not missing:
            is_same = len(wording.senses) > 1 or not (has_stray_object or (is_vague and strays))
        elif not strays:
            is_same = (
                cover >= 0.5 and not (wording.is_copular and wording.heads[-1] in missing)
            ) or cosine >= VERY_ALIKE
        else:
            is_same = cosine >= (VERY_ALIKE + 0.1 if has_stray_object or is_vague else ALIKE) and not _differ(
                strays, missing
            )
    elif any(sense in strays and sense.is_listed and not sense.is_vague for sense in said.heads[-1:]):
        is_same = cosine >= ALL_BUT_THE_SAME and not _differ(strays, missing)
    else:
        is_same = cosine >= VERY_ALIKE and not _differ(strays, missing)
    return max(score, 0.01) * is_same


def _differ(strays: list[Sense], missing: list[Sense]) -> bool:
    """Each names something that the other does not, and the thesaurus knows both."""
    return all(any(sense.is_listed and not sense.is_vague for sense in each) for each in (strays, missing))
