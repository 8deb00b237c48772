"""Gossip reaches those who stand near it, the player among them."""

from textworld.society.beliefs import record
from textworld.society.beliefs.belief import believes, held, tell
from textworld.society.beliefs.claims import interest, slur
from textworld.society.beliefs.disclosure import slots_of, voice
from textworld.story.fields import PLAYER
from textworld.world import space
from textworld.world.refs import Fact, who
from textworld.world.world import World

CLEARLY_HEARD = 3.5
MOST_EAVESDROPPERS = 3
TURNS_BETWEEN_OVERHEARINGS, CAUGHT_KEPT = 3, 40
SCRAPS = "?"
# As background life: beneath what interrupts a conversation, and above idle business.
INTEREST = 0.88


def _reach_bystanders(world: World, teller: str, hearer: str, fact: Fact, source: str | None) -> None:
    """The discreet keep their voices down, and so does anyone with a secret or a confidence."""
    belief, dice = held(world, teller, fact), world.dice("eavesdropping")
    if belief and (belief.secret is not None or belief.hushed_by):
        return
    near = [
        each
        for each in world.company(teller)
        if each not in (hearer, PLAYER) and not world.body(each).asleep
        if space.distance(world, teller, each) <= CLEARLY_HEARD
    ]
    for each in sorted(near, key=lambda each: space.distance(world, teller, each))[:MOST_EAVESDROPPERS]:
        if dice.chance((1 - world.person(teller).discretion) * interest(world, each, fact)):
            world.explain(f"{each} overhears {teller}")
            tell(world, teller, each, fact, overheard=True, cited=source)


def _reaction(world: World, hearer: str, fact: Fact) -> str:
    if fact.who == hearer:
        return "own" if believes(world, hearer, fact) or not fact.holds else "denies"
    if not believes(world, hearer, fact):
        return "doubts"
    harm = slur(world, fact) if fact.holds and fact.who else 0
    return "bad" if harm > 0 else "good" if harm < 0 else "news"


def _reach_player(world: World, teller: str, hearer: str, fact: Fact) -> None:
    """All of it from nearby, and scraps from further off. A story that they have just caught is not told again."""
    society, turn = world.state.society, world.state.turn
    gap = space.distance(world, teller, PLAYER)
    is_too_soon = society.overheard is not None and turn - society.overheard < TURNS_BETWEEN_OVERHEARINGS
    mark = fact.key + "!" * (not fact.holds)
    is_whole = gap <= CLEARLY_HEARD
    is_known = mark + SCRAPS in society.caught or held(world, PLAYER, fact) or record.saying_of(world, fact)
    is_stale = mark in society.caught or (is_known and not is_whole)
    is_too_soon |= world.is_passing or (
        world.is_skipping and (society.overheard or 0) > world.state.scene.telling
    )
    is_caller = any(world.body(each).arrived > world.body(PLAYER).arrived for each in (teller, hearer))
    if (
        (world.is_skipping and is_caller)
        or is_too_soon
        or is_stale
        or gap > world.story.rules.attention.speech_range
    ):
        return
    society.overheard = turn
    society.caught = [*society.caught, mark if is_whole else mark + SCRAPS][-CAUGHT_KEPT:]
    if not is_whole:
        world.emit("gossip.fragments", teller, target=who(hearer), fact=fact).interest = INTEREST
        return
    # What is heard whole goes into the journal, so it must always be told.
    voice(world, teller, fact, hearer)
    if not world.person(hearer).silent:
        world.say(hearer, f"gossip.reply.{_reaction(world, hearer, fact)}", teller, **slots_of(fact))


def let_overhear(world: World, teller: str, hearer: str, fact: Fact, source: str | None) -> None:
    _reach_bystanders(world, teller, hearer, fact, source)
    if world.room_of(teller) == world.here and not world.body(PLAYER).asleep:
        _reach_player(world, teller, hearer, fact)
