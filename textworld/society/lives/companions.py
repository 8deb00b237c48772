"""Following, and how someone who never speaks answers with their body."""

from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.lives import agenda, bonds, errands, feelings, moods, steps
from textworld.society.lives.errand_steps import respond
from textworld.story.fields import PLAYER
from textworld.world import physical, space
from textworld.world.events import Event
from textworld.world.lives import Step
from textworld.world.refs import Ref, where, who
from textworld.world.world import World

# A follower stops short of a room that would bring their concern to this.
TERROR = 0.95
FEELING_ACTS = ("greet", "farewell", "thank", "apologise", "praise", "insult", "threaten", "accuse", "flirt")


def _dread(world: World, person: str, room: str) -> float:
    there = world.story.surroundings.get(room)
    is_afraid_of_leader = world.state.lives[person].cause == who(world.state.lives[person].leader or "")
    if not is_afraid_of_leader and not (there and there.concern > 0):
        return 0.0
    return moods.mood(world, person).concern + (there.concern if there else 0.0) + 0.15 * is_afraid_of_leader


def keep_up(world: World, person: str) -> None:
    """A follower goes after their leader, unless they have had enough or dare not."""
    life = world.state.lives[person]
    room = world.room_of(life.leader) if life.leader else None
    if life.follows_until is not None and world.now >= life.follows_until:
        leave_off(world, person)
    elif life.leader and room and room != world.room_of(person):
        if _dread(world, person, room) >= TERROR:
            agenda.note(world, person, f"dares not follow {life.leader} into {room}")
            if world.body(life.leader).arrived >= world.now - world.story.turn_minutes:
                world.inform("hangs_back", life.leader, follower=who(person))
        elif steps.walk(world, person, room) and room == world.room_of(person):
            space.approach(world, person, life.leader)


def leave_off(world: World, person: str) -> None:
    if world.state.lives[person].leader == PLAYER and PLAYER in world.company(person):
        respond(world, person, "leaves_off_following")
    agenda.follow(world, person, None)


def _show_mood(world: World, person: str, key: str = "mood") -> bool:
    return respond(world, person, f"{key}.{moods.word(world, person)}")


def _point_out(world: World, person: str, subject: Ref) -> bool:
    room = world.room_of(person)
    goal = subject.id if subject.kind == "room" else None
    if subject.id in (*world.company(person), *physical.within_reach(world, person)):
        return respond(world, person, "points", subject=subject)
    if subject.kind == "person":
        seen = [each for each in world.state.sightings[person] if each.person == subject.id]
        goal = seen[-1].heading or seen[-1].room if seen else None
    rooms = space.route(world, room, goal) if room and goal else None
    if rooms:
        return respond(world, person, "points_the_way", room=where(rooms[0]))
    return respond(world, person, "shrugs")


@hooks.answers("silent")
def answer_without_words(world: World, heard: Heard) -> bool:
    person, move, question = heard.listener, heard.move, heard.move.question
    if errands.answer_errand(world, heard) or errands.answer_plain_order(world, heard):
        return True
    if move.follow_up == "cancel" and errands.never_mind(world, heard):
        return True
    if feelings.comforts(world, heard):
        return _show_mood(world, person, "comforted")
    if move.act in FEELING_ACTS and not question and not move.target and not move.follow_up:
        return _show_mood(world, person, move.act)
    subject = question.subject if question else next(iter(move.about), None)
    is_other = subject is not None and subject.id not in (person, PLAYER)
    if question and subject and is_other and question.kind in ("where", "way"):
        return _point_out(world, person, subject)
    if (
        question
        and subject
        and subject.kind == "person"
        and subject.id != person
        and question.kind in ("opinion", "about", "who")
    ):
        fondness = bonds.affection(world, person, subject)
        return respond(
            world,
            person,
            "likes" if fondness > 0.1 else "dislikes" if fondness < -0.1 else "shrugs",
            subject=subject,
        )
    if question and question.kind in ("wellbeing", "why", "want") and not is_other:
        cause = world.state.lives[person].cause
        is_afraid = moods.word(world, person) in ("uneasy", "frightened")
        if is_afraid and cause and cause.id != person:
            return respond(
                world, person, "fears.you" if cause.id == PLAYER else f"fears.{cause.kind}", subject=cause
            )
        return _show_mood(world, person)
    if question and question.kind in ("self", "who") and not is_other:
        return respond(world, person, "wordless")
    return respond(world, person, "shrugs") if question else _show_mood(world, person, "listens")


@hooks.observes("hugged", "touched", "kissed", "attacked", "gave", "gestured", order=20)
def answer_a_touch(world: World, event: Event) -> None:
    """A silent person is guided by gestures, and shows what a touch has done to them."""
    if event.actor != PLAYER:
        return
    target = event.slots.get("target")
    silent = [each for each in event.witnesses if each != PLAYER and world.person(each).silent]
    for person in silent:
        is_theirs = target == who(person)
        if event.kind == "gestured.beckon" and (is_theirs or target is None):
            errands.ask(world, person, "follow me")
        elif event.kind == "gestured.point" and isinstance(target, Ref) and target.kind == "thing":
            if world.state.lives[person].leader == PLAYER:
                agenda.request(world, person, "pointed", [Step("examine", (target,))], "errand")
        elif is_theirs and event.kind in ("hugged", "touched", "kissed"):
            _show_mood(world, person, "comforted")
        elif is_theirs and event.kind != "gave":
            _show_mood(world, person, "threaten" if event.kind.startswith("attacked") else "greet")
