"""A player who is put in front of everyone and everything in turn, and tries what has been written for each."""

from collections.abc import Iterator

from textworld.authoring.players import responses_here, subject_name
from textworld.session.game import Game
from textworld.story.fields import PLAYER, several
from textworld.story.stock import stock
from textworld.story.talk import Talker
from textworld.world import physical, script, space
from textworld.world.refs import who
from textworld.world.world import World

_OPENERS = ("Hello", "Who are you?", "How are you?", "What do you want?", "What should I do?")
# These come last, since they sour the talk.
_CLOSERS = (
    "What's the news?",
    "Thank you",
    "You are very kind",
    "You are a fool",
    "I will hurt you",
    "Goodbye",
)


def _stock_question(kind: str) -> str:
    return str(stock("meaning/examples")["questions"].get(kind, "")).partition("|")[0].strip()


def _prompts(world: World, talker: Talker) -> Iterator[str]:
    yield from (f"Tell me about {subject_name(world, id)}" for id in talker.lore)
    yield from (f"What do you think of {subject_name(world, id)}?" for id in talker.views)
    yield from filter(None, map(_stock_question, talker.lines))
    for reply in talker.replies.values():
        yield from reply.heard[:1]
        yield from (f"Tell me about {subject_name(world, id)}" for id in several(reply.about)[:1])
        kinds = (*several(reply.question), *(f"self.{each}" for each in several(reply.small_talk)))
        yield from filter(None, map(_stock_question, kinds))


def _join(world: World, person: str) -> bool:
    if not (room := world.room_of(person)):
        return False
    if room != world.here:
        space.enter(world, PLAYER, room)
    world.body(person).asleep = False
    space.approach(world, PLAYER, person)
    return True


def interview(game: Game, person: str, asked: set[str]) -> Iterator[str]:
    """`asked` has the shared tables of lines that someone else has been asked through already."""
    world, name = game.world, game.world.person(person).name
    talkers = {prefix: talker for prefix, talker in world.talkers(person).items() if prefix not in asked}
    if not world.room_of(person):
        return
    asked.update(talkers)
    script.apply(world, f"name('{person}')")
    prompts = (prompt for talker in talkers.values() for prompt in _prompts(world, talker))
    for prompt in dict.fromkeys([*_OPENERS, *prompts]):
        if _join(game.world, person):
            yield f"{name}, {prompt}"
            if game.world.state.talk.awaited or game.world.state.talk.expecting:
                yield "yes"
    for reply in world.person(person).replies.values():
        for verb, things in (("show", reply.shown), ("give", reply.given)):
            for thing in several(things)[:1] if _join(game.world, person) else ():
                physical.hand_over(game.world, thing, who(PLAYER))
                yield f"{verb} {world.story.things[thing].name} to {name}"
    for line in (f"examine {name}", *(f"{name}, {closer}" for closer in _CLOSERS)):
        if _join(game.world, person):
            yield line


def inspect(game: Game, room: str) -> Iterator[str]:
    world = game.world
    space.enter(world, PLAYER, room)
    yield "look"
    yield from (f"examine {names.partition(',')[0]}" for names in world.story.rooms[room].scenery)
    for thing in map(world.story.things.__getitem__, physical.within_reach(world, PLAYER)):
        yield f"examine {thing.name}"
        if thing.text:
            yield f"read {thing.name}"
    yield from responses_here(game.world)
