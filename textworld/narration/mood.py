"""The `mood` view: what the player has found out about opinion, and nothing more."""

from itertools import groupby, pairwise

from textworld.narration.chart import chart
from textworld.narration.narrator import views
from textworld.narration.passages import Passage, headed_list
from textworld.narration.phrasing import Phraser
from textworld.society.town import wording
from textworld.story.fields import day_of
from textworld.story.town import FERVENT
from textworld.world.events import Clock, Line
from textworld.world.refs import who
from textworld.world.town import Sounding
from textworld.world.world import World

CHART_WIDTH, CHART_ROWS, CHART_PLACES = 56, 9, 4


@views("mood")
def show_mood(world: World, text: str) -> list[Passage]:
    phraser, passages = Phraser(world), []
    if not world.story.questions:
        return [Passage.of(phraser.line("town.view.none"), "note")]
    for id, question in world.story.questions.items():
        passages.append(Passage.of(phraser.line("town.view.heading", question=question.name), "heading"))
        found = _places(phraser, id) + headed_list(phraser.line("town.view.people"), _stances(phraser, id))
        passages += found or [Passage.of(phraser.line("town.view.unsounded"), "note")]
    return passages + headed_list(phraser.line("town.view.ears"), _levers(phraser))


def _mood(world: World, sounding: Sounding) -> Line:
    slots = wording.sides(world, sounding.question, sounding.mean)
    return Line(f"town.view.mood.{wording.mood(sounding.mean)}", slots)


def _places(phraser: Phraser, question: str) -> list[Passage]:
    world, lines = phraser.world, []
    by_place: dict[str, list[Sounding]] = {}
    for sounding in world.state.town.soundings:
        if sounding.question == question:
            by_place.setdefault(sounding.place, []).append(sounding)
    for id, taken in sorted(by_place.items()):
        place, change = wording.place(world, id), taken[-1].mean - taken[0].mean
        key = "town.view.sounding" + ".moved" * (abs(change) >= world.story.rules.town.noticed_shift)
        side = wording.side(world, question, change)
        lines.append(
            phraser.line(
                key, place=place, mood=_mood(world, taken[-1]), when=Clock(taken[-1].when), side=side
            )
        )
        moods = [mood for mood, _ in groupby(phraser.slot(_mood(world, each)) for each in taken)]
        if world.plain and len(moods) > 2:
            lines.append(phraser.line("town.view.history", place=place, moods=tuple(moods)))
    passages = [Passage.of("\n".join(lines), "list")] if lines else []
    followed = {place: taken for place, taken in by_place.items() if len(taken) > 1}
    if followed and not world.plain:
        passages.append(_chart(phraser, question, followed))
    return passages


def _between(taken: list[Sounding], time: float) -> float | None:
    """On a straight line from one sounding to the next. Before the first and after the last, nothing is known."""
    for before, after in pairwise(taken):
        if before.when <= time <= after.when:
            return before.mean + (after.mean - before.mean) * (time - before.when) / max(
                1, after.when - before.when
            )
    return None


def _chart(phraser: Phraser, question: str, by_place: dict[str, list[Sounding]]) -> Passage:
    world, width = phraser.world, min(CHART_WIDTH, phraser.world.width)
    places = sorted(by_place, key=lambda place: -len(by_place[place]))[:CHART_PLACES]
    start, end = (pick(each.when for place in places for each in by_place[place]) for pick in (min, max))
    times = [start + (end - start) * step / (width - 1) for step in range(width)]
    series = {
        phraser.slot(wording.place(world, place)): [_between(by_place[place], time) for time in times]
        for place in places
    }
    top, bottom = (side.name for side in world.story.questions[question].sides)
    left, right = (phraser.part("town.view.time", day=day_of(at), when=Clock(at)) for at in (start, end))
    return Passage.of("\n".join(chart(series, (top, bottom), (left, right), width, CHART_ROWS)), "drawing")


def _stances(phraser: Phraser, question: str) -> list[str]:
    world, lines = phraser.world, []
    stances = world.state.town.stances.get(question, {})
    for held in range(FERVENT, -FERVENT - 1, -1):
        if people := tuple(who(person) for person in sorted(stances) if stances[person].known == held):
            key = f"town.view.{wording.DEGREES[abs(held)]}"
            lines.append(phraser.line(key, people=people, **wording.sides(world, question, held)))
    return lines


def _levers(phraser: Phraser) -> list[str]:
    world, town = phraser.world, phraser.world.state.town
    ears = [
        phraser.line(
            "town.view.ear", person=who(person), voices=tuple(wording.voice(each) for each in voices)
        )
        for person, voices in sorted(town.ears.items())
        if voices
    ]
    wants = [
        phraser.line("town.view.wants", place=wording.place(world, place), motive=wording.motive(motive))
        for place, motive in sorted(town.wants.items())
    ]
    return (
        ears
        + wants
        + [
            phraser.line("town.view.objection", person=who(person), motive=wording.motive(motive))
            for person, motive in sorted(town.objections.items())
        ]
    )
