"""Giving and showing in words, through the same actions as the commands."""

import re
from dataclasses import replace

from textworld.actions.perform import perform
from textworld.language.command import Command
from textworld.language.intent import Move, Speech, Term
from textworld.society import pulse
from textworld.society.hooks import Heard
from textworld.society.talk import replies
from textworld.story.fields import PLAYER
from textworld.world.refs import what, who
from textworld.world.world import World

_POINTS = re.compile(r"\b(?:this|these|it|them|here|something|present|gift|proof|what|who)\b")
SHORT_WORDS = 4
_WRITTEN = re.compile(r"\b(?:read|writ\w+|wrote|own hand|black and white)\b")
_NAMES_ANOTHER = re.compile(r"\b(?:here|this) (?:is|are) (?:my|a|an|the) (?!proof|present|gift|evidence)")
_THIS = re.compile(r"\b(?:this|these|here)\b")


def _awaited(world: World, hearer: str, thing: str) -> bool:
    """They have something to say about it that they have not said."""
    reply = replies.reply_to_thing(world, hearer, thing, is_given=True)
    return reply is not None and reply.key not in world.state.acquaintances[hearer].replied


def _thing_meant(world: World, move: Move, hearer: str) -> str | None:
    """One that the move names or, for "this", the one in hand that the hearer is waiting for or was last spoken of."""
    carried = world.carrying(PLAYER)
    if named := [ref.id for ref in move.about if ref.kind == "thing"]:
        return next((thing for thing in named if thing in carried), None)
    text = move.text.lower()
    if not _POINTS.search(text) or _NAMES_ANOTHER.search(text):
        return None
    recent = [ref.id for ref in world.state.talk.subjects if ref.kind == "thing" and ref.id in carried]
    # What the player set out with is less likely to be news than what they have come by since.
    things = world.story.things
    found = sorted(carried, key=lambda thing: (things[thing].owner != hearer, things[thing].holder == PLAYER))
    if _WRITTEN.search(text):
        return next((thing for thing in (*recent, *found) if things[thing].text), None)
    awaited = [thing for thing in (*recent, *found) if replies.reply_to_thing(world, hearer, thing, True)]
    if any(ref.kind == "topic" for ref in move.about):
        return None
    is_bare = len(move.text.split()) <= 5 and len(carried) == 1
    return next(iter(awaited or recent[:1] or (carried if is_bare else ())), None)


def _money_in(move: Move) -> Term | None:
    gives = move.terms.gives if move.terms else None
    return gives if gives and gives.kind == "money" else None


def _is_for_another(move: Move, hearer: str) -> bool:
    others = (ref for ref in move.about if ref.kind in ("person", "room") and ref.id not in (PLAYER, hearer))
    return move.handing == "give" and " to " in move.text and any(others)


def presented(world: World, speech: Speech, hearer: str) -> Move | None:
    """The one move that a line comes to, if it holds up a thing and its other words are only about that."""
    carried = world.carrying(PLAYER)
    named = tuple(ref for move in speech.moves for ref in move.about if ref.id in carried)
    for move in speech.moves:
        is_held_up = any(ref in named for ref in move.about) and _THIS.search(move.text.lower())
        if not (move.handing or (is_held_up and not move.terms)) or _is_for_another(move, hearer):
            continue
        whole = replace(move, about=(*move.about, *named))
        thing = None if _money_in(move) else _thing_meant(world, whole, hearer)
        if not thing:
            continue
        others = (each for each in speech.moves if each is not move and what(thing) not in each.about)
        has_more = any(
            (each.argument or each.question or each.fact) and len(each.text.split()) > SHORT_WORDS
            for each in others
        )
        if _awaited(world, hearer, thing) or (move.handing and not has_more):
            return Move("other", "", about=(what(thing),), handing=move.handing or "show")
    return None


def hand_over(world: World, heard: Heard) -> bool:
    """Does what the words say, if they hand over or hold up something that the player has."""
    move, target = heard.move, who(heard.listener)
    if not move.handing or _is_for_another(move, heard.listener):
        return False
    if any(event.kind.startswith(("gave", "showed")) and event.actor == PLAYER for event in world.untold):
        # "I found your hat. Here you go" is one deed.
        return True
    money = gift.amount if (gift := _money_in(move)) else None
    thing = None if money else _thing_meant(world, move, heard.listener)
    if money and not world.state.dealings.table:
        perform(world, PLAYER, Command("give", target=target, number=money))
    elif thing:
        is_theirs = world.state.things[thing].owner == heard.listener
        has_use = replies.reply_to_thing(world, heard.listener, thing, is_given=False)
        wants_it = not has_use and replies.reply_to_thing(world, heard.listener, thing, is_given=True)
        action = (
            "give"
            if wants_it or (is_theirs and "found" in heard.speech.text.lower() and not world.story.mystery)
            else move.handing
        )
        # "Here it is" parts with nothing that the hearer only wants to see.
        action = "show" if has_use and not is_theirs else action
        perform(world, PLAYER, Command(action, (what(thing),), target))
    else:
        return False
    pulse.react(world)
    return True
