"""Recognises a claim in the player's own words. Structure settles who did it and whether it is denied."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import structs

from textworld.language.encoder import Encoder
from textworld.language.meaning import feelings, tales
from textworld.language.meaning.clauses import Clause
from textworld.language.meaning.gists import CLOSE, VERY_ALIKE, Comparison, Gist, gist_of, likeness
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.phrase import Phrase
from textworld.language.meaning.quantities import time_in
from textworld.language.meaning.senses import meanings, senses, stem
from textworld.language.meaning.wordings import WHO, WHOM, Wording, Wordings
from textworld.language.speech import lexicon as lx
from textworld.world.refs import Fact, Ref, who
from textworld.world.world import World

OWN_CLAIM = 0.5
"""The start that a story's own claim has over stock claims and rumours."""
LONGEST_SYNONYM = 2
PLAINLY_NO_TALE = 0.93
SURELY_A_TALE, LIKELY_A_TALE, SURELY_NO_TALE = 0.7, 0.35, 0.9
"""Chances that words tell a stock tale, or none. The last overrules a loose match by the thesaurus."""


@dataclass(frozen=True)
class Match:
    fact: Fact
    is_sure: bool = True
    score: float = 0.0
    is_exact: bool = True
    """It has no word that the claim's wordings lack."""
    is_ample: bool = True
    """It rests on more than one word."""
    is_whole: bool = True
    """It leaves nothing of a wording unsaid, or is of a claim that was to be expected."""


def recognise(scene: Scene, clause: Clause) -> Fact | None:
    """The claim that a clause clearly states, if any."""
    match = nearest(scene, clause)
    return match.fact if match and match.is_sure else None


def nearest(scene: Scene, clause: Clause) -> Match | None:
    """The claim that a clause states or seems to."""
    world = scene.world
    if fact := _by_context(scene, clause):
        return Match(fact)
    rumours = {id: world.derived(_of_a_rumour, id, scene.encoder) for id in world.state.rumours}
    statements = [_Statement(scene, reading) for reading in _as_authored(scene, clause).readings()]
    matches = [
        replace(match, score=match.score + OWN_CLAIM * (id in world.story.claims))
        for id, wordings in (scene.glossary.claims | rumours).items()
        for statement in statements
        if (match := statement.matched(id, wordings))
    ]
    best = max(matches, key=lambda match: match.score + match.is_sure / 4, default=None)
    is_authored = best and best.fact.claim in world.story.claims
    return best if best and best.is_exact and best.is_ample and is_authored else _by_tale(scene, clause, best)


def _by_tale(scene: Scene, clause: Clause, by_words: Match | None) -> Match | None:
    """The claim whose stock tale a clause tells. Failing that, what its words matched, if that still seems likely."""
    told, borrowed = Phrase(*filter(None, [clause.subject])) + clause.predicate, scene.glossary.tales
    people = list(dict.fromkeys(token.person for token in told if token.is_named or token is clause.subject))
    if (
        not borrowed
        or not people
        or not people[0]
        or told.has("<of_another>|^ <p> <says>|^ (<any>|nobody) * PERSON")
    ):
        return by_words
    if by_words and by_words.is_sure and by_words.fact.what:
        return by_words
    text = tales.as_told(told, people[0])
    # The encoder is slow, and seldom finds a tale of which the words give no hint.
    if not by_words and tales.chances(text, None)[tales.NO_TALE] >= PLAINLY_NO_TALE:
        return None
    chances = tales.chances(text, scene.encoder)
    likely: dict[tuple[str, bool], float] = defaultdict(float)
    for tale, id in borrowed.items():
        likely[id, clause.holds] += chances[tale]
        likely[id, True] += 0 if clause.holds else chances.get(tales.CONTRARY + tale, 0)
    (id, holds), chance = max(likely.items(), key=lambda each: each[1])
    wordings = scene.glossary.claims[id]
    others = [person for person in people[1:] if not wordings.names(person)]
    is_in_time = wordings.is_to_come == told.has("<unreal>|<intending>") or chance >= SURELY_A_TALE
    is_only_meant = not wordings.is_to_come and clause.predicate[:2].has("<unreal>|<intending>")
    is_rivalled = by_words and by_words.is_sure and by_words.fact.claim in scene.world.story.claims
    rival = by_words.fact.claim if by_words and is_rivalled else None
    is_outmatched = rival not in (None, id)
    has_its_parts = len(others) == ("whom" in wordings.blanks) and bool(clause.subject or clause.holds)
    is_likely = chance >= (LIKELY_A_TALE if clause.subject else SURELY_A_TALE)
    if is_likely and has_its_parts and is_in_time and not (is_only_meant or is_outmatched):
        fact = Fact(id, people[0], next(iter(others), None), holds=holds)
        is_expected = id in scene.in_the_air or bool(feelings.gravity(told)) or rival == id
        return Match(
            fact,
            rival == id or chance >= SURELY_A_TALE,
            is_whole=is_expected or told.has("^ (i|you) (<be>|can|have|owe)"),
        )
    is_of_a_tale = by_words and by_words.fact.claim in borrowed.values() and scene.encoder
    return None if is_of_a_tale and chances[tales.NO_TALE] >= SURELY_NO_TALE else by_words


