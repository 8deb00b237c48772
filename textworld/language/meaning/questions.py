"""What kind of question is asked, and of what."""

from dataclasses import replace
from itertools import takewhile
from typing import cast

from msgspec import structs

from textworld.language.intent import Question
from textworld.language.meaning import claims, feelings
from textworld.language.meaning.clauses import Clause, clause_of, is_participle, statement_in
from textworld.language.meaning.examples import stock_examples
from textworld.language.meaning.mentions import Scene, is_kin_word
from textworld.language.meaning.names import key_of, words_of
from textworld.language.meaning.phrase import PERSON, Parts, Phrase, Token
from textworld.language.meaning.quantities import time_in, timeless
from textworld.language.meaning.senses import GRAMMAR, meanings, senses
from textworld.language.speech import lexicon as lx
from textworld.story.fields import PLAYER
from textworld.story.speech import QuestionKind, SmallTalk
from textworld.story.stock import stock
from textworld.world.refs import Fact, Ref, where, who

LIKE_AN_EXAMPLE = 0.56
LIKE_A_NAMED_EXAMPLE = 0.72
VERY_LIKE_AN_EXAMPLE = 0.8
_EMPHASIS = "the hell|on earth|the devil|exactly|the fuck|actually|really (?!$)"
_HERE = "here|this (place|room|building|house)"
_THAT = "it|that|this|so|them|those|these|there|(that|this) one"
_OF_THE_HEARER = ("self", "want", "wellbeing", "secret", "objection", "wares", "advice", "recall")
_CAN_BE_PUT_AGAIN = lx.listed(
    "where way who opinion news want hours owner price kin whereabouts side influence"
)
_YIELDS_TO_A_CLAIM = ("why", "about", "who", "opinion", "where", "source", "secret")
_NEVER_ASKED_BY = {
    "where": "^ (<who>|why|when)",
    "about": "^ (<who>|<aux>)",
    "want": "^ (<who>|where|when)",
    "secret": "^ (<who>|where|when|what <do> you)",
    "hours": "^ (<who>|where|why)",
}
_STAND_INS = {"person": "john", "thing": "key", "room": "mill"}


def bare_question(phrase: Phrase) -> Phrase:
    """Without "could you tell me", "please" and the like."""
    return phrase.after("<preamble>+").without(f"<trailer>+ $ | {_EMPHASIS}") or phrase


