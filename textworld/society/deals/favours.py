"""Favours from the asking to the reward: the story's own, and those that people think of."""

import re

from textworld.society import hooks
from textworld.society.beliefs import belief
from textworld.society.beliefs.motives import priorities
from textworld.society.beliefs.regard import attitude, impress, nudge
from textworld.society.deals import wishes
from textworld.society.hooks import Heard
from textworld.society.talk.manner import answer, speak, warmth
from textworld.story.deals import Favour, FavourId
from textworld.story.fields import PLAYER
from textworld.world import physical
from textworld.world.deals import Task
from textworld.world.events import Event, Money, Prose, Slots
from textworld.world.refs import who
from textworld.world.script import apply, condition, effect, holds
from textworld.world.talk import Expectation
from textworld.world.world import World

GRATITUDE, COMPLAINT, LAPSE, GOOD_WORD = 0.15, -0.03, -0.12, 0.1
MOST_OPEN_WISHES = 2
WISHES_KEPT = 40
_HELP = re.compile(r"\b(?:help|assist|service|a hand|anything|favou?r|errand|useful)", re.IGNORECASE)
_LIVE = ("accepted", "done")


def _written(world: World, task: Task) -> Favour | None:
    return world.story.favours.get(task.id) if task.kind == "written" else None


def _find(world: World, id: str) -> Task | None:
    return next((task for task in world.state.dealings.tasks if task.id == id), None)


def _live(world: World, asker: str | None = None) -> list[Task]:
    return [
        task for task in world.state.dealings.tasks if task.status in _LIVE and asker in (None, task.asker)
    ]


def slots_of(world: World, task: Task) -> Slots:
    is_thing = task.subject is not None and task.subject.kind == "thing"
    start = world.story.things[task.subject.id].room if task.subject and is_thing else None
    return {
        "speaker": who(task.asker),
        "subject": task.subject,
        "fact": task.fact,
        "room": start and world.ref(start),
    }


def _patience(world: World, task: Task) -> float:
    written = _written(world, task)
    return (written and written.patience) or world.story.rules.deals.patience


def _ask(world: World, task: Task) -> bool:
    tasks = world.state.dealings.tasks
    if task not in tasks:
        spent = [each for each in tasks if each.kind != "written" and each.status not in _LIVE][:-WISHES_KEPT]
        tasks[:] = [*(each for each in tasks if each not in spent), task]
    task.status, task.since = "asked", world.state.turn
    written = _written(world, task)
    world.state.talk.expecting = Expectation("favour", task.asker, note=task.id)
    line = Prose(written.asks) if written else f"favour.ask.{task.kind}"
    return speak(world, task.asker, line, "favour", **slots_of(world, task))


def _next_favour(world: World, person: str, is_invited: bool) -> Task | None:
    """A favour that was turned down is asked again only when the player offers."""
    if _live(world, person) or warmth(world, person) == "cold" or world.person(person).silent:
        return None
    for id, favour in world.story.favours.items():
        task = _find(world, id) if favour.asker == person else None
        is_due = task is None or (is_invited and task.status in ("asked", "declined"))
        if favour.asker == person and is_due and holds(world, favour.when, {"speaker": who(person)}):
            return task or Task(id, person, "written")
    own = [task for task in world.state.dealings.tasks if task.asker == person and task.kind != "written"]
    if (
        is_invited
        and own
        and own[-1].status in ("asked", "declined")
        and wishes.is_still_possible(world, own[-1])
    ):
        return own[-1]
    chance, is_busy = world.story.rules.deals.favours, len(_live(world)) >= MOST_OPEN_WISHES
    has_rested = not own or world.state.turn - own[-1].since > world.story.rules.deals.patience
    if chance and has_rested and (is_invited or (not is_busy and world.dice("favours").chance(chance))):
        return wishes.think_of_favour(world, person)
    return None


def _remind(world: World, task: Task) -> bool:
    written = _written(world, task)
    if written and not written.reminds:
        return speak(world, task.asker, "favour.remind", "favour")
    line = Prose(written.reminds) if written else f"favour.remind.{task.kind}"
    return speak(world, task.asker, line, "favour", **slots_of(world, task))


def _is_offer_of_help(heard: Heard) -> bool:
    move = heard.move
    if move.question:
        return move.question.subject is None or move.question.subject.id == heard.listener
    return bool(_HELP.search(move.text))


@hooks.answers("ask.want", "offer", order=40)
def take_offer_of_help(world: World, heard: Heard) -> bool:
    person = heard.listener
    if not _is_offer_of_help(heard):
        return False
    if live := _live(world, person):
        return _reward(world, live[0]) if live[0].status == "done" else _remind(world, live[0])
    if not (task := _next_favour(world, person, is_invited=True)):
        return False
    if heard.move.question and "want" in world.person(person).lines and not heard.times_before:
        answer(world, heard, "want")
    return _ask(world, task)


@hooks.expects("favour")
def take_answer(world: World, heard: Heard, expected: Expectation) -> bool:
    task, act = _find(world, expected.note), heard.move.act
    if not task or act not in ("agree", "promise", "disagree", "unsure"):
        return False
    if act in ("disagree", "unsure"):
        task.status = "declined"
        return answer(world, heard, f"favour.{'declined' if act == 'disagree' else 'undecided'}")
    task.status, task.since = "accepted", world.state.turn
    answer(world, heard, "favour.accepted")
    if written := _written(world, task):
        apply(world, written.accepted, slots_of(world, task))
    if task.fact:
        belief.tell(world, task.asker, PLAYER, task.fact)
    return True