def touched_on(scene: Scene, phrase: Phrase) -> Fact | None:
    """The one claim of the story that the words bring up, as "you want the thief?" does."""
    found = senses(phrase.shapes)
    found = [sense for sense in found if not sense.is_vague or len(found) > 1]
    deeds = {id: scene.glossary.claims[id].deeds for id in scene.world.story.claims}
    shared = Counter(id for id, deed in deeds.items() for sense in found if sense.meanings & deed)
    (id, most), (_, next_most) = [*shared.most_common(2), ("", 0), ("", 0)][:2]
    return Fact(id) if most > next_most else None


def _as_authored(scene: Scene, clause: Clause) -> Clause:
    """ "Is safe" as "is not unsafe", and the reverse, where the story's claim has the other word."""
    pools = [scene.glossary.claims[id].pool for id in scene.world.story.claims]
    parts = clause.predicate.fits("{before:… <be> [*ly|quite|very]} {word:*} [{after}]")
    word = parts["word"].first if parts else ""
    if not parts or len(word) < 4 or any(stem(word) in pool for pool in pools):
        return clause
    for prefix in ("un", "dis", "in", "im", "il"):
        opposite = word.removeprefix(prefix) if word.startswith(prefix) else prefix + word
        if len(opposite) > 3 and any(stem(opposite) in pool for pool in pools):
            predicate = parts["before"] + Phrase.of(opposite) + parts["after"]
            return replace(clause, predicate=predicate, holds=not clause.holds)
    return clause


def _of_a_rumour(world: World, id: str, encoder: Encoder | None) -> Wordings:
    """A rumour has one wording, and the player can make another, so it is matched by its words alone."""
    return Wordings(world.claim(id), Scene(world, None, encoder).glossary.names, None)


def alluded_to(scene: Scene, noun: Phrase) -> Fact | None:
    """The story's claim that a noun such as "the theft" or "Lisa's debts" stands for."""
    found = senses([token.text for token in noun.without("missing|lost|famous (?!$)") if not token.person])
    if not found or noun.ref("topic", "faction") or (noun.refs and not noun.ref("person")):
        return None
    claims = {id: scene.glossary.claims[id] for id in scene.world.story.claims}
    fitting = [
        id
        for id, each in claims.items()
        if all(sense.meanings & each.core for sense in found)
        and (noun.first == "the" or meanings(found) & each.deeds)
    ]
    if len(fitting) != 1:
        return None
    return Fact(fitting[0], noun.id("person") if "who" in claims[fitting[0]].blanks else None)


def _by_context(scene: Scene, clause: Clause) -> Fact | None:
    """ "Lisa did it" and "it was not me" are of the claim last spoken of, or of the story's one mystery."""
    world, subject, parts = scene.world, clause.subject, clause.predicate.fits("<did_it>")
    if scene.matter:
        parts = parts or clause.predicate.fits("[did|does|has|is|was] [though|too]")
    if cleft := None if subject else clause.predicate.fits("it (was|is|must have been) <agent>"):
        subject, parts = cleft["who"].tokens[0], cleft
    if not subject or not parts:
        return None
    mysteries = [Fact(id) for id, claim in world.story.claims.items() if claim.sole]
    talk = world.state.talk
    last = talk.fact and world.claim(talk.fact.claim)
    is_a_charge = last and (last.sole or last.repute + sum(last.motives.values()) <= 0)
    fact = (
        scene.matter
        or (talk.fact if is_a_charge else None)
        or talk.asked_fact
        or (mysteries[0] if len(mysteries) == 1 else None)
    )
    if not fact or WHO not in world.claim(fact.claim).text:
        return None
    return structs.replace(fact, who=subject.person, holds=clause.holds != bool(parts["cleared"]))


