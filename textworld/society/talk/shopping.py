"""What is for sale and for how much, and "I'll take one"."""

import re

from textworld.actions.perform import perform
from textworld.language.command import Command
from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.talk.courtesies import GENERAL
from textworld.society.talk.manner import answer
from textworld.society.talk.whereabouts import ask_what_about
from textworld.story.fields import PLAYER
from textworld.world import physical
from textworld.world.events import Line, Money
from textworld.world.refs import what, who
from textworld.world.talk import Expectation
from textworld.world.world import World

_ORDERS = re.compile(
    r"\b(?:take|buy|have|like|want|give me|yes|please|deal|done|sold|go on)\b", re.IGNORECASE
)


def _wares(world: World, seller: str) -> list[str]:
    return [id for id in world.story.things if physical.seller_of(world, id) == seller]


def _await_order(world: World, seller: str, thing: str) -> None:
    world.state.talk.expecting = Expectation("sale", seller, subject=what(thing))


@hooks.answers("ask.price", order=GENERAL)
def name_the_price(world: World, heard: Heard) -> bool:
    question = heard.question
    if question.subject is None or question.subject.kind != "thing":
        return ask_what_about(world, heard) if question.unknown else list_wares(world, heard)
    thing = question.subject.id
    seller = physical.seller_of(world, thing)
    if seller is None:
        return answer(world, heard, "price.none", "common", subject=question.subject)
    if seller == heard.listener:
        _await_order(world, seller, thing)
    line, price = (
        "price.mine" if seller == heard.listener else "price.theirs",
        physical.price_of(world, thing),
    )
    return answer(
        world, heard, line, "common", subject=question.subject, price=Money(price), owner=who(seller)
    )


@hooks.answers("ask.wares", order=GENERAL)
def list_wares(world: World, heard: Heard) -> bool:
    wares = _wares(world, heard.listener)
    if len(wares) == 1:
        _await_order(world, heard.listener, wares[0])
    items = (
        Line("wares.item", {"thing": what(id), "price": Money(physical.price_of(world, id))}) for id in wares
    )
    return answer(world, heard, "wares.list" if wares else "wares.none", wares=tuple(items))


def _sell(world: World, thing: str) -> bool:
    perform(world, PLAYER, Command("buy", (what(thing),)))
    return True


@hooks.expects("sale")
def take_order(world: World, heard: Heard, expected: Expectation) -> bool:
    move = heard.move
    if move.act == "disagree":
        return answer(world, heard, "wares.declined")
    is_of_it = all(ref == expected.subject or ref.id in (PLAYER, heard.listener) for ref in move.about)
    is_order = move.act in ("agree", "offer", "promise", "request", "tell") and _ORDERS.search(move.text)
    return expected.subject is not None and is_of_it and bool(is_order) and _sell(world, expected.subject.id)


@hooks.answers("request", order=5)
def serve(world: World, heard: Heard) -> bool:
    """ "A pie, please" and "can I have a pie?", to whoever sells pies."""
    move = heard.move
    wanted = [
        ref.id
        for ref in move.about
        if ref.kind == "thing" and physical.seller_of(world, ref.id) == heard.listener
    ]
    is_haggling = move.terms and move.terms.gives
    return len(wanted) == 1 and not is_haggling and "free" not in move.text and _sell(world, wanted[0])
