"""Giving, paying, buying and selling."""

from textworld.actions.deed import Deed, Outcome, Question, action
from textworld.actions.steps import hold, instead
from textworld.world import physical
from textworld.world.events import Money
from textworld.world.parsing import Snag
from textworld.world.refs import what, who


def _recipient(deed: Deed) -> str:
    person = deed.other_party("to")
    if deed.world.body(person).asleep:
        deed.refuse("asleep", target=who(person))
    return person


def _transfer(deed: Deed, payee: str, sum: int) -> None:
    purse = deed.world.body(deed.actor)
    if sum > purse.money:
        deed.refuse("poor" if purse.money else "poor.penniless", money=Money(purse.money), price=Money(sum))
    purse.money -= sum
    deed.world.body(payee).money += sum


@action
def give(deed: Deed) -> None:
    """Gives someone a thing or a sum of money: `give Anne five coins`."""
    world, noun, sum = deed.world, deed.noun, deed.command.number
    if noun is None or (noun.kind == "detail" and noun.source == "money"):
        person = _recipient(deed)
        if not sum:
            if not world.body(deed.actor).money:
                deed.refuse("poor.penniless")
            raise Question(Snag("how_much", subject=who(person)))
        _transfer(deed, person, sum)
        deed.step_up_to(person)
        deed.emit("gave.money", money=Money(sum), target=who(person))
        return
    deed.thing("drop")
    person, thing = _recipient(deed), hold(deed, "drop")
    deed.step_up_to(person)
    physical.hand_over(world, thing, who(person))
    if physical.owner_of(world, thing) == deed.actor:
        world.state.things[thing].owner = None
    deed.emit("gave", thing=what(thing), target=who(person))


@action
def pay(deed: Deed) -> Outcome:
    """Gives someone money."""
    return instead(deed, "give")


@action
def buy(deed: Deed) -> None:
    """Buys something at its price."""
    world, thing = deed.world, deed.thing("buy")
    seller = physical.seller_of(world, thing)
    if not seller or seller == deed.actor:
        deed.refuse("take.already" if deed.has(thing) else "buy")
    if seller not in world.company(deed.actor) or world.body(seller).asleep:
        deed.refuse("no_seller")
    price = physical.price_of(world, thing)
    _transfer(deed, seller, price)
    deed.step_up_to(seller)
    if physical.is_portable(world, thing):
        physical.hand_over(world, thing, who(deed.actor))
        world.state.things[thing].owner = deed.actor
    deed.emit("bought", thing=what(thing), target=who(seller), price=Money(price))


@action
def sell(deed: Deed) -> None:
    """Sells something back to whoever sold it, for half its price."""
    world, thing = deed.world, deed.thing("drop")
    person, it = _recipient(deed), world.story.things[thing]
    if it.price is None or person != (it.owner or it.holder) or physical.owner_of(world, thing) != deed.actor:
        deed.refuse("sell", target=who(person))
    price = physical.price_of(world, hold(deed, "drop")) // 2
    physical.hand_over(world, thing, who(person))
    world.state.things[thing].owner = it.owner
    world.body(deed.actor).money += price
    world.body(person).money = max(0, world.body(person).money - price)
    deed.emit("sold", thing=what(thing), target=who(person), price=Money(price))
