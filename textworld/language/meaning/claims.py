"""Recognises a claim in the player's own words.

Structure settles who did it and whether it is denied. What was done must then agree with one of the
author's wordings in its head word, by the thesaurus or the encoder, and must not differ in its object.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textworld.language.meaning.clauses import Clause, clause_of, is_participle
from textworld.language.meaning.mentions import Scene, marked
from textworld.language.meaning.names import Names, words_of
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.quantities import time_in, timeless
from textworld.language.meaning.senses import Sense, meanings, senses
from textworld.language.speech import lexicon as lx
from textworld.story import templates
from textworld.story.claims import Claim
from textworld.story.stock import stock_tables
from textworld.world.refs import Fact, who
from textworld.world.world import World

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder

_STAND_INS = {"who": "he", "whom": "someone", "what": "something", "where": "somewhere", "when": ""}
_UNREAL = (
    "(will|would|should|shall|going to|wants? to|wanted to|tried to|plans? to|almost|nearly|about to|used to)"
)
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
    text: str
    """As the encoder is given it."""


@dataclass(frozen=True)
class Wording:
    gist: Gist
    holds: bool
    subject: str | None
    """The blank, or the person, that it opens with."""
    blanks: tuple[str, ...]


@dataclass(frozen=True)
class Match:
    fact: Fact
    score: float


def gist_of(predicate: Phrase, *, has_subject: bool, blank: str | None = None) -> Gist:
    """`blank` is someone who fills {whom}, and so adds nothing to what is said."""
    tokens = [
        Token("someone") if token.person == blank and blank and token.is_named else token
        for token in predicate
    ]
    phrase = timeless(Phrase(*tokens))
    words = [f"@{token.person}" if token.is_named else token.text for token in phrase]
    found = [
        Sense(sense.words, sense.meanings | {f"@{ref.id}"}, sense.at)
        if (ref := phrase.tokens[sense.at].ref)
        else sense
        for sense in senses(words)
    ]
    start = found[0].at if found else 0
    is_copular = not {*lx.BE, "be", "been"}.isdisjoint(words[:start]) and not words[start].endswith("ing")
    end = next(
        (at for at in range(start + 1, len(words)) if words[at] in lx.PREPOSITIONS | {"in", "on", "who"}),
        len(words),
    )
    near = [sense for sense in found if sense.at < end]
    is_passive = (
        is_copular
        and words[start - 1] not in lx.DETERMINERS
        and is_participle(words[start])
        and words[start] not in _STATES
    )
    heads = near if is_copular and not is_passive else found[:1]
    text = (
        ("he " * has_subject + phrase.text)
        .replace("he 's", "his")
        .replace("he am ", "he is ")
        .replace("he are ", "he is ")
    )
    return Gist(found, heads, near[len(heads) :], is_passive, is_copular, text)


def _template_phrase(template: str, names: Names) -> Phrase:
    phrase = Phrase()
    for piece in templates.split(template):
        if isinstance(piece, str):
            words = piece.replace("’", "'")
            possessive = words.startswith("'s")
            phrase += Phrase.of("'s" * possessive) + marked(words_of(words[2 * possessive :]), names)
        elif piece.verb or piece.form in ("their", "self"):
            phrase += Phrase.of(piece.verb or {"their": "his", "self": "himself"}[piece.form or ""])
        elif piece.name in ("who", "whom"):
            phrase += Phrase(Token(_STAND_INS[piece.name], who(f"{{{piece.name}}}"), is_named=True))
        else:
            phrase += Phrase.of(_STAND_INS.get(piece.name, ""))
    return phrase


def wordings_of(claim: Claim, names: Names) -> list[Wording]:
    found = []
    for template, holds in [*((text, True) for text in (claim.text, *claim.also)), (claim.denial, False)]:
        if template:
            clause = clause_of(_template_phrase(template, names))
            subject = clause.subject.person if clause.subject else None
            blank = "{who}" if subject != "{who}" else "{whom}"
            gist = gist_of(clause.predicate, has_subject=bool(subject), blank=blank)
            blanks = tuple(dict.fromkeys(each.name for each in templates.placeholders(template)))
            found.append(Wording(gist, clause.holds == holds, subject, blanks))
    return [wording for wording in found if wording.gist.senses]


def _wordings(world: World, id: str) -> list[Wording]:
    return wordings_of(world.claim(id), Scene(world, None).names)


def recognise(scene: Scene, clause: Clause, encoder: Encoder | None) -> Match | None:
    """The claim that a clause states, if any. With no subject, its `who` is None."""
    world = scene.world
    matches = [
        match
        for id in dict.fromkeys([*world.story.claims, *stock_tables("claims", Claim), *world.state.rumours])
        if (match := _matched(scene, clause, id, encoder))
    ]
    return max(matches, key=lambda match: match.score, default=None)


def _matched(scene: Scene, clause: Clause, id: str, encoder: Encoder | None) -> Match | None:
    wordings = scene.world.derived(_wordings, id)
    subject = clause.subject.person if clause.subject else None
    other = next((token.person for token in clause.predicate if token.person not in (None, subject)), None)
    pool = meanings(sense for wording in wordings for sense in wording.gist.senses)
    best: Match | None = None
    for wording in wordings:
        if wording.subject and wording.subject.startswith("{"):
            if not clause.subject:
                continue
        elif wording.subject != subject:
            continue
        has_other = any(
            name in wording.blanks and wording.subject != f"{{{name}}}" for name in ("who", "whom")
        )
        said = gist_of(clause.predicate, has_subject=bool(clause.subject), blank=other if has_other else None)
        if (
            clause.predicate[:3].has(_UNREAL)
            and not Phrase.of(wording.gist.text).has(_UNREAL)
            and clause.holds
        ):
            continue
        score = _likeness(said, wording.gist, pool, encoder)
        if score and (not best or score > best.score):
            first, second = (subject, other) if wording.subject == "{who}" else (other, subject)
            blanks = {each.name for each in templates.placeholders(scene.world.claim(id).text)}
            fact = Fact(
                id,
                who=first if "who" in blanks else None,
                whom=second if "whom" in blanks else None,
                what=clause.predicate.id("thing") if "what" in blanks else None,
                where=clause.predicate.id("room") if "where" in blanks else None,
                when=time_in(scene.world, clause.predicate, ahead=False) if "when" in blanks else None,
                holds=clause.holds == wording.holds,
            )
            best = Match(fact, score)
    return best


def _likeness(said: Gist, wording: Gist, pool: frozenset[str], encoder: Encoder | None) -> float:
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
