"""Fills in a move's content, and corrects its act where structure proves the guess wrong."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from textworld.language.encoder import Encoder
from textworld.language.intent import Move, Question
from textworld.language.meaning import follow_ups, rumours
from textworld.language.meaning.arguments import argument_in, urged, with_reason
from textworld.language.meaning.claims import alluded_to, touched_on
from textworld.language.meaning.examples import stock_examples
from textworld.language.meaning.feelings import gravity
from textworld.language.meaning.identity import identity_in
from textworld.language.meaning.inquiry import inquired, with_apt_sayings, with_victim
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.phrase import Phrase
from textworld.language.meaning.questions import Asking
from textworld.language.meaning.senses import GRAMMAR
from textworld.language.meaning.splices import recut, spliced
from textworld.language.meaning.statements import COURTESIES, recast, remarked, stated
from textworld.language.meaning.terms import Bargaining, errand_in
from textworld.language.speech.features import is_question
from textworld.story.fields import PLAYER
from textworld.story.model import Story
from textworld.story.speech import HOSTILE
from textworld.story.stock import stock
from textworld.world import space
from textworld.world.refs import Ref
from textworld.world.world import World

MOST_WORDS = 40
"""Only this much of a move is read, so that no line is slow."""
LIKE_A_SAYING = 0.64
LIKE_A_SAYING_IF_ASKED = 0.7
"""A question is much like any sentence about its subject, so it must be liker."""
LIKE_A_TOPIC = 0.6
AS_A_TOPIC_IS_ASKED = 0.85
"""A question this like an author's example is about its topic, whatever its form."""

_DEALS = ("offer", "threaten", "promise")
_FIRST_AND_SECOND = ("i", "me", "my", "myself", "you", "your", "yourself")


def warm(story: Story, encoder: Encoder | None) -> None:
    """Does ahead of time the work that a story's first line of speech would wait for."""
    for name in stock("meaning/examples"):
        stock_examples(name, encoder)
    # Patterns are compiled when they are first tried, and these lines try nearly all.
    world = World.empty(story, seed=0)
    world.add_person(PLAYER)
    for line in stock("meaning/words")["rehearsal"]:
        for act in ("tell", "ask", "offer"):
            interpret(world, Move(act, line), None, encoder)


def interpret(world: World, move: Move, hearer: str | None, encoder: Encoder | None) -> Move:
    return interpret_line(world, [move], hearer, encoder)[0]


def interpret_line(
    world: World, moves: Sequence[Move], hearer: str | None, encoder: Encoder | None
) -> list[Move]:
    """The moves of one line, each read in the light of those before it."""
    scene = Scene(world, hearer or faced(world), encoder)
    found: list[Move] = []
    moves = recut(moves)
    for move in moves:
        phrase = scene.read(" ".join(move.text.split()[:MOST_WORDS]))
        read = _interpreted(scene, move, phrase)
        if read.argument and not read.argument.motive and len(moves) > 1:
            # The reason may be given in a sentence of its own.
            line = scene.read(
                " ".join(" ".join(each.text.rstrip("?") for each in moves).split()[:MOST_WORDS])
            )
            read = replace(read, argument=with_reason(scene, read.argument, line))
        # In "and Tom, what is he like?" the first words only say who is meant.
        is_a_heading = move is not moves[-1] and moves[-1].act == "ask" and follow_ups.asked_again_of(phrase)
        found += [] if is_a_heading else (read.fact and _each_claim(scene, move, phrase)) or [read]
        if move is not moves[-1]:
            matter = read.fact or (read.question and read.question.fact) or touched_on(scene, phrase)
            scene = replace(
                scene, earlier=(*read.about, *scene.earlier), matter=None if read.rumour else matter
            )
    return found


def _each_claim(scene: Scene, move: Move, phrase: Phrase) -> list[Move]:
    """A move for each of the story's claims, where the clauses of one make several."""
    parts = spliced(phrase)
    if len(parts) < 2 or phrase.has("<supposing>|<untrue>"):
        return []
    told = (_interpreted(scene, replace(move, text=part.text), part) for part in parts)
    claims = {
        each.fact.claim: each for each in told if each.fact and each.fact.claim in scene.world.story.claims
    }
    return list(claims.values()) if len(claims) > 1 else []


def _interpreted(scene: Scene, move: Move, phrase: Phrase) -> Move:
    if not phrase or move.follow_up:
        return move
    phrase = with_victim(scene, phrase.without("<in_passing>") or phrase)
    move, phrase = _untagged(move, phrase)
    move = _with_subjects(scene, move, phrase)
    if inquiry := inquired(scene, move, phrase):
        return inquiry
    return with_apt_sayings(scene, _Interpreter(scene, move, phrase).interpreted(), phrase)


def _untagged(move: Move, phrase: Phrase) -> tuple[Move, Phrase]:
    """ "You have children, haven't you" asks whether they have. "You stole it, didn't you" still accuses."""
    parts = phrase.fits("<tagged>")
    if not parts or parts["tag"].text not in ("you", "he", "she") or parts["tag"].refs != parts["who"].refs:
        return move, phrase
    if parts["who"].first == "you" and (move.act in HOSTILE or gravity(phrase) < 0):
        return move, phrase
    return recast(move, "ask"), parts["aux"] + parts["who"] + parts["rest"]


