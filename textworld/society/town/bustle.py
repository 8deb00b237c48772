"""What someone who stands about in a public room sees and hears of the town."""

from textworld.society import hooks
from textworld.society.town import bearing, civics, opinions, street, wording
from textworld.story.fields import PLAYER, PersonId
from textworld.world.script import condition, effect
from textworld.world.world import World

STILL_TURNS = 2
CATCHES_TALK, CATCHES_THE_EYE = 0.3, 0.3
# Below what any one person is doing, so that it fills a silence and no more.
BACKDROP = 0.2


def _declared(world: World, person: str) -> list[str]:
    """The questions on which someone lets anyone know where they stand."""
    least = 1 if person in world.state.town.faces else bearing.OUTSPOKEN
    return [
        id
        for id, question in world.story.questions.items()
        if abs(opinions.alignment(world, person, id)) >= least
        if person not in (side.person for side in question.sides)
    ]


@condition
def outspoken(world: World, person: PersonId) -> bool:
    """Someone has taken a side on a question, and does not mind who knows it."""
    return bool(_declared(world, person))


@effect
def air_a_side(world: World, person: PersonId, hearer: PersonId) -> None:
    """Has someone speak up for their side, and another answer for theirs. It moves nobody."""
    if questions := _declared(world, person):
        question = world.dice("town").choice(questions)
        held = opinions.alignment(world, person, question)
        accord = held * opinions.alignment(world, hearer, question) * (question in _declared(world, hearer))
        reply = "agrees" if accord > 0 else "differs" if accord < 0 else "evades"
        world.say(person, "town.chatter.opens", hearer, **wording.sides(world, question, held))
        world.say(hearer, f"town.chatter.{reply}", person, **wording.sides(world, question, held))


@hooks.ticks(order=20)
def go_on_around(world: World, turns: int) -> None:
    scene, turn = world.state.scene, world.state.turn
    district, dice = civics.district_of(world, world.here), world.dice("bustle")
    is_watching = (
        not world.is_skipping and turn - scene.stirred > STILL_TURNS and not world.body(PLAYER).asleep
    )
    if not (is_watching and district and civics.gathered(world, world.here)):
        return
    if dice.chance(CATCHES_TALK) and (talk := street.catch_talk(world, district)):
        world.inform("town.street", sentences=(talk,))
    elif dice.chance(CATCHES_THE_EYE):
        place = "outdoors" if world.story.rooms[world.here].outdoors else "indoors"
        world.emit(f"town.bustle.{place}", None).interest = BACKDROP
