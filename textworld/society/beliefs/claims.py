"""What a fact is about, and what it means to whoever believes it."""

from msgspec.structs import replace

from textworld.society.beliefs.motives import impacts
from textworld.society.beliefs.regard import MANNER
from textworld.story.claims import Statement
from textworld.story.fields import MINUTES_A_DAY, minutes
from textworld.story.templates import placeholders
from textworld.world.refs import Fact, Ref, what, where, who
from textworld.world.world import World

BLANKS = ("who", "whom", "what", "where", "when")
MERE_NEWS = 0.3
ABOUT_THEN_MINUTES = 29


def past_time(world: World, time: str) -> int:
    """The last time that the clock read this, before the story opened."""
    when = minutes(time)
    return when if when <= minutes(world.story.player.time) else when - MINUTES_A_DAY


def fact_of(world: World, said: Statement) -> Fact:
    when = past_time(world, said.when) if said.when else None
    return Fact(said.claim, said.who, said.whom, said.what, said.where, when, said.holds)


def is_about_then(fact: Fact, when: int | None) -> bool:
    """By the clock face alone, since "at ten" may have been read as this morning or as last night."""
    if when is None or fact.when is None:
        return True
    dial = MINUTES_A_DAY // 2
    return abs((fact.when - when + dial // 2) % dial - dial // 2) <= ABOUT_THEN_MINUTES


def dated(world: World, fact: Fact) -> Fact:
    """A fact as the player put it, with a loose or missing time taken for the hour that is under inquiry."""
    mystery = world.story.mystery
    if not mystery or "when" not in blanks_of(world, fact.claim):
        return fact
    hours = (past_time(world, hour) for hour in (mystery.time, *mystery.other_times))
    return replace(fact, when=next((hour for hour in hours if is_about_then(fact, hour)), fact.when))


def asserted(fact: Fact) -> Fact:
    return fact if fact.holds else fact.denied()


def blanks_of(world: World, claim: str) -> list[str]:
    names = [placeholder.name for placeholder in placeholders(world.claim(claim).text)]
    return [blank for blank in BLANKS if blank in names]


def fits(fact: Fact, pattern: Fact) -> bool:
    """The fact is of the pattern's claim, and agrees with each blank that the pattern fills."""
    return fact.claim == pattern.claim and all(
        getattr(pattern, blank) in (None, getattr(fact, blank)) for blank in BLANKS
    )


def _fixed_subjects(world: World, id: str) -> tuple[Ref, ...]:
    claim = world.claim(id)
    named = [each.name for each in placeholders(claim.text) if each.name not in BLANKS]
    words = f" {claim.text.lower()} "
    tables = (world.story.things, world.story.rooms, world.story.topics, world.story.factions)
    named += [id for table in tables for id, each in table.items() if f" {each.name.lower()} " in words]
    return tuple(ref for id in (*claim.about, *named) if (ref := world.ref(id)))


def subjects(world: World, fact: Fact) -> tuple[Ref, ...]:
    filled = ((who, fact.who), (who, fact.whom), (what, fact.what), (where, fact.where))
    return (*(point_at(id) for point_at, id in filled if id), *world.derived(_fixed_subjects, fact.claim))


def are_rivals(world: World, one: Fact, other: Fact) -> bool:
    """Both can't be so: one deed has two doers, or one person is in two places at once."""
    if one.claim != other.claim or not (one.who and other.who):
        return False
    if one.who == other.who:
        return (
            one.when is not None
            and one.when == other.when
            and None not in (one.where, other.where)
            and one.where != other.where
        )
    return world.claim(one.claim).sole and one.what == other.what and one.whom == other.whom


def meaning(world: World, holder: str, fact: Fact) -> dict[str, float]:
    """What the fact, if asserted, does to its subject's name with someone, by motive."""
    claim = world.claim(fact.claim)
    # It is worse, or better, to the one that it was done to.
    owner = world.story.things[fact.what].owner if fact.what else None
    repute = claim.repute * (2 if holder in (fact.whom, owner) else 1)
    return impacts(world, holder, claim.motives) | ({MANNER: repute} if repute else {})


def slur(world: World, fact: Fact) -> float:
    """How far saying this runs its subject down, as a stranger would take it. Praise is negative."""
    claim = world.claim(fact.claim)
    harm = -max((claim.repute, *claim.motives.values()), key=abs)
    return harm if fact.holds else -harm / 2


def interest(world: World, holder: str, fact: Fact) -> float:
    """How much a fact matters to someone, from 0 to 1."""
    # Whom it is of, where and when make no difference, and leaving them out keeps what is remembered small.
    matter = Fact(fact.claim, whom=holder if holder == fact.whom else None, what=fact.what)
    return world.derived(_interest, holder, matter)


def _interest(world: World, holder: str, fact: Fact) -> float:
    claim = world.claim(fact.claim)
    general = claim.interest
    if general is None:
        general = max(MERE_NEWS, abs(slur(world, fact)) * 0.6)
    personal = sum(map(abs, meaning(world, holder, fact).values()))
    return min(1.0, general + personal / 2)