def faced(world: World) -> str | None:
    """Who "you" is when nobody is named or in conversation."""

    def remoteness(other: str) -> tuple[int, float]:
        return round(abs(space.angle_off(world, PLAYER, other))), space.distance(world, PLAYER, other)

    return min(world.company(PLAYER), key=remoteness, default=None)


def _with_subjects(scene: Scene, move: Move, phrase: Phrase) -> Move:
    text = move.text.rstrip("?")
    about = [token.ref for token in phrase if token.ref and token.text not in _FIRST_AND_SECOND]
    names = {word for token in phrase if token.is_named for word in token.text.split()} - GRAMMAR
    if topic := scene.glossary.topics.nearest(text, LIKE_A_TOPIC + 0.1 * bool(about), names):
        about.append(Ref("topic", topic))
    enough = LIKE_A_SAYING_IF_ASKED if phrase.has("^ <wh>") else LIKE_A_SAYING
    sayings = scene.glossary.sayings.likeness(text, names, enough)
    return replace(
        move, about=tuple(dict.fromkeys(about)), in_confidence=phrase.has("<secrecy>"), sayings=sayings
    )


class _Interpreter:
    def __init__(self, scene: Scene, move: Move, phrase: Phrase) -> None:
        self.scene, self.world, self.move, self.phrase = scene, scene.world, move, phrase
        self.asking = Asking(scene, phrase)
        is_inverted = is_question(phrase.text.split()) or phrase.has("^ <wh> <aux>")
        self.is_asked = (move.text.endswith("?") or is_inverted) and not phrase.has("^ <news_asked>")

    def interpreted(self) -> Move:
        """The first reading that fits. Those that rest on structure come before those that rest on likeness."""
        readings = (
            self._news_to_pass_on,
            self._haggle,
            self._follow_up,
            self._counsel,
            self._rhetorical,
            self._question_by_form,
            self._bargain,
            self._other_question,
            self._identity,
            self._request,
        )
        moves = (read() for read in readings)
        return next(filter(None, moves), None) or self._stated or remarked(self.scene, self.move, self.phrase)

    def _asks(self, question: Question) -> Move:
        return replace(recast(self.move, "ask"), question=question)

    def _is_a_plea(self) -> bool:
        is_put_so = self.phrase.has("^ ((can|could|will) you|would you (please|consider|speak|put)|why not)")
        return is_put_so and bool(urged(self.world, self.phrase))

    def _news_to_pass_on(self) -> Move | None:
        """To ask someone to put a thing about is to tell it to them."""
        found = self.phrase.around("<relaying> (?=PERSON|the|there)")
        if not found or found[0].has(
            "<negation>|<wh>|<supposing>|or|PERSON|(i|we) [will|shall|can|am going to] $|^ (did|have) you|stop"
        ):
            return None
        told = stated(self.scene, recast(self.move, "tell"), found[2])
        return told if told and told.fact else None

    def _follow_up(self) -> Move | None:
        move, phrase = self.move, self.phrase
        if kind := follow_ups.follow_up_in(phrase):
            is_misread = move.act in HOSTILE or (kind == "go_on" and move.act == "farewell")
            return replace(recast(move, "other" if is_misread else move.act), follow_up=kind)
        if meant := follow_ups.meant_instead(phrase):
            return replace(recast(move, "other"), follow_up="redirect", about=tuple(meant.refs))
        if again := follow_ups.asked_again_of(phrase):
            return self._asks(self.asking.put_again(again.ref()))
        if not move.about and phrase.fits("the *") and (matter := alluded_to(self.scene, phrase)):
            return self._asks(Question("culprit", fact=matter))
        if move.about and follow_ups.is_a_name(phrase) and move.act not in ("thank", "farewell", "greet"):
            if self.scene.matter and not self.is_asked and self._stated:
                return self._stated
            if self.is_asked and not self.world.state.talk.expecting:
                return self._asks(Question("about", move.about[0]))
            return replace(recast(move, "tell"), follow_up="answer")
        return None

    def _counsel(self) -> Move | None:
        """ "Don't trust Hugo" speaks ill of him, and "listen to Hugo" well."""
        parts = self.phrase.fits("<counsel>")
        if not parts or self.is_asked or urged(self.world, self.phrase):
            return None
        return replace(
            recast(self.move, "insult" if parts["denied"] else "praise"), target=parts["x"].id("person")
        )

    def _rhetorical(self) -> Move | None:
        """ "Do you really want a tyrant like Hugo?" argues, and waits for no answer."""
        parts = self.phrase.fits("<rhetorical>")
        argument = parts and argument_in(self.scene, parts["rest"], None, "persuade")
        return replace(recast(self.move, "persuade"), argument=argument) if argument else None

    def _question_by_form(self) -> Move | None:
        move, phrase = self.move, self.phrase
        is_plainly_asked = self.is_asked or phrase.has("<inquiry>")
        if not is_plainly_asked and (
            move.act not in ("ask", "greet") or (self._stated and self._stated.fact)
        ):
            return None
        if self._is_a_plea():
            return None
        if topic := self.scene.glossary.topics.nearest(move.text.rstrip("?"), AS_A_TOPIC_IS_ASKED):
            return self._asks(Question("about", Ref("topic", topic)))
        question = None if phrase.has("^ <news_asked>") and self._stated else self.asking.by_form()
        if (
            not question
            or phrase.has("(or [else]|and|otherwise) (i|we) will")
            or (phrase.has("if") and move.act in _DEALS)
        ):
            return None
        is_of_the_story = question.fact or move.about
        if move.act in ("greet", "flirt", "offer") and not is_of_the_story:
            return replace(move, question=question)
        is_kept = move.act in ("insult", "thank") or (move.act in COURTESIES and not self.is_asked)
        return None if is_kept and not is_of_the_story else self._asks(question)

    def _haggle(self) -> Move | None:
        found = Bargaining(self.scene, self.phrase).haggle(self.move.act)
        return found and replace(recast(self.move, found[0]), terms=found[1])

    def _bargain(self) -> Move | None:
        move, phrase = self.move, self.phrase
        if phrase.has("^ <wh>") and not phrase.has("^ (how|what) about"):
            return None
        if phrase.has("^ (i (hear|heard)|they say|PERSON <says>|let me know)") and not phrase.has(
            "i will|or"
        ):
            return None
        found = Bargaining(self.scene, phrase).terms(move.act)
        if not found or (
            move.act in COURTESIES
            and not (move.about or found[1].by or (found[1].gives and found[1].gives.amount))
        ):
            return None
        act, terms = found
        if not terms.gives and terms.wants and terms.wants.kind == "silence" and not terms.wants.fact:
            hush = replace(recast(move, "request"), follow_up="hush", in_confidence=True)
            return None if self._stated else hush
        if terms.gives and terms.gives.kind == "other" and phrase.has("change your mind|would it take"):
            return self._asks(Question("objection"))
        is_conditional = terms.gives and terms.wants
        is_a_plea = terms.wants and terms.wants.kind == "back"
        if not (is_conditional or is_a_plea or phrase.has("(i|we) (will|shall)")) and self._stated:
            return None
        if (
            self.is_asked
            and not is_conditional
            and terms.gives
            and terms.gives.kind == "other"
            and move.about
        ):
            return None
        is_errand = act == "request" and terms.wants and terms.wants.kind == "thing"
        aimed = (
            None
            if is_conditional or phrase.has("your?") or act != "threaten"
            else phrase.after("i|we").id("person")
        )
        return replace(
            recast(move, act), terms=terms, errand=errand_in(phrase) if is_errand else None, target=aimed
        )

    def _other_question(self) -> Move | None:
        move, phrase = self.move, self.phrase
        if not self.is_asked and (move.act != "ask" or self._stated):
            return None
        if self._is_a_plea():
            return None
        if (move.act == "request" and not phrase.has("^ (<do>|<be>|have|has) (?!you mind)")) or (
            move.about and phrase.has("^ <favour_asked>")
        ):
            return replace(recast(move, "request"), errand=errand_in(phrase))
        is_whether = move.about and not phrase.has("^ (can|could|should|<be> there)")
        clause = self.asking.supposed() if is_whether else None
        if clause and rumours.is_news(clause) and rumours.is_scandal(clause) and not move.sayings:
            fact, rumour = rumours.rumour_of(self.scene, replace(clause, holds=True))
            return replace(self._asks(Question("whether", move.about[0], fact=fact)), rumour=rumour)
        if phrase.has("^ <wh> <aux> (people|they|everyone|PERSON) <says>"):
            move = recast(move, "ask")
        if move.act != "ask" and not (move.about and move.act in ("offer", "promise", "persuade", "request")):
            return move
        question = self.asking.by_likeness()
        is_by_example = question.kind == "other" and move.about and not set(move.about) & set(phrase.refs)
        return self._asks(Question("about", move.about[0]) if is_by_example else question)

    def _identity(self) -> Move | None:
        move = self.move
        identity = identity_in(self.world, self.phrase, move.act == "introduce")
        if not identity or (move.act in HOSTILE and not identity.allegiance):
            return None
        reason = self._stated.argument if identity.allegiance and self._stated else None
        is_consistent = reason and identity.allegiance and reason.side == identity.allegiance.side
        return replace(
            recast(move, "introduce"),
            identity=identity,
            about=move.about * (not identity.name),
            argument=reason if reason and reason.motive and is_consistent else None,
        )

    def _request(self) -> Move | None:
        move, phrase = self.move, self.phrase
        is_an_order = move.act == "request" or (move.about and phrase.has("^ [<asking_to>+] <order>"))
        if (
            not is_an_order
            or urged(self.world, phrase)
            or (not phrase.has("^ [<asking_to>+] <order>") and self._stated)
        ):
            return None
        return replace(recast(move, "request"), errand=errand_in(phrase))

    @cached_property
    def _stated(self) -> Move | None:
        return stated(self.scene, self.move, self.phrase)
