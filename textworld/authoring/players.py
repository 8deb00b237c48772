"""Simple players. Each types a line from what is in view and what the story has to talk about."""

from collections.abc import Callable

from textworld.language import english
from textworld.narration.phrasing import Phraser
from textworld.story.fields import PLAYER, several
from textworld.story.places import Verb
from textworld.story.stock import stock_tables
from textworld.world import physical, ways
from textworld.world.dice import Dice
from textworld.world.refs import Fact
from textworld.world.world import World

type Player = Callable[[World, Dice], str]

_QUESTIONS = (
    "Hello", "How are you?", "Who are you?", "What do you want?", "What's the news?", "What should I do?",
    "What do you do?", "Are you hiding something?", "Do you have any family?", "Why?", "Who told you?", "Go on",
    "Thank you", "You are very kind", "You are a fool", "I'm sorry", "Goodbye",
    "How old are you?", "Where are you from?", "What are you afraid of?", "What do you dream of?",
    "What do you do for fun?", "Do you like it here?", "Tell me a joke", "Are you in love?",
)  # fmt: skip
_ABOUT = ("Tell me about {}", "What do you think of {}?", "Where is {}?")
_VERBS = ("examine", "examine", "take", "open", "read", "search", "drop")
_VIEWS = ("goal", "hint", "hint", "journal", "look", "examine me")


def _walk(world: World, dice: Dice) -> str:
    exits = ways.apparent_exits(world, world.here)
    unseen = [way for way, room in exits.items() if room not in world.state.knowledge.rooms]
    return f"go {dice.choice(unseen or list(exits))}" if exits else "wait"


def idler(world: World, dice: Dice) -> str:
    return dice.choice(("wait", "wait 30", "wait 60", "1"))


def responses_here(world: World) -> list[str]:
    """Commands for which the room, or something in it, has a response of its own."""
    story, verbs = world.story, {**stock_tables("verbs", Verb), **world.story.verbs}
    nouns = [(story.things[id].name, story.things[id].on) for id in physical.within_reach(world, PLAYER)]
    nouns += [(world.person(id).name, world.person(id).on) for id in world.company(PLAYER)]
    lines = []
    for noun, responses in [*nouns, ("", story.rooms[world.here].on)]:
        for verb in responses:
            words = [word.partition("/")[0] for word in verbs[verb].words[0].split() if word[-1] != "?"]
            pattern = " ".join(words if "{thing}" in words else [*words, "{thing}"])
            lines.append(pattern.replace("{thing}", noun).partition("{")[0].strip())
    return lines


def explorer(world: World, dice: Dice) -> str:
    things, company, held = (
        physical.within_reach(world, PLAYER),
        world.company(PLAYER),
        world.carrying(PLAYER),
    )
    if dice.chance(0.08):
        return dice.choice(_VIEWS)
    if special := dice.chance(0.2) and responses_here(world):
        return dice.choice(special)
    if held and company and dice.chance(0.25):
        thing, person = world.story.things[dice.choice(held)].name, world.person(dice.choice(company)).looks
        return f"{dice.choice(('show', 'show', 'give'))} {thing} to {english.definite(person)}"
    if company and dice.chance(0.1):
        return f"examine {english.definite(world.person(dice.choice(company)).looks)}"
    if scenery := dice.chance(0.15) and list(world.story.rooms[world.here].scenery):
        return f"examine {dice.choice(scenery).split(',')[0]}"
    if things and dice.chance(0.6):
        return f"{dice.choice(_VERBS)} {world.story.things[dice.choice(things)].name}"
    return _walk(world, dice)


def subject_name(world: World, id: str) -> str:
    ref = world.ref(id)
    return world.person(id).name or "me" if not ref or ref.kind == "person" else Phraser(world).name(ref)


def _something_to_say(world: World, dice: Dice, person: str) -> str:
    story, talkers = world.story, world.talkers(person).values()
    replies = [reply for talker in talkers for reply in talker.replies.values()]
    examples = [example for reply in replies for example in reply.heard]
    subjects = [id for talker in talkers for id in (*talker.lore, *talker.views)]
    subjects += [id for reply in replies for id in several(reply.about)] or list(story.people)
    roll, cast = dice.random(), list(story.people)
    if roll < 0.15 and examples:
        return dice.choice(examples)
    if roll < 0.55 and subjects:
        return dice.choice(_ABOUT).format(subject_name(world, dice.choice(subjects)))
    if roll < 0.75 and story.claims and story.people:
        fact = Fact(dice.choice(list(story.claims)), dice.choice(cast), dice.choice(cast))
        # A third party's voice names people whom the player has yet to meet.
        clause = Phraser(world, PLAYER, person).clause(fact)
        return dice.choice((clause, clause, f"Is it true that {clause}?"))
    return dice.choice(_QUESTIONS)


def talker(world: World, dice: Dice) -> str:
    talk = world.state.talk
    company = [each for each in world.company(PLAYER) if not world.body(each).asleep]
    if world.partner and (talk.expecting or talk.awaited) and dice.chance(0.8):
        return dice.choice(("yes", "yes", "no"))
    if dice.chance(0.02):
        return dice.choice(("1", "2", "wait 60"))
    if not company or dice.chance(0.12):
        return _walk(world, dice)
    person = world.partner if world.partner and dice.chance(0.8) else dice.choice(company)
    return f"{world.person(person).name}, {_something_to_say(world, dice, person)}"


def dabbler(world: World, dice: Dice) -> str:
    return dice.choice((explorer, talker))(world, dice)


PLAYERS: tuple[Player, ...] = (talker, explorer, dabbler, idler)
