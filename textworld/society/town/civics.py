"""Plain questions about the town, which need no arrays, and the one way in to those that do."""

from typing import TYPE_CHECKING

from textworld.society.beliefs.motives import priorities
from textworld.society.town.layout import Layout
from textworld.story import town as tables
from textworld.story.fields import PLAYER, minutes
from textworld.story.town import Town
from textworld.story.town_rules import TownRules
from textworld.world.town import Stance
from textworld.world.world import World

if TYPE_CHECKING:
    from textworld.society.town.crowd import Crowd

_NO_TOWN = Town()
SLIGHTEST_TIE = 2
"""Regard acts on a weaker tie, or on none, as it would on one of this weight."""


def town(world: World) -> Town:
    return world.story.town or _NO_TOWN


def rules(world: World) -> TownRules:
    return world.story.rules.town


def _layout(world: World) -> Layout:
    return Layout(town(world))


def layout(world: World) -> Layout:
    return world.derived(_layout)


def plan(world: World) -> str:
    return repr(
        (town(world).ties, [(block.district, block.group, block.stop) for block in layout(world).blocks])
    )


def _crowd(world: World) -> Crowd:
    # NumPy is loaded here, behind the first prompt.
    from textworld.society.town.crowd import Crowd

    return Crowd(world)


def warm(world: World) -> None:
    """Does the slow part of the first round early. It changes no state, so any thread may call it."""
    if world.story.questions or town(world).population:
        world.derived(_crowd).woven()


def settle(world: World) -> None:
    """Starts the crowd afresh if its author has since changed who lives where."""
    state = world.state
    if state.town.plan != world.derived(plan):
        state.town.plan, state.town.rumours, state.town.faces = world.derived(plan), {}, {}
        for key in [key for key in state.blobs if key.startswith("town.")]:
            del state.blobs[key]


def crowd(world: World) -> Crowd:
    settle(world)
    return world.derived(_crowd)


def row_of(world: World, person: str) -> int | None:
    """Which resident a passer-by is."""
    settle(world)
    face = world.state.town.faces.get(person)
    return face.row if face else None


def side(world: World, id: str) -> tuple[str, int]:
    """The question and the sign of a side."""
    return tables.sides(world.story.questions)[id]


def cares(world: World, person: str) -> dict[str, float]:
    return dict(priorities(world, person))


def group_motives(world: World, group: str) -> dict[str, float]:
    """A group's own motives, or else its faction's, or else all of the story's alike."""
    own = layout(world).groups[group]
    inherited = world.story.factions[own.faction].motives if own.faction else {}
    return own.motives or inherited or dict.fromkeys(world.story.motives, 1.0)


def stance(world: World, person: str, question: str) -> Stance:
    """For reading. Use `touch` to change one."""
    kept = world.state.town.stances.get(question, {}).get(person)
    return kept or Stance(world.person(person).opinions.get(question, 0))


def touch(world: World, person: str, question: str) -> Stance:
    return world.state.town.stances.setdefault(question, {}).setdefault(
        person, stance(world, person, question)
    )


def is_firm(world: World, person: str) -> bool:
    return world.state.town.firm.get(person, world.person(person).fixed)


def trust(world: World, source: str) -> float:
    return world.state.town.trust.get(source, 1.0)


def voice_of(world: World, person: str) -> list[str]:
    """The sources through which someone speaks."""
    own = [id for id, source in town(world).sources.items() if source.person == person]
    own += [person] * bool(world.person(person).reach and person not in own)
    return own if town(world).population else []


def ties(world: World, person: str) -> dict[str, int]:
    """How much someone values each person's word now: ties strengthen, sour and form as regard moves."""
    own, cast = world.person(person), world.story.people
    set_out = own.ties | world.state.town.ties.get(person, {})
    weights = {}
    for other in sorted({*set_out, *world.state.minds[person].regard} - {person, PLAYER}):
        at_first = own.regard.get(other, world.story.rules.beliefs.starting_regard)
        weight = set_out.get(other, 0)
        change = (world.regard(person, other) - at_first) * rules(world).tie_regard
        # Falling out with someone who was never heeded is no reason to start contradicting them.
        weight += int(change * max(abs(weight), SLIGHTEST_TIE)) if weight or change > 0 else 0
        is_cut = own.group in world.state.town.cuts and world.person(other).group != own.group
        if weight and other in cast and not is_cut:
            weights[other] = weight
    return weights


def _public_rooms(world: World) -> dict[str, tuple[str, int]]:
    rooms: dict[str, tuple[str, int]] = {}
    for id, district in town(world).districts.items():
        residents = sum(block.size for block in layout(world).of(id))
        rooms |= {room: (id, min(about, residents)) for room, about in district.rooms.items()}
    return rooms


def district_of(world: World, room: str | None) -> str | None:
    """The district of a public room."""
    public = world.derived(_public_rooms)
    return public[room][0] if room in public else None


def is_waking(world: World) -> bool:
    rise, retire = map(minutes, rules(world).waking)
    now = world.time_of_day
    return rise <= now < retire if rise < retire else not retire <= now < rise


def gathered(world: World, room: str | None) -> int:
    """How many residents are in a room now."""
    public = world.derived(_public_rooms)
    return public[room][1] if room in public and is_waking(world) else 0


def is_about(world: World, person: str) -> bool:
    return world.room_of(person) is not None and not world.body(person).asleep
