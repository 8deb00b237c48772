"""Energy, happiness and concern: what moves them, and what they make someone willing to do."""

from typing import NamedTuple

from textworld.story.life import Curves, MoodChange
from textworld.story.stock import stock_tables
from textworld.world.bounds import clamp
from textworld.world.refs import Ref, what, where, who
from textworld.world.world import World

WAKING_HOURS = range(6, 22)
NIGHT_WEARINESS = 0.4
# The share of a place's effect that is felt on walking in.
FIRST_IMPRESSION = 0.7


class Mood(NamedTuple):
    energy: float
    happiness: float
    concern: float


def _unit(value: float) -> float:
    return round(clamp(value), 4)


def _surroundings(world: World, person: str) -> dict[Ref, MoodChange]:
    room, effects = world.room_of(person), world.story.surroundings
    if not effects or room is None:
        return {}
    things = (*world.contents(where(room)), *world.carrying(person))
    present = (where(room), *map(what, things), *map(who, world.company(person)))
    return {ref: effects[ref.id] for ref in present if ref.id in effects}


def _resting(world: World, person: str) -> Mood:
    nature = world.person(person).temperament
    energy, happiness, concern = nature.energy, nature.happiness, nature.concern
    if world.time_of_day // 60 not in WAKING_HOURS and not world.body(person).asleep:
        energy -= NIGHT_WEARINESS
    for change in _surroundings(world, person).values():
        energy += change.energy
        happiness += change.happiness
        concern += change.concern
    return Mood(energy, happiness, concern)


def mood(world: World, person: str) -> Mood:
    """Moods settle as they are read, so that nobody's state changes merely because time has passed."""
    life, rest = world.state.lives[person], _resting(world, person)
    left = (1 - world.story.rules.life.settling) ** ((world.now - life.felt) / world.story.turn_minutes)
    return Mood(
        _unit(rest.energy + (life.energy - rest.energy) * left),
        _unit(rest.happiness + (life.happiness - rest.happiness) * left),
        _unit(rest.concern + (life.concern - rest.concern) * left),
    )


def begin(world: World, person: str) -> None:
    life = world.state.lives[person]
    life.energy, life.happiness, life.concern = map(_unit, _resting(world, person))
    life.felt = world.now


def shift(
    world: World,
    person: str,
    energy: float = 0.0,
    happiness: float = 0.0,
    concern: float = 0.0,
    cause: Ref | None = None,
) -> None:
    life, was = world.state.lives[person], mood(world, person)
    life.energy = _unit(was.energy + energy)
    life.happiness = _unit(was.happiness + happiness)
    life.concern = _unit(was.concern + concern)
    life.felt = world.now
    if happiness < 0 or concern > 0:
        life.cause = cause


def take_in(world: World, person: str) -> None:
    """The first effect of a room that someone has just entered."""
    for source, change in _surroundings(world, person).items():
        if not (source.kind == "thing" and source.id in world.carrying(person)):
            now, rest = mood(world, person), _resting(world, person)
            amounts = (change.energy, change.happiness, change.concern)
            gaps = (
                (to - at) * FIRST_IMPRESSION if (to - at) * amount > 0 else 0.0
                for at, to, amount in zip(now, rest, amounts, strict=True)
            )
            energy, happiness, concern = gaps
            shift(world, person, energy, happiness, concern, source)


def word(world: World, person: str) -> str:
    """calm, cheerful, lively, tired, glum, cross, uneasy or frightened."""
    energy, happiness, concern = mood(world, person)
    signs = (
        ("frightened", concern >= 0.7),
        ("cross", happiness <= 0.4 and energy >= 0.5 and concern < 0.55),
        ("uneasy", concern >= 0.45),
        ("glum", happiness <= 0.4),
        ("tired", energy <= 0.3),
        ("cheerful", happiness >= 0.72),
        ("lively", energy >= 0.8),
    )
    return next((name for name, shows in signs if shows), "calm")


def along(curve: tuple[float, ...], value: float) -> float:
    """A curve's height at a value from 0 to 1."""
    if len(curve) == 1:
        return curve[0]
    place = value * (len(curve) - 1)
    below = min(int(place), len(curve) - 2)
    return curve[below] + (curve[below + 1] - curve[below]) * (place - below)


def desires(curves: Curves, feeling: Mood) -> Mood:
    """What each mood says to an act, from -1 to 1."""
    return Mood(
        along(curves.energy, feeling.energy),
        along(curves.happiness, feeling.happiness),
        along(curves.concern, feeling.concern),
    )


def objection(world: World, person: str, action: str) -> str | None:
    """The mood that makes someone unwilling to do an action now, if the three together do."""
    stock = stock_tables("willingness", Curves)
    curves = (stock | world.story.willingness | world.person(person).temperament.willingness).get(action)
    wants = desires(curves or world.story.willingness.get("other") or stock["other"], mood(world, person))
    return None if sum(wants) >= 0 else Mood._fields[wants.index(min(wants))]
