"""Each person's turn: their list if it has anything on it, else whoever they follow, else their post."""

from textworld.society import hooks
from textworld.society.lives import agenda, companions, moods, routines, steps
from textworld.society.lives.errand_steps import give_up, respond
from textworld.society.lives.steps import Progress
from textworld.story.fields import PLAYER
from textworld.world.events import Event
from textworld.world.lives import Request, Step
from textworld.world.refs import where
from textworld.world.world import World

# Steps that take no time could otherwise run on for ever, when a sequence starts itself.
MOST_STEPS_A_TURN = 20
MINUTES_TO_DROP_OFF = 10
UNREFUSABLE = ("stay", "stay_until", "await", "report", "answer", "come_up")
# The actions whose curves decide the willingness for steps that are not themselves actions.
ACTIONS = {"reach": "go", "obtain": "take"}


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


def _is_held_in_talk(world: World, person: str) -> bool:
    """The player spoke to them, or showed them something, in the turn that has just passed."""
    state = world.state
    return world.partner == person and state.turn - 1 in (state.scene.spoke, state.talk.turn)


def _pauses(world: World, person: str, step: Step, request: Request) -> bool:
    """Talk interrupts an errand, and puts off a departure for a little while."""
    if not _is_held_in_talk(world, person) or step.action.startswith("stay"):
        return False
    if request.source == "errand":
        is_just_asked = request.start >= world.now - world.story.turn_minutes
        return not is_just_asked and request.id.startswith("errand")
    if request.source == "routine" and steps.leaves_room(world, person, step):
        request.lingered += 1
        if request.lingered <= world.story.rules.life.linger:
            return True
        respond(world, person, "must_go", room=step.target)
    return False


def _balks(world: World, person: str, step: Step, request: Request) -> str | None:
    """The mood that stops someone at a step, if it is one that they are free to refuse."""
    script = world.story.sequences.get(request.id)
    if not (script.willing if script else request.id.startswith("errand")) or step.action in UNREFUSABLE:
        return None
    if step.action == "reach" and not steps.leaves_room(world, person, step):
        return None
    action = step.text.partition(" ")[0] if step.action == "command" else step.action
    return moods.objection(world, person, ACTIONS.get(action, action))


def _take_step(world: World, person: str, request: Request) -> bool:
    """True if that was their turn."""
    step = request.steps[request.done]
    if request.step_began is None:
        request.step_began = world.now
    if _pauses(world, person, step, request):
        request.interrupted = True
        return True
    if mood := _balks(world, person, step, request):
        give_up(world, person, request, "balked", mood)
        return False
    if request.interrupted and request.id.startswith("errand") and not step.action.startswith("stay"):
        world.emit("resumed", person)
    for each in world.state.lives[person].agenda:
        each.interrupted = each is not request and each.step_began is not None
    stop = routines.kept(world, person)
    if request.source != "routine" or not (stop and stop.asleep and stop.room == world.room_of(person)):
        agenda.wake(world, person)
    progress = steps.run(world, person, step, request)
    if progress is Progress.FAILED:
        give_up(world, person, request, "failed")
    elif progress in (Progress.ALREADY, Progress.DONE):
        request.done, request.step_began = request.done + 1, world.now
        if request.done >= len(request.steps):
            agenda.close(world, person, request, "done")
            if request.source == "script":
                world.state.lives[person].post = None
        elif request.steps[request.done].action == "settle":
            return False
    return progress is not Progress.ALREADY


def _work(world: World, person: str) -> bool:
    """Carries out a turn's worth of someone's list. False if there was nothing on it for now."""
    for count in range(MOST_STEPS_A_TURN):
        request = agenda.current(world, person)
        if request is None or (request.source == "routine" and world.state.lives[person].leader):
            return count > 0
        if request.done >= len(request.steps):
            agenda.close(world, person, request, "done")
        elif request.deadline is not None and world.now > request.deadline:
            agenda.close(world, person, request, "failed")
        elif _take_step(world, person, request):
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
    if life.follows_until is not None and agenda.pending(world, person, routines.ROUTINE):
        companions.leave_off(world, person)
    if not (life.agenda and _work(world, person)):
        if life.leader:
            companions.keep_up(world, person)
        elif (life.post or life.stop is not None) and not agenda.pending(world, person, "return"):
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
        if life.follows_until is not None:
            times.append(life.follows_until)
        if life.leader and world.room_of(life.leader) != world.room_of(person):
            times.append(world.now)
        if (request := agenda.current(world, person)) and not (life.leader and request.source == "routine"):
            step = request.steps[request.done] if request.done < len(request.steps) else None
            times.append((step and steps.wakes_at(step, request)) or world.now)
        elif life.post and not life.leader:
            times.append(world.now)
    return min(times, default=None)