class _Statement:
    """One clause, tried against claim after claim."""

    def __init__(self, scene: Scene, clause: Clause) -> None:
        self.world, self.encoder, self.clause = scene.world, scene.encoder, clause
        self.in_the_air = scene.in_the_air
        self.subject = clause.subject.person if clause.subject else None
        others = (token.person for token in clause.predicate if token.person not in (None, self.subject))
        self.other = next(others, None)
        self.gist = gist_of(clause.predicate, has_subject=bool(clause.subject))
        # Only a short statement is ever like enough to a claim with which it shares no word.
        is_short = bool(self.subject) and len(self.gist.senses) <= LONGEST_SYNONYM
        self._may_be_a_synonym = is_short and not all(sense.is_known for sense in self.gist.senses)
        self._gists: dict[tuple[Ref, ...], Gist] = {(): self.gist}

    @cached_property
    def _gravity(self) -> int:
        return feelings.gravity(self.clause.predicate)

    def matched(self, id: str, wordings: Wordings) -> Match | None:
        is_authored = id in self.world.story.claims
        shares_a_word = not wordings.pool or not wordings.pool.isdisjoint(self.gist.meanings)
        if not shares_a_word and not (is_authored and self._may_be_a_synonym):
            return None
        fitting = [
            at for at, wording in enumerate(wordings.each) if self._has_the_parts_of(wording, wordings)
        ]
        if not fitting:
            return None
        cosines = [0.0] * len(wordings.each)
        if self.encoder and wordings.vectors is not None and is_authored and self.gist.senses:
            cosines = (wordings.vectors @ self.encoder.encode(self.gist.text)).tolist()
        is_expected = id in self.in_the_air or self._gravity * wordings.worth > 0
        claim = Comparison(wordings.pool, max(cosines), wordings.worth, not is_authored, is_expected)
        if not shares_a_word and claim.cosine < VERY_ALIKE:
            return None
        found = [
            Match(
                self._fact(id, wordings, wording),
                alike.is_sure,
                alike.score,
                alike.is_exact,
                alike.is_ample,
                alike.is_whole or is_expected,
            )
            for wording, cosine in ((wordings.each[at], cosines[at]) for at in fitting)
            if not (wording.is_negative and self._only_resembles_a_negative(cosine, is_expected))
            and (alike := likeness(self._gist(wording), wording.gist, cosine, claim))
        ]
        return max(found, key=lambda match: (match.is_sure, match.score), default=None)

    def _only_resembles_a_negative(self, cosine: float, is_expected: bool) -> bool:
        """ "Is no soldier" is not "has never been in a battle", and nobody denies that out of the blue."""
        if self.clause.holds:
            return 0 < cosine < CLOSE or not is_expected
        return self.gist.is_nominal and 0 < cosine < VERY_ALIKE

    def _has_the_parts_of(self, wording: Wording, wordings: Wordings) -> bool:
        # "Has never been in a battle" is denied by those words, but not by anything that is merely like them.
        strays = (sense for sense in self.gist.senses if not sense.meanings & wording.gist.meanings)
        if wording.is_negative and any(self.clause.holds or sense.is_vague for sense in strays):
            return False
        # That someone reads is no answer to the tale that they can't.
        if (
            not wording.holds
            and self.clause.holds
            and " can " in wording.gist.text
            and not self.clause.predicate.has("can|could|able|unable|how")
        ):
            return False
        # "Stole it" is neither "takes bribes" nor "will steal the bridge".
        is_unlike = wording.gist.is_unreal > self.gist.is_unreal or (
            len(wording.gist.senses) > 1 and wording.gist.senses[0].is_vague
        )
        if self.gist.is_open and is_unlike and self.gist.senses[:1] and not self.gist.senses[0].is_vague:
            return False
        if wording.subject not in (WHO, WHOM):
            has_the_place = all(ref in self.gist.places for ref in wording.gist.places) or bool(
                wording.subject
            )
            is_filled = self.other or not wording.blanks & {"who", "whom"}
            is_same = wording.subject == self.subject and bool(wording.subject) == bool(self.clause.subject)
            says_enough = wording.subject or len(self.gist.senses) >= min(2, len(wording.gist.senses))
            return is_same and has_the_place and bool(is_filled and says_enough)
        is_placed = "where" not in wording.blanks or bool(wording.gist.senses or self.gist.places)
        is_only_meant = self.gist.is_unreal and not wordings.is_to_come and self.clause.holds
        has_a_verb = self.clause.predicate.first not in lx.PREPOSITIONS - {"with"}
        # "Fought in the war" is no quarrel, and to be owed by nobody is not to be owed.
        lacks_a_person = not (self.other or self._gravity) and (
            wording.subject == WHOM
            or ("whom" in wording.blanks and len(self.gist.senses) > len(wording.gist.senses))
        )
        return (
            bool(self.clause.subject) and has_a_verb and is_placed and not (is_only_meant or lacks_a_person)
        )

    def _gist(self, wording: Wording) -> Gist:
        predicate = self.clause.predicate
        fillers = (
            who(self.other) if self.other and wording.blanks & {"who", "whom"} else None,
            predicate.ref("thing") if "what" in wording.blanks else None,
            predicate.ref("room") if "where" in wording.blanks else None,
        )
        blanks = tuple(filter(None, fillers))
        if blanks not in self._gists:
            self._gists[blanks] = gist_of(predicate, has_subject=bool(self.clause.subject), blanks=blanks)
        return self._gists[blanks]

    def _fact(self, id: str, wordings: Wordings, wording: Wording) -> Fact:
        predicate, blanks, world = self.clause.predicate, wordings.blanks, self.world
        first, second = (self.subject, self.other) if wording.subject == WHO else (self.other, self.subject)
        when = world.now if predicate.first in ("is", "are", "am") else time_in(world, predicate, ahead=False)
        return Fact(
            id,
            who=first if "who" in blanks else None,
            whom=second if "whom" in blanks else None,
            what=predicate.id("thing") if "what" in blanks else None,
            where=predicate.id("room") if "where" in blanks else None,
            when=when if "when" in blanks else None,
            holds=self.clause.holds == wording.holds,
        )
