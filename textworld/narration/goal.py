"""What the player is trying to do, how long they have, and what to try next."""

from textworld.narration.journal import section, sections
from textworld.narration.narrator import narrates, sifts, views
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.society.plot import choices
from textworld.story.fields import MINUTES_A_DAY
from textworld.story.plot import Lead
from textworld.world.events import Clock, Event, Line, Prose
from textworld.world.script import holds
from textworld.world.world import World

LEADS_LISTED = 5
_CLOSING = ("plot.advised", "plot.posed", "plot.undecided", "plot.summed_up", "plot.ended")


def _span(minutes: int) -> tuple[Line, ...]:
    days, rest = divmod(minutes, MINUTES_A_DAY)
    units = [("day", days), ("hour", rest // 60), ("minute", 0 if days else rest % 60)]
    counted = [(unit, count) for unit, count in units if count] or [("minute", 0)]
    return tuple(Line(f"plot.span.{unit}{'s' * (count != 1)}", {"count": count}) for unit, count in counted)


def time_left(world: World) -> str:
    """For a status line: "2 days and 3 hours left", or nothing if there is no deadline."""
    due = world.deadline
    if due is None or world.state.plot.ending:
        return ""
    return Phraser(world).part("plot.left", left=_span(max(0, due - world.now)))


def aim(world: World) -> str:
    """For a status line: the goal in a few words, or nothing."""
    return Phraser(world).prose(world.story.plot.aim)


def bulleted(world: World, items: list[str], title: str = "") -> list[Passage]:
    lines = [Phraser(world).part("plot.item", item=item) for item in dict.fromkeys(items)]
    return [Passage.of("\n".join(filter(None, [title, *lines])), "list")] if lines else []


def _open_leads(world: World) -> dict[str, Lead]:
    return {id: lead for id, lead in world.story.plot.leads.items() if holds(world, lead.when)}


def _lead_lines(world: World) -> list[str]:
    return [Phraser(world).prose(lead.text) for lead in _open_leads(world).values() if lead.text]


def list_leads(world: World) -> list[Passage]:
    return bulleted(world, _lead_lines(world)[:LEADS_LISTED], Phraser(world).line("plot.leads"))


@sections(order=50)
def journal_leads(world: World) -> list[Passage]:
    return section(world, "plot.journal_leads", _lead_lines(world))


def _put(world: World, choice: str) -> list[Passage]:
    phraser = Phraser(world)
    lines = [phraser.prose(world.story.plot.choices[choice].ask)]
    for number, option in enumerate(choices.on_offer(world, choice).values(), 1):
        lines.append(phraser.part("plot.option", number=number, label=Prose(option.label)))
    passages = [Passage.of("\n".join(lines), "list")]
    if (due := choices.lapses(world, choice)) and choice != world.story.plot.opening:
        passages.append(Passage.of(phraser.line("plot.decide_by", when=Clock(due)), "note"))
    return passages


@narrates("plot.posed")
def tell_choice(world: World, event: Event) -> list[Passage]:
    choice = str(event.slots["choice"])
    return _put(world, choice) if choice in world.state.plot.posed else []


@narrates("plot.undecided")
def remind_of_choice(world: World, event: Event) -> list[Passage]:
    choice = str(event.slots["choice"])
    if choice not in world.state.plot.posed:
        return []
    names = enumerate(choices.on_offer(world, choice), 1)
    labels = tuple(f"{id.replace('_', ' ').capitalize()} ({number})" for number, id in names)
    ask = Prose(world.story.plot.choices[choice].ask)
    return [Passage.of(Phraser(world).line("plot.undecided", ask=ask, labels=labels), "note")]


@narrates("plot.advised")
def tell_advice(world: World, event: Event) -> list[Passage]:
    return [Passage.of(Phraser(world).slot(event.slots["advice"]), "note")]


@sifts(order=90)
def close_with_the_plot(world: World, events: list[Event]) -> list[Event]:
    """A question is the last thing before the prompt, and nothing follows an ending."""
    return sorted(events, key=lambda event: event.kind in _CLOSING)


@views("goal")
def show_goal(world: World, text: str) -> list[Passage]:
    phraser, plot = Phraser(world), world.story.plot
    if ending := world.story.endings.get(world.state.plot.ending or ""):
        return [Passage.of(phraser.line("plot.over", title=ending.title), "note")]
    passages = [Passage.of(" ".join(phraser.prose(plot.goal).split()) or phraser.line("plot.no_goal"))]
    if plot.deadline and (due := world.deadline):
        key = "plot.time_left_today" if world.day == plot.deadline.day else "plot.time_left"
        left, now = _span(max(0, due - world.now)), Clock(world.now)
        line = phraser.line(key, now=now, day=world.day, left=left, due=Clock(due), last=plot.deadline.day)
        passages.append(Passage.of(line))
    pending = [passage for choice in choices.open_choices(world) for passage in _put(world, choice)]
    return passages + list_leads(world) + pending


def _hints(world: World, lead: Lead) -> list[str]:
    apt = (each for each in lead.hints if isinstance(each, str) or holds(world, each.when))
    return [each if isinstance(each, str) else each.text for each in apt]


@views("hint")
def show_hint(world: World, text: str) -> list[Passage]:
    """Goes through each open lead's hints in turn, then round their plainest again."""
    phraser, given = Phraser(world), world.state.plot.hinted
    leads = {id: hints for id, lead in _open_leads(world).items() if (hints := _hints(world, lead))}
    if not leads or world.state.plot.ending:
        return [Passage.of(phraser.line("plot.no_hint"), "note")]
    id = min(leads, key=lambda id: max(0, given.get(id, 0) + 1 - len(leads[id])))
    given[id] = given.get(id, 0) + 1
    grade = min(given[id], len(leads[id]))
    hint = phraser.line("plot.hint", grade=grade, grades=len(leads[id]), hint=Prose(leads[id][grade - 1]))
    more = phraser.line("plot.hint_more") if grade < len(leads[id]) else ""
    return [Passage.of(f"{hint} {more}".strip(), "note")]
