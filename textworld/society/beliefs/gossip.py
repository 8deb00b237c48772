"""People who are together pass on what they have heard."""

from msgspec.structs import replace

from textworld.society import hooks
from textworld.society.beliefs import eavesdropping, lies
from textworld.society.beliefs.belief import evidence_for, held, open_belief, source_named, tell
from textworld.society.beliefs.claims import blanks_of, interest, slur
from textworld.society.beliefs.disclosure import is_lie, professed
from textworld.society.beliefs.impressions import pass_on_identity, pass_on_impression
from textworld.story.fields import PLAYER
from textworld.world import space
from textworld.world.bounds import clamp
from textworld.world.minds import Belief
from textworld.world.refs import Fact
from textworld.world.world import World

BUSIEST_ROOM = 8
"""A room holds no more conversations than this many people would have."""
MOST_MEETINGS, EXCHANGES_IN_A_VISIT = 24, 3
ELBOW_TO_ELBOW, LATELY_TURNS = 2.0, 15
PREFERENCE, COMPANY_WARMTH, URGED = 3, 0.1, 3.0
MINUTES_TO_SINK_IN, MINUTES_TO_DARE = 2, 15
SPITE, GRUDGE, UNSCRUPULOUS = 0.05, 0.25, 0.4


def _kept_company(world: World, teller: str, other: str) -> bool:
    """The two have lately had to do with each other."""
    bond = world.state.lives[teller].bonds.get(other)
    return bond is not None and world.now - bond.met <= LATELY_TURNS * world.story.turn_minutes


def _pull(world: World, teller: str, other: str) -> float:
    """How likely someone is to be the one who is told. Those at odds are not speaking."""
    bond = world.state.lives[teller].bonds.get(other)
    if other == teller or (bond and bond.quarrel is not None):
        return 0.0
    is_friend = world.person(teller).ties.get(other, 0) > 0
    is_near = space.distance(world, teller, other) <= ELBOW_TO_ELBOW
    return 1 + PREFERENCE * (is_friend + is_near + _kept_company(world, teller, other))


def _hearer(world: World, teller: str, free: list[str]) -> str | None:
    dice, known = world.dice("gossip"), (*world.person(teller).ties, *world.state.lives[teller].bonds)
    others = free if len(free) <= BUSIEST_ROOM else [dice.choice(free) for _ in range(3)]
    candidates = sorted({*others, *set(free).intersection(known)})
    pulls = [_pull(world, teller, each) for each in candidates]
    return dice.weighted(candidates, pulls) if any(pulls) else None


def _closeness(world: World, teller: str, hearer: str) -> float:
    tie = max(world.person(teller).ties.get(hearer, 0), world.person(hearer).ties.get(teller, 0) / 2)
    company = COMPANY_WARMTH * _kept_company(world, teller, hearer)
    return clamp(world.regard(teller, hearer) - 0.15 + 0.12 * tie + company, 0.02, 1.0)


def _is_tactful(world: World, teller: str, hearer: str, fact: Fact, age: int) -> bool:
    """Nobody runs themself down, or another in front of them, though a friend will warn you what is being said."""
    if fact.who == teller or hearer == fact.whom:
        return slur(world, fact) <= 0 and hearer != fact.whom
    if fact.who == hearer:
        is_worth_a_warning = slur(world, fact) > 0 or fact.key in world.state.minds[hearer].wronged
        best = evidence_for(world, teller, fact)
        return is_worth_a_warning and age >= MINUTES_TO_DARE and bool(best and best.route)
    if not fact.who or slur(world, fact) < 0 or world.room_of(fact.who) != world.room_of(teller):
        return True
    is_out_of_earshot = space.distance(world, teller, fact.who) > eavesdropping.CLEARLY_HEARD
    return is_out_of_earshot and (fact.who == PLAYER or not slur(world, fact))


def _news(world: World, teller: str, hearer: str) -> Fact | None:
    """One thing that the teller thinks of, if they then care to tell it."""
    dice = world.dice("gossip")
    untold = [each for each in world.state.minds[teller].beliefs.values() if hearer not in each.shared]
    if not untold:
        return None
    untold = [each for each in untold if each.urged] or untold
    belief = max((dice.choice(untold) for _ in range(2)), key=lambda each: interest(world, teller, each.fact))
    eagerness = URGED if belief.urged else 1.4 - world.person(teller).discretion
    age = world.now - min((each.when for each in belief.evidence), default=0)
    urge = interest(world, teller, belief.fact) * _closeness(world, teller, hearer)
    if age < MINUTES_TO_SINK_IN or not dice.chance(urge * eagerness):
        return None
    fact = professed(world, teller, belief, hearer)
    # A denial is no news to someone who never heard the story.
    if fact is None or not (fact.holds or held(world, hearer, fact)):
        return None
    return fact if _is_tactful(world, teller, hearer, fact, age) else None


