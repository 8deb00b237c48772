"""What opinion does to prices, of goods and of support."""

from textworld.language.intent import Argument
from textworld.society.town import civics, opinions
from textworld.story.fields import PLAYER
from textworld.world.town import Why
from textworld.world.world import World


def price_factor(world: World, person: str, side: Argument) -> float | None:
    """What someone's backing costs, where 1 is its cost in a neutral circle. None if it can't be had."""
    if (
        opinions.is_immovable(world, person)
        and opinions.alignment(world, person, side.question) * side.side <= 0
    ):
        return None
    return opinions.cost_factor(world, person, side.question, side.side)


def back(world: World, person: str, side: Argument, by: str = PLAYER) -> None:
    """Someone has agreed to back a side. They move a step at least, and end up on it."""
    question, sign = side.question, side.side
    steps = max(1, 1 - sign * opinions.alignment(world, person, question))
    opinions.sway(world, person, question, sign * steps, Why("deal", by))
    if by == PLAYER:
        civics.touch(world, person, question).lobbied = sign
        opinions.disclose(world, person, question)


def partisan_factor(world: World, question: str, sign: int, district: str) -> float:
    """What goods cost a backer of a side in a district, where 1 is the cost to anyone else."""
    leaning = sign * civics.crowd(world).mean(question, district)
    return float((1 + civics.rules(world).price_swing) ** -leaning)


def set_prices(world: World) -> None:
    state = world.state.town
    state.prices = {}
    for id, district in civics.town(world).districts.items():
        for question, sign in state.allegiance.items():
            factor = partisan_factor(world, question, sign, id) if question in world.story.questions else 1
            state.prices |= {room: round(state.prices.get(room, 1) * factor, 2) for room in district.rooms}
