"""The journal's pages of promises and favours."""

from textworld.narration.journal import section, sections
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.society.deals.favours import slots_of
from textworld.society.deals.pledges import described
from textworld.story.fields import day_of
from textworld.world.deals import Pledge, Task
from textworld.world.events import Clock, Line, Prose, Slot
from textworld.world.refs import who
from textworld.world.world import World

_PAGES = {"accepted": "open", "done": "done", "rewarded": "rewarded", "lapsed": "lapsed"}


def _pledge(world: World, made: Pledge) -> str:
    phraser = Phraser(world)
    side = "mine" if made.is_players else "theirs"
    parts = [
        phraser.part(f"journal.pledge.{side}", person=who(made.person), what=described(world, made.term))
    ]
    if made.due is not None:
        key = "journal.pledge.due" if made.term.kind == "meet" else "journal.pledge.by"
        parts.append(phraser.part(key, when=Clock(made.due), day=day_of(made.due)))
    # A promise that has been broken behind the player's back stays open until they are told.
    if made.status != "open" and (made.raised or made.due is not None):
        parts.append(phraser.part(f"journal.pledge.{made.status}"))
    return " ".join(parts) + "."


def _task(world: World, task: Task) -> str:
    slots, written = slots_of(world, task), world.story.favours.get(task.id)
    what: Slot = Prose(written.summary, slots) if written else Line(f"journal.favour.what.{task.kind}", slots)
    return Phraser(world).part(f"journal.favour.{_PAGES[task.status]}", asker=who(task.asker), what=what)


@sections(order=40)
def promises(world: World) -> list[Passage]:
    return section(world, "journal.promises", [_pledge(world, made) for made in world.state.dealings.pledges])


@sections(order=41)
def favours(world: World) -> list[Passage]:
    tasks = [task for task in world.state.dealings.tasks if task.status in _PAGES]
    return section(world, "journal.favours", [_task(world, task) for task in tasks])
