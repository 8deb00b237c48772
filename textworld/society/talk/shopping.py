"""What is for sale and for how much, and "I'll take one"."""

from math import inf

from textworld.actions.perform import perform
from textworld.language.bargaining import Answer
from textworld.language.command import Command
from textworld.language.intent import Move, Speech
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


def _wares(world: World, seller: str) -> list[str]:
    in_play = (id for id in world.story.things if physical.holder_of(world, id))
    return [id for id in in_play if physical.seller_of(world, id) == seller]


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


def ordered(world: World, speech: Speech, said: Answer, seller: str) -> Move | None:
    """ "I'll have one" as a request for the ware that it names, or that was lately spoken of, or the only one."""
    wares, talk = _wares(world, seller), world.state.talk
    if talk.expecting:
        is_priced = talk.expecting.kind == "sale" and talk.expecting.asker == seller
    else:
        # An author's own reply may have named the price.
        is_priced = (
            not talk.awaited and talk.asked == "price" and Answer(talk.last_said.lower()).has("asks_price")
        )
        is_priced = is_priced and any(ref.id in wares for ref in talk.subjects[:1])
    is_yes = is_priced and said.verdict(("yes", "accepts"), ("no", "declines", "haggles")) == "agree"
    is_idle = said.has("negates") or said.has("asks_price") or (said.is_question and not said.has("wants"))
    if not wares or is_idle or not (is_yes or said.has("orders")):
        return None
    named = [
        ref.id
        for move in speech.moves
        for ref in move.about
        if ref.kind != "topic" and ref.id not in (PLAYER, seller)
    ]
    lately = [ref.id for ref in world.state.talk.subjects if ref.id in wares]
    meant = named or (lately[:1] or wares if is_yes or said.has("orders_one") else [])
    if len(meant) != 1 or meant[0] not in wares:
        return None
    if said.has("haggles") or (said.bid(world) or inf) < physical.price_of(world, meant[0]):
        return None
    world.state.talk.expecting = None
    return Move("request", "", about=(what(meant[0]),))


@hooks.expects("sale")
def take_refusal(world: World, heard: Heard, expected: Expectation) -> bool:
    return heard.move.act == "disagree" and answer(world, heard, "wares.declined")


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
