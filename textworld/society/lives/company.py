"""What friends do without being offered it: Hang Out and Do Like Me."""

from textworld.actions.perform import perform
from textworld.language.command import Command
from textworld.society.lives import acts, agenda, bonds, choosing, offers
from textworld.story.fields import PLAYER
from textworld.world import space
from textworld.world.refs import what, who
from textworld.world.world import World

HANGING_OUT = 0.35
HANGING_OUT_REST = 12
COPYING = 0.7


def _friend(world: World, person: str) -> str | None:
    """The one they like best here. The player counts only for someone who follows them."""
    leader = world.state.lives[person].leader
    awake = offers.noticed(world, person)
    if leader in awake:
        return leader
    friends = [other for other in awake if other != PLAYER and bonds.are_friends(world, person, other)]
    return max(friends, key=lambda other: world.regard(person, other), default=None)


def _copy(world: World, person: str, friend: str) -> bool:
    theirs, first = world.body(friend), len(world.untold)
    action = {"sitting": "sit", "standing": "stand"}.get(theirs.posture)
    seat = (what(theirs.seat),) if theirs.seat else ()
    if not action or not perform(world, person, Command(action, seat)).done:
        return False
    del world.untold[first:]
    with acts.beat(world, 0.7):
        world.emit(f"mirrored.{theirs.posture}", person, target=who(friend))
    agenda.note(world, person, f"does like {friend}, a friend who is {theirs.posture}")
    return True


def keep_company(world: World, person: str) -> bool:
    """Has someone join a friend or copy their posture, or returns False."""
    friend, dice = _friend(world, person), world.dice("autonomy")
    if friend is None:
        return False
    body = world.body(person)
    if bonds.are_together(world, person, friend):
        differs = body.posture != world.body(friend).posture
        return differs and dice.chance(COPYING) and _copy(world, person, friend)
    taken = world.state.scene.taken if body.room == world.here else {}
    is_too_soon = world.state.turn < taken.get("hang out", -HANGING_OUT_REST) + HANGING_OUT_REST
    if body.posture != "standing" or is_too_soon or not dice.chance(HANGING_OUT):
        return False
    taken["hang out"] = world.state.turn
    space.approach(world, person, friend)
    with acts.beat(world, 0.55):
        world.emit("hung_out", person, target=who(friend))
    agenda.note(
        world,
        person,
        f"hangs out with {friend}, a friend",
    )
    return True


def tag_along(world: World, person: str) -> None:
    """A friend who is beside someone about to step out may go too, so long as that leaves the player company."""
    outing = agenda.find(world, person, "outing")
    others = [other for other in world.company(person) if other != PLAYER]
    if outing is None or outing.done or (len(others) < 2 and world.room_of(person) == world.here):
        return
    for other in others:
        is_keen = bonds.are_friends(world, other, person) and bonds.are_together(world, other, person)
        if is_keen and choosing.may_leave(world, other) and world.partner != other:
            agenda.request(world, other, "outing", outing.steps, "own")
            agenda.note(world, other, f"hangs out with {person}, who is stepping out")
            return