class Asking:
    def __init__(self, scene: Scene, phrase: Phrase) -> None:
        self.scene, self.world, self.encoder = scene, scene.world, scene.encoder
        self.whole = phrase
        self.phrase = bare_question(phrase)

    def by_form(self) -> Question | None:
        """The question, if its words have a shape that is known."""
        formed = self._formed_by_any()
        if formed and (
            formed.kind not in _YIELDS_TO_A_CLAIM or self.phrase.has("^ <aux> you (like|trust|love|fond)")
        ):
            return formed
        if formed and formed.kind == "about" and formed.subject:
            return formed
        of_a_claim = self._of_a_claim()
        is_authored = of_a_claim and of_a_claim.fact and of_a_claim.fact.claim in self.world.story.claims
        return of_a_claim if is_authored or not formed or (of_a_claim and formed.kind == "why") else formed

    def _formed_by_any(self) -> Question | None:
        phrase = timeless(self.phrase)
        for label, pattern in stock("meaning/questions").items():
            parts = phrase.fits(pattern) or (len(phrase) < len(self.phrase) and self.phrase.fits(pattern))
            if parts and (_is_a_bare_why if label == "why" else _is_a_noun_phrase)(parts["x"]):
                return self._formed(label, parts)
        return None

    def put_again(self, subject: Ref | None) -> Question:
        """The last question, of someone or something else."""
        talk = self.world.state.talk
        if talk.asked in ("whether", "culprit") and talk.asked_fact and subject and subject.kind == "person":
            return Question("whether", subject, fact=structs.replace(talk.asked_fact, who=subject.id))
        if subject and subject.id == self.scene.hearer and talk.asked not in ("side", "whereabouts"):
            return (
                Question("self", small_talk=cast(SmallTalk, talk.asked_small_talk))
                if talk.asked == "self"
                else Question("wellbeing")
            )
        kind = cast(QuestionKind, talk.asked if talk.asked in _CAN_BE_PUT_AGAIN else "about")
        return Question(_suited(kind, subject), subject)

    def by_likeness(self) -> Question:
        """The question, by the examples that it is most like."""
        named = [ref for ref in self.phrase.refs if ref.id not in (PLAYER, self.scene.hearer)]
        subject = named[0] if named else None
        if subject and subject.kind in _STAND_INS:
            words = [
                _STAND_INS[subject.kind] if token.ref == subject else token.text for token in self.phrase
            ]
            text = " ".join(dict.fromkeys(words)).replace(" 's", "'s")
            enough = VERY_LIKE_AN_EXAMPLE if self.phrase.has("^ <aux>") else LIKE_A_NAMED_EXAMPLE
            label = stock_examples("questions_of", self.encoder).nearest(text, enough)
            label = label if self._could_ask(label) else None
            return Question(cast(QuestionKind, label or self._of_no_kind()), subject, when=self._when(label))
        label = stock_examples("questions", self.encoder).nearest(
            self.whole.text, VERY_LIKE_AN_EXAMPLE if subject else LIKE_AN_EXAMPLE
        )
        if label:
            return _labelled(label)
        return Question(self._of_no_kind(), subject) if subject else Question("other")

    def _could_ask(self, kind: str | None) -> bool:
        """However like its words, "who has he been meeting" does not ask where."""
        return not self.phrase.has(_NEVER_ASKED_BY.get(kind or "", "^ $"))

    def _of_no_kind(self) -> QuestionKind:
        """A question that says little but a name is about it. One that says more only mentions it."""
        said = senses([token.text for token in self.phrase.without("<the_story_of>") if not token.ref])
        # What is written of a thing tends to bear on any question about it. Of a person it seldom does.
        return "other" if len(said) > (0 if self.phrase.has("PERSON") else 1) else "about"

    def _when(self, kind: str | None) -> int | None:
        if kind == "present" and self.phrase.has("^ who [else] is"):
            return self.world.now
        return time_in(self.world, self.phrase, ahead=kind == "hours" or self.phrase.has("will"))

    def _formed(self, label: str, parts: Parts) -> Question:
        question = _labelled(label)
        kind, asked = question.kind, parts["x"].after("(about|of)")
        subject, other = self._referent(asked), self._referent(parts["y"])
        hearer = who(self.scene.hearer) if self.scene.hearer else None
        is_hearer = bool(asked.fits("you|yourself"))
        if kind == "about" and is_hearer:
            return Question("self")
        if kind == "want" and other and other.kind == "topic":
            # "What do you want from a king?" asks for their view, and not for an errand.
            return Question("about", other)
        if asked.fits("your * …") and not self._named(asked) and kind in ("about", "opinion", "who", "where"):
            return self._of_their_own(asked)
        if kind in ("where", "way", "price") and asked.fits("PERSON 's * [*]") and not asked[2:].refs:
            subject = None
        kind = _suited(kind, subject)
        if kind in ("whereabouts", "where") and self.phrase.has("was|were|been|did") and self._when(kind):
            kind = "whereabouts"
        if subject == hearer and kind in _OF_THE_HEARER:
            subject = None
        if kind == "price" and subject and subject.kind == "person" and subject != hearer:
            return Question("other", subject)
        is_unknown = asked and not subject and not GRAMMAR.issuperset(asked.shapes)
        if (
            kind in ("about", "news", "where", "opinion")
            and not self._is_the_question(asked)
            and (fact := claims.alluded_to(self.scene, asked))
        ):
            return Question("whether" if fact.who else "culprit", subject, fact=fact)
        if is_unknown and kind in ("about", "opinion", "news", "who") and self._is_the_question(asked):
            return Question("mood" if kind == "news" else "side")
        if kind == "present":
            subject, other = None, subject if subject and subject.kind == "room" else other
        if is_unknown and kind in ("about", "opinion", "news", "who", "why"):
            is_of_taste = kind == "opinion" and self.phrase.has("^ <do> you")
            enough = LIKE_AN_EXAMPLE if is_of_taste else VERY_LIKE_AN_EXAMPLE
            if alike := stock_examples("questions", self.encoder).nearest(self.whole.text, enough):
                return _labelled(alike)
        unknown = asked.text if is_unknown else None
        other = None if other == hearer else other
        return replace(
            question, kind=kind, subject=subject, other=other, when=self._when(kind), unknown=unknown
        )

    def _is_the_question(self, phrase: Phrase) -> bool:
        """It names a matter that divides the story's people: "the succession"."""
        names = (name for each in self.world.story.questions.values() for name in (each.name, *each.words))
        return key_of(tuple(phrase.shapes)) in (key_of(words_of(name)) for name in names)

    def _of_their_own(self, asked: Phrase) -> Question:
        """ "Tell me about your family"."""
        if any(map(is_kin_word, asked.shapes)):
            return Question("self", small_talk="family")
        label = stock_examples("questions", self.encoder).nearest(self.whole.text, LIKE_AN_EXAMPLE)
        return _labelled(label or "self")

    def _named(self, phrase: Phrase) -> list[Ref]:
        """What a noun phrase names, its head first: the letter, in "the Baron's letter"."""
        owned = found[2] if (found := phrase.around("'s|your|my|his|her")) else Phrase()
        return (
            owned.refs
            if found and found[1] and phrase.first in ("your", "my")
            else [*owned.refs, *phrase.refs]
        )

    def _referent(self, phrase: Phrase) -> Ref | None:
        if len(phrase) == 1 and phrase.refs:
            return phrase.ref()
        if phrase.fits(_HERE):
            return where(self.world.here)
        if phrase.fits(_THAT):
            return self.scene.latest()
        if phrase.fits("(that|this|the) (man|fellow|guy|chap|gentleman|boy|woman|lady|girl) [[over] there]"):
            return self.scene.read("she" if phrase.has("woman|lady|girl") else "he").ref()
        return next(iter(self._named(phrase)), None) or self._pointed_at(phrase)

    def _pointed_at(self, phrase: Phrase) -> Ref | None:
        """ "That soldier" is the one person in view who could be taken for one."""
        if not phrase.fits("(that|this) * [[over] there]"):
            return None
        meant = meanings(senses(phrase.shapes[1:2]))
        fitting = [
            id
            for id in self.world.company(PLAYER)
            for person in [self.world.person(id)]
            if meant & meanings(senses(words_of(" ".join([person.looks, *person.labels]))))
        ]
        return who(fitting[0]) if len(fitting) == 1 else None

    def _of_a_claim(self) -> Question | None:
        phrase = self.phrase
        kind: QuestionKind = "whether"
        if parts := phrase.fits("<source_of> [that] {rest}"):
            kind, clause = "source", statement_in(parts["rest"])
        elif parts := phrase.fits("(why|how come) [do you (think|say|believe) [that]] {rest}"):
            kind, clause = "why", clause_of(_in_stated_order(parts["rest"]))
        elif parts := phrase.fits("<culprit_of> (?!<aux> <p>) {rest}"):
            kind, clause = "culprit", Clause(Token("who"), parts["rest"].after("(could|might|would) have"))
        elif parts := phrase.fits("(when|where|how|what|<who>) {rest:(did|has|does) PERSON …}"):
            clause = clause_of(_in_stated_order(parts["rest"]))
        else:
            clause = self.supposed()
        match = claims.nearest(self.scene, clause) if clause else None
        fact = match.fact if match and match.is_sure else None
        # Who gave the hearer something is for them to say, and no piece of gossip.
        if not clause or not fact or (kind == "culprit" and self._is_their_present(fact)):
            return None
        is_put_to_them = kind == "whether" and fact.who == self.scene.hearer
        is_exact = match and match.is_exact and fact.claim in self.world.story.claims
        if is_put_to_them and not (is_exact or feelings.gravity(clause.predicate)):
            # "Are you fond of him?" is a question about the hearer, and no charge to be denied.
            return None
        fact = fact if fact.holds or kind != "whether" else fact.denied()
        return Question(kind, who(fact.who) if fact.who else None, fact=fact)

    def _is_their_present(self, fact: Fact) -> bool:
        return fact.claim == "generosity" and fact.whom == self.scene.hearer

    def supposed(self) -> Clause | None:
        """What a question that takes a yes or a no would have to be true for a yes."""
        rest = self.phrase.after("<is_it_so>")
        untagged = rest.without("<question_tag> $")
        rest = untagged if len(untagged) > 1 else rest
        is_a_plea = rest.has("^ (can|could|may|shall|should) (i|we) | ^ (can|could|will|would) you")
        is_of_a_thing = rest.fits("<be> (this|that|it|these|those) [really] PERSON 's * [*] [there|here]")
        return (
            None
            if is_a_plea or is_of_a_thing or rest.first in lx.WH
            else statement_in(_in_stated_order(rest))
        )


