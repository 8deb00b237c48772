"""Evening summaries, and endings with their epilogues."""

import re
from collections.abc import Iterable

from textworld.narration import reports
from textworld.narration.goal import list_leads
from textworld.narration.narrator import narrates
from textworld.narration.night import the_night
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.story.fields import Wordings
from textworld.story.plot import Paragraph
from textworld.world.events import Event
from textworld.world.script import holds
from textworld.world.world import World


def _prose(world: World, wordings: Wordings) -> list[Passage]:
    paragraphs = re.split(r"\n\s*\n", Phraser(world).prose(wordings))
    return [Passage.of(" ".join(paragraph.split())) for paragraph in paragraphs if paragraph]


def _report(world: World, paragraph: Paragraph) -> list[Passage]:
    is_over = world.state.plot.ending is not None
    match paragraph.report:
        case "opinion":
            return reports.opinion_in_the_end(world) if is_over else reports.opinion_today(world)
        case "circle" if is_over:
            return reports.circle_in_the_end(world, paragraph.of) if paragraph.of else []
        case "circle":
            return reports.people_today(world)
        case "night" if is_over:
            return the_night(world)
        case "words":
            return reports.words_in_the_end(world) if is_over else reports.words_today(world)
    return []


def _set_out(world: World, paragraphs: Iterable[Paragraph]) -> list[Passage]:
    passages = []
    for paragraph in paragraphs:
        if holds(world, paragraph.when):
            if paragraph.heading:
                passages.append(Passage.of(Phraser(world).prose(paragraph.heading), "heading"))
            passages += _prose(world, paragraph.text) + _report(world, paragraph)
    return passages


@narrates("plot.summed_up")
def tell_summary(world: World, event: Event) -> list[Passage]:
    heading = Passage.of(Phraser(world).line("plot.evening", day=world.day), "heading")
    return [heading, *_set_out(world, world.story.plot.summary.values()), *list_leads(world)]


@narrates("plot.ended")
def tell_ending(world: World, event: Event) -> list[Passage]:
    ending = world.story.endings[world.state.plot.ending or ""]
    for person in world.story.people:
        world.learn_name(person)
    epilogue = _set_out(world, world.story.plot.epilogue.values())
    return [Passage.of(ending.title, "heading"), *_prose(world, ending.text), *epilogue]
