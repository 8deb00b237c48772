"""Makes people up."""

from collections.abc import Container, Sequence
from typing import Any

from msgspec.structs import replace

from textworld.language import english
from textworld.society import hooks, pulse
from textworld.society.beliefs.motives import scaled
from textworld.story.extras import Extras
from textworld.story.people import Person, Pronouns
from textworld.story.stock import stock, stock_tables
from textworld.story.talk import Talker
from textworld.world.dice import Dice
from textworld.world.world import World

FRIENDS = 3
ANYONE = Extras()


def _unused(dice: Dice, options: Sequence[str], taken: Container[str]) -> str:
    return dice.choice([each for each in options if each not in taken] or options)


def generate(world: World, id: str, batch: Extras = ANYONE, **fixed: Any) -> Person:
    """Someone new, with a name and looks of their own. `fixed` sets any field. Bring them on with `pulse.bring_on`."""
    dice, words = Dice.seeded(world.state.seed, "person", id), stock("people")
    cast = [*world.story.people.values(), *world.state.people.values()]
    taken = {word for person in cast for word in person.name.split()}
    either: tuple[Pronouns, ...] = ("he", "she")
    pronouns: Pronouns = fixed.get("pronouns") or dice.choice(either)
    own = words["women" if pronouns == "she" else "men"]
    first = _unused(dice, (batch.women if pronouns == "she" else batch.men) or own["names"], taken)
    surnames = batch.surnames or words["surnames"]
    namesakes = {person.name.split()[-1] for person in cast if person.name.startswith(f"{first} ")}
    surname = _unused(dice, surnames, taken if set(surnames) - taken else namesakes)
    trade = dice.choice(batch.trades) if batch.trades else None
    # Those who are in sight must be easy to tell apart.
    in_sight = " ".join(world.person(each).looks or "" for each in world.people_in(world.here))
    build = _unused(dice, words["builds"], in_sight)
    figure = english.indefinite(f"{build} {trade or own['noun']}")
    marks = batch.features or words["features"]
    features = [f"{figure} {mark}" for mark in [each for each in marks if each not in in_sight] or marks]
    shared = scaled(batch.motives)
    person = Person(
        name=f"{first} {surname}",
        called=f"{first} {surname}" if first in taken else None,
        looks=_unused(dice, features, {person.looks for person in cast}),
        description=dice.choice(own["descriptions"]),
        pronouns=pronouns,
        labels=(trade,) if trade else (),
        voice=dice.choice(batch.voices or [*stock_tables("voices", Talker)] or [None]),
        faction=batch.faction,
        loyalty=round(dice.uniform(0.1, 0.6), 2),
        motives={
            each: round(2 * shared.get(each, 0) + dice.uniform(-0.3, 1), 2) for each in world.story.motives
        },
        discretion=round(dice.uniform(0.1, 0.9), 2),
        honesty=round(dice.uniform(0.4, 1), 2),
        routine=batch.routine,
        beliefs=batch.beliefs,
    )
    return replace(person, **fixed)


@hooks.opens(order=-50)
def bring_on_extras(world: World) -> None:
    for name, batch in world.story.extras.items():
        ids = [f"{name}_{number}" for number in range(1, batch.count + 1)]
        rooms, dice = batch.rooms or tuple(world.story.rooms), Dice.seeded(world.state.seed, "friends", name)
        for index, id in enumerate(ids):
            friends = [dice.choice(ids[:index]) for _ in range(min(index, FRIENDS))]
            ties = {friend: 1 + dice.bits() % 5 for friend in friends}
            if id not in world.state.bodies:
                pulse.bring_on(
                    world, id, generate(world, id, batch, room=rooms[index % len(rooms)], ties=ties)
                )
