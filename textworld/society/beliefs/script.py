"""Conditions and effects of belief and reputation, for authors."""

from textworld.society.beliefs import belief, record, regard
from textworld.story.fields import PLAYER, ClaimId, FactionId, MotiveId, PersonId
from textworld.world.refs import Fact
from textworld.world.script import condition, effect
from textworld.world.world import World


def _believed(world: World, holder: str, pattern: Fact) -> list[Fact]:
    return [fact for fact in belief.convictions(world, holder, pattern) if fact.holds]


@condition
def believes(
    world: World, holder: PersonId, claim: ClaimId, who: PersonId | None = None, whom: PersonId | None = None
) -> bool:
    """Someone believes a claim: of this person or, with none, of anyone. The player believes what they are told."""
    return bool(_believed(world, holder, Fact(claim, who, whom)))


@condition
def disbelieves(world: World, holder: PersonId, claim: ClaimId, who: PersonId | None = None) -> bool:
    """Someone believes that a claim is false."""
    return belief.believes(world, holder, Fact(claim, who, holds=False))


@condition
def confidence(
    world: World, holder: PersonId, claim: ClaimId, who: PersonId | None = None, whom: PersonId | None = None
) -> float:
    """How sure someone is of a claim that they believe, from 0 to 1."""
    facts = _believed(world, holder, Fact(claim, who, whom))
    return belief.confidence(world, holder, facts[0]) if facts else 0.0


@condition
def heard(world: World, holder: PersonId, claim: ClaimId, who: PersonId | None = None) -> bool:
    """Someone has come across a claim, whether or not they believe it."""
    beliefs = world.state.minds[holder].beliefs.values()
    return any(each.fact.claim == claim and who in (None, each.fact.who) for each in beliefs)


@condition
def believers(world: World, claim: ClaimId, who: PersonId | None = None) -> int:
    """How many of the cast believe a claim."""
    return sum(believes(world, person, claim, who) for person in world.cast())


@condition
def suspect(world: World, holder: PersonId, claim: ClaimId) -> str | None:
    """The person of whom someone most believes a claim."""
    return next((fact.who for fact in _believed(world, holder, Fact(claim))), None)


@condition
def told(world: World, claim: ClaimId, who: PersonId | None = None) -> bool:
    """The player has told anyone a claim."""
    facts = (saying.fact for saying in world.state.society.sayings)
    return any(fact.holds and fact.claim == claim and who in (None, fact.who) for fact in facts)


@condition
def caught_lying(world: World, holder: PersonId, liar: PersonId = PLAYER) -> bool:
    """Someone has caught another, or the player, in a lie and not forgiven it."""
    return bool(world.state.minds[holder].lies.get(liar))


@condition
def knows_agent(world: World, holder: PersonId) -> bool:
    """Someone believes that the player works for a side."""
    return world.state.minds[holder].player_side is not None


@condition
def standing(world: World, faction: FactionId, about: PersonId = PLAYER) -> float:
    """A faction's regard for someone, or for the player, from 0 to 1."""
    return regard.faction_regard(world, faction, about)


@condition
def known_for(world: World, holder: PersonId, motive: MotiveId, about: PersonId = PLAYER) -> float:
    """How far a motive has raised, or lowered, someone's regard for another or for the player."""
    return world.state.minds[holder].tally.get(about, {}).get(motive, 0.0)


@effect
def learn(
    world: World, holder: PersonId, claim: ClaimId, who: PersonId | None = None, whom: PersonId | None = None
) -> None:
    """Someone comes to know a claim at first hand."""
    belief.learn(world, holder, Fact(claim, who, whom))


@effect
def disprove(world: World, holder: PersonId, claim: ClaimId, who: PersonId | None = None) -> None:
    """Someone comes to know at first hand that a claim is false."""
    belief.learn(world, holder, Fact(claim, who, holds=False))


def _tell(world: World, teller: str, hearer: str, fact: Fact) -> None:
    belief.tell(world, teller, hearer, fact, cited=belief.source_named(world, teller, fact))
    if hearer == PLAYER:
        record.testify(world, fact, teller, hearer)


@effect
def tell(
    world: World,
    teller: PersonId,
    hearer: PersonId,
    claim: ClaimId,
    who: PersonId | None = None,
    whom: PersonId | None = None,
) -> None:
    """One person tells another a claim, which they judge for themself. Nothing is shown."""
    _tell(world, teller, hearer, Fact(claim, who, whom))


@effect
def deny(
    world: World, teller: PersonId, hearer: PersonId, claim: ClaimId, who: PersonId | None = None
) -> None:
    """One person tells another that a claim is false."""
    _tell(world, teller, hearer, Fact(claim, who, holds=False))


@effect
def proclaim(
    world: World, teller: PersonId, claim: ClaimId, who: PersonId | None = None, whom: PersonId | None = None
) -> None:
    """Someone tells a claim to everyone in their room."""
    for hearer in world.company(teller):
        _tell(world, teller, hearer, Fact(claim, who, whom))


@effect
def forget(world: World, holder: PersonId, claim: ClaimId, who: PersonId | None = None) -> None:
    """Someone forgets all that they knew of a claim."""
    world.state.minds[holder].beliefs.pop(Fact(claim, who).key, None)


@effect
def impress(world: World, holder: PersonId, motive: MotiveId, value: float, about: PersonId = PLAYER) -> None:
    """Someone weighs a deed of another's, or the player's, with a value from -1 to 1 for a motive."""
    regard.impress(world, holder, about, {motive: value})


@effect
def please(world: World, holder: PersonId, impact: float = 0.1, about: PersonId = PLAYER) -> None:
    """Raises someone's regard for another, or for the player, by an impact up to 1, whatever their motives."""
    regard.impress(world, holder, about, {}, manner=impact)


@effect
def offend(world: World, holder: PersonId, impact: float = 0.1, about: PersonId = PLAYER) -> None:
    """Lowers someone's regard for another, or for the player, by an impact up to 1."""
    regard.impress(world, holder, about, {}, manner=-impact)
