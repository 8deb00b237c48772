"""Help, by topic or by verb."""

from difflib import get_close_matches

from textworld.actions.perform import verb_help
from textworld.narration.narrator import views
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.story.fields import PLAYER
from textworld.story.stock import stock
from textworld.world.events import Slots
from textworld.world.refs import what, where, who
from textworld.world.ways import apparent_exits
from textworld.world.world import World


def topics() -> dict[str, list[str]]:
    """Each topic, with the other words that lead to it."""
    listed: dict[str, list[str]] = stock("help")
    return listed


def _page(world: World, key: str, **slots: str) -> list[Passage]:
    paragraphs = Phraser(world).line(f"help.{key}", **slots).strip().split("\n\n")
    return [Passage.of(text, "list" if "\n" in text else "prose") for text in paragraphs]


def _things_to_try(world: World) -> list[Passage]:
    """Lines that suit the moment, made only of what the player can see."""
    people = [who(each) for each in world.company(PLAYER) if not world.body(each).asleep]
    things = [
        what(each) for each in world.contents(where(world.here)) if each in world.state.knowledge.things
    ]
    exits = apparent_exits(world, world.here)
    ways = sorted(exits, key=lambda way: exits[way] in world.state.knowledge.rooms)
    known = [
        who(each) for each in world.state.knowledge.names if each != PLAYER and who(each) not in people[:1]
    ]
    slots: Slots = {
        "person": people[0] if people else None,
        "other": next(iter(known), None) if people else None,
        "thing": next(iter(things), None),
        "direction": next(iter(ways), None),
    }
    keys = ("greet", "news", "ask", "examine", "go", "always")
    lines = [Phraser(world).part(f"help.try.{key}", **slots) for key in keys]
    return [*_page(world, "stuck"), Passage.of("\n".join(f"  {line}" for line in lines if line), "list")]


@views("help")
def show_help(world: World, text: str) -> list[Passage]:
    pages = {word: topic for topic, words in topics().items() for word in (topic, *words)}
    verbs = verb_help()
    words = [word.strip("?.!,") for word in text.lower().split()]
    guesses = (guess for word in words for guess in get_close_matches(word, [*pages, *verbs], 1, 0.8))
    word = next((word for word in words if word in pages or word in verbs), None) or next(guesses, None)
    if word is None:
        return _page(world, "unknown" if words and words != ["me"] else "index", topics=", ".join(topics()))
    if word not in pages:
        return [Passage.of(f"{word.replace('_', ' ')}: {' '.join(verbs[word].split())}")]
    if pages[word] == "stuck":
        return _things_to_try(world)
    return _page(world, pages[word], verbs=", ".join(sorted(verb.replace("_", " ") for verb in verbs)))
