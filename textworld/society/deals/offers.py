"""Offers that an author has priced: what a line says to one, and closing it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from textworld.language.bargaining import Answer, has_any
from textworld.language.intent import Speech
from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.talk import replies
from textworld.society.talk.manner import engage, speak
from textworld.society.talk.replies import Candidate
from textworld.story.fields import PLAYER, Wordings, options
from textworld.story.talk import Offer
from textworld.world.conditions import pay
from textworld.world.events import Event, Money, Prose
from textworld.world.world import World

type Step = Literal["pitch", "restate", "close", "decline", "hold_firm"]

FRESH_TURNS = 4
"""For this long, a bare yes or no answers an offer, whatever has been said in between."""
TERSE = 3
STEP = "offer:"
"""Marks, among a move's `sayings`, the step that it takes and the offer that it is about."""


@dataclass(frozen=True)
class Sale:
    seller: str
    pitch: Candidate
    offer: Offer

    def is_standing(self, world: World) -> bool:
        return self.pitch.key in world.state.acquaintances[self.seller].open_replies

    def is_fresh(self, world: World) -> bool:
        """It is the last thing that the seller asked, and lately."""
        acquaintance, expected = world.state.acquaintances[self.seller], world.state.talk.expecting
        return (
            acquaintance.open_replies[-1:] == [self.pitch.key]
            and world.state.turn - acquaintance.replied[self.pitch.key] <= FRESH_TURNS
            and not (
                expected and expected.asker == self.seller and expected.kind in ("sale", "counter", "favour")
            )
        )


def sales(world: World, seller: str) -> Iterator[Sale]:
    """What someone has to offer now, whether or not they have said so. The last spoken of comes first."""
    used = world.state.acquaintances[seller].replied
    for each in sorted(replies.having(world, seller, "offer"), key=lambda each: -used.get(each.key, -1)):
        assert each.reply.offer
        yield Sale(seller, each, each.reply.offer)


def _unasked(sale: Sale, said: Answer, bid: int | None, is_asked_for: bool) -> Step | None:
    if said.has("declines") or not (is_asked_for or bid or said.has("asks_price")):
        return None
    # A higher sum may be for something else, so the seller says what is on offer.
    return "close" if bid == sale.offer.price and not said.is_question else "pitch"


def step_for(world: World, sale: Sale, speech: Speech, said: Answer, is_addressed: bool) -> Step | None:
    """What a line does about an offer, if anything. One for somebody else must name it or its price."""
    price, bid, moves = sale.offer.price, said.bid(world), speech.moves
    is_named = has_any(said.text, sale.offer.words)
    is_alike = any(replies.is_close(move, sale.pitch.key) for move in moves)
    is_news = any(move.fact and not move.rumour for move in moves)
    is_asked_for = is_alike or (is_named and (said.has("wants") or speech.main.act == "request"))
    if not sale.is_standing(world):
        if not is_addressed or (is_news and bid != price):
            return None
        if is_named or is_alike:
            return _unasked(sale, said, bid, is_asked_for)
        return (
            "pitch"
            if said.has("asks_fee")
            and not any(ref.id != sale.seller for m in moves for ref in m.about if ref.id != PLAYER)
            else None
        )
    things = {ref.id for move in moves for ref in move.about if ref.kind == "thing"}
    wants = [move.terms.wants for move in moves if move.terms and move.terms.wants]
    is_of_another = things or is_news or any(each.kind in ("back", "tell", "silence") for each in wants)
    if (is_of_another and not is_named) or not (is_addressed or is_named or bid == price):
        return None
    is_fresh = sale.is_fresh(world) and is_addressed
    is_at_hand = is_fresh or is_named or bid == price
    verdict = said.verdict(
        ("accepts", *("yes", "pays") * is_at_hand), ("declines", *("no", "haggles") * is_at_hand)
    )
    if bid and bid < price:
        return "hold_firm" if is_at_hand or said.has("haggles") or said.has("wants") else None
    if verdict == "disagree":
        return (
            "hold_firm"
            if said.has("haggles") and not said.has("declines") and not said.has("no")
            else "decline"
        )
    if said.has("haggles") and not verdict:
        return "hold_firm" if is_addressed and not speech.main.about else None
    if is_fresh and said.has("asks_worth"):
        return "pitch"
    if said.has("asks_price") and (is_at_hand or said.has("asks_fee")):
        return "restate"
    if verdict and (not said.is_question or len(moves) > 1 or said.has("accepts")) and not is_news:
        return "close"
    if bid and is_at_hand:
        return "restate" if said.is_question or bid > 2 * price else "close"
    echo = is_fresh and not is_news and said.echo(replies.asked_in(sale.pitch.reply))
    is_order = is_named and (speech.main.act == "request" or len(said.text.split()) <= TERSE)
    if echo or (is_fresh and is_order and not is_news and not said.is_question):
        return "decline" if said.has("negates") else "close"
    return "restate" if is_asked_for and not is_news else None


def _say(world: World, sale: Sale, written: Wordings, stock: str) -> None:
    line = Prose(written, sale.pitch.scope) if options(written) else stock
    speak(world, sale.seller, line, "terms", price=Money(sale.offer.price))


def _deliver(world: World, sale: Sale) -> None:
    acquaintance, offer = world.state.acquaintances[sale.seller], sale.offer
    acquaintance.open_replies = [key for key in acquaintance.open_replies if key != sale.pitch.key]
    world.state.talk.awaited = world.state.dealings.table = None
    replies.enact(world, sale.seller, offer, sale.pitch.scope)


def _take(world: World, sale: Sale, step: str) -> None:
    offer, purse = sale.offer, world.body(PLAYER)
    if step == "pitch":
        replies.use(world, sale.seller, sale.pitch)
    elif step == "close" and purse.money >= offer.price:
        pay(world, PLAYER, sale.seller, offer.price)
        _deliver(world, sale)
    elif step == "decline":
        _say(world, sale, offer.declined, "deal.dropped")
        world.state.talk.awaited = None
        # It still stands, but the next yes is not for it.
        world.state.acquaintances[sale.seller].replied[sale.pitch.key] -= FRESH_TURNS + 1
    else:
        replies.leave_open(world, sale.seller, sale.pitch.key)
        if step == "close":
            _say(world, sale, offer.too_poor, "deal.too_poor")
        elif step == "hold_firm":
            _say(world, sale, offer.too_little, "deal.stands_firm")
        else:
            _say(world, sale, (), "deal.restated")


@hooks.answers("offer", order=-50)
def take_step(world: World, heard: Heard) -> bool:
    for mark in heard.move.sayings:
        step, _, key = mark.removeprefix(STEP).partition(" ")
        for sale in sales(world, heard.listener) if mark.startswith(STEP) else ():
            if sale.pitch.key == key:
                _take(world, sale, step)
                return True
    return False


@hooks.observes("gave", order=-10)
def take_payment(world: World, event: Event) -> None:
    """Money that is handed over buys what has been offered, or else what costs just that."""
    seller, money = event.id("target"), event.slots.get("money")
    if event.actor != PLAYER or event.answered or not seller or not isinstance(money, Money):
        return
    for sale in sales(world, seller):
        change = money.amount - sale.offer.price
        if change == 0 or (change > 0 and sale.is_standing(world)):
            engage(world, seller)
            _deliver(world, sale)
            event.answered = True
            return
