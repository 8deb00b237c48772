"""Affection and attitude: how acts, a notch at a time, change what people feel."""

import math

from textworld.society.beliefs.regard import set_regard
from textworld.story.fields import MINUTES_A_DAY, PLAYER
from textworld.world import space
from textworld.world.dice import Dice
from textworld.world.lives import Bond
from textworld.world.refs import Ref, who
from textworld.world.world import World

# An act at least this hostile starts a quarrel.
HOSTILE = -0.25
# How much a wholly neutral act counts beside an extreme one.
NEUTRAL_SHARE = 0.4
# Where the bar lands when it changes sign, so that it can't flicker about zero.
FRESH_RESOLVE = 0.6
TOGETHER_METRES = 2.0


def _within(value: float, limit: float) -> float:
    return round(max(-limit, min(limit, value)), 5)


def _whim(world: World, other: Ref) -> float:
    rules = world.story.rules.life
    return (
        rules.thing_whim
        if other.kind != "person"
        else rules.player_whim
        if other.id == PLAYER
        else rules.whim
    )


def affection(world: World, person: str, other: Ref) -> float:
    """From -1 to 1. For a person it is regard, on another scale."""
    if other.kind == "person":
        return 2 * world.regard(person, other.id) - 1
    known = world.state.lives[person].bonds.get(other.id)
    return known.drift if known else 0.0


def bond(world: World, person: str, other: Ref) -> Bond:
    """One that is not yet stored starts from affection, ties and a little chemistry that the pair share."""
    if known := world.state.lives[person].bonds.get(other.id):
        return known
    chemistry = Dice.seeded(world.state.seed, sorted((person, other.id))).uniform(-0.25, 0.35)
    own = world.person(person)
    tie = own.ties.get(other.id, 0) + (other.id in own.kin) + (other.id == PLAYER)
    leaning = affection(world, person, other) + chemistry + (math.copysign(0.35, tie) if tie else 0)
    target = math.copysign(_whim(world, other), leaning)
    return Bond(attitude=math.copysign(FRESH_RESOLVE, leaning), target=target, met=world.now)


def _stored(world: World, person: str, other: Ref) -> Bond:
    return world.state.lives[person].bonds.setdefault(other.id, bond(world, person, other))


def _drift(world: World, person: str, other: Ref, change: float) -> None:
    kept = _stored(world, person, other)
    drift = _within(kept.drift + change, _whim(world, other))
    if other.kind == "person":
        set_regard(world, person, other.id, world.regard(person, other.id) + (drift - kept.drift) / 2)
    kept.drift = drift


def _nudge(world: World, person: str, other: Ref, way: float, intimacy: float) -> None:
    """Moves affection a notch up or down, with lag, and the bar of attitude likewise."""
    rules, kept = world.story.rules.life, _stored(world, person, other)
    force = way * (NEUTRAL_SHARE + (1 - NEUTRAL_SHARE) * abs(intimacy))
    kept.change = round(rules.lag * kept.change + (1 - rules.lag) * rules.notch * force, 5)
    _drift(world, person, other, kept.change)
    attitude = _within(kept.attitude + rules.attitude_step * force, 1)
    has_flipped = (attitude > 0) != (kept.attitude > 0)
    kept.attitude = math.copysign(FRESH_RESOLVE, force) if has_flipped else attitude
    kept.met = world.now


def is_too_intimate(world: World, actor: str, receiver: str, intimacy: float) -> bool:
    welcome = affection(world, receiver, who(actor)) + world.person(receiver).temperament.enthusiasm
    return intimacy > 0 and intimacy - welcome > world.story.rules.life.rebuff


def feel(world: World, actor: str, other: Ref, intimacy: float, rebuffed: bool = False) -> None:
    """What an act does to the one who did it and to the one it was done to."""
    kept, dice = _stored(world, actor, other), world.dice("affection")
    if dice.chance(world.story.rules.life.retarget):
        kept.target = round(dice.uniform(-1, 1) * _whim(world, other), 5)
    gap = kept.target - kept.drift
    way = math.copysign(1, gap) if abs(gap) > world.story.rules.life.notch / 2 else 0
    _nudge(world, actor, other, -1 if rebuffed else way, intimacy)
    kept.intimacy = intimacy
    if other.kind == "person" and other.id != PLAYER:
        _nudge(world, other.id, who(actor), -1 if rebuffed or intimacy < 0 else 1, intimacy)
        if intimacy <= HOSTILE:
            kept.quarrel = _stored(world, other.id, who(actor)).quarrel = world.state.turn


def quarrel(world: World, person: str, other: str) -> int | None:
    known = world.state.lives[person].bonds.get(other)
    return known.quarrel if known else None


def reconcile(world: World, person: str, other: str) -> None:
    """Both now aim to think better of each other, which in time turns their attitude."""
    for one, another in ((person, other), (other, person)):
        if one != PLAYER:
            kept = _stored(world, one, who(another))
            kept.quarrel, kept.target, kept.intimacy = None, _whim(world, who(another)), 0.0
            kept.truce_ends = world.state.turn + world.story.rules.life.truce


def fade(world: World, person: str, minutes: int) -> None:
    """Absence takes away what unprompted acts added, and in the end the bond itself."""
    bonds = world.state.lives[person].bonds
    loss = 1 - (1 - world.story.rules.life.fading) ** (minutes / MINUTES_A_DAY)
    for id, kept in list(bonds.items()):
        other = world.ref(id)
        if other and world.now - kept.met >= minutes and id not in world.company(person):
            _drift(world, person, other, -kept.drift * loss)
        if other is None or (world.now - kept.met > MINUTES_A_DAY and abs(kept.drift) < 0.005):
            del bonds[id]


def are_together(world: World, person: str, other: str) -> bool:
    is_there = other != person and world.room_of(other) == world.room_of(person)
    return is_there and space.distance(world, person, other) <= TOGETHER_METRES


def are_friends(world: World, person: str, other: str) -> bool:
    """As `person` sees it."""
    fondness = affection(world, person, who(other))
    return fondness >= world.story.rules.life.friendship and quarrel(world, person, other) is None
