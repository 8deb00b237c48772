"""What people talk about among themselves: what matters to them, and each other."""

from textworld.society.beliefs.motives import priorities
from textworld.society.beliefs.regard import attitude_of
from textworld.society.lives import bonds
from textworld.story.fields import PLAYER, PersonId
from textworld.world.refs import who
from textworld.world.script import condition, effect
from textworld.world.world import World

WORTH_SAYING = 0.2
STALE_TURNS = 90


def _is_fresh(world: World, person: str, subject: str) -> bool:
    """The player has not lately had to listen to it."""
    last = world.state.scene.taken.get(subject)
    return last is None or world.room_of(person) != world.here or world.state.turn - last > STALE_TURNS


def _air(world: World, person: str, subject: str) -> None:
    if world.room_of(person) == world.here:
        world.state.scene.taken[subject] = world.state.turn


def _views(world: World, person: str) -> dict[str, float]:
    return {
        motive: weight
        for motive, weight in priorities(world, person).items()
        if abs(weight) >= WORTH_SAYING and _is_fresh(world, person, f"view {motive} {weight > 0}")
    }


def _absent(world: World, person: str, other: str) -> list[str]:
    """Those of the cast, not present, of whom someone has something to say."""
    own, room = world.person(person), world.room_of(person)
    return [
        each
        for each in dict.fromkeys([*own.ties, *own.kin, *own.regard, *world.state.minds[person].regard])
        if each in world.story.people and each != other and world.room_of(each) not in (None, room)
        if (own.ties.get(each, 0) > 0 or attitude_of(world, world.regard(person, each)) != "neutral")
        and _is_fresh(world, person, f"talk of {each}")
    ]


@condition
def acquainted(world: World, person: PersonId, other: PersonId) -> bool:
    """Two people know each other, as the cast do and passers-by do not."""
    return PLAYER not in (person, other) and not {person, other} & world.state.town.faces.keys()


@condition
def has_a_view(world: World, person: PersonId) -> bool:
    """Someone has a motive at heart that has not lately been talked over."""
    return bool(_views(world, person))


@condition
def has_an_opinion(world: World, person: PersonId, hearer: PersonId) -> bool:
    """Someone has feelings about a person who is elsewhere, and who has not lately been talked over."""
    return bool(_absent(world, person, hearer))


@effect
def air_a_view(world: World, person: PersonId, hearer: PersonId) -> None:
    """Has someone bring up a motive, with a chance in proportion to its priority, and another answer by theirs."""
    if not (views := _views(world, person)):
        return
    motive = world.dice("autonomy").weighted(list(views), [abs(weight) for weight in views.values()])
    is_for, theirs = views[motive] > 0, priorities(world, hearer)
    _air(world, person, f"view {motive} {is_for}")
    accord, dearest = (
        theirs.get(motive, 0) * (1 if is_for else -1),
        max(theirs, key=lambda each: theirs[each]),
    )
    reply = "agrees" if accord >= WORTH_SAYING else "differs" if accord < 0 else "prefers"
    reply = "shrugs" if reply == "prefers" and (dearest == motive or theirs[dearest] <= 0) else reply
    world.say(
        person, f"muse.{'for' if is_for else 'against'}.{motive}", hearer, motive=motive.replace("_", " ")
    )
    world.say(hearer, f"chatter.view.{reply}", person, motive=dearest.replace("_", " "))
    if reply in ("agrees", "differs"):
        bonds.feel(world, hearer, who(person), 0.1 if reply == "agrees" else -0.1)


@effect
def air_an_opinion(world: World, person: PersonId, hearer: PersonId) -> None:
    """Has someone say what they think of a person who is elsewhere, and another answer by what they think."""
    if not (absent := _absent(world, person, hearer)):
        return
    subject = world.dice("autonomy").choice(absent)
    _air(world, person, f"talk of {subject}")
    feeling = "ill" if world.regard(person, subject) < world.story.rules.beliefs.starting_regard else "well"
    theirs = attitude_of(world, world.regard(hearer, subject))
    theirs = "favourable" if theirs == "neutral" and world.person(hearer).ties.get(subject, 0) > 0 else theirs
    world.say(person, f"chatter.{feeling}", hearer, subject=who(subject))
    world.say(hearer, f"chatter.{feeling}.{theirs}", person, subject=who(subject))
