"""What a predicate says, and whether two say the same.

The encoder alone finds "found the necklace" much like "stole the necklace". So two predicates must also
agree in their head word and not differ in its object, unless the thesaurus knows nothing of the words.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from textworld.language.meaning.clauses import is_participle
from textworld.language.meaning.feelings import valence
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.quantities import timeless
from textworld.language.meaning.senses import Sense, every_sense, meanings, senses, unadorned
from textworld.language.speech import lexicon as lx
from textworld.story.stock import stock
from textworld.world.refs import Ref

ANY, FAINTLY_ALIKE, ALIKE, FAIRLY_ALIKE, VERY_ALIKE, CLOSE, ALL_BUT_THE_SAME, NEVER = (
    -1,
    0.42,
    0.55,
    0.6,
    0.68,
    0.76,
    0.88,
    2,
)
"""Cosines. The less that the words agree, the more the encoder must."""

_ONLOOKING = frozenset(
    f"={entry}" for entry in ("know", "see", "find", "talk", "fear", "hate", "marry", "meet", "quench")
)
_BLANKS = {"person": "someone", "thing": "something", "room": "somewhere"}
_POSSESSIVES = ("his", "her", "my", "your")
_ENDS_A_NOUN = lx.PREPOSITIONS | lx.CONJUNCTIONS | lx.listed("in on who when that out")


@dataclass(frozen=True)
class Gist:
    senses: list[Sense]
    meanings: frozenset[str]
    heads: list[Sense]
    """Its verb or, after "is" or "has", what the subject is said to be or to have."""
    objects: list[Sense]
    circumstances: list[Sense]
    """What follows a preposition or is a gerund, unless it is someone else: "the thief"."""
    places: list[Ref]
    is_passive: bool
    is_copular: bool
    is_nominal: bool
    """It says what the subject is or has, and not what they did."""
    is_personal: bool
    """It was done to the speaker or the hearer, and that is all."""
    is_directed: bool
    """It is done to someone."""
    is_away: bool
    """It has a "from" or an "out of"."""
    is_unreal: bool
    """It is yet to happen, or only meant."""
    valence: int
    is_open: bool
    """Its object is left to be understood: "took it", "saved anyone"."""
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
    is_verb = bool(found) and is_participle(first) and lx.DETERMINERS.isdisjoint(before)
    is_passive = is_copular and is_verb and not found[0].is_state
    is_passive |= phrase.first == "'s" and any(
        is_participle(word) for word in phrase.after("… (<be>|got|been)").shapes[:1]
    )
    ends = (sense.at for sense in every_sense(words) if sense.at > start and sense.words in _ENDS_A_NOUN)
    end = next(ends, len(words))
    is_passive |= bool(phrase.fits("(had|has|got) (his|her|my|your|a) … (*ed|stolen|taken)"))
    near = [sense for sense in found if sense.at < end]
    is_had = not {"has", "have", "had"}.isdisjoint(before) and not is_verb and not first.endswith("ing")
    heads = (
        found[1:] or found
        if not has_subject
        else near
        if (is_copular and not is_passive) or is_had
        else found[:1]
    )
    objects = near[len(heads) :]
    if len(heads) == 1 and heads[0].is_vague:
        # In "caused the fire", the fire is what was done.
        heads = near
    text = re.sub(
        "^he (?:am|are) ", "he is ", "he " * has_subject + " ".join(unadorned(whole.text.split()))
    ).replace("he 's", "his")
    circumstances = [
        sense
        for sense in found[1:]
        if (sense.at > end or sense.is_state or sense.words.endswith("ing"))
        and (words[sense.at - 1] not in ("a", "the") or sense.words.endswith("s"))
    ]
    # What follows another's name may be that other's doing.
    another = next((at for at, word in enumerate(words) if word.startswith("@")), len(words))
    circumstances = [
        sense
        for sense in circumstances
        if words[0] != "'s" and words[sense.at - 1] not in ("to", "your", "my", "our")
        if sense.at < another and not sense.is_vague
    ]
    places = [ref for ref in phrase.refs if ref.kind == "room"]
    is_unreal = whole[:4].has("<unreal>|<intending>")
    is_open = phrase.has("(it|them|anyone|anybody|anything|someone|somebody|a soul|a thing) $") and not blanks
    return Gist(
        found, meanings(found), heads, objects, circumstances, places, is_passive, is_copular,
        is_nominal=(is_copular and not is_passive) or is_had,
        is_personal=bool(phrase.fits("[<aux>] * (me|you|us) [anything|a thing|one]")),
        is_directed=phrase.has("someone|PERSON"),
        is_away=phrase.has("from|out of"), is_unreal=is_unreal, valence=valence(phrase), is_open=is_open, text=text,
    )  # fmt: skip


def _with_ref(sense: Sense, phrase: Phrase) -> Sense:
    """Two names for one thing in the story mean the same."""
    ref = phrase.tokens[sense.at].ref
    return (
        replace(sense, meanings=sense.meanings | {f"@{ref.id}"})
        if ref and ref.kind in ("thing", "room")
        else sense
    )


@dataclass(frozen=True)
class Comparison:
    """A claim as a whole, beside what was said."""

    pool: frozenset[str]
    """The meanings of all of its wordings."""
    cosine: float
    """That of its nearest wording."""
    worth: float
    """What it does to a name."""
    exactly: bool
    """Each word of a wording must be matched."""
    is_expected: bool
    """It has just been spoken of, or the words are grave in themselves, so a part of it may stand for the whole."""


@dataclass(frozen=True)
class Likeness:
    is_sure: bool
    """The words agree, and the encoder had little to add."""
    score: float
    is_exact: bool = True
    is_ample: bool = True
    is_whole: bool = True
    """Nothing in the wording was left unsaid."""


def likeness(said: Gist, wording: Gist, cosine: float, claim: Comparison) -> Likeness | None:
    """None unless they say the same."""
    if not wording.senses or not said.senses:
        return Likeness(True, 1.0) if not wording.senses and not said.senses and said.is_copular else None
    missing = [sense for sense in wording.senses if said.meanings.isdisjoint(sense.meanings)]
    strays = [sense for sense in said.senses if claim.pool.isdisjoint(sense.meanings)]
    heads = [
        sense for sense in said.heads if sense.meanings & meanings(wording.heads) and not sense.is_a_person
    ]
    if (
        (claim.exactly and (missing or _has_one_word_for_two(said, wording)))
        or _are_opposed(said, wording)
        or _lacks_its_particle(said, wording)
        or (said.is_personal and not wording.is_directed)
    ):
        return None
    # Kind words are never taken for a slander that they only resemble, nor the reverse.
    if (missing or strays or not heads) and said.valence * claim.worth < 0:
        return None
    if heads:
        needed, cosine = _with_one_head(said, wording, heads, missing, strays), claim.cosine
    else:
        needed = _with_two(said, wording, missing, strays)
    if missing and not claim.is_expected:
        needed = max(needed, _unexpectedly(said, wording, claim, missing, strays))
    if cosine < needed:
        return None
    shared = len(wording.senses) - len(missing)
    is_sure = bool(heads) and (needed == ANY or not strays or cosine >= CLOSE)
    return Likeness(
        is_sure or cosine >= ALL_BUT_THE_SAME,
        shared / len(wording.senses) + cosine + 0.1 * (shared - len(strays)),
        is_exact=bool(heads) and not strays,
        is_ample=cosine >= ALL_BUT_THE_SAME or len(said.senses) > 1 or said.is_open,
        is_whole=not missing,
    )


def _unexpectedly(
    said: Gist, wording: Gist, claim: Comparison, missing: list[Sense], strays: list[Sense]
) -> float:
    """The cosine needed for everyday words to assert, out of the blue, a claim that they don't spell out."""
    shares_little = all(sense.is_vague for sense in wording.senses if sense not in missing)
    is_neutral = said.valence * claim.worth <= 0
    return ALL_BUT_THE_SAME if is_neutral and (shares_little or said.heads[0] in strays) else VERY_ALIKE


