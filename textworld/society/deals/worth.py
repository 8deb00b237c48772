"""What each side of a bargain is worth to someone, in the story's money."""

from dataclasses import dataclass

from textworld.society.beliefs import belief, disclosure
from textworld.society.beliefs.claims import asserted, meaning
from textworld.society.beliefs.motives import priorities
from textworld.society.lives import moods
from textworld.society.town import bargains
from textworld.story.fields import PLAYER
from textworld.world import physical
from textworld.world.refs import Fact, who
from textworld.world.terms import Term
from textworld.world.world import World

THREATS = ("expose", "harm")
# In multiples of the fair price.
_SMALL_COSTS = {"meet": 0.3, "silence": 0.75, "errand": 0.75, "other": 1.0}
_KEEPSAKE, _TRIFLE, _RUIN, _BEATING = 2.0, 0.5, 5.0, 2.0


@dataclass(frozen=True)
class Impossible:
    """The key of the line that says why no price would do."""

    line: str


def _thing(term: Term) -> str | None:
    return term.subject.id if term.subject and term.subject.kind == "thing" else None


def _value_of_thing(world: World, person: str, thing: str) -> float:
    fair = world.story.rules.deals.fair_price
    is_theirs = physical.owner_of(world, thing) == person
    return physical.price_of(world, thing) or fair * (_KEEPSAKE if is_theirs else _TRIFLE)


def cost(world: World, person: str, term: Term) -> float | Impossible:
    """What someone would want for doing this."""
    rules = world.story.rules.deals
    if term.kind == "money":
        sum = term.amount or round(rules.fair_price)
        return 1.5 * sum if world.body(person).money >= sum else Impossible("deal.cannot.money")
    if term.kind == "thing":
        thing = _thing(term)
        if not thing or person not in (physical.bearer_of(world, thing), physical.seller_of(world, thing)):
            return Impossible("deal.cannot.thing")
        return _value_of_thing(world, person, thing)
    if term.kind == "tell":
        if not disclosure.has_to_tell(world, person, term.subject, term.fact):
            return Impossible("deal.cannot.tell")
        return rules.fair_price * rules.secret_cost * (0.5 + world.person(person).discretion)
    if term.kind == "back":
        if not term.side:
            return Impossible("deal.cannot.side")
        if (factor := bargains.price_factor(world, person, term.side)) is None:
            return Impossible("deal.cannot.back")
        return rules.fair_price * rules.backing_cost * factor * (0.3 + world.person(person).honesty)
    if term.kind == "other":
        return Impossible("deal.cannot.other")
    return rules.fair_price * _SMALL_COSTS.get(term.kind, 1.0)


def shame(world: World, person: str, term: Term) -> Fact | None:
    """The discreditable truth about someone that a threat names, or else any that the player has heard."""
    just_said = world.state.talk.fact
    known = [
        *([asserted(just_said)] if just_said else ()),
        *belief.convictions(world, PLAYER, about=who(person)),
    ]
    for fact in [term.fact] if term.fact else known:
        own = belief.held(world, person, fact)
        if not own or fact.who != person or not belief.believes(world, person, fact):
            continue
        if own.secret is not None or sum(meaning(world, person, fact).values()) < 0:
            return fact
    return None


def greed(world: World, person: str) -> float:
    """What a coin is worth to someone, where 1 is its worth to most."""
    return max(0.4, 0.75 + priorities(world, person).get(world.story.rules.deals.greed, 0.25))


def worth(world: World, person: str, term: Term | None) -> float:
    """What the player's side is worth to someone, or what they would give to be spared it."""
    fair = world.story.rules.deals.fair_price
    if term is None:
        return 0.0
    match term.kind:
        case "money":
            return (term.amount or 0) * greed(world, person)
        case "thing" if thing := _thing(term):
            return _value_of_thing(world, person, thing)
        case "expose" | "silence":
            return fair * _RUIN if shame(world, person, term) else 0.0
        case "harm":
            return fair * _BEATING if moods.mood(world, person).concern > 0.5 else 0.0
    return fair * _TRIFLE / 2


def goodwill(world: World, person: str) -> float:
    """What someone would do for the player for nothing. With a low regard, what they add to their price."""
    rules = world.story.rules
    return rules.deals.fair_price * 4 * (world.regard(person, PLAYER) - rules.talk.cold)
