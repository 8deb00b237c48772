"""How far one person takes another's word."""

from collections.abc import Callable
from math import pow

from textworld.society.beliefs.claims import meaning, slur
from textworld.society.hooks import Hook
from textworld.story.fields import PLAYER
from textworld.world.bounds import clamp
from textworld.world.refs import Fact
from textworld.world.world import World

MOST_FROM_A_TIE = 0.25
MOST_FROM_ONE_MOUTH = 0.9

serves_side: Hook[Callable[[World, Fact, str, int], bool]] = Hook()
"""Whether it helps one side of a question to have a fact believed."""


def trust(world: World, hearer: str, teller: str) -> float:
    """How far someone believes another, whatever is said."""
    rules = world.story.rules.beliefs
    tie = world.person(hearer).ties.get(teller, 0) * rules.tie_trust
    liking = (world.regard(hearer, teller) - 0.5) * 0.8
    mind = world.state.minds[hearer]
    repute = mind.beliefs.get(Fact("liar", teller).key)
    caught = len(mind.lies.get(teller, ())) or (repute.counted if repute else 0)
    earned = rules.trust + liking + min(MOST_FROM_A_TIE, max(-MOST_FROM_A_TIE, tie))
    return clamp(earned) * pow(rules.discount, caught)


def regard_apart_from(world: World, holder: str, fact: Fact) -> float:
    """Regard for a fact's subject, less what the fact itself has done to it, so that no rumour feeds on itself."""
    belief = world.state.minds[holder].beliefs.get(fact.key)
    return round(world.regard(holder, fact.who or holder) - (belief.moved if belief else 0), 4)


def _wish(world: World, hearer: str, fact: Fact) -> float:
    """People would like to think well of their friends and ill of their enemies."""
    if not fact.who:
        return 0.0
    credit = sum(meaning(world, hearer, fact).values()) * (1 if fact.holds else -1)
    liking = 2 * regard_apart_from(world, hearer, fact) - 1
    return world.story.rules.beliefs.wishful * liking * clamp(4 * credit, -1.0, 1.0)


def has_an_axe_to_grind(world: World, hearer: str, teller: str, fact: Fact) -> bool:
    """The teller is speaking up for themself, or is a known agent saying what suits their side."""
    if fact.who == teller:
        return slur(world, fact) < 0
    side = world.state.minds[hearer].player_side if teller == PLAYER else None
    if side is None or not slur(world, fact):
        return False
    return all(serves(world, fact, *side) for serves in serves_side.matching())


def credence(world: World, hearer: str, teller: str, fact: Fact) -> float:
    """How far someone believes this from this teller."""
    weight = trust(world, hearer, teller) + _wish(world, hearer, fact)
    if fact.who == teller and slur(world, fact) > 0:
        return MOST_FROM_ONE_MOUTH
    if has_an_axe_to_grind(world, hearer, teller, fact):
        weight *= world.story.rules.beliefs.discount
    return min(MOST_FROM_ONE_MOUTH, max(0.02, weight))
