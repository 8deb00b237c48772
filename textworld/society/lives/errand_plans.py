"""Turns the orders of an errand into steps, or finds why they can't be carried out."""

from dataclasses import dataclass, field

from textworld.language.errands import Order
from textworld.society.lives import agenda, inquiries
from textworld.story.fields import PLAYER
from textworld.story.stock import stock
from textworld.world import physical, ways
from textworld.world.events import Line, Money, Slot
from textworld.world.lives import Step
from textworld.world.physical import room_with
from textworld.world.refs import Ref, where, who
from textworld.world.world import World

# Someone parts with their own things, or takes another's, only for a close friend.
DEVOTED = 0.8
LIGHT_FINGERED = 0.35
ME = who(PLAYER)


class RefusedError(Exception):
    """An errand that nobody in their place would take on, however willing."""

    def __init__(self, why: str, **slots: Slot) -> None:
        self.line = Line(f"errand.no.{why}", slots)


def companion_of(world: World, person: str) -> str | None:
    """Whom someone will follow for as long as they are let."""
    own = world.person(person)
    return own.temperament.follows or (PLAYER if own.silent else None)


@dataclass
class Plan:
    world: World
    person: str
    steps: list[Step] = field(default_factory=list)
    handed: list[Ref] = field(default_factory=list)
    """What the player hands over for it."""
    rooms: int = 0
    """How far they will have to walk."""
    leader: str | None = None
    held: list[Ref] = field(default_factory=list)
    sent_to: Ref | None = None

    def reach(self, place: Ref) -> None:
        room = room_with(self.world, place)
        way = ways.path(self.world, self.person, room) if room else None
        if way is None:
            raise RefusedError("no_way" if room else "lost", subject=place)
        self.rooms += len(way)
        self.steps.append(agenda.reach(place))

    def _check_right_to(self, thing: Ref) -> None:
        world, person = self.world, self.person
        owner, bearer = physical.owner_of(world, thing.id), physical.bearer_of(world, thing.id)
        is_devoted = world.regard(person, PLAYER) >= DEVOTED
        would_steal = is_devoted and world.person(person).honesty < LIGHT_FINGERED
        if physical.seller_of(world, thing.id):
            raise RefusedError("for_sale", thing=thing, price=Money(physical.price_of(world, thing.id)))
        if person in (owner, world.story.things[thing.id].holder if bearer == person else None):
            if not is_devoted:
                raise RefusedError("mine", thing=thing)
        elif bearer not in (None, person):
            raise RefusedError("held", thing=thing, subject=who(bearer))
        elif owner not in (None, PLAYER) and bearer != person and not would_steal:
            raise RefusedError("theft", thing=thing, subject=who(owner))

    def obtain(self, thing: Ref, source: Ref | None, is_for_player: bool = False) -> None:
        world, state = self.world, self.world.state.things[thing.id]
        if thing in self.held:
            return
        self.held.append(thing)
        bearer = physical.bearer_of(world, thing.id)
        if bearer == PLAYER:
            if is_for_player:
                raise RefusedError("you_have_it", thing=thing)
            self.handed.append(thing)
            return
        in_sight = thing.id in physical.within_reach(world, self.person)
        # They know where things belong, but not where they have been moved or hidden.
        is_known = in_sight or not (state.moved or state.hidden or bearer or state.holder is None)
        source = source or self.sent_to
        if not is_known and source is None:
            raise RefusedError("lost", subject=thing)
        if is_known or (room_with(world, source) == room_with(world, thing) and not state.hidden):
            if not physical.is_portable(world, thing.id):
                raise RefusedError("fixed", thing=thing)
            self._check_right_to(thing)
        room = room_with(world, thing if in_sight or source is None else source)
        if room and not in_sight and ways.path(world, PLAYER, room) is None:
            # What the story keeps from the player is not to be had by sending for it.
            raise RefusedError("forbidden", room=where(room))
        if room:
            self.reach(where(room))
        self.steps.append(Step("obtain", (thing,)))

    def deliver(self, things: tuple[Ref, ...], to: Ref, source: Ref | None = None, action: str = "") -> None:
        for thing in things:
            self.obtain(thing, source, to == ME)
        if to.id != self.person:
            self.reach(to)
            action = action or {"person": "give", "thing": "put", "room": "drop"}[to.kind]
            self.steps += [Step(action, (thing,), None if to.kind == "room" else to) for thing in things]

    def add(self, order: Order, is_last: bool) -> None:
        world, patience = self.world, self.world.story.rules.life.patience * self.world.story.turn_minutes
        if order.person and order.person.id == self.person and order.kind != "fetch":
            raise RefusedError("myself")
        match order.kind:
            case "fetch" if is_last or order.person:
                self.deliver(order.things, order.person or ME, order.place)
            case "fetch" | "take":
                for thing in order.things:
                    self.obtain(thing, order.place)
            case "give":
                self.deliver(order.things, order.person or ME)
            case "show" if order.person:
                self.deliver(order.things, order.person, action="show")
                self.deliver(tuple(self.handed), ME)
            case "look_for" if order.person and order.place:
                self.reach(order.place)
                self.steps.append(Step("look_for", target=order.person))
            case "question" if order.person and order.message:
                if order.person.id in world.company(PLAYER):
                    raise RefusedError("ask_yourself", subject=order.person)
                self.reach(order.person)
                self.steps.append(inquiries.step_for(world, order.person, order.message))
            case "come" | "tell" if (
                self.steps and self.steps[-1].action == "inquire" and order.person in (None, ME)
            ):
                pass  # The answer is brought back in any case.
            case "put" if order.place:
                self.deliver(order.things, order.place)
            case "go" | "lead" if order.place:
                if is_last and not self.steps and order.place == where(world.room_of(self.person) or ""):
                    raise RefusedError("already_there")
                self.reach(order.place)
                self.sent_to = order.place
                self.steps += [agenda.stay(patience // 2)] * is_last
            case "wait":
                if order.place:
                    self.reach(order.place)
                self.steps.append(agenda.stay(patience))
            case "come":
                if self.steps and self.held and is_last and self.steps[-1].action == "obtain":
                    self.deliver(tuple(self.held), ME)
                else:
                    self.steps += [agenda.reach(ME), Step("come_up", target=ME)]
                    self.leader = companion_of(world, self.person)
            case "follow":
                self.leader = order.person.id if order.person else PLAYER
            case "tell" | "summon" if order.person:
                self.reach(order.person)
                fact = order.message.fact if order.message else None
                self.steps.append(
                    Step("relay" if order.kind == "tell" else "summon", target=order.person, fact=fact)
                )
                if order.kind == "tell" and is_last and order.person.id not in world.company(PLAYER):
                    self.steps += [agenda.reach(ME), Step("report", target=order.person, text="errand.told")]
            case "command" if order.command:
                self._add_command(order)
            case _:
                raise RefusedError("unknown" if order.words else "unclear", words=order.words)

    def _add_command(self, order: Order) -> None:
        assert order.command
        action = order.command.action
        if action in stock("errands")["actions"]["wrong"]:
            raise RefusedError("wrong")
        if any(
            ref.kind == "thing" and action in self.world.story.things[ref.id].on for ref in order.command.refs
        ):
            # The story has made something of this, and it is the player's to do.
            raise RefusedError("yourself")
        if order.place:
            self.reach(order.place)
        self.steps.append(Step("command", order.command.refs, text=order.words))


def plan(world: World, person: str, orders: list[Order]) -> Plan:
    planned = Plan(world, person)
    if not orders:
        raise RefusedError("unclear")
    for index, order in enumerate(orders, 1):
        planned.add(order, index == len(orders))
    return planned
