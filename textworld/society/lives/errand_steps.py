"""The steps that only errands have, and what someone does when a step fails them."""

from textworld.actions.perform import perform
from textworld.language import commands
from textworld.language.command import Command
from textworld.society.beliefs.belief import tell
from textworld.society.lives import agenda, moods, offers
from textworld.society.lives.steps import Progress, runs
from textworld.society.talk.manner import speak
from textworld.story.fields import PLAYER
from textworld.world import physical, space
from textworld.world.events import Slot
from textworld.world.lives import Ending, Request, Step
from textworld.world.refs import Ref, who
from textworld.world.world import World

# Someone who thinks less of the player than this won't come when sent for.
SUMMONS_REGARD = 0.35


def respond(world: World, person: str, key: str, /, reason: str | None = None, **slots: Slot) -> bool:
    """Says a line to the player or, for someone who never speaks, shows it. Always true."""
    if world.person(person).silent:
        world.emit(f"signs.{key}", person, **slots)
        return True
    return speak(world, person, key, reason, **slots)


@runs
def _command(world: World, person: str, step: Step, request: Request) -> Progress:
    reading = commands.parse(world, step.text, actor=person)
    if not reading or not isinstance(reading.intent, Command):
        return Progress.FAILED
    outcome = perform(world, person, reading.intent)
    if (
        outcome.refusal
        and outcome.refusal.key.endswith(("already", "posture"))
        and request.source == "errand"
    ):
        request.steps[request.done + 1 :] = request.steps[request.done + 1 :] or [
            Step("report", text="errand.needless")
        ]
        return Progress.ALREADY
    if reading.rest and outcome.done and not outcome.then:
        request.steps.insert(request.done + 1, Step("command", text=reading.rest))
    return Progress.FAILED if not outcome.done else Progress.UNDER_WAY if outcome.then else Progress.DONE


@runs
def _obtain(world: World, person: str, step: Step, request: Request) -> Progress:
    thing = step.objects[0].id
    if physical.holder_of(world, thing) == who(person):
        return Progress.ALREADY
    for holder in reversed(physical.holders_of(world, thing)):
        is_shut = holder.kind == "thing" and physical.is_closed(world, holder.id)
        if is_shut and holder.id in physical.within_reach(world, person):
            return (
                Progress.UNDER_WAY
                if perform(world, person, Command("open", (holder,))).done
                else Progress.FAILED
            )
    if thing not in physical.within_reach(world, person) or physical.bearer_of(world, thing) not in (
        None,
        person,
    ):
        return Progress.FAILED
    return Progress.DONE if perform(world, person, Command("take", step.objects)).done else Progress.FAILED


@runs
def _come_up(world: World, person: str, step: Step, request: Request) -> Progress:
    assert step.target
    space.approach(world, person, step.target.id)
    if world.body(person).arrived < world.now - world.story.turn_minutes:
        world.emit("came_up", person, target=step.target)
    return Progress.DONE


def addresses(world: World, person: str, other: Ref | None) -> bool:
    if not other or other.id not in world.company(person) or world.body(other.id).asleep:
        return False
    space.approach(world, person, other.id)
    return True


@runs
def _relay(world: World, person: str, step: Step, request: Request) -> Progress:
    if not step.target or not addresses(world, person, step.target):
        return Progress.FAILED
    world.emit("relayed", person, target=step.target)
    if step.fact:
        tell(world, person, step.target.id, step.fact, cited=PLAYER)
    return Progress.DONE


@runs
def _summon(world: World, person: str, step: Step, request: Request) -> Progress:
    if not step.target or not addresses(world, person, step.target):
        return Progress.FAILED
    other = step.target.id
    world.emit("relayed", person, target=step.target)
    is_willing = (
        world.regard(other, PLAYER) >= SUMMONS_REGARD and world.person(other).temperament.obliging > -1
    )
    if not is_willing or not offers.is_free(world, other) or moods.objection(world, other, "go"):
        return Progress.FAILED
    me, stay = who(PLAYER), agenda.stay(world.story.rules.life.patience * world.story.turn_minutes // 4)
    steps = [agenda.reach(me), Step("report", target=who(person), text="errand.summoned"), stay]
    agenda.request(world, other, "summons", steps, "errand")
    return Progress.DONE


@runs
def _look_for(world: World, person: str, step: Step, request: Request) -> Progress:
    assert step.target
    found = "errand.seen" if step.target.id in world.company(person) else "errand.unseen"
    report = [agenda.reach(who(PLAYER)), Step("report", target=step.target, text=found)]
    request.steps[request.done + 1 : request.done + 1] = report
    return Progress.ALREADY


@runs
def _report(world: World, person: str, step: Step, request: Request) -> Progress:
    if not addresses(world, person, who(PLAYER)):
        return Progress.FAILED
    first = len(world.untold)
    respond(world, person, step.text, subject=step.target, thing=next(iter(step.objects), None))
    world.untold[first].urgent = True
    return Progress.DONE


def hand_back(world: World, person: str, request: Request) -> list[Step]:
    """Steps that give the player whatever someone is still carrying for an errand."""
    things = dict.fromkeys(
        ref for step in request.steps for ref in step.objects if step.action in ("give", "put", "drop")
    )
    return [Step("give", (thing,), who(PLAYER)) for thing in things if thing.id in world.carrying(person)]


def give_up(world: World, person: str, request: Request, ending: Ending, mood: str | None = None) -> None:
    """Ends a request part way. Someone on an errand comes back to say why."""
    step = request.steps[request.done]
    agenda.note(
        world,
        person,
        f"{ending} at step {request.done + 1} ({step.action}) of {request.id}" + f": too {mood}" * bool(mood),
    )
    agenda.close(world, person, request, ending)
    if request.source != "errand" or request.id == "excuse" or step.action in ("report", "answer"):
        if step.action == "reach":
            world.state.lives[person].post = None
        if mood and PLAYER in world.company(person):
            respond(world, person, f"errand.balk.{mood}", subject=world.state.lives[person].cause)
        return
    if mood:
        cause = world.state.lives[person].cause if mood != "energy" else None
        excuse = Step("report", target=cause, text=f"errand.balk.{mood}" + ".you" * (cause == who(PLAYER)))
    else:
        excuse = Step("report", step.objects, step.target, text=f"errand.failed.{step.action}")
    steps = [agenda.reach(who(PLAYER)), excuse, *hand_back(world, person, request)]
    deadline = world.now + world.story.rules.life.patience * world.story.turn_minutes
    agenda.request(world, person, "excuse", steps, "errand", deadline=deadline)
