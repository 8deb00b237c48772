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
# The boredom with doing nothing at which someone is sure to act, and the same after a turn when nobody did.
TEDIUM, QUIET_TEDIUM = 0.35, 0.15


@hooks.observes()
def notice_the_player(world: World, event: Event) -> None:
    if event.actor == PLAYER and not event.kind.startswith(("wait", "did.", "note.")):
        world.state.scene.stirred = world.state.turn


@hooks.hears()
def notice_speech(world: World, heard: Heard) -> None:
    world.state.scene.stirred = world.state.scene.spoke = world.state.turn


def _chance(world: World, person: str, turns: int, in_sight: bool, is_still: bool) -> float:
    rules = world.story.rules.life
    pace = rules.unseen_pace * min(1.0, offers.NOTICED / (world.headcount(world.room_of(person)) or 1))
    if in_sight:
        # A crowd shares the stage, so that no more happens in sight than can be told.
        crowd = min(1.0, 3 / (world.headcount(world.here) - 1))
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


def _can_act(world: World, person: str) -> bool:
    has_just_come = world.body(person).arrived == world.now
    is_fresh = world.state.lives[person].acted < world.state.turn
    return is_fresh and not has_just_come and offers.is_free(world, person)


def _most_bored(world: World) -> str | None:
    """Whoever in sight can stand doing nothing no longer, which comes sooner when the room has been quiet."""
    lives, turn = world.state.lives, world.state.turn
    present = world.company(PLAYER)
    is_quiet = all(turn - lives[person].acted > 1 for person in present)
    restless = [
        person
        for person in present
        if world.person(person).temperament.restlessness > choosing.RESERVED and person != world.partner
        if choosing.tedium(world, person) >= (QUIET_TEDIUM if is_quiet else TEDIUM)
        and _can_act(world, person)
    ]
    return min(restless, key=lambda person: lives[person].acted, default=None)


@hooks.ticks(order=10)
def act_unprompted(world: World, turns: int) -> None:
    state, dice, here = world.state, world.dice("pace"), world.here
    is_still = state.turn - state.scene.stirred > STILL_TURNS
    is_talking = state.scene.in_conversation(state.turn)
    bored = _most_bored(world) if is_still and turns == 1 else None
    on_stage = 0
    for person in sorted(world.cast(), key=lambda each: each != bored):
        room = world.room_of(person)
        in_sight = room == here
        if room is None or not (
            person == bored or dice.chance(_chance(world, person, turns, in_sight, is_still))
        ):
            continue
        if in_sight and (
            is_talking or person == world.partner or on_stage >= world.story.rules.life.told * min(turns, 3)
        ):
            continue
        if _can_act(world, person):
            first = len(world.untold)
            stir(world, person, may_move=is_still or not in_sight)
            # An exchange fills the stage by itself.
            on_stage += (len(world.untold) - first) * in_sight


@hooks.ticks(order=10)
def let_absence_tell(world: World, turns: int) -> None:
    if world.now % FADE_EVERY_MINUTES < turns * world.story.turn_minutes:
        for person in world.cast():
            bonds.fade(world, person, FADE_EVERY_MINUTES)
