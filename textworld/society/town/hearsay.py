"""News that passes between people with names and the crowd, and what it does to their opinions."""

from math import tanh

from textworld.society import hooks
from textworld.society.beliefs import belief, forgetting
from textworld.society.beliefs.claims import asserted, fact_of, slur
from textworld.society.beliefs.sources import in_hand
from textworld.society.hooks import Heard
from textworld.society.town import bearing, civics, opinions, wording
from textworld.story.fields import PLAYER
from textworld.world.minds import Evidence
from textworld.world.refs import Fact, where, who
from textworld.world.town import Rumour, Start, Why, rumour_id
from textworld.world.world import World

FEW_MOUTHS = 2


def _old_news(world: World) -> frozenset[str]:
    """What the cast know at the start. It is for the player to find out, so only they can set it going."""
    return frozenset(
        fact_of(world, each).key for person in world.story.people.values() for each in person.beliefs
    )


def news(world: World, person: str) -> list[Fact]:
    """What someone has learnt in play and would tell a stranger, juiciest first."""
    found = []
    for held in world.state.minds[person].beliefs.values():
        is_private = held.secret is not None or held.hushed_by or held.professes is not None
        if is_private or not (fact := belief.view(world, person, held)):
            continue
        best = belief.grounds(held, fact.holds)[0]
        is_new = best.resident is None and (
            PLAYER in best.route or held.fact.key not in world.derived(_old_news)
        )
        # A denial is news only where the claim is going round.
        is_wanted = fact.holds or fact.key in world.state.town.rumours
        is_own_shame = fact.who == person and slur(world, fact) > 0
        is_juicy = bearing.juice(world, asserted(fact)) >= civics.rules(world).newsworthy
        if is_new and is_wanted and is_juicy and not is_own_shame:
            found.append(fact)
    return sorted(found, key=lambda fact: -bearing.juice(world, fact))


def start_of(world: World, person: str, fact: Fact) -> Start:
    return Start(person, world.room_of(person), world.now, belief.route(world, person, fact))


def credit_of(world: World, person: str, fact: Fact) -> float:
    """1 for someone as sure as a stranger's word would make them, or surer."""
    if fact.who == person and not fact.holds:
        return civics.rules(world).partisan_denial
    return min(1.0, belief.confidence(world, person, fact) / (world.story.rules.beliefs.trust or 1))


def _hear(world: World, person: str, rumour: Rumour, start: Start, resident: int | None) -> None:
    """Someone has a rumour from a resident or, with none, overheard it being started."""
    fact, rules = rumour.fact, world.story.rules.beliefs
    if person in start.mouths:
        return
    weight = round(min(1.0, rules.trust * rules.retelling * rumour.credit), 4)
    when, was_there = (start.when, True) if resident is None else (world.now, False)
    piece = Evidence(
        "word",
        start.origin or "",
        weight,
        when,
        fact.holds,
        start.mouths,
        overheard=was_there,
        resident=resident,
    )
    belief.know_own_life(world, person, fact)
    belief.weigh(world, person, fact, [piece])


def pick_up(world: World, person: str, rumour: Rumour, resident: int) -> None:
    if traced := civics.crowd(world).grapevine.route(rumour, resident):
        _hear(world, person, rumour, traced[1], resident)


def come_from_home(world: World, person: str, row: int) -> None:
    """A passer-by knows what their row has heard."""
    for rumour in list(world.state.town.rumours.values()):
        traced = civics.crowd(world).grapevine.route(rumour, row)
        if traced and not belief.evidence_for(world, person, rumour.fact):
            rows, start = traced
            _hear(world, person, rumour, start, rows[1] if len(rows) > 1 else None if start.teller else row)


def go_home(world: World, person: str, row: int) -> None:
    """A passer-by takes what they have heard back into the crowd."""
    for fact in news(world, person):
        grapevine = civics.crowd(world).grapevine
        *before, teller = belief.route(world, person, fact) or (None,)
        start = Start(teller, world.room_of(person), world.now, tuple(filter(None, before)))
        grapevine.pass_on(fact, start, credit_of(world, person, fact), row)


def circulate(world: World) -> None:
    """A waking round: residents retell, and people who are out and about mix with them."""
    if not civics.town(world).population:
        return
    rumours, rules = world.state.town.rumours, civics.rules(world)
    for rumour in list(rumours.values()):
        if rumour.tellers:
            civics.crowd(world).grapevine.advance(rumour)
    about = [
        each for each in world.story.people if civics.is_about(world, each) and not world.person(each).silent
    ]
    places = {
        person: district or ""
        for person in about
        if (district := civics.district_of(world, world.room_of(person))) or world.person(person).follows_town
    }
    chats = civics.crowd(world).grapevine.chats(list(places.values()), rules.encounters)
    for (person, place), heard in zip(places.items(), chats, strict=True):
        for rumour, resident in heard:
            if not belief.evidence_for(world, person, rumour.fact):
                pick_up(world, person, rumour, resident)
        _let_slip(world, person, place, rules.encounters)


