"""People accept, refuse or counter the player's offers and threats."""

from dataclasses import replace
from math import ceil

from msgspec import structs

from textworld.language.bargaining import Answer
from textworld.language.intent import Move, Terms
from textworld.society import hooks
from textworld.society.beliefs import disclosure
from textworld.society.beliefs.regard import impress
from textworld.society.deals import pledges, worth
from textworld.society.deals.worth import THREATS, Impossible
from textworld.society.hooks import Heard
from textworld.society.talk.manner import answer, tally
from textworld.society.town import bargains
from textworld.story.fields import PLAYER
from textworld.world import physical
from textworld.world.deals import Bargain
from textworld.world.events import Clock, Money
from textworld.world.refs import what, where, who
from textworld.world.talk import Expectation
from textworld.world.terms import Argument, Term
from textworld.world.world import World

# The impact of being offered a bribe that one is above taking.
AFFRONT = -0.12


def _on_the_table(world: World, person: str) -> Bargain:
    table = world.state.dealings.table
    return table if table and table.person == person else Bargain(person)


def _players_side(world: World) -> Argument | None:
    sides = world.state.town.allegiance.items()
    return next((Argument(question, 1 if sign > 0 else -1) for question, sign in sides), None)


def _bargain(world: World, heard: Heard, terms: Terms) -> Bargain:
    """The terms, with whatever they leave out taken from the talk so far."""
    table, talk, move = _on_the_table(world, heard.listener), world.state.talk, heard.move
    gives, wants = terms.gives, terms.wants
    if gives and gives.kind == "meet" and not wants:
        gives, wants = None, gives
    if wants and wants.kind == "other" and table.wants:
        # "Would you take my ring for it?"
        wants = table.wants
    is_inducement = gives and gives.kind in ("money", "thing", *THREATS) and move.act != "promise"
    if not wants and is_inducement:
        wants = table.wants if table.wants and table.wants.kind != "meet" else None
        if not wants and move.argument:
            wants = Term("back", side=move.argument)
        elif (
            not wants and talk.asked and disclosure.has_to_tell(world, heard.listener, None, talk.asked_fact)
        ):
            wants = (
                Term("tell", fact=talk.asked_fact) if talk.asked in ("secret", "culprit", "whether") else None
            )
    if (
        gives
        and wants
        and wants.kind == "thing"
        and isinstance(worth.cost(world, heard.listener, wants), Impossible)
    ):
        # What they don't have, they may still be paid to fetch.
        wants = Term("errand", text=wants.text)
    if wants and wants.kind == "back" and not wants.side:
        wants = replace(wants, side=move.argument or _players_side(world))
    return Bargain(heard.listener, gives or (table.gives if not table.wants else None), wants, terms.by)


def _keep_open(world: World, bargain: Bargain, question: str | None = None) -> None:
    world.state.dealings.table = bargain
    if question:
        world.state.talk.expecting = Expectation(question, bargain.person)


def _has(world: World, term: Term) -> bool:
    if term.kind == "money":
        return world.body(PLAYER).money >= (term.amount or 0)
    return term.kind != "thing" or bool(term.subject and physical.bearer_of(world, term.subject.id) == PLAYER)


def _hand_over(world: World, giver: str, taker: str, term: Term) -> None:
    if term.kind == "money":
        sum = term.amount or round(world.story.rules.deals.fair_price)
        world.body(giver).money -= sum
        world.body(taker).money += sum
        world.emit("gave", giver, money=Money(sum), target=who(taker)).answered = True
    elif term.subject:
        physical.hand_over(world, term.subject.id, who(taker))
        if world.state.things[term.subject.id].owner in (giver, None):
            world.state.things[term.subject.id].owner = taker
        world.emit("gave", giver, thing=what(term.subject.id), target=who(taker)).answered = True


def _deliver(world: World, heard: Heard, bargain: Bargain) -> None:
    person, wants = bargain.person, bargain.wants
    assert wants
    if wants.kind in ("money", "thing"):
        _hand_over(world, person, PLAYER, wants)
    elif wants.kind == "tell":
        disclosure.pry(world, person, wants.subject, wants.fact)
    elif wants.kind == "back" and wants.side:
        bargains.back(world, person, wants.side)
        pledges.pledge(world, person, wants, is_players=False)
    elif wants.kind == "errand":
        errand = replace(heard, move=Move("request", wants.text, errand=wants.text), notes={"paid": True})
        any(hook(world, errand) for hook in hooks.answers.matching("errand"))
    else:
        pledges.pledge(world, person, wants, is_players=wants.kind == "meet", due=bargain.by)