def _garbled(world: World, teller: str, hearer: str, fact: Fact) -> Fact | None:
    """A story that is already second-hand may arrive with one detail changed."""
    best, dice = evidence_for(world, teller, fact), world.dice("mutation")
    if (
        not best
        or len(best.route) < 2
        or fact.who == hearer
        or not dice.chance(world.story.rules.beliefs.mutation)
    ):
        return None
    people = [each for each in world.person(hearer).ties if each not in (teller, fact.who, fact.whom)]
    people = people or [
        each for each in world.story.people if each not in (teller, hearer, fact.who, fact.whom)
    ]
    changes = []
    if fact.when is not None:
        changes.append(replace(fact, when=fact.when + dice.choice((-60, 60))))
    if fact.where and (neighbours := list(world.exits(fact.where).values())):
        changes.append(replace(fact, where=dice.choice(neighbours)))
    if fact.whom and people:
        changes.append(replace(fact, whom=dice.choice(people)))
    if fact.who and people and not changes:
        changes.append(replace(fact, who=dice.choice(people)))
    return dice.choice(changes) if changes else None


def _slander(world: World, person: str) -> Belief | None:
    """The unscrupulous make things up about those they hate, and then have only to be believed."""
    mind, dice = world.state.minds[person], world.dice("spite")
    if world.person(person).honesty >= UNSCRUPULOUS or not dice.chance(SPITE):
        return None
    known = dict.fromkeys([*world.person(person).regard, *mind.regard])
    slandered = {each.fact.who for each in mind.beliefs.values() if each.professes}
    enemies = [each for each in known if world.regard(person, each) < GRUDGE and each not in slandered]
    claims = [
        id for id in world.story.claims if blanks_of(world, id) == ["who"] and slur(world, Fact(id)) > 0
    ]
    if not enemies or not claims:
        return None
    lie = Fact(dice.choice(claims), dice.choice(enemies))
    if held(world, person, lie):
        return None
    belief = open_belief(world, person, lie)
    belief.professes = True
    return belief


def meet(world: World, teller: str, hearer: str) -> None:
    """One person has another's ear for a moment."""
    _slander(world, teller)
    lies.trace(world, teller, hearer)
    fact = _news(world, teller, hearer)
    if fact is None:
        if world.dice("gossip").chance(_closeness(world, teller, hearer)):
            pass_on_impression(world, teller, hearer)
        return
    world.explain(f"{teller} tells {hearer} {fact.key}")
    source = None if is_lie(world, teller, fact) else source_named(world, teller, fact)
    tell(world, teller, hearer, fact, cited=source, garbled=_garbled(world, teller, hearer, fact))
    if PLAYER in (fact.who, fact.whom, source):
        pass_on_identity(world, teller, hearer)
    if fact.who == hearer and not fact.holds and source == PLAYER:
        world.state.minds[hearer].is_appeased |= lies.hear_of_amends(world, hearer, fact)
    eavesdropping.let_overhear(world, teller, hearer, fact, source)


def catch_up(world: World, one: str, other: str) -> None:
    """Two people who have met on purpose have time for more than a word."""
    for teller, hearer in ((one, other), (other, one)) * EXCHANGES_IN_A_VISIT:
        if not world.person(teller).silent:
            meet(world, teller, hearer)


def _is_free(world: World, person: str) -> bool:
    is_with_player = person == world.state.talk.partner and world.state.turn - world.state.talk.turn <= 2
    return person != PLAYER and not (world.body(person).asleep or is_with_player)


@hooks.ticks(order=-10)
def gossip(world: World, turns: int) -> None:
    """Before anyone moves on, since it is the time just past that they spent together."""
    dice, minutes = world.dice("gossip"), turns * world.story.turn_minutes
    for present in world.gatherings().values():
        free = [person for person in present if _is_free(world, person)]
        if len(free) < 2:
            continue
        expected = world.story.rules.beliefs.gossip * minutes * min(len(free), BUSIEST_ROOM)
        for _ in range(min(MOST_MEETINGS, int(expected + dice.random()))):
            teller = dice.choice(free)
            if not world.person(teller).silent and (hearer := _hearer(world, teller, free)):
                meet(world, teller, hearer)
