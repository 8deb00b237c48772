"""Passers-by: rows of the network who are given a name and a body while the player is near."""

from typing import Any

from msgspec import structs

from textworld.society import hooks, pulse
from textworld.society.beliefs.generate import generate
from textworld.society.hooks import Heard
from textworld.society.town import civics, hearsay, wording
from textworld.story.extras import Extras
from textworld.story.fields import PLAYER
from textworld.world import space
from textworld.world.events import Event
from textworld.world.refs import who
from textworld.world.town import Face
from textworld.world.world import World

CANDIDATES = 6
"""Of this many residents, the one with most news to tell is the one who stops."""


def _on_stage(world: World) -> list[str]:
    return [person for person in world.state.town.faces if world.room_of(person)]


def _has_met(world: World, person: str) -> bool:
    return world.state.town.faces[person].met


def _is_detained(world: World, person: str) -> bool:
    life = world.state.lives[person]
    return person == world.partner or bool(life.leader) or any(each.source != "own" for each in life.agenda)


def _leave(world: World, person: str) -> None:
    face = world.state.town.faces[person]
    hearsay.go_home(world, person, face.row)
    if world.room_of(person) == world.here:
        world.emit("town.passer.leaves", person).interest = 1.0 if _has_met(world, person) else 0.3
    world.move(person, None)
    face.until = world.now


def _stranger(world: World, district: str) -> int | None:
    """The row of someone in the district whom the player has not met."""
    blocks, dice = civics.layout(world).of(district), world.dice("passers")
    taken = {face.row for face in world.state.town.faces.values()}
    drawn = [dice.weighted(blocks, [block.size for block in blocks]) for _ in range(CANDIDATES)]
    rows = [row for block in drawn if (row := block.start + dice.bits() % block.size) not in taken]
    lively = [rumour.fact for rumour in world.state.town.rumours.values() if rumour.tellers]
    knowing = [civics.crowd(world).grapevine.knowing(fact) for fact in lively]
    return max(rows, key=lambda row: sum(int(knows[row]) for knows in knowing), default=None)


def _free_id(world: World) -> str | None:
    """A new id or, once there are enough, that of whoever will be least missed."""
    faces = world.state.town.faces
    if len(faces) < civics.rules(world).most_faces:
        ids = (f"resident_{number}" for number in range(1, len(world.state.bodies) + 2))
        return next(id for id in ids if id not in world.state.bodies)
    quoted = {person for each in world.state.society.testimony for person in (each.teller, each.hearer)}
    spare = [person for person in faces if not world.room_of(person) and not world.carrying(person)]
    least = min(spare, key=lambda id: (_has_met(world, id), id in quoted, faces[id].until), default=None)
    if least:
        _forget(world, least)
    return least


def _forget(world: World, person: str) -> None:
    """Clears what would otherwise attach to the next resident to be given this id."""
    state = world.state
    tables: list[dict[str, Any]] = [state.knowledge.names, state.knowledge.people]
    for other in state.bodies:
        tables += [state.minds[other].regard, state.minds[other].tally, state.lives[other].bonds]
        state.sightings[other] = [each for each in state.sightings[other] if each.person != person]
        for belief in state.minds[other].beliefs.values():
            belief.shared = [each for each in belief.shared if each != person]
    tables += [state.society.gauged, state.town.ears, state.town.objections, *state.town.stances.values()]
    for table in tables:
        table.pop(person, None)
    state.talk.subjects = [each for each in state.talk.subjects if each != who(person)]


def _name(world: World, person: str, row: int) -> None:
    block = civics.layout(world).block_of(row)
    group = civics.layout(world).groups[block.group]
    batch = Extras(
        faction=group.faction, trades=group.trades, motives=civics.group_motives(world, block.group)
    )
    made = generate(
        world, f"resident {row}", batch, group=block.group or None, district=block.district or None
    )
    world.state.town.faces[person] = Face(row)
    pulse.bring_on(world, person, structs.replace(made, labels=(*made.labels, *wording.words("passer"))))


def _come(world: World, district: str, is_announced: bool) -> None:
    faces, rules, dice = world.state.town.faces, civics.rules(world), world.dice("passers")
    familiar = [
        person
        for person in sorted(faces)
        if not world.room_of(person) and _has_met(world, person) and world.person(person).district == district
        if world.now - faces[person].until >= rules.linger
    ]
    if familiar and dice.chance(rules.familiar):
        person = dice.choice(familiar)
    elif (row := _stranger(world, district)) is not None and (person := _free_id(world) or ""):
        _name(world, person, row)
    else:
        return
    hearsay.come_from_home(world, person, faces[person].row)
    faces[person].until = world.now + round(rules.linger * dice.uniform(0.5, 1.5))
    space.enter(world, person, world.here)
    world.state.lives[person].post = world.here
    if is_announced:
        world.emit("town.passer.arrives", person).interest = 0.5


def _fill(world: World, is_announced: bool) -> None:
    """Someone new stops only when there is room, and while the player watches, one at a time."""
    district = civics.district_of(world, world.here)
    present = sum(world.room_of(person) == world.here for person in world.state.town.faces)
    wanted = min(civics.rules(world).passers_by, civics.gathered(world, world.here)) - present
    for _ in range(min(wanted, 1) if is_announced and present else wanted):
        _come(world, district or "", is_announced)


@hooks.hears()
def remember_the_player(world: World, heard: Heard) -> None:
    if heard.is_addressed and (face := world.state.town.faces.get(heard.listener)):
        face.met = True


@hooks.opens(order=50)
def people_the_first_room(world: World) -> None:
    _fill(world, is_announced=False)


@hooks.observes("looked", order=-10)
def people_the_room(world: World, event: Event) -> None:
    if event.actor == PLAYER:
        _fill(world, is_announced=False)


@hooks.ticks(order=10)
def come_and_go(world: World, turns: int) -> None:
    faces = world.state.town.faces
    for person in _on_stage(world):
        is_due = faces[person].until <= world.now or not civics.is_waking(world)
        if is_due and not _is_detained(world, person):
            _leave(world, person)
    # Nobody is made up just to be missed, while the player sleeps, waits for hours or passes through.
    if turns == 1 and world.now - world.body(PLAYER).arrived > world.story.turn_minutes:
        _fill(world, is_announced=True)
