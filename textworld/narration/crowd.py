"""The crowd in a public room."""

from textworld.language import english
from textworld.narration.narrator import narrates
from textworld.narration.objects import paragraphs
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.world.events import Event
from textworld.world.world import World


@narrates("town.street")
def _crowd(world: World, event: Event) -> list[Passage]:
    phraser, sentences = Phraser(world), event.slots["sentences"]
    assert isinstance(sentences, tuple)
    text = " ".join(english.capitalised(phraser.slot(each)) for each in sentences)
    world.state.parsing.add_prose(text)
    return paragraphs(text)
