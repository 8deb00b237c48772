"""Each person's turn: their list if it has anything on it, else whoever they follow, else their post."""

from textworld.society import hooks
from textworld.society.lives import agenda, moods, routines, steps
from textworld.society.lives.steps import Progress
from textworld.story.fields import PLAYER
from textworld.world.events import Event
from textworld.world.lives import Request, Step
from textworld.world.refs import where
from textworld.world.world import World

# Steps that take no time could otherwise run on for ever, when a sequence starts itself.
MOST_STEPS_A_TURN = 20
MINUTES_TO_DROP_OFF = 10


@hooks.enters()
def begin(world: World, person: str) -> None:
    moods.begin(world, person)
    if person != PLAYER:
        agenda.follow(world, person, world.person(person).temperament.follows)
        routines.begin(world, person)


@hooks.observes("arrived")
def take_in_the_room(world: World, event: Event) -> None:
    if event.actor:
        moods.take_in(world, event.actor)


def is_held_in_talk(world: World, person: str) -> bool:
    """The player spoke with them in the turn that has just passed."""
    return world.partner == person and world.state.turn - world.state.talk.turn <= 1


def _lingers(world: World, person: str, step: Step, request: Request) -> bool:
    if request.source not in ("routine", "own") or not steps.leaves_room(world, person, step):
        return False
    if is_held_in_talk(world, person):
        request.lingered += 1
        if request.lingered <= world.story.rules.life.linger:
            return True
        world.say(person, "must_go", room=step.target)
    return False


def _give_up(world: World, person: str, request: Request, step: Step) -> None:
    agenda.note(world, person, f"gives up {request.id}: could not {step.action} {step.text}".strip())
    agenda.close(world, person, request, "failed")
    world.state.lives[person].post = None


def _work(world: World, person: str) -> bool:
    """Carries out a turn's worth of someone's list. False if there was nothing on it."""
    for _ in range(MOST_STEPS_A_TURN):
        request = agenda.current(world, person)
        if request is None:
            return False
        if request.done >= len(request.steps):
            agenda.close(world, person, request, "done")
            continue
        if request.deadline is not None and world.now > request.deadline:
            agenda.close(world, person, request, "failed")
            continue
        step = request.steps[request.done]
        if request.step_began is None:
            request.step_began = world.now
        if _lingers(world, person, step, request):
            return True
        stop = routines.kept(world, person)
        if request.source != "routine" or not (stop and stop.asleep and stop.room == world.room_of(person)):
            agenda.wake(world, person)
        progress = steps.run(world, person, step, request)
        if progress is Progress.FAILED:
            _give_up(world, person, request, step)
        elif progress in (Progress.ALREADY, Progress.DONE):
            request.done, request.step_began = request.done + 1, None
            if request.done >= len(request.steps):
                agenda.close(world, person, request, "done")
                if request.source == "script":
                    world.state.lives[person].post = None
        settles_next = request.steps[request.done : request.done + 1] == [Step("settle")]
        if progress is not Progress.ALREADY and not (progress is Progress.DONE and settles_next):
            break
    return True


def _go_back(world: World, person: str) -> None:
    life, body, stop = world.state.lives[person], world.body(person), routines.kept(world, person)
    if life.post:
        agenda.request(world, person, "return", [agenda.reach(where(life.post)), Step("settle")], "routine")
    elif stop and stop.asleep and stop.room == body.room and not body.asleep and world.partner != person:
        agenda.request(world, person, "return", [Step("settle")], "routine", world.now + MINUTES_TO_DROP_OFF)


def _live(world: World, person: str) -> None:
    life = world.state.lives[person]
    if world.person(person).routine:
        routines.keep(world, person)
    if life.agenda:
        _work(world, person)
    elif life.post or life.stop is not None:
        _go_back(world, person)
    if life.doing and (stop := routines.kept(world, person)) and stop.room != world.room_of(person):
        life.doing = None


@hooks.ticks(order=-10)
def live(world: World, turns: int) -> None:
    for person in world.cast():
        if world.room_of(person) and not world.state.lives[person].suspended:
            _live(world, person)


@hooks.falls_due()
def next_step(world: World) -> int | None:
    times = []
    for person, life in world.state.lives.items():
        if life.suspended or not world.room_of(person):
            continue
        if life.next_stop is not None:
            times.append(life.next_stop)
        times += [request.start for request in life.agenda if request.start > world.now]
        if request := agenda.current(world, person):
            step = request.steps[request.done] if request.done < len(request.steps) else None
            times.append((step and steps.wakes_at(step, request)) or world.now)
        elif life.post and not life.leader and not life.agenda:
            times.append(world.now)
    return min(times, default=None)
