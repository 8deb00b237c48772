"""Being asked to do something: agreeing, refusing, and being called off."""

from textworld.language.errands import Order, is_imperative, read_errand
from textworld.society import hooks
from textworld.society.beliefs.motives import impacts, priorities
from textworld.society.hooks import Heard
from textworld.society.lives import acts, agenda, bonds, moods
from textworld.society.lives.errand_plans import Plan, RefusedError, plan
from textworld.society.lives.errand_steps import hand_back, respond
from textworld.society.lives.steps import leaves_room
from textworld.story.fields import PLAYER
from textworld.story.speech import HOSTILE, Tone
from textworld.world import physical
from textworld.world.events import Line
from textworld.world.lives import Request
from textworld.world.refs import who
from textworld.world.talk import Expectation
from textworld.world.world import World

GOODWILL = 0.3
TONES = {"polite": 0.12, "rude": -0.35}
COST_OF_A_ROOM = 0.025
COST_OF_EACH_FAVOUR = 0.07
COST_OF_LEAVING_WORK = 0.15
FAVOURS_REMEMBERED_TURNS = 60
GLAD = 0.55
PAYMENT = 1.5


def open_errands(world: World, person: str) -> list[Request]:
    return [each for each in world.state.lives[person].agenda if each.source == "errand"]


def _is_led(world: World, person: str) -> bool:
    return world.state.lives[person].leader == PLAYER or bool(open_errands(world, person))


def _motive(world: World, person: str, text: str, orders: list[Order]) -> dict[str, float]:
    """What the errand itself means to someone: whom it helps or harms, and what it appeals to."""
    weights, words = priorities(world, person), f" {text.lower()} "
    appeals = (
        motive
        for motive in world.story.motives
        if any(f" {word}" in words for word in (motive, *world.story.motive_words.get(motive, ())))
    )
    parts = {"motive": sum(weights.get(motive, 0.0) for motive in appeals), "enemy": 0.0, "loyalty": 0.0}
    for order in orders:
        if order.person and order.person.id not in (PLAYER, person):
            parts["enemy"] += min(0.0, bonds.affection(world, person, order.person))
        fact = order.message.fact if order.message else None
        if fact and fact.who and fact.holds:
            claim = (order.message and order.message.rumour) or world.claim(fact.claim)
            impact = sum(impacts(world, person, claim.motives).values()) + claim.repute
            is_close = fact.who == person or fact.who in world.person(person).kin
            is_close |= world.person(person).ties.get(fact.who, 0) > 0
            fondness = 1.0 if is_close else bonds.affection(world, person, who(fact.who))
            parts["loyalty"] += 3 * impact * fondness
    return parts


def _readiness(world: World, person: str, planned: Plan, tone: Tone) -> dict[str, float]:
    """The pulls for and against, under the name of the refusal that each would give."""
    life, feeling = world.state.lives[person], moods.mood(world, person)
    since = world.now - FAVOURS_REMEMBERED_TURNS * world.story.turn_minutes
    favours = sum(each.request.id.startswith("errand") and each.time > since for each in life.record)
    is_far = planned.rooms or planned.leader
    return {
        "dislike": bonds.affection(world, person, who(PLAYER)),
        "nature": world.person(person).temperament.obliging,
        "manners": TONES.get(tone, 0.0),
        "happiness": 0.6 * (feeling.happiness - 0.6),
        "energy": min(0.0, feeling.energy - 0.35),
        "concern": min(0.0, 0.55 - feeling.concern),
        "far": -COST_OF_A_ROOM * planned.rooms,
        "again": -COST_OF_EACH_FAVOUR * favours * (life.leader != PLAYER),
        "busy": -COST_OF_LEAVING_WORK * bool(life.doing and is_far),
    }


