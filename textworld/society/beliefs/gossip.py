"""People who are together pass on what they have heard."""

from msgspec.structs import replace

from textworld.society import hooks
from textworld.society.beliefs import lies
from textworld.society.beliefs.belief import evidence_for, held, open_belief, source_named, tell
from textworld.society.beliefs.claims import blanks_of, interest, slur
from textworld.society.beliefs.disclosure import is_lie, professed, voice
from textworld.society.beliefs.impressions import pass_on_identity, pass_on_impression
from textworld.story.fields import PLAYER
from textworld.world import space
from textworld.world.minds import Belief
from textworld.world.refs import Fact, who
from textworld.world.world import World

BUSIEST_ROOM = 8
"""A room holds no more conversations than this many people would have."""
MOST_MEETINGS = 24
CLEARLY_HEARD = 3.5
TURNS_BETWEEN_OVERHEARINGS = 3
MINUTES_TO_SINK_IN, MINUTES_TO_DARE = 2, 15
SPITE, GRUDGE, UNSCRUPULOUS = 0.05, 0.25, 0.4


def _closeness(world: World, teller: str, hearer: str) -> float:
    tie = max(world.person(teller).ties.get(hearer, 0), world.person(hearer).ties.get(teller, 0) / 2)
    return min(1.0, max(0.02, world.regard(teller, hearer) - 0.15 + 0.12 * tie))


def _is_tactful(world: World, teller: str, hearer: str, fact: Fact, age: int) -> bool:
    """Nobody runs themself down, or another in front of them, though a friend will warn you what is being said."""
    if fact.who == teller or hearer == fact.whom:
        return slur(world, fact) <= 0 and hearer != fact.whom
    if fact.who == hearer:
        is_worth_a_warning = slur(world, fact) > 0 or fact.key in world.state.minds[hearer].wronged
        best = evidence_for(world, teller, fact)
        return is_worth_a_warning and age >= MINUTES_TO_DARE and bool(best and best.route)
    if not fact.who or slur(world, fact) <= 0 or world.room_of(fact.who) != world.room_of(teller):
        return True
    return fact.who == PLAYER and space.distance(world, teller, PLAYER) > CLEARLY_HEARD


def _news(world: World, teller: str, hearer: str) -> Fact | None:
    """One thing that the teller thinks of, if they then care to tell it."""
    dice = world.dice("gossip")
    untold = [each for each in world.state.minds[teller].beliefs.values() if hearer not in each.shared]
    if not untold:
        return None
    belief = max((dice.choice(untold) for _ in range(2)), key=lambda each: interest(world, teller, each.fact))
    age = world.now - min((each.when for each in belief.evidence), default=0)
    urge = interest(world, teller, belief.fact) * _closeness(world, teller, hearer)
    if age < MINUTES_TO_SINK_IN or not dice.chance(urge * (1.4 - world.person(teller).discretion)):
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


def _stage(world: World, teller: str, hearer: str, fact: Fact) -> None:
    """The player overhears: all of it from nearby, and scraps from further off."""
    society, turn = world.state.society, world.state.turn
    if world.room_of(teller) != world.here or world.body(PLAYER).asleep:
        return
    gap = space.distance(world, teller, PLAYER)
    is_too_soon = society.overheard is not None and turn - society.overheard < TURNS_BETWEEN_OVERHEARINGS
    if is_too_soon or gap > world.story.rules.attention.speech_range:
        return
    society.overheard = turn
    if gap > CLEARLY_HEARD:
        world.emit("gossip.fragments", teller, target=who(hearer), fact=fact)
    else:
        voice(world, teller, fact, hearer)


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
    _stage(world, teller, hearer, fact)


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
            friends = [each for each, tie in world.person(teller).ties.items() if tie > 0 and each in free]
            hearer = dice.choice(friends if friends and dice.chance(0.6) else free)
            if hearer == teller:
                hearer = free[free.index(teller) - 1]
            if not world.person(teller).silent:
                meet(world, teller, hearer)
