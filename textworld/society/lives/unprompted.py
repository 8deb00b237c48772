"""Who does something of their own accord in a turn."""

from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.lives import acts, bonds, choosing, company, offers
from textworld.story.fields import PLAYER
from textworld.world.events import Event
from textworld.world.world import World

# Nobody changes places until the player has been still for this many turns, so that "face Lisa" holds good.
STILL_TURNS = 2
BUSY_PLAYER_PACE = 0.5
FADE_EVERY_MINUTES = 240


@hooks.observes()
def notice_the_player(world: World, event: Event) -> None:
    if event.actor == PLAYER and not event.kind.startswith(("wait", "did.", "note.")):
        world.state.scene.stirred = world.state.turn


@hooks.hears()
def notice_speech(world: World, heard: Heard) -> None:
    world.state.scene.stirred = world.state.scene.spoke = world.state.turn


def _chance(world: World, person: str, turns: int, in_sight: bool, is_still: bool) -> float:
    rules = world.story.rules.life
    pace = rules.unseen_pace
    if in_sight:
        # A crowd shares the stage, so that no more happens in sight than can be told.
        crowd = min(1.0, 3 / len(world.company(PLAYER)))
        pace = (
            rules.pace * crowd * (1 if is_still else BUSY_PLAYER_PACE) * (1 + choosing.boredom(world, person))
        )
    return pace * turns * 2 * world.person(person).temperament.restlessness


def stir(world: World, person: str, may_move: bool = True) -> None:
    """Someone keeps a friend company, or does the thing that most appeals."""
    if may_move and company.keep_company(world, person):
        world.state.lives[person].acted = world.state.turn
    elif choice := choosing.choose(world, person, may_move):
        acts.take(world, person, choice)
        company.tag_along(world, person)


@hooks.ticks(order=10)
def act_unprompted(world: World, turns: int) -> None:
    state, dice, here = world.state, world.dice("pace"), world.here
    is_still = state.turn - state.scene.stirred > STILL_TURNS
    is_talking = state.scene.in_conversation(state.turn)
    on_stage = 0
    for person in world.cast():
        room = world.room_of(person)
        in_sight = room == here
        if room is None or not dice.chance(_chance(world, person, turns, in_sight, is_still)):
            continue
        if in_sight and (
            is_talking or person == world.partner or on_stage >= world.story.rules.life.told * min(turns, 3)
        ):
            continue
        has_just_come = world.body(person).arrived == world.now
        if offers.is_free(world, person) and not has_just_come and state.lives[person].acted < state.turn:
            first = len(world.untold)
            stir(world, person, may_move=is_still or not in_sight)
            # An exchange fills the stage by itself.
            on_stage += (len(world.untold) - first) * in_sight


@hooks.ticks(order=10)
def let_absence_tell(world: World, turns: int) -> None:
    if world.now % FADE_EVERY_MINUTES < turns * world.story.turn_minutes:
        for person in world.cast():
            bonds.fade(world, person, FADE_EVERY_MINUTES)
