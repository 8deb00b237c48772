"""Beliefs: how they are come by, and how firmly they are held."""

from collections.abc import Callable, Iterable
from math import prod

from msgspec.structs import replace

from textworld.society.beliefs import record
from textworld.society.beliefs.claims import are_rivals, asserted, fits, meaning, subjects
from textworld.society.beliefs.regard import nudge, set_regard, tally
from textworld.society.beliefs.trust import credence
from textworld.society.hooks import Hook
from textworld.story.fields import PLAYER
from textworld.story.stock import stock
from textworld.world.minds import Basis, Belief, Evidence
from textworld.world.refs import Fact, Ref
from textworld.world.world import World

EVIDENCE_KEPT = 6

reconsiders: Hook[Callable[[World, str, Fact], None]] = Hook()
"""Runs when someone has had new evidence for this fact, keyed by its claim."""


def held(world: World, holder: str, fact: Fact) -> Belief | None:
    """What someone has heard or seen for and against a fact."""
    return world.state.minds[holder].beliefs.get(fact.key)


def grounds(belief: Belief | None, holds: bool) -> list[Evidence]:
    """The evidence on one side, strongest first."""
    pieces = [each for each in belief.evidence if each.holds == holds] if belief else []
    return sorted(pieces, key=lambda each: -each.weight)


def rivals(world: World, holder: str, fact: Fact) -> list[Belief]:
    if fact.when is None and not world.claim(fact.claim).sole:
        return []
    return [each for each in world.state.minds[holder].beliefs.values() if are_rivals(world, each.fact, fact)]


def _support(belief: Belief | None, holds: bool) -> float:
    return 1 - prod(1 - each.weight for each in belief.evidence if each.holds == holds) if belief else 0.0


def _net(support: float, against: float) -> float:
    """Dempster's rule: what is left for one side once the conflict between the two is set aside."""
    return support * (1 - against) / (1 - support * against) if support * against < 1 else 0.5


def confidence(world: World, holder: str, fact: Fact) -> float:
    """How sure someone is of a fact, or of a denial, from 0 to 1."""
    belief = held(world, holder, fact)
    others = (_net(_support(each, True), _support(each, False)) for each in rivals(world, holder, fact))
    support = _support(belief, True)
    against = 1 - (1 - _support(belief, False)) * prod(1 - other for other in others)
    return _net(support, against) if fact.holds else _net(against, support)


def believes(world: World, holder: str, fact: Fact) -> bool:
    sure = confidence(world, holder, fact)
    return sure >= world.story.rules.beliefs.believed and sure >= confidence(world, holder, fact.denied())


def view(world: World, holder: str, belief: Belief) -> Fact | None:
    """The side that someone has grounds for and believes, if either."""
    sides = (belief.fact, belief.fact.denied())
    return next(
        (side for side in sides if _support(belief, side.holds) and believes(world, holder, side)), None
    )


def convictions(
    world: World, holder: str, pattern: Fact | None = None, about: Ref | None = None
) -> list[Fact]:
    """What someone believes, surest first: all of it, or what fits a pattern or concerns a subject."""
    views = [
        view(world, holder, belief)
        for belief in world.state.minds[holder].beliefs.values()
        if (not pattern or fits(belief.fact, pattern))
        and (not about or about in subjects(world, belief.fact))
    ]
    return sorted(filter(None, views), key=lambda fact: -confidence(world, holder, fact))


def evidence_for(world: World, holder: str, fact: Fact) -> Evidence | None:
    """Someone's best reason to believe a fact."""
    return next(iter(grounds(held(world, holder, fact), fact.holds)), None)


def route(world: World, holder: str, fact: Fact) -> tuple[str, ...]:
    """The mouths through which it came to someone, first to last. Empty if they have it at first hand."""
    best = evidence_for(world, holder, fact)
    return best.route if best else ()


def open_belief(world: World, holder: str, fact: Fact) -> Belief:
    return world.state.minds[holder].beliefs.setdefault(fact.key, Belief(asserted(fact)))


def settle(world: World, holder: str, fact: Fact) -> None:
    """Brings someone's regard for those concerned into line with how sure they now are."""
    for belief in (open_belief(world, holder, fact), *rivals(world, holder, fact)):
        subject = belief.fact.who
        if not subject or holder in (subject, PLAYER):
            continue
        sure = round(confidence(world, holder, belief.fact), 4)
        if sure != belief.counted:
            parts, share = meaning(world, holder, belief.fact), world.story.rules.beliefs.claim_impact
            if belief.moved:
                set_regard(world, holder, subject, world.regard(holder, subject) - belief.moved)
            belief.moved = round(nudge(world, holder, subject, sum(parts.values()) * share * sure), 6)
            change = share * (sure - belief.counted)
            tally(world, holder, subject, {motive: impact * change for motive, impact in parts.items()})
            belief.counted = sure


