"""One person's opinion: where it stands, what pulls on it, and how it is moved."""

from textworld.society.town import civics, record
from textworld.story.fields import PLAYER
from textworld.story.town import FERVENT
from textworld.world.refs import who
from textworld.world.town import Why
from textworld.world.world import World

TOWN = ""
"""The crowd, as one of the voices that someone listens to."""


def sign_of(value: float) -> int:
    return (value > 0) - (value < 0)


def alignment(world: World, person: str, question: str) -> int:
    if person == PLAYER:
        return world.state.town.allegiance.get(question, 0) * FERVENT
    if (row := civics.row_of(world, person)) is not None:
        return int(civics.crowd(world).residents(question)[row])
    return civics.stance(world, person, question).alignment


def voices(world: World, person: str) -> dict[str, int]:
    """Whom someone listens to, weightiest first."""
    weights = civics.ties(world, person)
    if (follows := world.person(person).follows_town) and civics.town(world).population:
        weights[TOWN] = follows
    return dict(sorted(weights.items(), key=lambda voice: -abs(voice[1])))


def pulls(world: World, person: str, question: str) -> dict[str, float]:
    """Each voice's part in the force on someone."""
    weights, own = voices(world, person), alignment(world, person, question)
    whole = sum(map(abs, weights.values()))

    def held(voice: str) -> float:
        if voice != TOWN:
            return alignment(world, voice, question)
        crowd = civics.crowd(world)
        return crowd.town_seen_by(person, question) if person in world.story.people else crowd.mean(question)

    return {voice: (weight * held(voice) - abs(weight) * own) / whole for voice, weight in weights.items()}


def seen(world: World, person: str, question: str) -> float:
    """The weighted mean alignment that someone sees. With no ties it is their own."""
    if (row := civics.row_of(world, person)) is not None:
        return civics.crowd(world).seen_by_resident(row, question)
    return alignment(world, person, question) + sum(pulls(world, person, question).values())


def cost_factor(world: World, person: str, question: str, sign: int) -> float:
    """What it costs to persuade or bribe someone towards a side, where 1 is the cost in a neutral circle."""
    return float((1 + civics.rules(world).circle_discount) ** (-sign * seen(world, person, question)))


def is_immovable(world: World, person: str) -> bool:
    if (row := civics.row_of(world, person)) is not None:
        return bool(civics.crowd(world).network.fixed[row])
    return person == PLAYER or civics.is_firm(world, person)


def sway(world: World, person: str, question: str, steps: int, why: Why) -> int:
    """Moves someone as far as the scale goes, and returns how far that was."""
    before = alignment(world, person, question)
    steps = max(-FERVENT, min(FERVENT, before + steps)) - before
    if not steps or person == PLAYER:
        return 0
    is_at_hand = person == world.partner and why.reason in ("rumour", "event")
    is_seen = is_at_hand or (why.by == PLAYER and why.reason != "rumour")
    if (row := civics.row_of(world, person)) is None:
        civics.touch(world, person, question).alignment += steps
        record.note(world, person, question, why, steps, is_seen)
    else:
        for _ in range(abs(steps)):
            record.note(
                world, None, question, why, civics.crowd(world).win(question, [row], sign_of(steps)), is_seen
            )
    world.emit("swayed", person, by=who(why.by) if why.by else None, question=question, steps=steps)
    return alignment(world, person, question) - before


def persuade(world: World, person: str, question: str, worth: float, why: Why) -> int:
    """Adds to someone's doubts, which turn into whole steps. No dice are rolled, so plans work."""
    if not worth or is_immovable(world, person):
        return 0
    stance = civics.touch(world, person, question)
    steps = int(stance.doubt + worth)
    stance.doubt = round(stance.doubt + worth - steps, 6)
    return sway(world, person, question, steps, why)


def disclose(world: World, person: str, question: str) -> int:
    """The player learns where someone stands."""
    known = civics.touch(world, person, question).known = alignment(world, person, question)
    return known
