"""Fills in a move's content, and corrects its act where structure proves the guess wrong."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from textworld.language.intent import Move, Question
from textworld.language.meaning import claims, feelings, follow_ups, rumours
from textworld.language.meaning.arguments import argument_in, urged
from textworld.language.meaning.clauses import INTRODUCTION, Clause, statement_in
from textworld.language.meaning.examples import stock_examples
from textworld.language.meaning.glossary import glossary
from textworld.language.meaning.identity import identity_in
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.phrase import Phrase, compiled
from textworld.language.meaning.questions import Asking
from textworld.language.meaning.terms import Bargaining, errand_in
from textworld.language.speech.acts import is_question
from textworld.story.fields import PLAYER
from textworld.story.model import Story
from textworld.story.speech import HOSTILE, Act, SmallTalk
from textworld.story.stock import stock
from textworld.world import space
from textworld.world.refs import Ref
from textworld.world.world import World

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder

MOST_WORDS = 60
"""Only this much of a move is read, so that no line is slow."""
LIKE_A_SAYING = 0.68
LIKE_A_TOPIC = 0.6
LIKE_A_REMARK = 0.5

_COURTESIES = ("greet", "farewell", "thank", "apologise", "agree", "disagree", "unsure", "comfort", "flirt")
_OF_SOMEONE = ("praise", "insult", "accuse", "threaten")


def warm(story: Story, encoder: Encoder | None) -> None:
    """Does ahead of time the work that a story's first line of speech would wait for."""
    for name in stock("meaning/examples"):
        stock_examples(name, encoder)
    for pattern in (*stock("meaning/questions").values(), *stock("meaning/follow_ups").values()):
        compiled(pattern)
    glossary(story, encoder)


def interpret(world: World, move: Move, hearer: str | None, encoder: Encoder | None) -> Move:
    scene = Scene(world, hearer or _faced(world), encoder)
    phrase = scene.read(" ".join(move.text.split()[:MOST_WORDS]))
    if not phrase or move.follow_up:
        return move
    return _Interpreter(scene, move, phrase).interpreted()


def _faced(world: World) -> str | None:
    """Who "you" is when nobody is named or in conversation."""
    return min(
        world.company(PLAYER),
        key=lambda other: (
            round(abs(space.angle_off(world, PLAYER, other))),
            round(space.distance(world, PLAYER, other), 1),
        ),
        default=None,
    )


