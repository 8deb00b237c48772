"""Naming a whodunit's culprit, and the conditions by which a story judges the case."""

from textworld.language.intent import Speech
from textworld.society.beliefs.accusations import confess_deed, is_cornered
from textworld.society.beliefs.mystery import alibi_of
from textworld.story.fields import PLAYER, PersonId
from textworld.world.refs import Fact, who
from textworld.world.script import apply, condition, effect
from textworld.world.world import World


def _named(world: World, speech: Speech, claim: str, judge: str | None) -> str | None:
    """A formal charge counts anywhere. A plain statement counts if it is to the judge, or to nobody."""
    is_to_judge = judge is not None and judge in (speech.address.fits or [world.partner])
    is_formal = is_to_judge or set(world.company(PLAYER)) <= {judge}
    for move in speech.moves:
        if move.charged:
            return move.charged
        if is_formal and move.fact and move.fact == Fact(claim, move.fact.who):
            return move.fact.who
    return None


def lay_charge(world: World, speech: Speech) -> bool:
    """Takes a line as the naming of the culprit, if that is what it is."""
    mystery = world.story.mystery
    if not mystery or not mystery.on_charge:
        return False
    accused = _named(world, speech, mystery.claim, mystery.judge)
    if accused in mystery.suspects:
        apply(world, mystery.on_charge, {"target": who(accused)})
    elif accused:
        world.inform("note.no_suspect", subject=who(accused))
    return accused is not None


@condition
def gave_alibi(world: World, person: PersonId) -> bool:
    """Someone has told the player where they were, truly or not."""
    log = world.state.society.testimony
    return any(each.fact.claim == "was_at" and each.fact.who == each.teller == person for each in log)


@condition
def alibis(world: World) -> int:
    """How many of the suspects have told the player where they were."""
    return sum(
        gave_alibi(world, each) for each in (world.story.mystery.suspects if world.story.mystery else ())
    )


@condition
def false_alibi(world: World, person: PersonId) -> bool:
    """Someone began the day with a false alibi."""
    return alibi_of(world, person) is not None


@condition
def alibi_broken(world: World, person: PersonId) -> bool:
    """Someone has given up a false alibi."""
    alibi = alibi_of(world, person)
    return alibi is not None and alibi.professes is None


@condition
def alibi_refuted(world: World, person: PersonId) -> bool:
    """The player has had a false alibi from someone, and has a witness against it."""
    alibi = alibi_of(world, person)
    return alibi is not None and gave_alibi(world, person) and is_cornered(world, person, alibi)


@condition
def traced(world: World, person: PersonId) -> bool:
    """The player has learnt that someone has been putting the deed down to another."""
    claim, log = world.story.mystery and world.story.mystery.claim, world.state.society.testimony
    told = (each for each in log if each.teller == person and each.hearer != PLAYER)
    return any(each.fact.claim == claim and each.fact.holds for each in told)


@condition
def confessed(world: World) -> bool:
    """The culprit has confessed."""
    mystery, log = world.story.mystery, world.state.society.testimony
    return mystery is not None and any(each.fact == Fact(mystery.claim, each.teller) for each in log)


@effect
def confess(world: World) -> None:
    """Has the culprit confess, unless they have."""
    if world.story.mystery and not confessed(world):
        confess_deed(world, str(world.state.vars[world.story.mystery.culprit]))
