"""Taking an opportunity: going up to it, doing it, and being answered or rebuffed."""

from collections.abc import Iterator
from contextlib import contextmanager

from textworld.actions.perform import perform
from textworld.language.command import Command
from textworld.society.beliefs.belief import witness
from textworld.society.lives import agenda, bonds, moods, offers, outings
from textworld.society.lives.choosing import Choice, scope
from textworld.society.talk.manner import engage
from textworld.story.fields import PLAYER, several
from textworld.story.life import MoodChange, Opportunity
from textworld.world import space
from textworld.world.dice import Dice
from textworld.world.events import Prose
from textworld.world.refs import Fact, Ref, who
from textworld.world.script import apply, holds
from textworld.world.world import World

RECENT_KEPT = 5
# Two shocks could otherwise answer each other for ever.
LONGEST_EXCHANGE = 4
REBUFF_STING = -0.15


@contextmanager
def beat(world: World, interest: float) -> Iterator[None]:
    """Marks all that happens within as one piece of background life, to be told whole or not at all."""
    first = len(world.untold)
    yield
    # Narration tells one beat from the next by its interest, so each is made a little different.
    own = 1.0 if interest >= 1 else max(0.0, interest - world.dice("interest").random() / 100)
    for event in world.untold[first:]:
        event.interest = own


def spot_of(world: World, room: str, thing: str) -> tuple[float, float]:
    """Things have no position, so each is given a place of its own to be used from."""
    (width, depth), dice = world.story.rooms[room].size, Dice.seeded(room, thing)
    reach = world.story.rules.attention.speech_range / 3
    x, y = (length / 2 + dice.uniform(-1, 1) * min(reach, length / 3) for length in (width, depth))
    return x, y


def _go_up_to(world: World, person: str, offerer: Ref) -> None:
    body = world.body(person)
    if offerer.id == body.seat or (
        offerer.kind == "person" and bonds.are_together(world, person, offerer.id)
    ):
        return
    if body.posture != "standing":
        perform(world, person, Command("stand"))
    if offerer.kind == "person":
        space.approach(world, person, offerer.id)
        if offerer.id != PLAYER:
            world.emit("joined", person, target=offerer)
    elif body.room:
        space.stand_at(world, person, spot_of(world, body.room, offerer.id))


def _stir(world: World, person: str, change: MoodChange, cause: Ref) -> None:
    if change != MoodChange():
        moods.shift(world, person, change.energy, change.happiness, change.concern, cause)


def _do(world: World, person: str, id: str, each: Opportunity, offerer: Ref) -> bool:
    slots, first = scope(person, offerer), len(world.untold)
    is_another = offerer.kind == "person" and offerer.id != person
    if each.action:
        objects = (offerer,) if is_another or offerer.kind == "thing" else ()
        if not perform(world, person, Command(each.action, objects)).done:
            return False
        if each.text:
            # People still witness the action itself; only its telling is replaced.
            del world.untold[first:]
    if each.text:
        doing = world.state.lives[person].doing
        world.emit(f"did.{id}", person, target=offerer, doing=doing and Prose(doing)).wordings = each.text
    if each.says and not world.person(person).silent:
        world.say(person, Prose(each.says, slots), to=offerer.id if is_another else None)
    _stir(world, person, each.mood, offerer)
    if is_another:
        _stir(world, offerer.id, each.stirs, who(person))
    apply(world, each.do, slots)
    return True


def _respond(world: World, person: str, provoker: str, to: Opportunity, depth: int) -> None:
    """Someone answers a shock, with whichever of its responses best suits how they feel."""
    shock, dice = to.shock, world.dice("autonomy")
    if shock is None or depth >= LONGEST_EXCHANGE:
        return
    is_own_master = person == PLAYER or world.state.lives[person].suspended
    if shock.urgency < 1 and (is_own_master or not dice.chance(shock.urgency)):
        return
    table, fondness = offers.opportunities(world), bonds.affection(world, person, who(provoker))
    feeling, is_silent = moods.mood(world, person), world.person(person).silent
    suited = [
        id
        for id in several(shock.response)
        if (table[id].text or not is_silent) and holds(world, table[id].when, scope(person, who(provoker)))
    ]
    weights = [
        table[id].weight
        * max(0.05, 1 + sum(moods.desires(table[id].curves, feeling)))
        / (0.2 + abs(table[id].intimacy - fondness))
        for id in suited
    ]
    if suited:
        id = dice.weighted(suited, weights)
        world.state.lives[person].acted = world.state.turn
        agenda.note(world, person, f"{id}, in answer to a shock from {provoker} of urgency {shock.urgency:g}")
        _carry_out(world, person, Choice(id, table[id], who(provoker)), depth + 1)


def _converse(world: World, person: str) -> None:
    engage(world, person)
    space.face(world, PLAYER, person)


def _carry_out(world: World, person: str, choice: Choice, depth: int = 0) -> None:
    each, offerer = choice.opportunity, choice.offerer
    other = offerer.id if offerer.kind == "person" and offerer.id != person else None
    if each.close and person != PLAYER:
        _go_up_to(world, person, offerer)
    if other and person != PLAYER:
        space.face(world, person, other)
    if world.room_of(person) == world.here:
        world.state.scene.taken[choice.id] = world.state.turn
    if other and other != PLAYER and not depth and bonds.is_too_intimate(world, person, other, each.intimacy):
        world.emit("rebuffed", person, target=offerer).wordings = each.rebuffed or None
        moods.shift(world, person, happiness=REBUFF_STING, cause=offerer)
        bonds.feel(world, person, offerer, each.intimacy, rebuffed=True)
        return
    if not _do(world, person, choice.id, each, offerer):
        return
    if person != PLAYER and (other or (offerer.kind == "thing" and each.intimacy)):
        if (
            other
            and each.intimacy <= bonds.HOSTILE
            and other != PLAYER
            and bonds.quarrel(world, person, other) is None
        ):
            onlookers = sorted({person, other, *offers.noticed(world, person)})
            witness(world, onlookers, Fact("quarrel", person, other))
        bonds.feel(world, person, offerer, each.intimacy)
    if other and other in world.company(person):
        _respond(world, other, person, each, depth)
    if each.leaves and person != PLAYER and not agenda.pending(world, person, "outing"):
        outings.step_out(world, person)
    if each.converses and world.room_of(person) == world.here:
        _converse(world, person)


def take(world: World, person: str, choice: Choice) -> None:
    life, rules = world.state.lives[person], world.story.rules.life
    life.boredom = round(min(1.0, life.boredom + rules.boredom), 4) if choice.offerer == life.focus else 0.0
    life.focus, life.acted = choice.offerer, world.state.turn
    life.recent = [*life.recent, choice.id][-RECENT_KEPT:]
    if choice.reasons:
        agenda.note(world, person, *choice.reasons)
    each = choice.opportunity
    involves_player = each.converses or (each.shock and choice.offerer.id == PLAYER)
    with beat(world, 1.0 if involves_player or each.leaves else each.interest):
        _carry_out(world, person, choice)
