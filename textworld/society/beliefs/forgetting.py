"""Small things are forgotten, though what they did to a name remains."""

from collections.abc import Callable

from textworld.society import hooks
from textworld.society.beliefs.claims import interest
from textworld.society.hooks import Hook
from textworld.story.fields import PLAYER, minutes
from textworld.world import traces
from textworld.world.minds import Belief
from textworld.world.world import World

SWEEP_MINUTES = 60
MEMORABLE = 0.45
PLAYERS_MEMORY = 300
RETIRED_AT_ONCE = 0.25
"""The share of the most rumours that go together, since finding what is safe to drop takes a few milliseconds."""

retires: Hook[Callable[[World, set[str]], None]] = Hook()
"""Runs when these claims, made up in play, are to be forgotten by everyone."""


def _is_lasting(world: World, belief: Belief) -> bool:
    opening = minutes(world.story.player.time)
    is_own = any(
        each.when < opening or (each.basis in ("start", "self") and len(each.route) <= 1)
        for each in belief.evidence
    )
    return is_own or belief.secret is not None or belief.professes is not None


def _forget(world: World, person: str) -> None:
    rules, mind = world.story.rules.beliefs, world.state.minds[person]
    passing = [
        each for key, each in mind.beliefs.items() if not _is_lasting(world, each) and key not in mind.wronged
    ]
    worth = {each.fact.key: interest(world, person, each.fact) for each in passing}
    excess = len(passing) - (PLAYERS_MEMORY if person == PLAYER else rules.memory)
    for index, belief in enumerate(sorted(passing, key=lambda each: worth[each.fact.key])):
        is_stale = all(
            not each.is_first_hand and world.now - each.when > rules.forget_after for each in belief.evidence
        )
        if index < excess or (is_stale and worth[belief.fact.key] < MEMORABLE and person != PLAYER):
            del mind.beliefs[belief.fact.key]


@hooks.ticks()
def forget(world: World, turns: int) -> None:
    """Each mind is swept once an hour, a few at a time."""
    elapsed, people = turns * world.story.turn_minutes, sorted(world.state.minds)
    for index, person in enumerate(people):
        if (world.now - index) % SWEEP_MINUTES < elapsed:
            _forget(world, person)


def _least_missed(world: World, count: int) -> set[str]:
    """The rumours that the fewest still hold, and of those the longest unheard."""
    holders, latest = dict.fromkeys(world.state.rumours, 0), dict.fromkeys(world.state.rumours, 0)
    for mind in world.state.minds.values():
        for belief in mind.beliefs.values():
            if (claim := belief.fact.claim) in holders:
                holders[claim] += 1
                latest[claim] = max([latest[claim], *(each.when for each in belief.evidence)])
    older = sorted(holders, key=lambda claim: (latest[claim], claim))[: 2 * count]
    return set(sorted(older, key=lambda claim: holders[claim])[:count])


@retires()
def clear_minds(world: World, claims: set[str]) -> None:
    society = world.state.society
    society.testimony = [each for each in society.testimony if each.fact.claim not in claims]
    society.sayings = [each for each in society.sayings if each.fact.claim not in claims]
    for mind in world.state.minds.values():
        for key, belief in list(mind.beliefs.items()):
            if belief.fact.claim in claims and key not in mind.wronged:
                del mind.beliefs[key]


@hooks.ticks()
def retire_rumours(world: World, turns: int) -> None:
    """One that a grudge, a bargain or an errand still turns on keeps its words."""
    rumours, society, most = world.state.rumours, world.state.society, world.story.rules.beliefs.most_rumours
    if len(rumours) <= max(most, society.rumours_allowed):
        return
    batch = max(1, round(most * RETIRED_AT_ONCE))
    claims = _least_missed(world, len(rumours) - most + batch)
    for retire in retires.matching():
        retire(world, claims)
    for claim in traces.untraced(world, sorted(claims)):
        del rumours[claim]
        world.forget_derived(claim)
    society.rumours_allowed = len(rumours) + batch
