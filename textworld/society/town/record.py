"""What moved whose opinion, and what the player has found out about it."""

from msgspec import structs

from textworld.story.fields import day_of
from textworld.world.town import Cause, Sounding, Why
from textworld.world.world import World

CAUSES_KEPT = 200
SOUNDINGS_KEPT = 120


def note(world: World, person: str | None, question: str, why: Why, steps: int, seen: bool = False) -> None:
    if not steps:
        return
    kept, today = world.state.town.causes, world.day
    key = (person, question, why, today)
    for cause in kept:
        if (cause.person, cause.question, cause.why, day_of(cause.when)) == key:
            cause.steps, cause.when, cause.seen = cause.steps + steps, world.now, cause.seen or seen
            return
    kept.append(Cause(person, question, why, world.now, steps, seen))
    if len(kept) > CAUSES_KEPT:
        # The to and fro within a circle is the least worth remembering.
        kept.remove(min(kept, key=lambda cause: (cause.why.reason not in ("circle", "town"), cause.when)))


def causes(world: World, person: str | None, since: int = 0, known: bool = False) -> list[Cause]:
    """What has moved someone or, for None, the crowd, weightiest first. `known` keeps what the player saw."""
    merged: dict[tuple[str, Why], Cause] = {}
    for cause in world.state.town.causes:
        if cause.person == person and cause.when >= since and (cause.seen or not known):
            merged.setdefault(
                (cause.question, cause.why), structs.replace(cause, steps=0)
            ).steps += cause.steps
    return sorted((cause for cause in merged.values() if cause.steps), key=lambda cause: -abs(cause.steps))


def sound(world: World, question: str, place: str, mean: float) -> None:
    """The player has learnt how a place leans. A second sounding within the hour replaces the first."""
    soundings = world.state.town.soundings
    hour = (world.now // 60, question, place)
    soundings[:] = [each for each in soundings if (each.when // 60, each.question, each.place) != hour]
    soundings.append(Sounding(world.now, question, place, round(mean, 2)))
    del soundings[:-SOUNDINGS_KEPT]