class _Interpreter:
    def __init__(self, scene: Scene, move: Move, phrase: Phrase) -> None:
        self.scene, self.world, self.phrase, self.encoder = scene, scene.world, phrase, scene.encoder
        self.text = move.text.rstrip("?")
        self.is_asked = (
            move.text.endswith("?") or is_question(phrase.text.split()) or phrase.has("^ <wh> <aux>")
        )
        sayings, topics = scene.glossary.sayings, scene.glossary.topics
        about = [token.ref for token in phrase if token.ref and token.text not in _FIRST_AND_SECOND]
        if topic := topics.nearest(self.text, LIKE_A_TOPIC):
            about.append(Ref("topic", topic))
        self.move = replace(
            move,
            about=tuple(dict.fromkeys(about)),
            in_confidence=phrase.has("<secrecy>"),
            sayings={key: fit for key, fit in sayings.likeness(self.text).items() if fit >= LIKE_A_SAYING},
        )

    def interpreted(self) -> Move:
        readings = (
            self._follow_up,
            self._bargain,
            self._question,
            self._identity,
            self._statement,
            self._request,
        )
        return next((move for read in readings if (move := read())), None) or self._remark()

    def _as(self, act: Act) -> Move:
        return self.move if act == self.move.act else replace(self.move, act=act, doubtful=False)

    def _follow_up(self) -> Move | None:
        move, phrase = self.move, self.phrase
        if kind := follow_ups.follow_up_in(phrase):
            is_misread = move.act in HOSTILE or (kind == "go_on" and move.act == "farewell")
            return replace(self._as("other" if is_misread else move.act), follow_up=kind)
        if meant := follow_ups.meant_instead(phrase):
            return replace(self._as("other"), follow_up="redirect", about=tuple(meant.refs))
        if again := follow_ups.asked_again_of(phrase):
            return replace(self._as("ask"), question=Asking(self.scene, phrase).put_again(again.ref()))
        if move.about and follow_ups.is_a_name(phrase) and move.act not in ("thank", "farewell", "greet"):
            if self.is_asked and not self.world.state.talk.expecting:
                return replace(self._as("ask"), question=Question("about", move.about[0]))
            return replace(self._as("tell"), follow_up="answer")
        return None

    def _bargain(self) -> Move | None:
        if self.phrase.has("^ <wh>") and not self.phrase.has("^ (how|what) about"):
            return None
        found = Bargaining(self.scene, self.phrase).terms(self.move.act)
        if not found:
            return None
        act, terms = found
        if (
            not (terms.gives and terms.wants)
            and not self.phrase.has("(i|we) (will|shall)")
            and (stated := self._claimed())
        ):
            return stated
        is_errand = act == "request" and terms.wants and terms.wants.kind == "thing"
        move = replace(self._as(act), terms=terms, errand=errand_in(self.phrase) if is_errand else None)
        if act == "threaten" and not self.phrase.has("your?|or|unless"):
            return None if self.phrase.first == "PERSON" else replace(move, target=self._third_party())
        return move

    def _question(self) -> Move | None:
        act, phrase = self.move.act, self.phrase
        if phrase.fits("(did|do) you (know|hear|realise) that …|have you heard that …") and self._statement():
            return None
        is_inquiry = phrase.has(
            "^ [<asking_to>+] (tell|show) (me|us)|^ (describe|explain)|(looking|searching) for|^ i (wonder|was wondering|(want|need|would like) to (know|find|ask|hear))"
        )
        if not (self.is_asked or is_inquiry or act == "ask"):
            return None
        if phrase.has("^ (can|could|will|would) you|^ why not") and urged(self.world, phrase):
            return None
        asking = Asking(self.scene, phrase)
        question = asking.by_form()
        if question and question.kind == "wellbeing" and act == "greet":
            return replace(self.move, question=question)
        is_kept = act in (*_COURTESIES, "insult", "offer") and not (
            question and (question.fact or self.move.about)
        )
        if is_kept and not (question and self.is_asked and act in ("agree", "disagree", "unsure", "offer")):
            return replace(self.move, question=question) if act == "flirt" and self.is_asked else None
        if question:
            return replace(self._as("ask"), question=question)
        is_request = phrase.has(
            "^ (can|could|will|would) you (?!say|tell me|think|ever|rather|like)|^ <asking_for>"
        )
        if act != "ask" and not self.is_asked:
            return None
        if act == "request" or (is_request and self.move.about):
            return replace(self._as("request"), errand=errand_in(phrase))
        clause = asking.supposed() if phrase.has("^ <aux>") or self.move.text.endswith("?") else None
        if (
            clause
            and rumours.is_news(clause)
            and self.move.about
            and phrase.first not in ("can", "could", "should")
        ):
            fact, rumour = rumours.rumour_of(self.scene, replace(clause, holds=True))
            return replace(
                self._as("ask"), question=Question("whether", self.move.about[0], fact=fact), rumour=rumour
            )
        if act != "ask":
            return self.move
        if not self.is_asked and not is_inquiry and (stated := self._statement()):
            return stated
        question = asking.by_likeness()
        if question.kind == "other" and self.move.about:
            question = Question("about", self.move.about[0])
        return replace(self.move, question=question)

    def _identity(self) -> Move | None:
        identity = identity_in(self.world, self.phrase, self.move.act == "introduce")
        if not identity or (
            (self.move.act in _COURTESIES and not self.phrase.has("name|call")) and not identity.allegiance
        ):
            return None
        return replace(self._as("introduce"), identity=identity, about=self.move.about * (not identity.name))

    def _claimed(self) -> Move | None:
        move = self._statement()
        return (
            move
            if move and move.fact and not move.rumour and move.fact.claim in self.world.story.claims
            else None
        )

    def _statement(self) -> Move | None:
        clause = statement_in(self.phrase)
        fact = claims.recognise(self.scene, clause) if clause else None
        move = self.move
        if clause and fact:
            move = replace(self._as(self._act_of(clause, fact.claim)), fact=fact, source=clause.source)
        elif clause and rumours.is_news(clause) and self._is_more_than_opinion(clause):
            fact, rumour = rumours.rumour_of(self.scene, clause)
            act: Act = (
                "accuse" if fact.who == self.scene.hearer and rumour.repute < 0 and fact.holds else "tell"
            )
            move = replace(self._as(act), fact=fact, rumour=rumour, source=clause.source)
        argument = argument_in(self.scene, self.phrase, None if move.rumour else move.fact)
        if argument and self.move.act not in ("greet", "farewell", "thank", "apologise"):
            is_forecast = move.rumour is not None and (not move.rumour.repute or self.phrase.has("<unreal>"))
            move = replace(move, fact=None, rumour=None) if is_forecast else move
            return replace(move, act=move.act if move.fact else "persuade", argument=argument, doubtful=False)
        if move.fact and move.act in _OF_SOMEONE and move.fact.who != self.scene.hearer:
            return replace(move, target=move.fact.who)
        return move if move.fact else None

    def _act_of(self, clause: Clause, id: str) -> Act:
        """Saying that the hearer did wrong accuses them. Saying it of another only tells."""
        claim, act = self.world.claim(id), self.move.act
        worth = (sum(claim.motives.values()) + claim.repute) * (1 if clause.holds else -1)
        if clause.subject and clause.subject.text in ("you", "your"):
            if worth < 0 and clause.holds:
                return act if act in ("insult", "accuse") else "accuse"
            return act if act in ("praise", "comfort", "thank", "insult") else "tell"
        return act if act == "apologise" or (act == "accuse" and self.phrase.has("accuse")) else "tell"

    def _is_more_than_opinion(self, clause: Clause) -> bool:
        if feelings.gravity(clause.predicate):
            return self.move.act not in ("insult", "praise") or not clause.subject or clause.subject.is_named
        is_judgement = (
            clause.predicate.has("<be>|seems|looks")
            and feelings.valence(clause.predicate)
            and len(clause.said) < 7
        )
        return self.move.act in (
            "tell",
            "other",
            "accuse",
            "persuade",
            "threaten",
            "introduce",
            "request",
        ) and not (is_judgement and not clause.predicate.has("<event>"))

    def _request(self) -> Move | None:
        return replace(self.move, errand=errand_in(self.phrase)) if self.move.act == "request" else None

    def _remark(self) -> Move:
        move = self.move
        target = self._third_party()
        if target and move.act in ("tell", "other") and (worth := self._opinion()):
            return replace(self._as("praise" if worth > 0 else "insult"), target=target)
        if move.act in _OF_SOMEONE:
            return replace(move, target=target)
        if move.about or move.act not in ("tell", "other", "agree", "disagree", "introduce", "unsure"):
            return move
        subject = stock_examples("remarks", self.encoder).nearest(
            self.text, LIKE_A_REMARK + 0.2 * (move.act not in ("tell", "other"))
        )
        return replace(move, small_talk=cast(SmallTalk, subject))

    def _opinion(self) -> int:
        clause = statement_in(self.phrase)
        if not clause or not clause.predicate.has(
            "^ (<be>|seems|like|love|hate|admire|despise|trust|do (like|trust))"
        ):
            return 0
        return feelings.valence(clause.predicate) * (1 if clause.holds else -1)

    def _third_party(self) -> str | None:
        """Whom a remark is aimed at, if not the hearer."""
        people = [
            token
            for token in self.phrase.after(INTRODUCTION)
            if token.person or token.text in ("you", "your")
        ]
        aimed = next((token for token in people if token.person != PLAYER), None)
        if not aimed:
            return PLAYER if self.phrase.has("^ i am") else None
        return aimed.person if aimed.person != self.scene.hearer else None


_FIRST_AND_SECOND = ("i", "me", "my", "myself", "you", "your", "yourself")
