"""Small things are forgotten, though what they did to a name remains."""

from textworld.society import hooks
from textworld.society.beliefs.claims import interest
from textworld.story.fields import PLAYER, minutes
from textworld.world.minds import Belief
from textworld.world.world import World

SWEEP_MINUTES = 60
MEMORABLE = 0.45
PLAYERS_MEMORY = 300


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
