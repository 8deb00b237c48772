"""Recognises a claim in the player's own words.

Structure settles who did it and whether it is denied. What was done must then agree with one of the
author's wordings in its head word, by the thesaurus or the encoder, and must not differ in its object.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from msgspec import structs

from textworld.language.meaning.clauses import Clause, clause_of
from textworld.language.meaning.gists import Gist, gist_of, likeness
from textworld.language.meaning.mentions import Scene, marked
from textworld.language.meaning.names import Names, words_of
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.quantities import time_in
from textworld.language.meaning.senses import meanings, senses
from textworld.story import templates
from textworld.story.claims import Claim
from textworld.story.stock import stock_tables
from textworld.world.refs import Fact, Ref, who
from textworld.world.world import World

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder

OWN_CLAIM = 0.5
"""The start that a story's own claim has over others."""

_STAND_INS = {"who": "he", "whom": "someone", "what": "something", "where": "somewhere", "when": ""}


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
            gist = gist_of(clause.predicate, has_subject=bool(subject), blanks=(who("{who}"), who("{whom}")))
            blanks = tuple(dict.fromkeys(each.name for each in templates.placeholders(template)))
            found.append(Wording(gist, clause.holds == holds, subject, blanks))
    return found


def _wordings(world: World, id: str) -> list[Wording]:
    return wordings_of(world.claim(id), Scene(world, None).names)


def recognise(scene: Scene, clause: Clause, encoder: Encoder | None) -> Match | None:
    """The claim that a clause states, if any. A story's own claims come before stock ones and rumours."""
    world = scene.world
    if fact := _by_context(world, clause):
        return Match(fact, 1.0)
    statement = _Statement(world, clause, encoder)
    matches = [
        replace(match, score=match.score + OWN_CLAIM * (id in world.story.claims))
        for id in dict.fromkeys([*world.story.claims, *stock_tables("claims", Claim), *world.state.rumours])
        if (match := statement.matched(id))
    ]
    return max(matches, key=lambda match: match.score, default=None)


def alluded_to(scene: Scene, noun: Phrase) -> Fact | None:
    """The story's claim that a noun such as "the theft" or "Lisa's debts" stands for."""
    world, words = scene.world, [token.text for token in noun if not token.person]
    found = senses(words)
    if not found or noun.ref("thing", "room", "topic", "faction"):
        return None
    for id, claim in world.story.claims.items():
        pool = meanings(sense for wording in world.derived(_wordings, id) for sense in wording.gist.senses)
        if all(sense.meanings & pool for sense in found):
            return Fact(id, noun.id("person") if "{who}" in claim.text else None)
    return None


def _by_context(world: World, clause: Clause) -> Fact | None:
    """ "Lisa did it" and "it was not me" are of the claim last spoken of, or of the story's one mystery."""
    subject, parts = clause.subject, clause.predicate.fits("<did_it>")
    if cleft := None if subject else clause.predicate.fits("it (was|is|must have been) <agent>"):
        subject, parts = cleft["who"].tokens[0], cleft
    if not subject or not parts:
        return None
    mysteries = [Fact(id) for id, claim in world.story.claims.items() if claim.sole]
    fact = world.state.talk.fact or (mysteries[0] if len(mysteries) == 1 else None)
    if not fact or "{who}" not in world.claim(fact.claim).text:
        return None
    return structs.replace(fact, who=subject.person, holds=clause.holds != bool(parts["cleared"]))


class _Statement:
    """One clause, tried against claim after claim."""

    def __init__(self, world: World, clause: Clause, encoder: Encoder | None) -> None:
        self.world, self.clause, self.encoder = world, clause, encoder
        self.subject = clause.subject.person if clause.subject else None
        others = (token.person for token in clause.predicate if token.person not in (None, self.subject))
        self.other = next(others, None)
        self._gists: dict[tuple[Ref, ...], Gist] = {}

    def matched(self, id: str) -> Match | None:
        wordings = self.world.derived(_wordings, id)
        gists = [wording.gist for wording in wordings]
        scores = [
            (likeness(self._gist(wording), wording.gist, gists, self.encoder), wording)
            for wording in wordings
            if self._has_the_parts_of(wording)
        ]
        score, wording = max(scores, key=lambda scored: scored[0], default=(0.0, None))
        return Match(self._fact(id, wording), score) if wording and score else None

    def _has_the_parts_of(self, wording: Wording) -> bool:
        predicate = self.clause.predicate
        if wording.subject and wording.subject.startswith("{"):
            is_placed = "where" not in wording.blanks or bool(wording.gist.senses or predicate.ref("room"))
            is_unreal = self._gist(wording).is_unreal and not wording.gist.is_unreal
            return bool(self.clause.subject) and is_placed and not (is_unreal and self.clause.holds)
        return wording.subject == self.subject

    def _gist(self, wording: Wording) -> Gist:
        predicate, inner = self.clause.predicate, set(wording.blanks) - {(wording.subject or "").strip("{}")}
        fillers = (
            who(self.other) if self.other and inner & {"who", "whom"} else None,
            predicate.ref("thing") if "what" in inner else None,
            predicate.ref("room") if "where" in inner else None,
        )
        blanks = tuple(filter(None, fillers))
        if blanks not in self._gists:
            self._gists[blanks] = gist_of(predicate, has_subject=bool(self.clause.subject), blanks=blanks)
        return self._gists[blanks]

    def _fact(self, id: str, wording: Wording) -> Fact:
        predicate = self.clause.predicate
        blanks = {each.name for each in templates.placeholders(self.world.claim(id).text)}
        first, second = (
            (self.subject, self.other) if wording.subject == "{who}" else (self.other, self.subject)
        )
        when = (
            self.world.now
            if predicate.first in ("is", "are", "am")
            else time_in(self.world, predicate, ahead=False)
        )
        return Fact(
            id,
            who=first if "who" in blanks else None,
            whom=second if "whom" in blanks else None,
            what=predicate.id("thing") if "what" in blanks else None,
            where=predicate.id("room") if "where" in blanks else None,
            when=when if "when" in blanks else None,
            holds=self.clause.holds == wording.holds,
        )
