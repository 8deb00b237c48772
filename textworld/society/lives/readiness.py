"""How ready someone is to run an errand: regard, motive, mood and the trouble of it."""

from textworld.language.errands import Order
from textworld.society.beliefs.motives import impacts, priorities
from textworld.society.lives import bonds, moods
from textworld.society.lives.errand_plans import Plan
from textworld.story.fields import PLAYER
from textworld.story.speech import Tone
from textworld.world.refs import who
from textworld.world.world import World

GOODWILL = 0.3
TONES = {"polite": 0.12, "rude": -0.35}
COST_OF_A_ROOM = 0.025
COST_OF_EACH_FAVOUR = 0.07
COST_OF_LEAVING_WORK = 0.15
FAVOURS_REMEMBERED_TURNS = 60
PAYMENT = 1.5


def _motive(world: World, person: str, text: str, orders: list[Order]) -> dict[str, float]:
    """What the errand itself means to someone: whom it helps or harms, and what it appeals to."""
    weights, words = priorities(world, person), f" {text.lower()} "
    appeals = (
        motive
        for motive in world.story.motives
        if any(f" {word}" in words for word in (motive, *world.story.motive_words.get(motive, ())))
    )
    parts = {"motive": sum(weights.get(motive, 0.0) for motive in appeals), "enemy": 0.0, "loyalty": 0.0}
    for order in orders:
        if order.person and order.person.id not in (PLAYER, person):
            parts["enemy"] += min(0.0, bonds.affection(world, person, order.person))
        fact = order.message.fact if order.message and order.kind == "tell" else None
        if fact and fact.who and fact.holds:
            claim = (order.message and order.message.rumour) or world.claim(fact.claim)
            impact = sum(impacts(world, person, claim.motives).values()) + claim.repute
            is_close = fact.who == person or fact.who in world.person(person).kin
            is_close |= world.person(person).ties.get(fact.who, 0) > 0
            fondness = 1.0 if is_close else bonds.affection(world, person, who(fact.who))
            parts["loyalty"] += 3 * impact * fondness
    return parts


def _circumstances(world: World, person: str, planned: Plan, tone: Tone) -> dict[str, float]:
    life, feeling = world.state.lives[person], moods.mood(world, person)
    since = world.now - FAVOURS_REMEMBERED_TURNS * world.story.turn_minutes
    favours = sum(each.request.id.startswith("errand") and each.time > since for each in life.record)
    is_far = planned.rooms or planned.leader
    return {
        "dislike": bonds.affection(world, person, who(PLAYER)),
        "nature": world.person(person).temperament.obliging,
        "manners": TONES.get(tone, 0.0),
        "happiness": 0.6 * (feeling.happiness - 0.6),
        "energy": min(0.0, feeling.energy - 0.35),
        "concern": min(0.0, 0.55 - feeling.concern),
        "far": -COST_OF_A_ROOM * planned.rooms,
        "again": -COST_OF_EACH_FAVOUR * favours * (life.leader != PLAYER),
        "busy": -COST_OF_LEAVING_WORK * bool(life.doing and is_far),
    }


def pulls(
    world: World, person: str, text: str, orders: list[Order], planned: Plan, tone: Tone, is_paid: bool
) -> dict[str, float]:
    """The pulls for and against, each under the name of the refusal that it would give."""
    given = {"goodwill": GOODWILL, "payment": PAYMENT * is_paid}
    return given | _circumstances(world, person, planned, tone) | _motive(world, person, text, orders)
