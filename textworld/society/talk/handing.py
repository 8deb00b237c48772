"""Giving and showing in words, through the same actions as the commands."""

import re

from textworld.actions.perform import perform
from textworld.language.command import Command
from textworld.society import pulse
from textworld.society.hooks import Heard
from textworld.society.talk import replies
from textworld.story.fields import PLAYER
from textworld.world.refs import what, who
from textworld.world.world import World

_POINTS = re.compile(r"\b(?:this|these|it|them|here|something|present|gift|proof|(?:what|who) i)\b")


def _thing_meant(world: World, heard: Heard) -> str | None:
    """One that the move names or, for "this", the one in hand that the hearer is waiting for or was last spoken of."""
    carried = world.carrying(PLAYER)
    if named := [ref.id for ref in heard.move.about if ref.kind == "thing"]:
        return next((thing for thing in named if thing in carried), None)
    if any(ref.kind == "topic" for ref in heard.move.about) or not _POINTS.search(heard.move.text.lower()):
        return None
    recent = [ref.id for ref in world.state.talk.subjects if ref.kind == "thing" and ref.id in carried]
    awaited = [
        thing for thing in (*recent, *carried) if replies.reply_to_thing(world, heard.listener, thing, True)
    ]
    is_bare = len(heard.move.text.split()) <= 5 and len(carried) == 1
    return next(iter(awaited or recent[:1] or (carried if is_bare else ())), None)


def _held_up(world: World, heard: Heard) -> str | None:
    """Any talk of "this letter", to someone with something to say about it, shows it."""
    move, used = heard.move, world.state.acquaintances[heard.listener].replied
    things = (ref.id for ref in move.about if ref.kind == "thing" and ref.id in world.carrying(PLAYER))
    awaiting = (replies.reply_to_thing(world, heard.listener, thing, is_given=False) for thing in things)
    is_pointed_at = re.search(r"\bth(?:is|ese)\b", move.text) and not move.terms
    return "show" if is_pointed_at and any(reply and reply.key not in used for reply in awaiting) else None


def hand_over(world: World, heard: Heard) -> bool:
    """Does what the words say, if they hand over or hold up something that the player has."""
    move, target = heard.move, who(heard.listener)
    names_another = any(
        ref.kind in ("person", "room") and ref.id not in (PLAYER, target.id) for ref in move.about
    )
    handing = move.handing or _held_up(world, heard)
    if not handing or (handing == "give" and names_another and " to " in move.text):
        return False
    if any(event.kind.startswith(("gave", "showed")) and event.actor == PLAYER for event in world.untold):
        # "I found your hat. Here you go" is one deed.
        return True
    money = (
        move.terms.gives.amount
        if move.terms and move.terms.gives and move.terms.gives.kind == "money"
        else None
    )
    thing = None if money else _thing_meant(world, heard)
    if money and not world.state.dealings.table:
        perform(world, PLAYER, Command("give", target=target, number=money))
    elif thing:
        is_theirs = world.state.things[thing].owner == heard.listener
        has_use = replies.reply_to_thing(world, heard.listener, thing, is_given=False)
        wants_it = not has_use and replies.reply_to_thing(world, heard.listener, thing, is_given=True)
        action = "give" if wants_it or (is_theirs and "found" in move.text) else handing
        perform(world, PLAYER, Command(action, (what(thing),), target))
    else:
        return False
    pulse.react(world)
    return True
