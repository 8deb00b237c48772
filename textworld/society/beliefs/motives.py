"""What people care about."""

from collections.abc import Mapping

from textworld.world.world import World


def scaled(weights: Mapping[str, float]) -> dict[str, float]:
    """The weights, with their signs, scaled so that their sizes sum to 1."""
    total = sum(map(abs, weights.values()))
    return {motive: weight / total for motive, weight in weights.items()} if total else {}


def _blend(world: World, id: str) -> dict[str, float]:
    person, motives = world.person(id), world.story.motives
    own = scaled(person.motives)
    shared = scaled(world.story.factions[person.faction].motives) if person.faction else {}
    if not own and not shared:
        return scaled(dict.fromkeys(motives, 1.0))
    loyalty = person.loyalty if own and shared else float(not own)
    return {each: (1 - loyalty) * own.get(each, 0) + loyalty * shared.get(each, 0) for each in motives}


def priorities(world: World, person: str) -> Mapping[str, float]:
    """Someone's own motives blended with their faction's. With neither, they care for all alike."""
    return world.derived(_blend, person)


def impacts(world: World, person: str, values: Mapping[str, float]) -> dict[str, float]:
    """What words or a deed with these values mean to someone, by motive."""
    cares = priorities(world, person)
    return {motive: value * cares[motive] for motive, value in values.items() if cares.get(motive)}


def pick_motive(world: World, person: str) -> str | None:
    """A motive for someone to bring up, with a chance in proportion to its priority."""
    cares = {motive: abs(weight) for motive, weight in priorities(world, person).items() if weight}
    return world.dice("subjects").weighted(list(cares), list(cares.values())) if cares else None
