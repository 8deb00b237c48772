"""How each kind of step on the action list is carried out."""

from collections.abc import Callable
from enum import Enum, auto

from textworld.actions.perform import perform
from textworld.language.command import Command
from textworld.society.lives import agenda, moods, routines, sequences
from textworld.story.fields import PLAYER
from textworld.world import space, ways
from textworld.world.events import Prose, Slots
from textworld.world.lives import Request, Step
from textworld.world.physical import room_with
from textworld.world.refs import who
from textworld.world.script import apply, holds
from textworld.world.world import World


class Progress(Enum):
    ALREADY = auto()
    """It is done, and took no time."""
    DONE = auto()
    UNDER_WAY = auto()
    WAITING = auto()
    FAILED = auto()


type Runner = Callable[[World, str, Step, Request], Progress]
RUNNERS: dict[str, Runner] = {}


def runs(function: Runner) -> Runner:
    """Makes a function the way to carry out the steps that have its name."""
    RUNNERS[function.__name__.strip("_")] = function
    return function


def walk(world: World, person: str, destination: str | None) -> bool:
    """Takes someone one room nearer, if there is a way."""
    room = world.room_of(person)
    way = ways.path(world, person, destination) if destination else None
    if not way:
        return False
    life = world.state.lives[person]
    life.post = life.post or room
    moods.shift(world, person)
    perform(world, person, Command("go", direction=way[0]))
    return world.room_of(person) != room


def wakes_at(step: Step, request: Request) -> int | None:
    """When a step that only lets time pass is over."""
    if step.action == "stay" and request.step_began is not None:
        return request.step_began + (step.number or 0)
    return step.number if step.action == "stay_until" else None


def leaves_room(world: World, person: str, step: Step) -> bool:
    return step.action == "reach" and room_with(world, step.target) != world.room_of(person)


@runs
def _reach(world: World, person: str, step: Step, request: Request) -> Progress:
    destination = room_with(world, step.target)
    if destination and destination == world.room_of(person):
        return Progress.ALREADY
    if not walk(world, person, destination):
        return Progress.FAILED
    if request.source == "errand" and step.target == who(PLAYER) and PLAYER in world.company(person):
        # Someone back from an errand comes straight to the point.
        return Progress.ALREADY
    # Stays under way on arrival if it is after someone, who may move on before the next step.
    has_arrived = destination == world.room_of(person) and step.target and step.target.kind == "room"
    return Progress.DONE if has_arrived else Progress.UNDER_WAY


@runs
def _stay(world: World, person: str, step: Step, request: Request) -> Progress:
    return Progress.ALREADY if world.now >= (wakes_at(step, request) or 0) else Progress.WAITING


RUNNERS["stay_until"] = _stay


@runs
def _await(world: World, person: str, step: Step, request: Request) -> Progress:
    return Progress.ALREADY if holds(world, step.text, {"actor": who(person)}) else Progress.WAITING


@runs
def _settle(world: World, person: str, step: Step, request: Request) -> Progress:
    """Takes up the business of the routine's stop."""
    life, body, stop = world.state.lives[person], world.body(person), routines.kept(world, person)
    life.post = None
    if stop and stop.room == body.room:
        life.doing = stop.doing
        if stop.asleep and not body.asleep:
            world.emit("slept", person)
            body.asleep, body.posture, body.seat = True, "lying", None
        elif stop.doing and body.room == world.here:
            world.emit("set_about", person, doing=Prose(stop.doing, {"actor": who(person)}))
    return Progress.ALREADY


@runs
def _find(world: World, person: str, step: Step, request: Request) -> Progress:
    assert step.target
    space.approach(world, person, step.target.id)
    world.emit("sought", person, target=step.target, purpose=step.text)
    request.steps.append(agenda.stay(2 * world.story.turn_minutes))
    return Progress.DONE


@runs
def _recite(world: World, person: str, step: Step, request: Request) -> Progress:
    script = sequences.script_step(world, step.text, step.number or 0)
    scope: Slots = {"actor": who(person)}
    hearer = script.go if script.go in world.company(person) else None
    if hearer:
        space.approach(world, person, hearer)
        scope["target"] = who(hearer)
    if script.text:
        world.emit("performed", person, **scope).wordings = script.text
    if script.says:
        world.say(person, Prose(script.says, scope), to=hearer).urgent = hearer == PLAYER
    apply(world, script.do, scope)
    return Progress.DONE


def _act(world: World, person: str, step: Step, request: Request) -> Progress:
    command = Command(step.action, step.objects, step.target, step.direction, step.number, step.text)
    return Progress.DONE if perform(world, person, command).done else Progress.FAILED


def run(world: World, person: str, step: Step, request: Request) -> Progress:
    return RUNNERS.get(step.action, _act)(world, person, step, request)