def undertake(world: World, person: str, planned: Plan) -> None:
    life, rules = world.state.lives[person], world.story.rules.life
    for thing in planned.handed:
        physical.hand_over(world, thing.id, who(person))
        world.emit("entrusted", PLAYER, thing=thing, target=who(person))
    for request in open_errands(world, person):
        # A new errand interrupts an old one, but simply ends a wait.
        if all(step.action == "stay" for step in request.steps[request.done :]):
            agenda.close(world, person, request, "done")
    if planned.leader:
        is_companion = world.person(person).temperament.follows == planned.leader
        until = None if is_companion else world.now + rules.escort * world.story.turn_minutes
        agenda.follow(world, person, planned.leader, until)
    elif life.leader and planned.steps and planned.steps[-1].action == "stay":
        if life.follows_until is None:
            life.post = None
        agenda.follow(world, person, None)
    if planned.steps:
        # Nobody is out of the door before the player has had the chance to say "never mind".
        first = next(
            (step for step in planned.steps if step.action != "reach" or leaves_room(world, person, step)),
            None,
        )
        is_off = first is not None and first.action == "reach"
        steps = [agenda.stay(world.story.turn_minutes)] * is_off + planned.steps
        agenda.request(world, person, f"errand-{world.state.turn}", steps, "errand")


def call_off(world: World, person: str) -> bool:
    """Ends someone's latest errand, or else their following the player."""
    if errands := open_errands(world, person):
        agenda.close(world, person, errands[0], "cancelled")
        if steps := hand_back(world, person, errands[0]):
            agenda.request(world, person, "excuse", [agenda.reach(who(PLAYER)), *steps], "errand")
    elif world.state.lives[person].leader == PLAYER:
        agenda.follow(world, person, None)
    else:
        return False
    return True


def _send_away(world: World, person: str, kind: str) -> bool:
    was_following = _is_led(world, person)
    while call_off(world, person) and not agenda.pending(world, person, "excuse"):
        pass
    if kind == "shoo":
        moods.shift(world, person, happiness=-0.1, cause=who(PLAYER))
        if world.state.lives[person].doing or not acts.step_out(world, person):
            return respond(world, person, "errand.no.stays")
    world.state.talk.partner = None
    return respond(
        world, person, "errand.dismissed" if was_following or kind == "shoo" else "errand.no.not_following"
    )


def ask(world: World, person: str, text: str, tone: Tone = "plain", is_paid: bool = False) -> bool:
    """Puts an errand to someone, who answers. False, with nothing said, if none of it is understood."""
    orders, rivals = read_errand(world, text, person)
    if all(order.kind == "unclear" and not order.words for order in orders):
        return False
    if orders[0].kind == "cancel":
        return call_off(world, person) and respond(world, person, "errand.called_off")
    if orders[0].kind in ("dismiss", "shoo"):
        return _send_away(world, person, orders[0].kind)
    if rivals:
        world.state.talk.expecting = Expectation("which_errand", person, note=text)
        return respond(world, person, "errand.which", things=rivals)
    try:
        planned = plan(world, person, orders)
    except RefusedError as refusal:
        return respond(world, person, refusal.line.key, "errand", **refusal.line.slots)
    for order in orders:
        if order.message and order.message.fact and order.message.rumour:
            world.state.rumours.setdefault(order.message.fact.claim, order.message.rumour)
    pulls = _readiness(world, person, planned, tone) | _motive(world, person, text, orders)
    readiness = GOODWILL + PAYMENT * is_paid + sum(pulls.values())
    shown = ", ".join(f"{name} {pull:+.2f}" for name, pull in pulls.items() if pull)
    agenda.note(
        world, person, f"readiness for the errand is {readiness:+.2f}: goodwill {GOODWILL:+.2f}, {shown}"
    )
    life = world.state.lives[person]
    if any(each.source in ("plan", "script") and each.start <= world.now for each in life.agenda):
        return respond(world, person, "errand.no.engaged", "errand")
    if pulls["nature"] <= -1 or readiness < world.story.rules.life.agreeable:
        why = "nature" if pulls["nature"] <= -1 else min(pulls, key=lambda name: pulls[name])
        return respond(world, person, f"errand.no.{why}", "dislike" if why == "dislike" else "errand")
    undertake(world, person, planned)
    world.mention(*planned.held)
    kind = "follow" if planned.leader else orders[-1].kind
    if (
        orders[0].place
        and planned.held
        and orders[0].kind == "fetch"
        and not planned.rooms
        and orders[0].place.kind == "room"
    ):
        if orders[0].place.id != world.room_of(person):
            respond(world, person, "errand.nearer", thing=planned.held[0])
    manner = "glad" if readiness >= GLAD else "grudging" if readiness < GOODWILL / 3 else "plain"
    return respond(world, person, "errand.yes." + kind, yes=Line(f"errand.assent.{manner}"))


