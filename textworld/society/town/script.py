"""The conditions and effects by which a story reads and moves opinion."""

from typing import Annotated

from textworld.society.town import bargains, civics, opinions, record, rounds
from textworld.story.fields import ClaimId, PersonId, refers
from textworld.story.town import GroupId, SideId, TownEvent
from textworld.world.bounds import clamp
from textworld.world.refs import Fact
from textworld.world.script import condition, effect
from textworld.world.town import Start, Why
from textworld.world.world import World

PlaceId = Annotated[str, refers("group", "district")]
SourceId = Annotated[str, refers("source", "person")]
EventId = Annotated[str, refers("town_event")]
ResourceId = Annotated[str, refers("resource")]
HEAVIEST_TIE = 100


@condition
def leans(world: World, person: PersonId, side: SideId) -> int:
    """How far someone is for a side, from -3 to 3."""
    question, sign = civics.side(world, side)
    return sign * opinions.alignment(world, person, question)


@condition
def circle(world: World, person: PersonId, side: SideId) -> float:
    """How far those whom someone listens to are for a side, from -3 to 3."""
    question, sign = civics.side(world, side)
    return sign * opinions.seen(world, person, question)


@condition
def support(world: World, side: SideId, place: PlaceId = "") -> float:
    """How far the town, or one group or district, is for a side: its mean alignment, from -3 to 3."""
    question, sign = civics.side(world, side)
    return sign * civics.crowd(world).mean(question, place)


@condition
def backing(world: World, side: SideId, place: PlaceId = "") -> float:
    """A side's share of the residents who have made up their minds, in the town or one part of it."""
    question, sign = civics.side(world, side)
    ours, theirs = (civics.crowd(world).supporters(question, way, place) for way in (sign, -sign))
    return ours / (ours + theirs) if ours + theirs else 0.5


@condition
def tie(world: World, person: PersonId, other: PersonId) -> int:
    """How much someone now values another's word. Contempt is negative."""
    return civics.ties(world, person).get(other, 0)


@condition
def trusted(world: World, source: SourceId) -> float:
    """How far a news source, or someone with `reach`, is believed: 1 at first, and from 0 to 2."""
    return min(civics.trust(world, each) for each in _sources(world, source) or [source])


@condition
def rumour_reach(world: World, claim: ClaimId, who: PersonId | None = None) -> int:
    """How many residents have heard a claim, about this person or about whomever it is most told of."""
    rumours = world.state.town.rumours.values()
    told = (each for each in rumours if each.fact.claim == claim and each.fact.holds)
    return max((each.heard for each in told if who in (None, each.fact.who)), default=0)


@condition
def resource(world: World, id: ResourceId) -> float:
    """How much of a resource its side has gathered and not spent."""
    return world.state.town.resources.get(id, 0)


@condition
def came_to_pass(world: World, event: EventId) -> bool:
    """One of the town's events has come."""
    return event in world.state.town.events


@condition
def priced(world: World, base: float, side: SideId) -> int:
    """A price to a backer of a side: lower where the player is among its supporters, and higher elsewhere."""
    district = civics.district_of(world, world.here) or ""
    return round(base * bargains.partisan_factor(world, *civics.side(world, side), district))


@condition
def bribe(world: World, person: PersonId, side: SideId, base: float) -> int:
    """What it takes to buy someone for a side: the less, the more their circle leans that way."""
    return round(base * opinions.cost_factor(world, person, *civics.side(world, side)))


def _why(cause: str) -> Why:
    return Why("event", event=cause) if cause else Why("story")


@effect
def sway(world: World, person: PersonId, side: SideId, steps: float = 1, cause: str = "") -> None:
    """Moves someone some steps towards a side, even if they hold firm. Reports give the cause: 'the ransom'."""
    question, sign = civics.side(world, side)
    opinions.sway(world, person, question, sign * round(steps), _why(cause))


@effect
def push(world: World, side: SideId, share: float, place: PlaceId = "") -> None:
    """Moves a share of the town, or of one group or district, a step towards a side."""
    sweep(world, side, share, "", place)


@effect
def sweep(world: World, side: SideId, share: float, cause: str, place: PlaceId = "") -> None:
    """The same as `push`, with a cause for reports to give: 'the flood'."""
    question, sign = civics.side(world, side)
    is_group = place in civics.town(world).groups
    groups, districts = ((place,), ()) if is_group else ((), (place,) * bool(place))
    event = TownEvent(name="", share=min(abs(share), 1), groups=groups, districts=districts)
    steps = civics.crowd(world).push(event, question, sign if share > 0 else -sign)
    record.note(world, None, question, _why(cause), steps, seen=True)


@effect
def set_off(world: World, event: EventId) -> None:
    """Brings one of the town's events about, or about again. It pushes from the next round."""
    rounds.begin(world, event)


@effect
def set_tie(world: World, person: PersonId, other: PersonId, weight: float) -> None:
    """Sets how much someone values another's word, before regard is reckoned in. Zero cuts the tie."""
    world.state.town.ties.setdefault(person, {})[other] = max(-HEAVIEST_TIE, min(HEAVIEST_TIE, round(weight)))


@effect
def hold_firm(world: World, person: PersonId, firm: bool = True) -> None:
    """Stops someone's opinions from moving or, with `false`, lets them move."""
    world.state.town.firm[person] = bool(firm)


@effect
def cut_ties(world: World, group: GroupId) -> None:
    """A group stops listening to outsiders."""
    world.state.town.cuts = sorted({*world.state.town.cuts, group})


@effect
def mend_ties(world: World, group: GroupId) -> None:
    """A group listens to outsiders again."""
    world.state.town.cuts = [each for each in world.state.town.cuts if each != group]


def _sources(world: World, source: str) -> list[str]:
    return [source] if source in civics.town(world).sources else civics.voice_of(world, source)


@effect
def discredit(world: World, source: SourceId, share: float = 1) -> None:
    """A news source, or someone with `reach`, loses all or a share of its audience's trust."""
    for each in _sources(world, source):
        world.state.town.trust[each] = civics.trust(world, each) * (1 - clamp(share))


@effect
def spread(
    world: World, claim: ClaimId, who: PersonId, residents: float, teller: PersonId | None = None
) -> None:
    """Lets some residents hear a claim about someone: from a teller, in their district, or from nowhere."""
    room = world.room_of(teller) if teller else None
    start, place = Start(teller, room, world.now), civics.district_of(world, room) or ""
    civics.crowd(world).grapevine.tell_gathering(
        Fact(claim, who), start, 1.0, place, max(0, round(residents))
    )


@effect
def spend(world: World, id: ResourceId, amount: float) -> None:
    """Uses up some of a resource, as far as there is any."""
    world.state.town.resources[id] = max(0, resource(world, id) - amount)


@effect
def side_with(world: World, side: SideId) -> None:
    """Puts the player on a side."""
    question, sign = civics.side(world, side)
    world.state.town.allegiance[question] = sign
