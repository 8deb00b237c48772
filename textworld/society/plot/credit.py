"""The player's credit: how much they have made up, and how a story can take it away or restore it."""

from textworld.society.beliefs import belief
from textworld.society.beliefs.claims import slur
from textworld.society.town import civics
from textworld.story.fields import PLAYER, ClaimId, PersonId
from textworld.world.minds import Evidence
from textworld.world.refs import Fact
from textworld.world.script import condition, effect
from textworld.world.world import World


def _slanders(world: World) -> set[Fact]:
    said = [saying.fact for saying in world.state.society.sayings]
    cried = [each.fact for each in world.state.town.rumours.values() if each.starts[0].origin == PLAYER]
    harmful = {
        fact for fact in (*said, *cried) if fact.holds and fact.who != PLAYER and slur(world, fact) > 0
    }
    return {fact for fact in harmful if not belief.evidence_for(world, PLAYER, fact)}


@condition
def slanders(world: World) -> int:
    """How many damaging things the player has said of others with no grounds for them."""
    return len(_slanders(world))


@condition
def slander_reach(world: World, who: PersonId) -> int:
    """How many residents have heard the best travelled of those about someone."""
    made_up = _slanders(world)
    rumours = world.state.town.rumours.values()
    return max((each.heard for each in rumours if each.fact in made_up and each.fact.who == who), default=0)


@condition
def counts(world: World, holder: PersonId, claim: ClaimId, who: PersonId = PLAYER) -> int:
    """On how many counts someone believes a claim of another, or of the player: one for each thing stolen."""
    return sum(fact.holds for fact in belief.convictions(world, holder, Fact(claim, who)))


@effect
def hear_afresh(world: World, person: PersonId) -> None:
    """Someone will listen to the player's arguments as if for the first time."""
    for question in world.story.questions:
        stance = civics.touch(world, person, question)
        stance.argued = {
            key: times for key, times in stance.argued.items() if not key.startswith(f"{PLAYER} ")
        }


def _is_players_word(piece: Evidence) -> bool:
    return piece.basis == "word" and piece.origin == PLAYER


@effect
def void_word(world: World) -> None:
    """Everyone sets aside whatever rests on the player's bare word, and the crowd stops believing it."""
    for person in world.cast():
        for held in list(world.state.minds[person].beliefs.values()):
            if any(each.holds and _is_players_word(each) for each in held.evidence):
                belief.withdraw(world, person, held.fact, _is_players_word)
                for reconsider in belief.reconsiders.matching(held.fact.claim):
                    reconsider(world, person, held.fact)
    for rumour in world.state.town.rumours.values():
        if all(start.origin == PLAYER for start in rumour.starts):
            rumour.credit = 0.0
