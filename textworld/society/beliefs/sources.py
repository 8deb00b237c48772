""" "Why?", "who told you?" and "are you sure?", of something believed."""

from textworld.society import hooks
from textworld.society.beliefs import record
from textworld.society.beliefs.accusations import break_down, is_cornered
from textworld.society.beliefs.belief import believes, evidence_for, grounds, held, source_named, tell
from textworld.society.beliefs.claims import asserted, slur
from textworld.society.beliefs.disclosure import (
    is_lie,
    professed,
    speak_of,
    sureness,
    take_up,
    withholds,
)
from textworld.society.beliefs.questions import refuse
from textworld.society.beliefs.trust import trust
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.events import Clock
from textworld.world.minds import Evidence
from textworld.world.refs import Fact, who
from textworld.world.world import World

_ABOUT_THE_LAST_REMARK = ("agree", "disagree", "unsure", "accuse", "other")
BARE_WHY_WORDS = 5
"""A longer "why" has a subject of its own."""
_ASKS_FOR_GROUNDS = {"think", "say", "believe", "know", "sure", "suspect", "makes"}


@hooks.hears(order=-50)
def change_subject(world: World, heard: Heard) -> None:
    move = heard.move
    is_follow_up = move.follow_up or (move.question and move.question.kind in ("why", "source"))
    if heard.is_addressed and not is_follow_up and move.act not in _ABOUT_THE_LAST_REMARK:
        world.state.talk.fact_speaker = world.state.society.judged = None


def in_hand(world: World, person: str) -> Fact | None:
    """The fact of which someone has just spoken."""
    talk = world.state.talk
    return talk.fact if talk.fact_speaker == person and talk.reason is None else None


def _cite(world: World, person: str, fact: Fact, piece: Evidence) -> None:
    belief, teller = held(world, person, fact), piece.teller
    if teller is None:
        line: str = (
            "self" if fact.who == person else piece.basis if piece.basis in ("saw", "thing") else "start"
        )
        world.say(person, f"cites.{line}", thing=piece.thing)
        record.testify(world, fact, person, PLAYER, first_hand=True)
    elif (
        belief
        and teller == belief.hushed_by != PLAYER
        and world.regard(person, PLAYER) < world.regard(person, teller) + 0.1
    ):
        world.say(person, "cites.promised")
    else:
        line = "you" if teller == PLAYER else "overheard" if piece.overheard else "told"
        world.say(person, f"cites.{line}", source=who(teller), when=Clock(piece.when))
        record.testify(world, fact, teller, person)
        if piece.cited and teller != PLAYER:
            line = "cites.further.you" if piece.cited == PLAYER else "cites.further.other"
            world.say(person, line, source=who(teller), origin=who(piece.cited))
            record.testify(world, fact, piece.cited, teller)


def give_grounds(world: World, person: str, fact: Fact) -> bool:
    belief = held(world, person, fact)
    if is_lie(world, person, fact) or (fact.who == person and not fact.holds and not belief):
        world.say(person, "cites.self" if fact.who == person else "cites.start")
        return True
    pieces = grounds(belief, fact.holds)
    if not belief or not pieces:
        return False
    if pieces[0].resident is not None:
        return False
    if withholds(world, person, belief) and PLAYER not in belief.shared:
        return refuse(world, person, belief)
    _cite(world, person, fact, pieces[0])
    others = [
        each.teller
        for each in pieces[1:]
        if each.teller not in (None, PLAYER, pieces[0].teller, belief.hushed_by)
    ]
    if others and others[0]:
        world.say(person, "cites.second", source=who(others[0]))
        record.testify(world, fact, others[0], person)
    take_up(world, person, fact)
    return True


@hooks.answers("ask.source", "ask.why", order=-15)
def say_how_they_know(world: World, heard: Heard) -> bool:
    person, question, talk = heard.listener, heard.question, world.state.talk
    if (
        question.kind == "why"
        and not question.fact
        and len(heard.words) > BARE_WHY_WORDS
        and not heard.words & _ASKS_FOR_GROUNDS
    ):
        return False
    fact = question.fact or in_hand(world, person)
    named_nobody = talk.reason == "reason.ignorant" and talk.fact is not None and talk.fact.who is None
    if fact is None and question.kind == "source" and named_nobody:
        world.say(person, "cites.guess")
        return True
    if fact is None and question.kind == "source" and talk.reason in (None, "reason.ignorant"):
        theirs = [
            each.fact
            for each in world.state.society.testimony
            if (each.teller, each.hearer) == (person, PLAYER)
        ]
        is_known = talk.fact is not None and held(world, person, talk.fact) is not None
        fact = talk.fact if is_known or not theirs else theirs[-1]
        # An alibi given some questions ago is not what is being asked about.
        fact = None if fact and (fact.claim, fact.who) == ("was_at", person) else fact
    if fact is None or (heard.move.rumour and fact.claim not in world.state.rumours):
        return False
    words = heard.words
    wants_a_motive = question.kind == "why" and question.fact and not words & _ASKS_FOR_GROUNDS
    if wants_a_motive and fact.who == person:
        if heard.move.rumour or slur(world, fact) <= 0:
            return False
        belief = held(world, person, fact)
        if (
            belief
            and belief.shielded_by
            and withholds(world, person, belief)
            and is_cornered(world, person, belief)
        ):
            break_down(world, person, belief, heard.audience)
            return True
        is_owned = belief and professed(world, person, belief) == fact
        world.say(person, "cites.own_motive" if is_owned else "cites.never_did")
        return True
    if wants_a_motive and fact.who and believes(world, person, fact):
        speak_of(world, person, "cites.no_motive", fact)
        return True
    is_doubted = not believes(world, person, fact) and not is_lie(world, person, fact) and fact.who != person
    best = evidence_for(world, person, fact)
    if is_doubted and question.kind == "why" and best and best.teller == PLAYER:
        world.say(person, "cites.distrust" if trust(world, person, PLAYER) < 0.45 else "cites.unproved")
        return True
    if (
        fact.who == person
        and question.kind == "source"
        and grounds(held(world, person, fact), True)
        and not fact.holds
    ):
        fact = asserted(fact) if source_named(world, person, asserted(fact)) else fact
    if give_grounds(world, person, fact) or (not best and give_grounds(world, person, fact.denied())):
        return True
    if question.fact and not best:
        world.say(person, "cites.nobody")
        talk.reason = "reason.ignorant"
        return True
    return False


@hooks.answers("follow.doubt", order=20)
def say_how_sure(world: World, heard: Heard) -> bool:
    person = heard.listener
    fact = in_hand(world, person)
    if fact is None:
        return False
    best = evidence_for(world, person, fact)
    if is_lie(world, person, fact) or fact.who == person:
        world.say(person, "assures.sure")
    elif best is None or best.teller == PLAYER:
        world.say(person, "assures.yours")
    else:
        world.say(person, f"assures.{sureness(world, person, fact)}")
        if source := source_named(world, person, fact):
            world.say(person, "assures.source", source=who(source))
            tell(world, person, PLAYER, fact, cited=source)
            record.testify(world, fact, source, person)
    return True