def _let_slip(world: World, person: str, place: str, count: int) -> None:
    grapevine, dice = civics.crowd(world).grapevine, world.dice("town")
    urged = [each.fact.key for each in world.state.minds[person].beliefs.values() if each.urged]
    chance = civics.rules(world).indiscretion * 2 * (2 if urged else 1 - world.person(person).discretion)
    if dice.chance(chance) and (
        facts := [each for each in news(world, person) if suits(world, person, each)]
    ):
        facts = [each for each in facts if each.key in urged] or facts
        fact = dice.weighted(facts, [bearing.juice(world, each) for each in facts])
        grapevine.tell_gathering(
            fact, start_of(world, person, fact), credit_of(world, person, fact), place, count
        )


def suits(world: World, person: str, fact: Fact) -> bool:
    """Nobody spreads what hurts a side that they have settled on."""
    held = {question: opinions.alignment(world, person, question) for question in world.story.questions}
    return not any(
        abs(alignment) >= bearing.OUTSPOKEN and bearing.harm(world, fact, question, alignment) > 0
        for question, alignment in held.items()
    )


def deny_slander(world: World, person: str, question: str, sign: int, listeners: int) -> bool:
    """Someone in public denies the liveliest rumour that they have heard against their side."""
    district = civics.district_of(world, world.room_of(person))
    slanders = [
        rumour
        for rumour in world.state.town.rumours.values()
        if rumour.fact.holds and rumour.tellers and belief.held(world, person, rumour.fact)
        if bearing.harm(world, rumour.fact, question, sign) > 0
    ]
    if district is None or not slanders:
        return False
    denial = max(slanders, key=lambda rumour: rumour.tellers).fact.denied()
    start, credit = Start(person, world.room_of(person), world.now), civics.rules(world).partisan_denial
    civics.crowd(world).grapevine.tell_gathering(denial, start, credit, district, listeners)
    for other in world.company(person):
        if civics.is_about(world, other):
            belief.tell(world, person, other, denial, overheard=True)
    world.emit("town.agent.denies" + ".own" * (denial.who == person), person, fact=denial).interest = 0.9
    return True


@forgetting.retires()
def clear_the_crowd(world: World, claims: set[str]) -> None:
    for id, rumour in list(world.state.town.rumours.items()):
        if rumour.fact.claim in claims:
            civics.crowd(world).grapevine.drop(id)


@belief.reconsiders()
def weigh_belief(world: World, person: str, fact: Fact) -> None:
    """What someone comes to believe of a side's people moves them, less with each further scandal."""
    fact, most = asserted(fact), civics.rules(world).most_from_rumour
    for question in world.story.questions if person != PLAYER else ():
        worth = bearing.worth(world, fact, question, civics.cares(world, person))
        if not worth:
            continue
        weighed = civics.touch(world, person, question).weighed
        before = tanh(sum(weighed.values()) / most)
        best = belief.evidence_for(world, person, fact)
        is_in_the_air = best and (best.overheard or best.resident is not None)
        attention = civics.rules(world).overhearing if is_in_the_air else 1
        weighed[fact.key] = round(worth * attention * belief.confidence(world, person, fact), 4)
        change = most * (tanh(sum(weighed.values()) / most) - before)
        # What they started with, or heard before they were met, is already in their alignment.
        if world.state.society.opened and world.room_of(person):
            origin = next(iter(belief.route(world, person, fact)), None)
            opinions.persuade(world, person, question, change, Why("rumour", origin, fact=fact))


@hooks.answers("ask.source", "ask.why", order=-14)
def answer_source(world: World, heard: Heard) -> bool:
    """Common talk is traced back through the crowd."""
    person, asked = heard.listener, heard.move.question
    fact = (asked and asked.fact) or in_hand(world, person)
    best = belief.evidence_for(world, person, fact) if fact else None
    if not fact or not best or best.resident is None:
        return False
    rumour = world.state.town.rumours.get(rumour_id(fact))
    traced = civics.crowd(world).grapevine.route(rumour, best.resident) if rumour else None
    if not traced:
        world.say(person, "town.route.anyone")
        return True
    rows, start = traced
    block = civics.layout(world).block_of(best.resident)
    group, district = (wording.place(world, id) if id else None for id in (block.group, block.district))
    world.say(
        person,
        "town.route.met" if group and district else "town.route.anyone",
        group=group,
        district=district,
    )
    key = "lost" if not start.teller else "far" if len(rows) > FEW_MOUTHS else "near"
    origin, room = who(start.teller) if start.teller else None, where(start.room) if start.room else None
    world.say(person, f"town.route.{key}", origin=origin, room=room, mouths=len(rows))
    return True
