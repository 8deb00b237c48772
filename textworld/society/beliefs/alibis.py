"""Answers about who was where, and when, from what people remember or claim."""

from itertools import groupby

from msgspec.structs import replace

from textworld.language import english
from textworld.society import hooks
from textworld.society.beliefs.belief import evidence_for, note_shared, open_belief, tell
from textworld.society.beliefs.claims import is_about_then, past_time
from textworld.society.beliefs.disclosure import concerning, professed, secrets, state, take_note, take_up
from textworld.society.beliefs.mystery import alibi_of
from textworld.society.beliefs.questions import refuse
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.events import Clock
from textworld.world.refs import Fact, where, who
from textworld.world.world import World

MOST_TOLD = 3
_HOURS = {english.number(hour) for hour in range(1, 13)} | {"midnight", "noon"}


def _time_meant(world: World, heard: Heard) -> int | None:
    """The hour named, or else the one under inquiry, or the one just spoken of. None means all of them."""
    words, last, mystery = heard.words, world.state.talk.fact, world.story.mystery
    if mystery and words & {"between", "from", "until", "before", "earlier"}:
        return None
    if any(word in _HOURS or word[0].isdigit() for word in words):
        return heard.question.when or (past_time(world, mystery.time) if mystery else None)
    if words & ({"evening", "movements"} if mystery else {"night", "evening", "yesterday"}):
        return None
    if last and last.claim == "was_at" and not mystery:
        return last.when
    return past_time(world, mystery.time) if mystery else heard.question.when


def _named(heard: Heard, kind: str) -> str | None:
    question = heard.question
    refs = (question.subject, question.other, *(heard.move.about if kind == "room" else ()))
    return next((ref.id for ref in refs if ref and ref.kind == kind), None)


def account_of(world: World, person: str, pattern: Fact, when: int | None) -> list[Fact]:
    beliefs = [each for each in concerning(world, person, pattern=pattern) if is_about_then(each.fact, when)]
    said = filter(None, (professed(world, person, each) for each in beliefs))
    return sorted(said, key=lambda fact: (fact.when or 0, fact.where or ""))


def own_memories(world: World, person: str, when: int | None) -> list[Fact]:
    """Where someone says they were at an hour, and whom they say they saw there."""
    placed = (fact for fact in account_of(world, person, Fact("was_at"), when) if fact.holds)
    return [fact for fact in placed if not _is_hearsay(world, person, fact)]


def _keeps_back(world: World, person: str, pattern: Fact) -> bool:
    kept = [each for each in secrets(world, person, pattern=pattern) if each.fact.who != person]
    return bool(kept) and refuse(world, person, kept[0])


def _bear_witness(world: World, person: str, facts: list[Fact]) -> None:
    """To say where one was, or with whom, is also to say who was not there."""
    for fact in facts:
        take_note(world, person, fact, first_hand=True)
        note_shared(open_belief(world, person, fact), PLAYER)
    then = Fact("was_at", where=facts[0].where, when=facts[0].when)
    for fact in account_of(world, person, then, None):
        if not fact.holds and fact.who != person:
            tell(world, person, PLAYER, fact)
    take_up(world, person, facts[-1])


def _give_alibi(world: World, person: str, fact: Fact) -> None:
    mystery = world.story.mystery
    if not mystery or not fact.where or fact.when is None:
        return state(world, person, fact)
    line = "alibi.then" if fact.when == past_time(world, mystery.time) else "alibi.other"
    world.say(person, line, where=where(fact.where), when=Clock(fact.when))
    _bear_witness(world, person, [fact])


def has_no_alibi(world: World, person: str, account: list[Fact], when: int | None) -> bool:
    """Says so, if they have taken one back and put nothing in its place."""
    alibi = alibi_of(world, person)
    if not alibi or not is_about_then(alibi.fact, when):
        return False
    if any(fact.holds and (fact.who, fact.when) == (person, alibi.fact.when) for fact in account):
        return False
    world.say(person, "alibi_withdrawn")
    return True


def _is_hearsay(world: World, person: str, fact: Fact) -> bool:
    best = evidence_for(world, person, fact)
    return fact.who != person and best is not None and not best.is_first_hand


@hooks.answers("ask.whereabouts", order=20)
def say_where_someone_was(world: World, heard: Heard) -> bool:
    person, room, when = heard.listener, _named(heard, "room"), _time_meant(world, heard)
    pattern = Fact("was_at", _named(heard, "person") or person)
    account = account_of(world, person, pattern, when)
    placed = [fact for fact in account if fact.holds][-MOST_TOLD:]
    if (
        room
        and placed
        and "where" not in heard.words
        and not any(_is_hearsay(world, person, fact) for fact in placed)
    ):
        world.say(person, "yes" if any(fact.where == room for fact in placed) else "no")
    if pattern.who == person:
        for fact in placed:
            _give_alibi(world, person, fact)
        return has_no_alibi(world, person, account, when) or bool(placed)
    seen_at = {fact.when for fact in placed if not _is_hearsay(world, person, fact)}
    absent = [fact for fact in account if not fact.holds and fact.when not in seen_at][-MOST_TOLD:]
    for fact in sorted(absent + placed, key=lambda fact: fact.when or 0):
        state(world, person, fact, None if fact.holds or _is_hearsay(world, person, fact) else "saw_not")
    return bool(placed or absent) or _keeps_back(world, person, pattern)


def name_company(world: World, person: str, facts: list[Fact], is_in_full: bool = False) -> None:
    """Everyone that someone saw in one place at one time, in a breath."""
    first, others = facts[0], tuple(who(fact.who) for fact in facts if fact.who and fact.who != person)
    assert first.where and first.when is not None
    talk, mystery = world.state.talk, world.story.mystery
    # The hour and the room are not said twice running.
    is_placed = mystery and talk.fact == replace(first, who=person) and not is_in_full
    line = f"{'with' if is_placed else 'saw'}_{'company' if others else 'nobody'}"
    world.say(person, line, people=others, room=where(first.where), when=Clock(first.when))
    _bear_witness(world, person, facts)
    for other in mystery.suspects if mystery and not others else ():
        # A liar has no memory to go by, but to have been alone is still to say that nobody else was there.
        if other != person:
            tell(world, person, PLAYER, replace(first, who=other, holds=False))


@hooks.answers("ask.present", order=20)
def say_who_was_there(world: World, heard: Heard) -> bool:
    person, pattern = heard.listener, Fact("was_at", where=_named(heard, "room"))
    if heard.words & {"is", "are", "who's", "today", "morning"} and not heard.move.of_the_night:
        return False
    if _named(heard, "person") not in (None, person):
        return say_where_someone_was(world, heard)
    when = _time_meant(world, heard)
    account = [fact for fact in account_of(world, person, pattern, when) if fact.holds]
    hearsay = [fact for fact in account if _is_hearsay(world, person, fact)]
    seen = [fact for fact in account if fact not in hearsay and fact.where and fact.when is not None]
    for _, facts in groupby(seen, key=lambda fact: (fact.when, fact.where)):
        name_company(world, person, list(facts))
    if not pattern.where and has_no_alibi(world, person, account, when):
        return True
    for fact in [] if seen else hearsay[:MOST_TOLD]:
        state(world, person, fact)
    return bool(seen or hearsay) or _keeps_back(world, person, pattern)
