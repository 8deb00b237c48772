"""An author playing as one of the cast: their commands and claims go through the same code as anyone's."""

from textworld.actions.perform import perform
from textworld.authoring.inspection import listing
from textworld.language import commands, english
from textworld.language.command import Command
from textworld.language.intent import Speech
from textworld.language.reader import Reader
from textworld.narration.narrator import narrate
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.society import pulse
from textworld.society.attention import earshot
from textworld.society.beliefs import belief
from textworld.story.fields import PLAYER
from textworld.story.templates import escape
from textworld.world import physical
from textworld.world.events import Prose
from textworld.world.world import World


def surroundings(world: World, person: str) -> list[Passage]:
    room = world.room_of(person)
    if room is None:
        return [Passage.of(f"{person} is in no room.", "note")]
    things = [thing for thing in physical.within_reach(world, person) if thing not in world.carrying(person)]
    facts = {
        "with": world.company(person),
        "things": things,
        "carrying": world.carrying(person),
        "exits": world.exits(room),
    }
    lines = [f"{label}: {', '.join(ids)}" for label, ids in facts.items() if ids]
    return [Passage.of(world.story.rooms[room].name, "heading"), listing(lines)]


def _told_through(world: World, person: str) -> list[Passage]:
    pulse.react(world)
    for event in world.untold:
        is_seen = (person in event.witnesses and event.kind != "looked") or event.kind == "plot.ended"
        event.witnesses = (PLAYER,) if is_seen else ()
    return narrate(world)


def _speak(world: World, person: str, speech: Speech) -> None:
    stop = "." * speech.text[-1:].isalnum()
    world.say(person, Prose(escape(english.capitalised(speech.text) + stop)), to=None)
    for move in speech.moves:
        if move.fact and move.rumour:
            world.state.rumours.setdefault(move.fact.claim, move.rumour)
        for hearer in earshot(world, person, speech.volume) if move.fact else ():
            assert move.fact
            belief.tell(world, person, hearer, move.fact)


def play_as(world: World, reader: Reader, person: str, line: str) -> list[Passage]:
    room, turns = world.room_of(person), 1
    reading = commands.parse(world, line, person) or reader.read(world, line)
    intent = reading.intent
    if isinstance(intent, Speech):
        _speak(world, person, intent)
    elif not isinstance(intent, Command):
        return [Passage.of(Phraser(world).line("note.unclear"), "note")]
    elif intent.action in ("look", "inventory"):
        return surroundings(world, person)
    else:
        outcome = perform(world, person, intent)
        if not outcome.done:
            why = Phraser(world).slot(outcome.refusal) if outcome.refusal else ""
            return [Passage.of(why or f"{person} can't do that.", "note")]
        turns = outcome.turns
    passages = _told_through(world, person)
    pulse.pass_time(world, turns)
    return [
        *passages,
        *(surroundings(world, person) if world.room_of(person) != room else ()),
        *_told_through(world, person),
    ]
