"""Gossip that is too far off to be heard whole."""

from textworld.narration.narrator import narrates
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.world.events import Event
from textworld.world.refs import who
from textworld.world.world import World

SHORTEST_WORD = 4
GAP = "\ufffc"
"""Holds the place of the scraps, which would otherwise be given a capital."""


@narrates("gossip.fragments")
def tell_scraps(world: World, event: Event) -> list[Passage]:
    """The first word that carries and the last, which is enough to ask about and too little to rely on."""
    assert event.actor
    words = Phraser(world, event.actor, event.id("target")).slot(event.slots["fact"]).split()
    loud = [word for word in words if len(word) >= SHORTEST_WORD or word.istitle()] or words
    caught = [loud[0], loud[-1]] if len(loud) > 1 else loud
    scraps = f"…{'… '.join(caught)}…"
    line = Phraser(world).line(
        "gossip.scraps", actor=who(event.actor), target=event.slots["target"], scraps=GAP
    )
    return [Passage.of(line.replace(GAP, scraps))]