def weigh(world: World, holder: str, fact: Fact, pieces: Iterable[Evidence]) -> bool:
    """Adds evidence, counting each origin once at its strongest. False if there was nothing new in it."""
    belief = open_belief(world, holder, fact)
    before, side = list(belief.evidence), view(world, holder, belief)
    for piece in pieces:
        same = [each for each in belief.evidence if each.origin == piece.origin]
        if all(each.weight < piece.weight for each in same if each.holds == piece.holds):
            # A source that has changed its story no longer stands behind the old one.
            direct = len(piece.route) <= 1
            stale = [
                each for each in same if each.holds == piece.holds or direct or each.route == piece.route
            ]
            belief.evidence = [*(each for each in belief.evidence if each not in stale), piece]
    belief.evidence = sorted(belief.evidence, key=lambda each: -each.weight)[:EVIDENCE_KEPT]
    if belief.evidence == before:
        return False
    if view(world, holder, belief) != side:
        belief.shared, belief.raised = [], False
    settle(world, holder, fact)
    world.explain(f"{holder} is {confidence(world, holder, belief.fact):.2f} sure of {fact.key}")
    for reconsider in reconsiders.matching(fact.claim):
        reconsider(world, holder, fact)
    return True


def learn(
    world: World, holder: str, fact: Fact, basis: Basis = "saw", weight: float = 1.0, thing: str | None = None
) -> bool:
    """Someone comes by a fact at first hand, or from a thing."""
    piece = Evidence("thing" if thing else basis, thing or holder, weight, world.now, fact.holds)
    return weigh(world, holder, fact, [piece])


def _passed_on(world: World, teller: str, fact: Fact) -> list[Evidence]:
    own = grounds(held(world, teller, fact), fact.holds)
    if own and teller == PLAYER:
        # Nobody can hear how sure the player really is.
        return [replace(own[0], weight=1.0)]
    return own or [Evidence("word", teller, 1.0, world.now, fact.holds)]


def source_named(world: World, teller: str, fact: Fact) -> str | None:
    """Who someone says they had it from, unless that was in confidence."""
    belief, best = held(world, teller, fact), evidence_for(world, teller, fact)
    return best.teller if belief and best and best.teller != belief.hushed_by else None


def know_own_life(world: World, hearer: str, fact: Fact) -> None:
    """People know their own lives: what they hear of themselves, and don't know already, is not so."""
    is_theirs = hearer == fact.who or (hearer == fact.whom and fact.claim in stock("firsthand")["claims"])
    if (
        is_theirs
        and hearer != PLAYER
        and not any(each.is_first_hand for each in open_belief(world, hearer, fact).evidence)
    ):
        learn(world, hearer, asserted(fact).denied(), "self")


def tell(
    world: World,
    teller: str,
    hearer: str,
    fact: Fact,
    *,
    overheard: bool = False,
    hedged: bool = False,
    cited: str | None = None,
    hushed: bool = False,
    garbled: Fact | None = None,
) -> bool:
    """One person says a fact, true or not, and another judges it, or what they take it for. True if it was news."""
    rules, taken = world.story.rules.beliefs, garbled or fact
    know_own_life(world, hearer, taken)
    most = credence(world, hearer, teller, taken) * (rules.discount**0.5 if hedged else 1)
    pieces = [
        replace(
            piece,
            weight=round(min(most, piece.weight) * (rules.retelling if piece.route else 1), 4),
            when=world.now,
            route=(*piece.route, teller),
            cited=cited,
            overheard=overheard,
            resident=None,
            hedged=hedged or piece.hedged,
        )
        for piece in _passed_on(world, teller, fact)
        if hearer not in piece.route
    ]
    record.telling(world, teller, hearer, fact, taken, [piece.route for piece in pieces])
    is_news = bool(pieces) and weigh(world, hearer, taken, pieces)
    if belief := held(world, hearer, taken):
        belief.hushed_by = teller if hushed else belief.hushed_by
        if view(world, hearer, belief) == taken:
            note_shared(belief, teller)
    if not overheard and (own := held(world, teller, fact)):
        note_shared(own, hearer)
    return is_news


def note_shared(belief: Belief, person: str) -> None:
    if person not in belief.shared:
        belief.shared.append(person)


def witness(world: World, witnesses: Iterable[str], fact: Fact) -> None:
    """Those who saw a deed, its doer included, know of it, and know that the others do."""
    present = list(witnesses)
    for person in present:
        learn(world, person, fact)
        open_belief(world, person, fact).shared = [other for other in present if other != person]


def withdraw(world: World, holder: str, fact: Fact, is_void: Callable[[Evidence], bool]) -> None:
    """Someone sets aside some of their grounds for a fact."""
    if belief := held(world, holder, fact):
        belief.evidence = [each for each in belief.evidence if each.holds != fact.holds or not is_void(each)]
        settle(world, holder, fact)
