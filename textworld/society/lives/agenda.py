"""The action list: every request, whoever made it, is steps under one id."""

from collections.abc import Iterable
from typing import get_args

from textworld.world import space
from textworld.world.lives import Ending, Record, Request, Source, Step
from textworld.world.refs import Ref, where, who
from textworld.world.world import World

RECORDS_KEPT = 6
REASONS_KEPT = 12
FOR_EVER = 10**9
# Where a request of each source goes in the list, least pressing first.
_PRECEDENCE: tuple[Source, ...] = get_args(Source)


def reach(place: Ref) -> Step:
    """Walk to a room, or to wherever a thing or a person is."""
    return Step("reach", target=place)


def stay(minutes: int) -> Step:
    return Step("stay", number=minutes)


def request(
    world: World,
    person: str,
    id: str,
    steps: Iterable[Step],
    source: Source = "plan",
    start: int = 0,
    deadline: int | None = None,
) -> None:
    """Adds steps to someone's list, in place of any under the same id. They interrupt what is less pressing."""
    cancel(world, person, id)
    agenda = world.state.lives[person].agenda
    agenda.insert(0, Request(id, source, list(steps), start=max(start, world.now), deadline=deadline))
    agenda.sort(key=lambda each: -_PRECEDENCE.index(each.source))


def find(world: World, person: str, id: str) -> Request | None:
    return next((each for each in world.state.lives[person].agenda if each.id == id), None)


def pending(world: World, person: str, id: str) -> bool:
    return find(world, person, id) is not None


def current(world: World, person: str) -> Request | None:
    return next((each for each in world.state.lives[person].agenda if each.start <= world.now), None)


def open_errands(world: World, person: str) -> list[Request]:
    return [each for each in world.state.lives[person].agenda if each.source == "errand"]


def close(world: World, person: str, request: Request, ending: Ending) -> None:
    life = world.state.lives[person]
    if any(each is request for each in life.agenda):
        life.agenda = [each for each in life.agenda if each is not request]
        life.record = [*life.record, Record(request, ending, world.now)][-RECORDS_KEPT:]


def cancel(world: World, person: str, id: str) -> bool:
    if found := find(world, person, id):
        close(world, person, found, "cancelled")
    return found is not None


def seek(world: World, person: str, other: str, id: str, deadline: int | None = None) -> None:
    """Has someone find another, and then emit `sought` with the id as its purpose."""
    steps = [reach(who(other)), Step("find", target=who(other), text=id)]
    request(world, person, id, steps, deadline=deadline)


def be_at(world: World, person: str, room: str, time: int, id: str, minutes: int = 30) -> None:
    """Has someone set off in time to be in a room, and stay for a while."""
    # They may be anywhere by then, so allow for the longest walk that their day could leave them.
    starts = [world.room_of(person), *(stop.room for stop in world.person(person).routine)]
    walk = max((len(space.route(world, start, room) or ()) for start in starts if start), default=0)
    steps = [reach(where(room)), Step("stay_until", number=time + minutes)]
    start = time - (walk + 1) * world.story.turn_minutes
    request(world, person, id, steps, start=start, deadline=time + minutes)


def follow(world: World, person: str, leader: str | None, until: int | None = None) -> None:
    """With no leader, they stop. With no end, following overrides their routine."""
    life = world.state.lives[person]
    life.leader, life.follows_until = leader, until


def suspend(world: World, person: str, suspended: bool = True) -> None:
    """Stops someone acting for themself, so that an author can act for them. Their list waits."""
    world.state.lives[person].suspended = suspended


def wake(world: World, person: str) -> None:
    body = world.body(person)
    if body.asleep:
        body.asleep, body.posture, body.seat = False, "standing", None
        world.emit("woke", person)


def note(world: World, person: str, *because: str) -> None:
    """Keeps the reasons for someone's latest choice, for an author to read."""
    world.state.lives[person].reasons = list(because[:REASONS_KEPT])
    world.explain(f"{person}: {because[0]}")


def reasons(world: World, person: str) -> list[str]:
    """Why someone last chose as they did, and what is on their list."""
    life = world.state.lives[person]

    def shown(request: Request) -> str:
        def words(step: Step) -> str:
            ids = [ref.id for ref in (*step.objects, step.target) if ref]
            return " ".join([step.action, *ids, step.text]).strip()

        return f"{request.id} ({request.source}): {', '.join(map(words, request.steps))}"

    return [
        *life.reasons,
        *(f"to do, from step {each.done + 1}: {shown(each)}" for each in life.agenda),
        *(f"{each.ending}: {shown(each.request)}" for each in life.record[-3:]),
    ]
