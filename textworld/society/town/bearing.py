"""How a claim bears on a question: what is said of a side's person, or of its known backers, counts."""

from collections.abc import Mapping

from textworld.society.beliefs import trust
from textworld.society.beliefs.claims import interest, slur
from textworld.society.town import civics, opinions
from textworld.society.town.appeal import appeal
from textworld.story.fields import PLAYER
from textworld.world.bounds import clamp
from textworld.world.refs import Fact
from textworld.world.world import World

OUTSPOKEN = 2
"""Someone this far from the middle is known to back their side."""
IDLE_TALK, NEAR_THE_BONE = 0.3, 0.2


def backs(world: World, person: str | None, question: str) -> float:
    """How far someone's name is bound up with the positive side, from -1 to 1."""
    if person is None or person not in world.state.bodies:
        return 0.0
    for sign in (1, -1):
        if world.story.questions[question].side(sign).person == person:
            return sign
    held = 0 if person in world.state.town.faces else opinions.alignment(world, person, question)
    return opinions.sign_of(held) * civics.rules(world).backer_share if abs(held) >= OUTSPOKEN else 0.0


def impact(world: World, fact: Fact, motives: Mapping[str, float]) -> float:
    """What the claim, were it true, would do to its subject's name with someone of these motives."""
    claim = world.claim(fact.claim)
    return clamp(appeal(motives, claim.motives) + claim.repute, -1.0, 1.0)


def worth(world: World, fact: Fact, question: str, motives: Mapping[str, float]) -> float:
    """The steps towards the positive side that believing the claim is worth."""
    return impact(world, fact, motives) * backs(world, fact.who, question) * civics.rules(world).rumour_sway


def harm(world: World, fact: Fact, question: str, sign: int) -> float:
    """How far saying this hurts a side. Below 0 it helps."""
    return slur(world, fact) * backs(world, fact.who, question) * sign


@trust.serves_side()
def serves(world: World, fact: Fact, question: str, sign: int) -> bool:
    return question in world.story.questions and harm(world, fact, question, sign) < 0


def juice(world: World, fact: Fact) -> float:
    """How much people want to repeat it, from 0 to 1."""
    # The player has no motives of their own, and so stands for anyone.
    return interest(world, PLAYER, fact) * (1 if fact.holds else civics.rules(world).dull_denial)


def relish(world: World, fact: Fact, motives: Mapping[str, float]) -> float:
    """How much people of these motives want to repeat it. Even dull news is told to somebody."""
    touches = abs(appeal(motives, world.claim(fact.claim).motives))
    return (IDLE_TALK + (1 - IDLE_TALK) * juice(world, fact)) * (1 + touches * NEAR_THE_BONE)