def _strike(world: World, heard: Heard, bargain: Bargain) -> bool:
    person, gives, wants = bargain.person, bargain.gives, bargain.wants
    assert wants
    # A meeting stays on the table, so that its hour can be changed.
    world.state.dealings.table = Bargain(person, wants=wants) if wants.kind == "meet" else None
    is_threat = gives and gives.kind in THREATS
    if (
        gives
        and gives.kind in ("money", "thing")
        and _has(world, gives)
        and (bargain.by is None or wants.kind == "meet")
    ):
        _hand_over(world, PLAYER, person, gives)
    elif gives and gives.kind != "harm":
        # A threat to tell, once heeded, is a promise not to.
        owed = (
            Term("silence", fact=worth.shame(world, person, gives))
            if gives.kind in ("expose", "silence")
            else gives
        )
        pledges.pledge(world, person, owed, is_players=True, due=bargain.by)
    if is_threat:
        answer(world, heard, "deal.yields", "terms")
    if wants.kind == "meet":
        answer(world, heard, "deal.struck.meet", room=wants.subject, when=Clock(bargain.by or world.now))
    elif wants.kind == "back" and wants.side:
        side = world.story.questions[wants.side.question].side(wants.side.side).name
        answer(world, heard, "deal.struck.back", "terms", side=side)
    elif not is_threat and wants.kind != "errand":
        answer(world, heard, f"deal.struck.{wants.kind}" if gives else "deal.obliges", "terms")
    _deliver(world, heard, bargain)
    return True


def _counter(world: World, heard: Heard, bargain: Bargain, shortfall: float) -> bool:
    price = max(1, ceil(shortfall / worth.greed(world, bargain.person)))
    _keep_open(world, structs.replace(bargain, gives=Term("money", price)), "counter")
    line = "deal.counter.more" if bargain.gives and bargain.gives.amount else "deal.counter.price"
    return answer(world, heard, line, "terms", price=Money(price))


def _settle_appointment(world: World, heard: Heard, bargain: Bargain) -> Bargain | None:
    """The bargain with a place and a time, or None if the hearer has had to ask for them."""
    wants = bargain.wants
    assert wants
    has_place = wants.subject is not None and wants.subject.kind == "room"
    if bargain.by is None or bargain.by < world.now:
        _keep_open(world, bargain)
        answer(world, heard, "deal.when")
        return None
    return bargain if has_place else structs.replace(bargain, wants=replace(wants, subject=where(world.here)))


def weigh(world: World, heard: Heard, bargain: Bargain) -> bool:
    person, gives, wants, rules = bargain.person, bargain.gives, bargain.wants, world.story.rules
    assert wants
    if wants.kind == "meet":
        if not (settled := _settle_appointment(world, heard, bargain)):
            return True
        bargain = settled
    if wants.kind == "back" and pledges.has_agreed(world, person, wants):
        return answer(world, heard, "deal.already")
    cost = worth.cost(world, person, wants)
    if isinstance(cost, Impossible):
        return answer(world, heard, cost.line, "terms", subject=wants.subject)
    is_threat = gives is not None and gives.kind in THREATS
    is_dishonourable = wants.kind in ("back", "tell") and gives is not None and gives.kind != "tell"
    if (is_threat or is_dishonourable) and world.person(person).honesty >= rules.deals.incorruptible:
        if not is_threat and tally(world, person, "bribe") < 3:
            impress(world, person, PLAYER, {}, manner=AFFRONT)
        return answer(world, heard, "deal.unbowed" if is_threat else "deal.affronted", "honour")
    offered = worth.worth(world, person, gives)
    # A threat has already cost the player whatever goodwill there was, and a vote is never a kindness.
    kindness = 0.0 if is_threat else worth.goodwill(world, person)
    shortfall = cost - (min(kindness, cost / 2) if wants.kind in ("back", "thing") and gives else kindness)
    world.explain(f"{person} wants {shortfall:.1f} for it, and is offered {offered:.1f}")
    if is_threat and gives and offered < shortfall:
        line = "deal.bluff" if gives.kind == "expose" and not offered else "deal.defies"
        return answer(world, heard, line, "dislike")
    if pledges.let_down(world, person) and gives and not _has(world, gives):
        return answer(world, heard, "deal.distrusts", "dislike")
    if offered < shortfall:
        # No sum can be set against an inducement that was not understood.
        is_unclear = gives is not None and gives.kind in ("other", "errand")
        if world.regard(person, PLAYER) < rules.talk.shun or wants.kind == "money" or is_unclear:
            return answer(world, heard, "deal.refuses", "terms")
        return _counter(world, heard, bargain, shortfall)
    if gives and not _has(world, gives) and world.regard(person, PLAYER) < rules.deals.credit:
        _keep_open(world, bargain)
        return answer(world, heard, "deal.no_credit", "stranger")
    return _strike(world, heard, bargain)


