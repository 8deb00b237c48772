"""Being asked to do something: agreeing, refusing, and being called off."""

from textworld.language.errands import Order, is_imperative, read_errand
from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.lives import agenda, moods, outings, readiness
from textworld.society.lives.errand_plans import Plan, RefusedError, companion_of, plan
from textworld.society.lives.errand_steps import hand_back, respond
from textworld.society.lives.steps import leaves_room
from textworld.story.fields import PLAYER
from textworld.story.speech import HOSTILE, Tone
from textworld.world import physical
from textworld.world.events import Line
from textworld.world.refs import Ref, who
from textworld.world.talk import Expectation
from textworld.world.world import World

GLAD, GRUDGING = 0.55, 0.1
"""The readiness above or below which someone agrees in that manner."""


def _is_led(world: World, person: str) -> bool:
    return world.state.lives[person].leader == PLAYER or bool(agenda.open_errands(world, person))


def undertake(world: World, person: str, planned: Plan) -> None:
    life, rules = world.state.lives[person], world.story.rules.life
    for thing in planned.handed:
        physical.hand_over(world, thing.id, who(person))
        world.emit("entrusted", PLAYER, thing=thing, target=who(person))
    for request in agenda.open_errands(world, person):
        # A new errand interrupts an old one, but simply ends being sent somewhere or told to wait.
        if all(step.action in ("stay", "reach") for step in request.steps[request.done :]):
            agenda.close(world, person, request, "done")
    if planned.leader:
        is_companion = companion_of(world, person) == planned.leader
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
    if errands := agenda.open_errands(world, person):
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
        if world.state.lives[person].doing or not outings.step_out(world, person):
            return respond(world, person, "errand.no.stays")
    world.state.talk.partner = None
    return respond(
        world, person, "errand.dismissed" if was_following or kind == "shoo" else "errand.no.not_following"
    )


def _refusal(world: World, person: str, pulls: dict[str, float]) -> str | None:
    agenda.note(
        world,
        person,
        f"readiness for the errand is {sum(pulls.values()):+.2f}",
        ", ".join(f"{name} {pull:+.2f}" for name, pull in pulls.items() if pull),
    )
    request = agenda.current(world, person)
    if request and request.source in ("plan", "script"):
        return "engaged"
    if pulls["nature"] <= -1:
        return "nature"
    is_ready = sum(pulls.values()) >= world.story.rules.life.agreeable
    return None if is_ready else min(pulls, key=lambda name: pulls[name])


def _agree(world: World, person: str, orders: list[Order], planned: Plan, keenness: float) -> bool:
    undertake(world, person, planned)
    world.mention(*planned.held)
    source = orders[0].place if orders[0].kind == "fetch" else None
    if source and source.kind == "room" and agenda.reach(source) not in planned.steps and planned.held:
        respond(world, person, "errand.nearer", thing=planned.held[0])
    kind = "follow" if planned.leader else orders[-1].kind
    manner = "glad" if keenness >= GLAD else "grudging" if keenness < GRUDGING else "plain"
    return respond(world, person, f"errand.yes.{kind}", yes=Line(f"errand.assent.{manner}"))


def ask(
    world: World,
    person: str,
    text: str,
    tone: Tone = "plain",
    is_paid: bool = False,
    meant: Ref | None = None,
) -> bool:
    """Puts an errand to someone, who answers. False, with nothing said, if none of it is understood."""
    orders, rivals = read_errand(world, text, person, meant)
    if all(order.kind == "unclear" and not order.words for order in orders):
        return False
    if orders[0].kind == "cancel":
        return call_off(world, person) and respond(world, person, "errand.called_off")
    if orders[0].kind in ("dismiss", "shoo"):
        return _send_away(world, person, orders[0].kind)
    if rivals and not meant:
        world.state.talk.expecting = Expectation("which_errand", person, note=text)
        return respond(world, person, "errand.which", things=rivals)
    try:
        planned = plan(world, person, orders)
    except RefusedError as refusal:
        return respond(world, person, refusal.line.key, "as_said", **refusal.line.slots)
    pulls = readiness.pulls(world, person, text, orders, planned, tone, is_paid)
    if why := _refusal(world, person, pulls):
        return respond(world, person, f"errand.no.{why}", "dislike" if why == "dislike" else "as_said")
    for message in (order.message for order in orders if order.message):
        if message.fact and message.rumour:
            world.state.rumours.setdefault(message.fact.claim, message.rumour)
    return _agree(world, person, orders, planned, sum(pulls.values()))


def _is_for_bargaining(world: World, person: str, order: Order) -> bool:
    """Asking for what is the hearer's to give or sell is a deal, and so is giving them something."""
    keepers = (
        (physical.bearer_of(world, each.id), physical.seller_of(world, each.id)) for each in order.things
    )
    is_for_player = order.kind in ("fetch", "give") and order.person in (None, who(PLAYER))
    is_gift = order.kind == "take" and any(each.id in world.carrying(PLAYER) for each in order.things)
    return is_gift or (is_for_player and any(person in each for each in keepers))


@hooks.answers(
    "request",
    "offer",
    "ask",
    "tell",
    "other",
    "farewell",
    "disagree",
    "comfort",
    "persuade",
    "flirt",
    order=8,
)
def answer_plain_order(world: World, heard: Heard) -> bool:
    """Wording that can only be an errand is one, whatever act it was taken for."""
    move, person = heard.move, heard.listener
    gives = move.terms.gives if move.terms and move.terms.wants else None
    # "Would you get the key for Agnes?" has the shape of a bargain, but nothing of the player's is on offer.
    is_bargain = gives and (gives.kind == "money" or move.text.lower().split().count("i"))
    if is_bargain or move.act in HOSTILE or move.argument or not is_imperative(move.text):
        return False
    orders = read_errand(world, move.text, person)[0]
    if not orders or any(order.kind == "unclear" for order in orders):
        return False
    if orders[0].kind == "cancel":
        return never_mind(world, heard)
    if orders[0].kind == "dismiss":
        return _is_led(world, person) and ask(world, person, move.text)
    speakers = {who(PLAYER), who(person)}
    is_concrete = any(set(order.refs) - speakers for order in orders)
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
    is_companion = world.state.lives[person].follows_until is None and not agenda.open_errands(world, person)
    if not is_companion and call_off(world, person):
        return respond(world, person, "errand.called_off")
    for room in world.exits(world.here).values():
        for runner in world.people_in(room):
            body = world.body(runner)
            has_just_left = body.came_from == world.here and body.arrived == world.now
            if has_just_left and agenda.open_errands(world, runner) and call_off(world, runner):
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
    return ask(world, heard.listener, expected.note, meant=best[0])