def _runs_errand(task: Task, heard: Heard) -> bool:
    move = heard.move
    if task.status != "accepted" or task.subject != who(heard.listener):
        return False
    names_asker = who(task.asker) in move.about or task.asker in (move.target, move.source)
    if task.kind == "carry_word":
        return move.fact == task.fact or (
            names_asker and not move.question and move.act not in ("insult", "accuse")
        )
    if task.kind == "find_out":
        return (
            names_asker and move.question is not None and move.question.kind not in ("where", "hours", "way")
        )
    return names_asker and not move.question and move.act not in ("insult", "accuse", "threaten")


@hooks.hears(order=70)
def carry_out_in_words(world: World, heard: Heard) -> None:
    for task in _live(world) if heard.is_addressed else ():
        if _runs_errand(task, heard):
            task.status, heard.notes["favour"] = "done", task
            if task.kind == "put_in_word":
                nudge(world, heard.listener, task.asker, GOOD_WORD)
            elif task.fact and heard.move.fact != task.fact:
                belief.tell(world, PLAYER, heard.listener, task.fact, cited=task.asker)


@hooks.answers(order=-8)
def receive_the_errand(world: World, heard: Heard) -> bool:
    task = heard.notes.get("favour")
    if not task or (task.fact and heard.move.fact == task.fact):
        return False
    line = f"favour.received.{task.kind}"
    if task.kind == "find_out":
        line += f".{attitude(world, heard.listener, task.asker)}"
    return answer(world, heard, line, "view", subject=who(task.asker), fact=task.fact)


def _is_done(world: World, task: Task) -> bool:
    if written := _written(world, task):
        return holds(world, written.done, slots_of(world, task))
    return (
        task.kind == "fetch"
        and bool(task.subject)
        and physical.bearer_of(world, task.subject.id if task.subject else "") == task.asker
    )


def _reward(world: World, task: Task) -> bool:
    asker, written, slots = task.asker, _written(world, task), slots_of(world, task)
    task.status, task.since = "rewarded", world.state.turn
    if task.kind == "find_out" and task.subject:
        view = attitude(world, task.subject.id, asker)
        world.inform("favour.report", target=who(asker), subject=task.subject)
        speak(world, asker, f"favour.thanks.find_out.{view}", **slots)
    else:
        speak(
            world,
            asker,
            Prose(written.thanks) if written and written.thanks else f"favour.thanks.{task.kind}",
            **slots,
        )
    cares = priorities(world, asker).get(task.motive or "", 0.0)
    values = written.motives if written else {task.motive: 0.3 if cares > 0 else -0.3} if task.motive else {}
    impress(world, asker, PLAYER, values, manner=GRATITUDE / (1 + task.complaints))
    sum = (
        written.reward
        if written
        else min(world.body(asker).money, round(world.story.rules.deals.fair_price / 2))
    )
    if sum:
        world.body(asker).money = max(0, world.body(asker).money - sum)
        world.body(PLAYER).money += sum
        world.emit("gave", asker, money=Money(sum), target=who(PLAYER))
    if written:
        apply(world, written.do, slots)
    return True


@hooks.observes("gave", order=5)
def receive_thing(world: World, event: Event) -> None:
    for task in _live(world, event.id("target")) if event.actor == PLAYER else ():
        if task.status == "accepted" and _is_done(world, task):
            event.answered = _reward(world, task)


@hooks.ticks(order=60)
def lose_patience(world: World, turns: int) -> None:
    for task in _live(world):
        written = _written(world, task)
        if task.kind == "written" and not written:
            task.status = "withdrawn"
        elif task.status == "done" or _is_done(world, task):
            task.status = "done"
        elif not wishes.is_still_possible(world, task):
            task.status = "withdrawn"
        elif world.state.turn - task.since > 3 * _patience(world, task):
            task.status, task.complaints = "lapsed", 0
            nudge(world, task.asker, PLAYER, LAPSE)
            apply(world, written.lapsed if written else (), slots_of(world, task))


@hooks.volunteers(order=8)
def follow_up(world: World, person: str, has_flagged: bool) -> bool:
    for task in world.state.dealings.tasks:
        if task.asker != person:
            continue
        if task.status == "done":
            return _reward(world, task)
        if task.status == "lapsed" and not task.complaints:
            task.complaints = 1
            return speak(world, person, "favour.lapsed", "dislike")
        if task.status == "accepted" and world.state.turn - task.since > (task.complaints + 1) * _patience(
            world, task
        ):
            task.complaints += 1
            nudge(world, person, PLAYER, COMPLAINT)
            return _remind(world, task) and (task.complaints < 2 or speak(world, person, "favour.impatient"))
    return False


@hooks.volunteers(order=70)
def ask_unbidden(world: World, person: str, has_flagged: bool) -> bool:
    task = _next_favour(world, person, is_invited=False) if has_flagged else None
    return task is not None and _ask(world, task)


@condition
def favour_open(world: World, favour: FavourId) -> bool:
    """The player has agreed to a favour, and has not yet been thanked for it."""
    task = _find(world, favour)
    return task is not None and task.status in _LIVE


@condition
def favour_done(world: World, favour: FavourId) -> bool:
    """The player has done a favour, and been thanked."""
    task = _find(world, favour)
    return task is not None and task.status == "rewarded"


@effect
def ask_favour(world: World, favour: FavourId) -> None:
    """Has the asker ask it now, if they are with the player and it has not been taken on."""
    asker, task = world.story.favours[favour].asker, _find(world, favour)
    if asker in world.company(PLAYER) and (task is None or task.status in ("asked", "declined")):
        _ask(world, task or Task(favour, asker, "written"))
