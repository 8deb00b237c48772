"""What a question about opinion asks, and how far its hearer can and will answer it."""

from textworld.language.intent import Move
from textworld.society.hooks import Heard
from textworld.society.town import civics, opinions, wording
from textworld.story.fields import PLAYER
from textworld.story.town import District, Group
from textworld.world.world import World


def matter(world: World, move: Move) -> tuple[str, int]:
    """The question that a move is about, and the side that it names, if it names just one."""
    people = [ref.id for ref in move.about if ref.kind == "person"]
    for id, question in world.story.questions.items():
        named = [
            sign
            for sign, side in zip((1, -1), question.sides, strict=True)
            if side.person in people or wording.names(move.text, side.name, *side.words)
        ]
        if named or wording.names(move.text, question.name, *question.words):
            return id, sum(named)
    return next(iter(world.story.questions)), 0


def place_named(world: World, move: Move, by_room: bool = True) -> str | None:
    town = civics.town(world)
    places: dict[str, Group | District] = {**town.groups, **town.districts}
    for id, place in places.items():
        if wording.names(move.text, place.name or id, *place.words):
            return id if civics.layout(world).of(id) else None
    return next(
        filter(
            None, (civics.district_of(world, ref.id) for ref in move.about if by_room and ref.kind == "room")
        ),
        None,
    )


def asks_of_the_crowd(world: World, move: Move) -> bool:
    town = civics.town(world)
    return bool(
        town.population
        and (place_named(world, move) or wording.names(move.text, town.name, *wording.words("crowd")))
    )


def asked_of(world: World, heard: Heard, but_not_sides: bool = True) -> str:
    """Whom a question is about: the hearer, unless it names another."""
    asked = heard.move.question
    standard_bearers = [side.person for each in world.story.questions.values() for side in each.sides]
    for ref in (asked.other, asked.subject) if asked else ():
        if ref and ref.kind == "person" and not (but_not_sides and ref.id in standard_bearers):
            return ref.id
    return heard.listener


def is_familiar_with(world: World, person: str, other: str) -> bool:
    """Whether someone is close enough to another to know their mind."""
    own, theirs = world.person(person), world.person(other)
    is_close = other in civics.ties(world, person) or person in civics.ties(world, other)
    is_kin = other in own.kin or person in theirs.kin
    return (
        person == other or is_close or is_kin or (own.faction is not None and own.faction == theirs.faction)
    )


def hears_everything(world: World, person: str) -> bool:
    return bool(world.person(person).follows_town or civics.voice_of(world, person))


def is_guarded(world: World, person: str) -> bool:
    return world.regard(person, PLAYER) < world.story.rules.talk.cold


def learn_ear(world: World, person: str, voices: list[str]) -> None:
    ears = world.state.town.ears
    ears[person] = [
        voice for voice in opinions.voices(world, person) if voice in (*voices, *ears.get(person, ()))
    ]