def _is_a_noun_phrase(phrase: Phrase) -> bool:
    """Or nothing. A pattern's blank will take any words, and "it okay if I wait" is no place to ask after."""
    is_prepositional = phrase.first in lx.PREPOSITIONS - {"about", "of"} | {"in"}
    return not (is_prepositional or phrase.after("about|of").fits("<no_noun_phrase>"))


def _is_a_bare_why(asked: Phrase) -> bool:
    """It asks the reason for what was just said, and brings no subject of its own."""
    said = senses([token.text for token in asked if not token.ref])
    return len(said) <= (1 if asked.has("that|it|this|so|PERSON") or len(asked) < 3 else 0)


def _in_stated_order(question: Phrase) -> Phrase:
    """ "Did Lisa steal it" in the order of a statement."""
    parts = question.fits("{aux:<aux>} [not] {rest}")
    if not parts:
        return question
    rest = parts["rest"].without("ever")
    if rest.first in (PERSON, *lx.SUBJECTS, "there") and rest.shapes[1:2] != ["'s"]:
        length = 3 if rest.has("^ PERSON and PERSON") else 1
    elif rest.has("^ the *") and (parts["aux"].fits("<do>") or rest[1:2].refs):
        named = rest.tokens[1].ref
        length = 2 + len(list(takewhile(lambda token: named and token.ref == named, rest[2:])))
    else:
        ends = (
            at for at, word in enumerate(rest.shapes) if at > 1 and (is_participle(word) or word in GRAMMAR)
        )
        length = next(ends, len(rest) - 1)
    return rest[:length] + parts["aux"] + rest[length:]


def _suited(kind: QuestionKind, subject: Ref | None) -> QuestionKind:
    """A room has a way to it, and a person or a thing has a place."""
    if subject and kind in ("where", "way"):
        return "way" if subject.kind == "room" else "where"
    return "about" if kind == "who" and subject and subject.kind != "person" else kind


def _labelled(label: str) -> Question:
    """A label is a kind of question or, after a dot, a subject of small talk."""
    kind, _, small_talk = label.partition(".")
    return Question(cast(QuestionKind, kind), small_talk=cast(SmallTalk, small_talk) or None)
