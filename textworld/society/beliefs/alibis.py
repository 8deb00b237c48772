"""Answers about who was where, and when, from what people remember or claim."""

from itertools import groupby

from textworld.language import english
from textworld.society import hooks
from textworld.society.beliefs.belief import evidence_for
from textworld.society.beliefs.claims import is_about_then, past_time
from textworld.society.beliefs.disclosure import concerning, professed, secrets, state, take_note, take_up
from textworld.society.beliefs.questions import question_of, refuse, words_of
from textworld.society.hooks import Heard
from textworld.world.events import Clock
from textworld.world.refs import Fact, where, who
from textworld.world.world import World

MOST_TOLD = 3
_HOURS = {english.number(hour) for hour in range(1, 13)} | {"midnight", "noon"}


def _time_meant(world: World, heard: Heard) -> int | None:
    """The hour named, or else the one just spoken of, or the one under inquiry. "Last night" means all of them."""
    words, last, mystery = words_of(heard), world.state.talk.fact, world.story.mystery
    if any(word in _HOURS or word[0].isdigit() for word in words):
        return question_of(heard).when
    if words & {"night", "evening", "yesterday"}:
        return None
    if last and last.claim == "was_at":
        return last.when
    return past_time(world, mystery.time) if mystery else question_of(heard).when


def _named(heard: Heard, kind: str) -> str | None:
    question = question_of(heard)
    refs = (question.subject, question.other, *(heard.move.about if kind == "room" else ()))
    return next((ref.id for ref in refs if ref and ref.kind == kind), None)


def _account(world: World, person: str, pattern: Fact, when: int | None) -> list[Fact]:
    beliefs = [each for each in concerning(world, person, pattern=pattern) if is_about_then(each.fact, when)]
    said = filter(None, (professed(world, person, each) for each in beliefs))
    return sorted(said, key=lambda fact: (fact.when or 0, fact.where or ""))


def _keeps_back(world: World, person: str, pattern: Fact) -> bool:
    kept = [each for each in secrets(world, person, pattern=pattern) if each.fact.who != person]
    return bool(kept) and refuse(world, person, kept[0])


@hooks.answers("ask.whereabouts", order=20)
def say_where_someone_was(world: World, heard: Heard) -> bool:
    person, room = heard.listener, _named(heard, "room")
    pattern = Fact("was_at", _named(heard, "person") or person)
    account = _account(world, person, pattern, _time_meant(world, heard))
    placed = [fact for fact in account if fact.holds]
    absent = [fact for fact in account if not fact.holds and room in (None, fact.where)]
    if room and placed:
        world.say(person, "yes" if any(fact.where == room for fact in placed) else "no")
    for fact in (placed or absent)[-MOST_TOLD:]:
        state(world, person, fact, None if fact.holds else "saw_not")
    return bool(placed or absent) or _keeps_back(world, person, pattern)


def _name_company(world: World, person: str, facts: list[Fact]) -> None:
    """Everyone that someone saw in one place at one time, in a breath."""
    first, others = facts[0], tuple(who(fact.who) for fact in facts if fact.who and fact.who != person)
    assert first.where and first.when is not None
    line = "saw_company" if others else "saw_nobody"
    world.say(person, line, people=others, room=where(first.where), when=Clock(first.when))
    for fact in facts:
        take_note(world, person, fact, first_hand=True)
    take_up(world, person, facts[-1])


@hooks.answers("ask.present", order=20)
def say_who_was_there(world: World, heard: Heard) -> bool:
    person, pattern = heard.listener, Fact("was_at", where=_named(heard, "room"))
    if words_of(heard) & {"is", "are", "who's", "today", "morning"}:
        return False
    account = [fact for fact in _account(world, person, pattern, _time_meant(world, heard)) if fact.holds]
    hearsay = [
        fact
        for fact in account
        if fact.who != person and (best := evidence_for(world, person, fact)) and not best.is_first_hand
    ]
    seen = [fact for fact in account if fact not in hearsay and fact.where and fact.when is not None]
    for _, facts in groupby(seen, key=lambda fact: (fact.when, fact.where)):
        _name_company(world, person, list(facts))
    for fact in [] if seen else hearsay[:MOST_TOLD]:
        state(world, person, fact)
    return bool(seen or hearsay) or _keeps_back(world, person, pattern)
