"""What the player's words and deeds do to people's moods, and what people say of how they feel."""

from textworld.language.errands import is_soothing
from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.lives import agenda, bonds, moods
from textworld.society.talk.manner import answer, tallied
from textworld.story.fields import PLAYER
from textworld.story.life import MoodChange
from textworld.story.speech import HOSTILE
from textworld.story.stock import stock_tables
from textworld.world.events import Event
from textworld.world.refs import who
from textworld.world.world import World

# The share of an act's effect that is felt by those who only see or hear it.
ONLOOKERS_SHARE = 0.4
OUT_OF_SORTS = ("frightened", "uneasy", "cross", "glum", "tired")


def _feel(world: World, person: str, kind: str, source: str, is_target: bool, share: float = 1.0) -> None:
    change = stock_tables("moods", MoodChange).get(kind)
    if change and is_target:
        amounts = (change.energy * share, change.happiness * share, change.concern * share)
        moods.shift(world, person, *amounts, cause=who(source))
    elif change and change.concern > 0:
        moods.shift(world, person, concern=change.concern * ONLOOKERS_SHARE, cause=who(source))


def comforts(world: World, heard: Heard) -> bool:
    if heard.move.act == "comfort":
        return True
    is_shaken = heard.is_addressed and world.state.lives[heard.listener].cause is not None
    return (
        is_shaken and heard.move.act not in HOSTILE and not heard.move.fact and is_soothing(heard.move.text)
    )


@hooks.hears()
def feel_words(world: World, heard: Heard) -> None:
    move = heard.move
    act = "comfort" if comforts(world, heard) else move.act
    if move.doubtful and act != "comfort":
        return
    is_target = heard.listener == (move.target or heard.addressee)
    share = 1 / (1 + heard.times_before) if act != "comfort" else 1
    _feel(world, heard.listener, act, PLAYER, is_target, share)
    if heard.speech.volume == "shout" and world.room_of(heard.listener) == world.here:
        _feel(world, heard.listener, "shout", PLAYER, is_target)


@hooks.observes("attacked", "hugged", "kissed", "touched", "gave")
def feel_deeds(world: World, event: Event) -> None:
    target = event.id("target")
    if event.actor is None or target not in world.state.lives:
        return
    kind = event.kind.partition(".")[0]
    if kind in ("hugged", "kissed", "touched") and target:
        is_companion = world.state.lives[target].leader == event.actor
        is_welcome = bonds.affection(world, target, who(event.actor)) > (-0.2 if is_companion else 0.2)
        kind = kind if is_welcome else "pawed"
    for person in event.witnesses:
        if person not in (event.actor, PLAYER):
            _feel(world, person, kind, event.actor, person == target)


@hooks.answers("ask.wellbeing", order=55)
def tell_of_mood(world: World, heard: Heard) -> bool:
    """Only for a mood worth remarking on. Otherwise the usual courtesies answer."""
    assert heard.move.question
    speaker, subject = heard.listener, heard.move.question.subject
    if subject and subject.id != speaker:
        is_in_view = subject.id in world.company(speaker) and subject.id != PLAYER
        feeling = "asleep" if is_in_view and world.body(subject.id).asleep else None
        return is_in_view and answer(
            world, heard, f"seems.{feeling or moods.word(world, subject.id)}", "seen", subject=subject
        )
    moods.shift(world, speaker)
    feeling, life = moods.word(world, speaker), world.state.lives[speaker]
    rival = next((other for other, bond in life.bonds.items() if bond.quarrel is not None), None)
    if rival and rival != PLAYER:
        return answer(world, heard, "feels.quarrel", "as_said", subject=who(rival))
    if feeling not in OUT_OF_SORTS:
        return False
    cause = None if feeling == "tired" or life.cause == who(speaker) else life.cause
    why = "" if cause is None else ".you" if cause.id == PLAYER else f".{cause.kind}"
    return answer(world, heard, f"feels.{feeling}{why}", "as_said", subject=cause)


@hooks.answers("comfort", order=55)
def take_comfort(world: World, heard: Heard) -> bool:
    life = world.state.lives[heard.listener]
    if life.cause is None or tallied(world, heard.listener, "offence"):
        return False
    is_still_low = moods.word(world, heard.listener) in OUT_OF_SORTS
    life.cause = life.cause if is_still_low else None
    return answer(world, heard, "comforted.somewhat" if is_still_low else "comforted", "self")


@hooks.answers("ask.self", order=55)
def tell_of_business(world: World, heard: Heard) -> bool:
    assert heard.move.question
    speaker, life = heard.listener, world.state.lives[heard.listener]
    if heard.move.question.small_talk != "doing":
        return False
    for errand in agenda.open_errands(world, speaker)[:1]:
        ahead = errand.steps[errand.done :]
        thing = next((ref for step in ahead for ref in step.objects if ref.kind == "thing"), None)
        other = next((step.target for step in ahead if step.target and step.target.kind == "person"), None)
        if all(step.action == "stay" for step in ahead):
            return answer(world, heard, "busy_with.waiting", "self")
        key = "delivery" if thing and other else "thing" if thing else "message" if other else "errand"
        return answer(world, heard, f"busy_with.{key}", "self", thing=thing, subject=other)
    if life.leader:
        return answer(world, heard, "busy_with.following", "self", subject=who(life.leader))
    request = agenda.current(world, speaker)
    goal = (
        next((step.target for step in request.steps[request.done :] if step.action == "reach"), None)
        if request
        else None
    )
    if goal and goal.id not in (PLAYER, world.room_of(speaker)):
        return answer(world, heard, f"busy_with.going.{goal.kind}", "self", subject=goal)
    if life.doing or "self.doing" in world.person(speaker).lines or not life.focus:
        return False
    focus = life.focus
    if world.state.turn - life.acted > 4 or focus.id in (speaker, PLAYER) or focus.kind == "room":
        return False
    is_sore = focus.kind == "person" and bonds.quarrel(world, speaker, focus.id) is not None
    return answer(world, heard, f"busy_with.idle.{'rival' if is_sore else focus.kind}", "self", subject=focus)
