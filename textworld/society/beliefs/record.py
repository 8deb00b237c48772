"""Keeps track of tellings: those that the player knows of, and where the player's own words went."""

from textworld.story.fields import PLAYER
from textworld.world.minds import Saying, Testimony
from textworld.world.refs import Fact
from textworld.world.world import World

TESTIMONY_KEPT = 200
SAYINGS_KEPT = 60


def testify(world: World, fact: Fact, teller: str, hearer: str, first_hand: bool = False) -> None:
    """The player learns that one person told another."""
    log = world.state.society.testimony
    for index, each in enumerate(log):
        if (each.fact, each.teller, each.hearer) == (fact, teller, hearer):
            log[index] = Testimony(fact, teller, hearer, each.when, first_hand or each.first_hand)
            return
    log.append(Testimony(fact, teller, hearer, world.now, first_hand))
    del log[:-TESTIMONY_KEPT]


def saying_of(world: World, fact: Fact) -> Saying | None:
    return next(
        (each for each in world.state.society.sayings if fact == each.fact or fact in each.became), None
    )


def telling(
    world: World, teller: str, hearer: str, fact: Fact, taken: Fact, routes: list[tuple[str, ...]]
) -> None:
    if not any(PLAYER in route for route in routes):
        return
    sayings, saying = world.state.society.sayings, saying_of(world, fact)
    if saying is None and teller == PLAYER:
        sayings.append(saying := Saying(fact, world.now))
        if len(sayings) > SAYINGS_KEPT:
            sayings.remove(min(sayings[:-1], key=lambda each: len(each.reached)))
    if saying:
        saying.reached.setdefault(hearer, teller)
        if taken != saying.fact and taken not in saying.became:
            saying.became.append(taken)
