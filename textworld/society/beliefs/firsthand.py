"""Nobody needs to be told what has passed between themself and another."""

import re

from textworld.society import hooks
from textworld.society.beliefs.belief import believes
from textworld.society.hooks import Heard
from textworld.story.stock import stock
from textworld.world.events import Clock
from textworld.world.refs import where, who
from textworld.world.world import World

_LOOSE_QUESTIONS = ("other", "about", "whether", "where", "who")


def _kind(heard: Heard) -> str | None:
    table, move = stock("firsthand"), heard.move
    fact = move.fact or (move.question and move.question.fact)
    if fact and not move.rumour:
        return (
            "harm" if fact.claim in table["claims"] and fact.whom == heard.listener and fact.holds else None
        )
    kinds = ("meeting", "harm", "dealings") if move.question else ("meeting",)
    return next((kind for kind in kinds if any(re.search(each, move.text) for each in table[kind])), None)


@hooks.answers("ask", "tell", "fact", order=18)
def speak_from_experience(world: World, heard: Heard) -> bool:
    person, move, mystery = heard.listener, heard.move, world.story.mystery
    others, fact = heard.third_parties, move.fact or (move.question and move.question.fact)
    if len(others) != 1 or (move.question and move.question.kind not in _LOOSE_QUESTIONS) or move.argument:
        return False
    is_known = fact and not (move.rumour and move.fact) and believes(world, person, fact)
    kind = None if is_known or (mystery and mystery.victim in others) else _kind(heard)
    if not kind or (kind == "meeting" and not world.room_of(others[0])):
        return False
    seen = next((each for each in reversed(world.state.sightings[person]) if each.person == others[0]), None)
    if kind == "meeting" and others[0] in world.company(person):
        world.say(person, "firsthand.present", subject=who(others[0]))
    elif kind == "meeting" and seen:
        world.say(
            person, "firsthand.met", subject=who(others[0]), room=where(seen.room), when=Clock(seen.until)
        )
    else:
        world.say(person, f"firsthand.{kind}", subject=who(others[0]))
    return True
