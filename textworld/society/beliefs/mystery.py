"""Plays out the night before a whodunit, and leaves each suspect with what they saw and what they will say.

At the hour of the deed the innocent were in company and remember it, so the culprit is the one
suspect whom no witness places anywhere.
"""

from textworld.society import hooks
from textworld.society.beliefs.belief import learn, open_belief, tell, weigh
from textworld.society.beliefs.claims import past_time
from textworld.story.mystery import Mystery
from textworld.world.dice import Dice
from textworld.world.minds import Basis, Belief, Evidence
from textworld.world.refs import Fact
from textworld.world.world import World

NEVER = "false"


def _remember(world: World, witness: str, fact: Fact) -> Belief:
    assert fact.when is not None
    basis: Basis = "self" if fact.who == witness else "saw"
    weigh(world, witness, fact, [Evidence(basis, witness, 1.0, fact.when, fact.holds)])
    return open_belief(world, witness, fact)


def _pass_an_hour(world: World, places: dict[str, str], when: int, recall: float, dice: Dice) -> None:
    for witness, room in places.items():
        for other in places:
            if other == witness or (places[other] == room and dice.chance(recall)):
                _remember(world, witness, Fact("was_at", other, where=room, when=when))


def _in_company(people: list[str], rooms: list[str], spare: int) -> dict[str, str]:
    groups = max(1, min(len(rooms), (len(people) - spare) // 2))
    return {person: rooms[index % groups] for index, person in enumerate(people)}


def _make_up_alibi(world: World, liar: str, places: dict[str, str], story: str, when: int) -> Belief:
    """Those who really were in that room can give it the lie."""
    _remember(world, liar, Fact("was_at", liar, where=places[liar], when=when)).reveal = NEVER
    for other in places:
        if other != liar:
            # To say whom they saw would be to say where they were.
            world.state.minds[liar].beliefs.pop(
                Fact("was_at", other, where=places[liar], when=when).key, None
            )
    alibi = _remember(world, liar, Fact("was_at", liar, where=story, when=when, holds=False))
    alibi.professes = True
    return alibi


def _hour_of_the_deed(
    world: World, mystery: Mystery, culprit: str, innocents: list[str], dice: Dice
) -> Belief:
    when = past_time(world, mystery.time)
    rooms = dice.shuffled([room for room in mystery.rooms if room != mystery.scene] or mystery.rooms)
    places = _in_company(innocents, rooms, mystery.false_alibis) | {culprit: mystery.scene}
    _pass_an_hour(world, places, when, 1.0, dice)
    for witness in innocents:
        for other in places:
            if places[other] != places[witness]:
                _remember(
                    world, witness, Fact("was_at", other, where=places[witness], when=when, holds=False)
                )
    occupied = list(dict.fromkeys(places[each] for each in innocents))
    # Someone may lie only if those they were with are vouched for without them.
    for room in occupied[: mystery.false_alibis]:
        company = [each for each in innocents if places[each] == room]
        if len(company) > 2 and (elsewhere := [each for each in rooms if each != room]):
            _make_up_alibi(world, company[0], places, dice.choice(elsewhere), when)
    return _make_up_alibi(world, culprit, places, dice.choice(occupied), when)


@hooks.opens(order=-40)
def play_out_the_night(world: World) -> None:
    mystery = world.story.mystery
    if mystery is None:
        return
    dice = Dice.seeded(world.state.seed, "mystery")
    culprit, *innocents = dice.shuffled(list(dict.fromkeys(mystery.suspects)))
    world.state.vars[mystery.culprit] = culprit
    for hour in mystery.other_times:
        places = {person: dice.choice(mystery.rooms) for person in mystery.suspects}
        if hour != mystery.time:
            _pass_an_hour(world, places, past_time(world, hour), mystery.recall, dice)
    alibi = _hour_of_the_deed(world, mystery, culprit, innocents, dice)
    deed = Fact(mystery.claim, culprit)
    learn(world, culprit, deed, "self")
    guilt = open_belief(world, culprit, deed)
    guilt.reveal, guilt.professes, guilt.shielded_by = NEVER, False, alibi.fact.key
    scapegoat, *others = dice.shuffled(innocents)
    for hearer in others[: mystery.smears]:
        tell(world, culprit, hearer, Fact(mystery.claim, scapegoat))