def _is_for_bargaining(world: World, person: str, order: Order) -> bool:
    """Asking for what is the hearer's to give or sell is a deal, and so is giving them something."""
    keepers = (
        (physical.bearer_of(world, each.id), physical.seller_of(world, each.id)) for each in order.things
    )
    is_for_player = order.kind in ("fetch", "give") and order.person in (None, who(PLAYER))
    is_gift = order.kind == "take" and any(each.id in world.carrying(PLAYER) for each in order.things)
    return is_gift or (is_for_player and any(person in each for each in keepers))


@hooks.answers("request", "offer", "ask", "tell", "other", "farewell", "disagree", "comfort", order=8)
def answer_plain_order(world: World, heard: Heard) -> bool:
    """Wording that can only be an errand is one, whatever act it was taken for."""
    move, person = heard.move, heard.listener
    is_bargain = (
        move.terms
        and move.terms.wants
        and move.terms.gives
        and move.terms.gives.kind not in ("other", "errand")
    )
    if is_bargain or move.act in HOSTILE or move.argument or not is_imperative(move.text):
        return False
    orders = read_errand(world, move.text, person)[0]
    if not orders or any(order.kind in ("unclear", "command") for order in orders):
        return False
    if orders[0].kind in ("cancel", "dismiss"):
        return (
            never_mind(world, heard)
            if orders[0].kind == "cancel"
            else _is_led(world, person) and ask(world, person, move.text)
        )
    is_concrete = any(order.things or order.person or order.place for order in orders)
    is_meeting = move.terms and move.terms.wants and move.terms.wants.kind == "meet"
    if not is_concrete or is_meeting or (len(orders) == 1 and _is_for_bargaining(world, person, orders[0])):
        return False
    return ask(world, person, move.text, move.tone, "paid" in heard.notes)


@hooks.answers("errand", order=40)
def answer_errand(world: World, heard: Heard) -> bool:
    move = heard.move
    return move.errand is not None and ask(
        world, heard.listener, move.errand, move.tone, "paid" in heard.notes
    )


@hooks.answers("follow.cancel", order=30)
def never_mind(world: World, heard: Heard) -> bool:
    person = heard.listener
    is_companion = world.state.lives[person].follows_until is None and not open_errands(world, person)
    if not is_companion and call_off(world, person):
        return respond(world, person, "errand.called_off")
    for room in world.exits(world.here).values():
        for runner in world.people_in(room):
            body = world.body(runner)
            has_just_left = body.came_from == world.here and body.arrived == world.now
            if has_just_left and open_errands(world, runner) and call_off(world, runner):
                world.emit("called_back", PLAYER, target=who(runner))
                return True
    return False


@hooks.expects("which_errand")
def settle_which(world: World, heard: Heard, expected: Expectation) -> bool:
    said = set(heard.move.text.lower().strip(".!").split())
    rivals = read_errand(world, expected.note, heard.listener)[1]
    fits = {ref: len(said & set(world.story.things[ref.id].name.lower().split())) for ref in rivals}
    best = [ref for ref, fit in fits.items() if fit == max(fits.values())]
    if heard.move.errand or not best or (len(best) > 1 and not said & {"either", "any", "whichever"}):
        return False
    world.mention(best[0])
    return ask(world, heard.listener, expected.note)