def _with_one_head(
    said: Gist, wording: Gist, heads: list[Sense], missing: list[Sense], strays: list[Sense]
) -> float:
    """The cosine needed where the heads agree. Strays are words that are in none of the claim's wordings."""
    # Who has not paid is not who has not been paid.
    if said.is_passive != wording.is_passive and (said.is_passive or not said.is_nominal):
        return NEVER
    # A prison guard is a guard, and has not been in prison.
    noun = said.heads[-1]
    if said.is_copular and said.is_nominal and noun in strays and noun.words in lx.TRADES:
        return NEVER
    is_vague = all(sense.is_vague for sense in heads)
    objects = [sense for sense in said.objects[-1:] if sense in strays]
    if not missing:
        if len(wording.senses) > 1:
            return ALL_BUT_THE_SAME if objects and is_vague else ANY
        if not objects and not (is_vague and strays):
            return ANY
        return NEVER if any(sense.is_known for sense in objects) else FAIRLY_ALIKE
    if not strays:
        is_cut_short = (said.is_nominal and (wording.is_nominal or wording.heads[0] in missing)) or (
            wording.heads[-1] in missing and not wording.heads[0].is_vague
        )
        is_enough = len(missing) <= len(wording.senses) / 2 or said.is_open
        is_empty = all(sense.is_vague for sense in said.senses) and not said.is_open
        lacks_its_object = (
            wording.objects and not said.is_open and not meanings(said.senses[1:]) & wording.meanings
        )
        if is_cut_short or is_empty:
            return ALL_BUT_THE_SAME
        return CLOSE if lacks_its_object else ANY if is_enough else VERY_ALIKE
    # "Has red hair" is not "has false hair".
    if said.is_nominal and wording.is_nominal and wording.heads[0] in missing and said.heads[0] in strays:
        return ALL_BUT_THE_SAME
    if _differ(strays, missing):
        return NEVER if objects or is_vague else CLOSE
    if objects and any(sense in missing for sense in wording.objects[-1:]):
        return ALL_BUT_THE_SAME
    return CLOSE if objects or is_vague else ALIKE


