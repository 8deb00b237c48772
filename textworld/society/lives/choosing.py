"""The filters by which someone picks one of the opportunities around them."""

import math
from dataclasses import dataclass

from textworld.society.lives import bonds, moods, offers
from textworld.story.fields import PLAYER
from textworld.story.life import Opportunity
from textworld.world.bounds import clamp
from textworld.world.events import Slots
from textworld.world.refs import Ref, who
from textworld.world.script import holds
from textworld.world.world import World

# People draw the eye more than things do, and all the things in a room share one draw between them.
DRAW = {"person": 3.0, "oneself": 0.8, "player": 1.0, "room": 0.8, "things": 1.6}
OWN_OPPORTUNITY = 3.0
HAPPINESS_WARMTH = 0.5
OBJECTS_TRIED = 3
RESERVED = 0.3


@dataclass(frozen=True)
class Choice:
    id: str
    opportunity: Opportunity
    offerer: Ref
    reasons: tuple[str, ...] = ()


def scope(person: str, offerer: Ref) -> Slots:
    return {"actor": who(person), "target": offerer}


def desire(world: World, person: str, offerer: Ref, feeling: moods.Mood) -> float:
    """The intimacy that someone is looking for: affection and enthusiasm, tilted by attitude and mood."""
    nature = world.person(person).temperament
    wish = bonds.affection(world, person, offerer) + nature.enthusiasm
    if offerer.kind == "person" and offerer.id != person:
        wish += math.copysign(world.story.rules.life.tilt, bonds.bond(world, person, offerer).attitude)
    return clamp(wish + HAPPINESS_WARMTH * (feeling.happiness - nature.happiness), -1.0, 1.0)


def tedium(world: World, person: str) -> float:
    """Boredom with having done nothing."""
    idle = max(0, world.state.turn - world.state.lives[person].acted - 1)
    return idle * world.story.rules.life.idle_boredom


def boredom(world: World, person: str) -> float:
    """From 0 to 1: with the same object, and with having done nothing."""
    return min(1.0, world.state.lives[person].boredom + tedium(world, person))


def tolerance(world: World, intimacy: float, boredom: float) -> float:
    """Strict at the extremes, loose near neutral, and looser for someone bored."""
    rules = world.story.rules.life
    match = rules.loose_match + (rules.strict_match - rules.loose_match) * abs(intimacy)
    return match + rules.tolerance * boredom * (1 - abs(intimacy))


def may_leave(world: World, person: str) -> bool:
    own, life = world.person(person), world.state.lives[person]
    roams = not own.routine if own.temperament.roams is None else own.temperament.roams
    is_passer_by = person in world.state.town.faces
    return roams and not (is_passer_by or life.agenda or life.leader or life.post)


def is_possible(world: World, person: str, offerer: Ref, each: Opportunity, may_move: bool) -> bool:
    is_skipping = world.is_skipping and world.room_of(person) == world.here
    if is_skipping and (each.converses or each.leaves):
        return False
    if each.says and offerer.kind == "person" and each.shock and world.person(offerer.id).silent:
        return False
    if each.leaves and not (may_move and may_leave(world, person)):
        return False
    if (
        each.close
        and not may_move
        and not (offerer.kind == "person" and bonds.are_together(world, person, offerer.id))
    ):
        return False
    if each.action and moods.objection(world, person, each.action):
        return False
    return holds(world, each.when, scope(person, offerer))


def _is_reserved(world: World, person: str, offerer: Ref) -> bool:
    """The stock banter would be out of character for someone very still, whether giving it or getting it."""
    people = (person, offerer.id) if offerer.kind == "person" else (person,)
    return any(world.person(each).temperament.restlessness <= RESERVED for each in people)


def _from(world: World, person: str, offerer: Ref, may_move: bool) -> Choice | None:
    life, rules, turn = world.state.lives[person], world.story.rules.life, world.state.turn
    feeling, bored = moods.mood(world, person), boredom(world, person)
    wish = desire(world, person, offerer, feeling)
    known = life.bonds.get(offerer.id)
    last = known.intimacy if known else None
    taken = world.state.scene.taken if world.room_of(person) == world.here else {}
    weights: dict[str, float] = {}
    offered = offers.offered(world, person, offerer)
    for id, each in offered:
        gap, allowed = abs(each.intimacy - wish), tolerance(world, each.intimacy, bored)
        is_unlike = last is not None and abs(each.intimacy - last) > rules.likeness
        is_unlike |= each.intimacy < 0 and known is not None and turn < known.truce_ends
        age = turn - taken[id] if id in taken else math.inf
        if gap >= allowed or is_unlike or age < each.rest or id in life.recent[-1:]:
            continue
        if each.shock and id not in world.story.opportunities and _is_reserved(world, person, offerer):
            continue
        willingness = sum(moods.desires(each.curves, feeling))
        if willingness >= 0:
            freshness = min(1.0, (age + 1) / (5 * each.rest + 1)) * (0.2 if id in life.recent else 1)
            own = OWN_OPPORTUNITY if id in world.story.opportunities else 1
            weights[id] = each.weight * own * (1 + 2 * willingness) * (1 - gap / allowed) * freshness
    table, suited = offers.opportunities(world), len(weights)
    # Conditions cost most, so only those of the opportunities that are drawn are tried.
    while weights:
        id = world.dice("autonomy").weighted(list(weights), list(weights.values()))
        if is_possible(world, person, offerer, table[id], may_move):
            stays = "stays with" if offerer == life.focus else "turns to"
            reasons = (
                f"{id}, offered by {offerer.id}: intimacy {table[id].intimacy:+.2f} for a desire of {wish:+.2f}",
                f"{stays} {offerer.id} at boredom {bored:.2f}; {suited} of its {len(offered)} offers suited",
                f"affection {bonds.affection(world, person, offerer):+.2f}; energy {feeling.energy:.2f}, "
                f"happiness {feeling.happiness:.2f}, concern {feeling.concern:.2f}",
            )
            return Choice(id, table[id], offerer, reasons)
        del weights[id]
    return None


def _draws(world: World, person: str) -> dict[Ref, float]:
    life, rules = world.state.lives[person], world.story.rules.life
    around = [each for each in offers.offerers(world, person) if offers.offered(world, person, each)]
    things = sum(each.kind == "thing" for each in around)
    people = sum(each.kind == "person" and each.id not in (person, PLAYER) for each in around)
    draws = {}
    for each in around:
        if each.kind == "thing":
            draw = DRAW["things"] / things * (OWN_OPPORTUNITY if offers.is_named(world, each.id) else 1)
        elif each.kind == "room":
            draw = DRAW["room"]
        elif each.id in (person, PLAYER):
            draw = DRAW["oneself" if each.id == person else "player"] * (4 if each.id == life.leader else 1)
        else:
            is_unfinished = bonds.quarrel(world, person, each.id) is not None
            draw = DRAW["person"] / people * (1 + abs(bonds.affection(world, person, each)) + is_unfinished)
        if each == life.focus:
            draw *= rules.focus * (1 - boredom(world, person)) ** 2
        if draw > 0:
            draws[each] = draw
    return draws


def choose(world: World, person: str, may_move: bool = True) -> Choice | None:
    """First an object, most likely the same as last time, and then what to do with it."""
    draws = _draws(world, person)
    for _ in range(min(OBJECTS_TRIED, len(draws))):
        offerer = world.dice("autonomy").weighted(list(draws), list(draws.values()))
        if choice := _from(world, person, offerer, may_move):
            return choice
        del draws[offerer]
    return None
