"""Passers-by: rows of the network who are given a name and a body while the player is near."""

from typing import Any

from msgspec import structs

from textworld.society import hooks, pulse
from textworld.society.beliefs.generate import generate
from textworld.society.hooks import Heard
from textworld.society.town import civics, hearsay, wording
from textworld.story.extras import Extras
from textworld.story.fields import PLAYER
from textworld.world import space, traces
from textworld.world.events import Event
from textworld.world.town import Face
from textworld.world.world import World

CANDIDATES = 6
"""Of this many residents, the one with most news to tell is the one who stops."""
NEWCOMERS_BETWEEN_SWEEPS = 12
FEWEST_TURNS_STAYED = 20


def _on_stage(world: World) -> list[str]:
    return [person for person in world.state.town.faces if world.room_of(person)]


def _has_met(world: World, person: str) -> bool:
    return world.state.town.faces[person].met or world.has_met(person)


def _is_detained(world: World, person: str) -> bool:
    life = world.state.lives[person]
    return person == world.partner or bool(life.leader) or any(each.source != "own" for each in life.agenda)


def _leave(world: World, person: str) -> None:
    face = world.state.town.faces[person]
    hearsay.go_home(world, person, face.row)
    if world.room_of(person) == world.here and (not world.is_skipping or _has_met(world, person)):
        world.emit("town.passer.leaves", person).interest = 1.0 if _has_met(world, person) else 0.6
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


def _drop_acquaintance(world: World, strangers: set[str]) -> None:
    """Clears the marks that strangers leave merely by having been about."""
    state = world.state
    tables: list[dict[str, Any]] = [state.knowledge.people, *state.town.stances.values()]
    for other in state.bodies:
        mind, life = state.minds[other], state.lives[other]
        tables += [mind.regard, mind.tally, life.bonds]
        life.focus = None if life.focus and life.focus.id in strangers else life.focus
        state.sightings[other] = [each for each in state.sightings[other] if each.person not in strangers]
        for news in filter(None, (*mind.beliefs.values(), mind.impression)):
            news.shared = [each for each in news.shared if each not in strangers]
    for table in tables:
        for stranger in strangers & table.keys():
            del table[stranger]


def _let_strangers_go(world: World) -> None:
    """Those whom the player never spoke to lose their names, unless a story leads back through them."""
    town = world.state.town
    strangers = [
        person
        for person in sorted(town.faces)
        if not (world.room_of(person) or _has_met(world, person) or world.knows_name(person))
    ]
    _drop_acquaintance(world, set(strangers))
    for person in traces.untraced(world, strangers):
        world.remove_person(person)
        del town.faces[person]
    town.newcomers = 0


def _name(world: World, row: int) -> str:
    person, block = f"resident_{row}", civics.layout(world).block_of(row)
    group = civics.layout(world).groups[block.group]
    # Two coopers at once would be hard to tell apart.
    present = {label for other in _on_stage(world) for label in world.person(other).labels}
    trades = tuple(trade for trade in group.trades if trade not in present) or group.trades
    batch = Extras(faction=group.faction, trades=trades, motives=civics.group_motives(world, block.group))
    made = generate(
        world, f"resident {row}", batch, group=block.group or None, district=block.district or None
    )
    world.state.town.faces[person] = Face(row)
    pulse.bring_on(world, person, structs.replace(made, labels=(*made.labels, *wording.words("passer"))))
    return person


def _who_comes(world: World, district: str) -> str | None:
    town, rules, dice = world.state.town, civics.rules(world), world.dice("passers")
    town.newcomers += 1
    if town.newcomers >= NEWCOMERS_BETWEEN_SWEEPS:
        _let_strangers_go(world)
    named = [
        person
        for person in sorted(town.faces)
        if not world.room_of(person) and world.person(person).district == district
        if world.now - town.faces[person].until >= _stay(world)
    ]
    if (familiar := [each for each in named if _has_met(world, each)]) and dice.chance(rules.familiar):
        return dice.choice(familiar)
    has_own = any(world.person(person).district == district for person in town.faces)
    if len(town.faces) >= rules.most_faces and has_own:
        return dice.choice(named) if named else None
    row = _stranger(world, district)
    return None if row is None else _name(world, row)


def _stay(world: World) -> int:
    """In minutes. Where turns are long, they stay longer, so that the room is not all comings and goings."""
    return max(civics.rules(world).linger, FEWEST_TURNS_STAYED * world.story.turn_minutes)


def _come(world: World, district: str, is_announced: bool) -> None:
    faces, person = world.state.town.faces, _who_comes(world, district)
    if person is None:
        return
    hearsay.come_from_home(world, person, faces[person].row)
    faces[person].until = world.now + round(_stay(world) * world.dice("passers").uniform(0.5, 1.5))
    space.enter(world, person, world.here)
    world.state.lives[person].post = world.here
    if is_announced:
        is_familiar = _has_met(world, person)
        world.emit(f"town.passer.{'returns' if is_familiar else 'arrives'}", person).interest = 0.7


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
    if not world.is_skipping and world.now - world.body(PLAYER).arrived > world.story.turn_minutes:
        _fill(world, is_announced=True)
