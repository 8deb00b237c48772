"""Plays out the night before a whodunit, and leaves each suspect with what they saw and what they will say.

At the hour of the deed the innocent were in company and remember it, so once the innocent have given up
their false alibis, the culprit is the one suspect whom no witness places anywhere.
"""

from msgspec.structs import replace

from textworld.society import hooks
from textworld.society.beliefs.belief import held, learn, note_shared, open_belief, weigh
from textworld.society.beliefs.claims import past_time
from textworld.story.fields import PLAYER
from textworld.story.mystery import Mystery
from textworld.world.dice import Dice
from textworld.world.minds import Basis, Belief, Evidence
from textworld.world.refs import Fact
from textworld.world.world import World

NEVER = "false"
WHISPER_WEIGHT, MINUTES_BETWEEN_WHISPERS = 0.65, 40


def _remember(world: World, witness: str, fact: Fact) -> Belief:
    assert fact.when is not None
    basis: Basis = "self" if fact.who == witness else "saw"
    weigh(world, witness, fact, [Evidence(basis, witness, 1.0, fact.when, fact.holds)])
    return open_belief(world, witness, fact)


def alibi_of(world: World, person: str) -> Belief | None:
    """The false alibi with which someone began the day, whether or not they still stand by it."""
    lies = (fact for fact in world.state.society.night if fact.who == person and not fact.holds)
    return next((held(world, person, fact) for fact in lies), None)


def recall_company(world: World, witness: str, when: int) -> None:
    """Someone remembers who was with them at an hour, and who was not. Their companions can't have done it."""
    places = {each.who: each.where for each in world.state.society.night if each.when == when and each.holds}
    for other, room in places.items():
        here = places[witness]
        _remember(world, witness, Fact("was_at", other, where=here, when=when, holds=room == here))
        if world.story.mystery and room == here and other != witness:
            cleared = Fact(world.story.mystery.claim, other, holds=False)
            weigh(world, witness, cleared, [Evidence("saw", witness, 1.0, when, holds=False)])


def _pass_another_hour(world: World, mystery: Mystery, when: int, dice: Dice) -> None:
    places = {person: dice.choice(mystery.rooms) for person in mystery.suspects}
    for witness, room in places.items():
        world.state.society.night.append(Fact("was_at", witness, where=room, when=when))
        for other in places:
            if other == witness or (places[other] == room and dice.chance(mystery.recall)):
                memory = _remember(world, witness, Fact("was_at", other, where=room, when=when))
                # It is there to be asked for, but is too dull to offer as news.
                note_shared(memory, PLAYER)


def _make_up_alibi(world: World, liar: str, truth: str, story: str, when: int) -> Belief:
    """They keep no memory of their company meanwhile: to say whom they saw would be to say where they were."""
    _remember(world, liar, Fact("was_at", liar, where=truth, when=when)).reveal = NEVER
    alibi = _remember(world, liar, Fact("was_at", liar, where=story, when=when, holds=False))
    alibi.professes = True
    world.state.society.night.append(alibi.fact.denied())
    return alibi


def _whisper(world: World, fact: Fact, chain: list[str], since: int) -> None:
    """The first makes it up, and each of the rest believes it and tells the next."""
    for step, hearer in enumerate(chain[1:], 1):
        weight = round(WHISPER_WEIGHT * world.story.rules.beliefs.retelling**step, 4)
        when = min(world.now, since + step * MINUTES_BETWEEN_WHISPERS)
        weigh(world, hearer, fact, [Evidence("word", chain[0], weight, when, route=tuple(chain[:step]))])
        note_shared(open_belief(world, hearer, fact), chain[step - 1])


def _hour_of_the_deed(
    world: World, mystery: Mystery, culprit: str, innocents: list[str], dice: Dice
) -> Belief:
    when = past_time(world, mystery.time)
    rooms = dice.shuffled([room for room in mystery.rooms if room != mystery.scene] or mystery.rooms)
    spare = 0 if mystery.in_pairs else mystery.false_alibis
    occupied = rooms[: max(1, (len(innocents) - spare) // 2)]
    places = {person: occupied[index % len(occupied)] for index, person in enumerate(innocents)}
    world.state.society.night += [
        Fact("was_at", person, where=room, when=when)
        for person, room in (places | {culprit: mystery.scene}).items()
    ]
    liars = []
    for room in occupied[: mystery.false_alibis]:
        company = [each for each in innocents if places[each] == room]
        elsewhere = [each for each in rooms if each != room]
        if len(company) > (1 if mystery.in_pairs else 2) and elsewhere:
            liars.append(company[0])
            _make_up_alibi(world, company[0], room, dice.choice(elsewhere), when)
    for witness in innocents:
        if witness not in liars:
            recall_company(world, witness, when)
    alibi = _make_up_alibi(world, culprit, mystery.scene, dice.choice(occupied), when)
    open_belief(world, culprit, Fact("was_at", culprit, where=mystery.scene, when=when)).professes = False
    dupes = dice.shuffled([each for each in innocents if places[each] != alibi.fact.where])
    # Nobody repeats that the culprit was in the room where they themself claim to have been alone.
    dupes = [
        each for each in dupes if replace(alibi.fact, who=each, holds=False) not in world.state.society.night
    ]
    _whisper(world, alibi.fact, [culprit, *dupes[: mystery.retellings]], when)
    return alibi


@hooks.opens(order=-40)
def play_out_the_night(world: World) -> None:
    mystery = world.story.mystery
    if mystery is None:
        return
    dice = Dice.seeded(world.state.seed, "mystery")
    culprit, *innocents = dice.shuffled(list(dict.fromkeys(mystery.suspects)))
    world.state.vars[mystery.culprit] = culprit
    for hour in mystery.other_times:
        if hour != mystery.time:
            _pass_another_hour(world, mystery, past_time(world, hour), dice)
    alibi = _hour_of_the_deed(world, mystery, culprit, innocents, dice)
    deed = Fact(mystery.claim, culprit)
    learn(world, culprit, deed, "self")
    guilt = open_belief(world, culprit, deed)
    guilt.reveal, guilt.professes, guilt.shielded_by = NEVER, False, alibi.fact.key
    scapegoat, *others = dice.shuffled(innocents)
    rooms = {
        each.who: each.where
        for each in world.state.society.night
        if each.holds and each.when == alibi.fact.when
    }
    others = [each for each in others if rooms[each] != rooms[scapegoat]]
    length = 1 + mystery.retellings
    for start in range(0, mystery.smears * length, length):
        chain = [culprit, *others[start : start + length]]
        _whisper(world, Fact(mystery.claim, scapegoat), chain, past_time(world, mystery.time))