def _with_two(said: Gist, wording: Gist, missing: list[Sense], strays: list[Sense]) -> float:
    """The cosine needed where the heads do not agree."""
    verb = said.heads[0]
    if said.is_passive and verb.meanings & wording.meanings:
        return NEVER
    if verb in strays and _ONLOOKING & verb.meanings:
        return NEVER
    # The deed may be named anywhere: "is wanted for desertion".
    deed = meanings(sense for sense in wording.heads[-1:] if not sense.is_vague and not sense.is_a_person)
    if not missing and len(wording.senses) > 1 and not said.is_passive and not verb.is_known:
        return ALIKE
    if any(sense.meanings & deed for sense in said.circumstances):
        return VERY_ALIKE if missing and wording.is_nominal else ALIKE if missing else FAINTLY_ALIKE
    is_reversed = said.is_away != wording.is_away and len(wording.senses) > 2
    if (
        _differ(strays, missing)
        or said.is_passive != wording.is_passive
        or is_reversed
        or (said.is_nominal and not wording.is_nominal)
    ):
        return NEVER
    if verb not in strays:
        if len(said.senses) == 1:
            return NEVER
        return ALL_BUT_THE_SAME if not verb.is_vague and not strays else CLOSE
    if strays == [verb] and len(wording.senses) - len(missing) > 1 and (verb.is_vague or not verb.is_known):
        return FAIRLY_ALIKE
    if verb.is_vague:
        return ALL_BUT_THE_SAME if len(strays) > 1 else CLOSE
    return ALL_BUT_THE_SAME if verb.is_known else VERY_ALIKE


def _has_one_word_for_two(said: Gist, wording: Gist) -> bool:
    """ "Offered" is like both "gave" and "present", but "offered a truce" is no present."""
    alike = [sense for sense in said.senses if sense.meanings & wording.meanings]
    return len(alike) < min(len(wording.senses), len(said.senses))


def _lacks_its_particle(said: Gist, wording: Gist) -> bool:
    """Where one verb is all, "let him in" is not "let him down"."""
    last = wording.text.rpartition(" ")[2]
    return len(wording.senses) == 1 and last in ("up", "down") and last not in said.text.split()


def _are_opposed(said: Gist, wording: Gist) -> bool:
    """One gives where the other takes."""
    ours, theirs = meanings(said.heads[:1]), meanings(wording.heads[:1])
    pairs = stock("meaning/words")["opposed"]
    return not ours & theirs and any({f"={one}", f"={other}"} <= ours | theirs for one, other in pairs)


def _differ(strays: list[Sense], missing: list[Sense]) -> bool:
    """Each names something that the other does not, and the thesaurus knows both."""
    return all(any(sense.is_known and not sense.is_vague for sense in each) for each in (strays, missing))