@hooks.answers("terms", order=10)
def consider_terms(world: World, heard: Heard) -> bool:
    move, person = heard.move, heard.listener
    assert move.terms
    bargain = _bargain(world, heard, move.terms)
    gives, wants, table = bargain.gives, bargain.wants, _on_the_table(world, person)
    if not gives and not wants and table.wants and bargain.by is not None:
        return weigh(world, heard, structs.replace(table, by=bargain.by))
    if wants and not gives and wants.kind in ("back", "tell", "errand", "other"):
        # With nothing offered it is a plain request, which the model that it belongs to answers.
        _keep_open(world, bargain)
        return False
    if wants:
        return weigh(world, heard, bargain)
    if not gives or gives.kind == "harm":
        return False
    if gives.kind == "expose":
        _keep_open(world, bargain, "for_what")
        return answer(
            world, heard, "deal.cornered" if worth.shame(world, person, gives) else "deal.bluff", "dislike"
        )
    if move.act == "offer" and gives.kind in ("money", "thing"):
        _keep_open(world, bargain, "for_what")
        return answer(world, heard, "deal.for_what")
    return pledges.take_promise(world, heard, gives, bargain.by)


@hooks.answers("ask.price", order=10)
def name_their_price(world: World, heard: Heard) -> bool:
    table, question = _on_the_table(world, heard.listener), heard.move.question
    is_of_goods = question and question.subject and question.subject.kind == "thing"
    if is_of_goods or not table.wants:
        return False
    return weigh(world, heard, structs.replace(table, gives=Term("money", 0)))


@hooks.expects("counter")
def take_answer_to_counter(world: World, heard: Heard, expected: Expectation) -> bool:
    table, move = _on_the_table(world, heard.listener), heard.move
    if (move.terms and move.terms.gives) or not table.gives:
        return False
    if Answer(move.text.lower()).has("haggles"):
        _keep_open(world, table, "counter")
        return answer(world, heard, "deal.stands_firm", "terms", price=Money(table.gives.amount or 0))
    if move.act == "agree":
        if (
            not _has(world, table.gives)
            and world.regard(heard.listener, PLAYER) < world.story.rules.deals.credit
        ):
            return answer(world, heard, "deal.no_credit", "stranger")
        return _strike(world, heard, table)
    if move.act in ("disagree", "unsure") or move.follow_up == "cancel":
        return answer(world, heard, "deal.dropped")
    return False


@hooks.expects("for_what")
def take_the_other_half(world: World, heard: Heard, expected: Expectation) -> bool:
    table, move = _on_the_table(world, heard.listener), heard.move
    wants = move.terms.wants if move.terms else None
    if move.question and not wants:
        wants = Term("tell", subject=move.question.subject, fact=move.question.fact)
        if not disclosure.has_to_tell(world, heard.listener, wants.subject, wants.fact):
            return False
    wants = wants or (move.argument and Term("back", side=move.argument)) or None
    wants = wants or (Term("errand", text=move.errand) if move.errand else None)
    if wants:
        return weigh(
            world,
            heard,
            _bargain(world, heard, Terms(table.gives, wants, move.terms.by if move.terms else None)),
        )
    is_gift = move.act == "disagree" or any(
        word in move.text.lower() for word in ("nothing", "gift", "present")
    )
    if is_gift and table.gives and table.gives.kind in ("money", "thing") and _has(world, table.gives):
        _hand_over(world, PLAYER, heard.listener, table.gives)
        world.untold[-1].answered, world.state.dealings.table = False, None
        return True
    return False
