"""Moves that make sense only after the last one: "why?", "go on", "what?", "just kidding"."""

from textworld.society import hooks
from textworld.society.beliefs.motives import priorities
from textworld.society.beliefs.regard import set_regard
from textworld.society.hooks import Heard
from textworld.society.talk.courtesies import GENERAL
from textworld.society.talk.manner import answer, tally
from textworld.story.fields import PLAYER
from textworld.world.world import World

# Taking it back undoes this share of the harm, the first time.
FORGIVEN = 0.7


def chief_motive(world: World, person: str) -> tuple[str | None, float]:
    weights = priorities(world, person)
    motive = max(weights, key=lambda each: abs(weights[each]), default=None)
    return (motive, weights[motive]) if motive and weights[motive] else (None, 0.0)


@hooks.answers("ask.why", "ask.source", order=-10)
def give_reason(world: World, heard: Heard) -> bool:
    question, talk = heard.move.question, world.state.talk
    words = heard.move.text.lower().rstrip("?").split()
    # "Why do you wear two colours?" is a new question, and "why do you say that?" is not.
    is_of_the_last = len(words) <= 4 or words[-1] in ("that", "so", "it", "not", "this", "know", "sure")
    if not question or question.fact or not talk.reason or not is_of_the_last:
        return False
    reason, talk.reason = talk.reason, "reason.given"
    return answer(world, heard, reason, motive=chief_motive(world, heard.listener)[0])


@hooks.answers("ask.why", "ask.source", order=90)
def have_no_reason(world: World, heard: Heard) -> bool:
    question = heard.move.question
    assert question
    if question.subject or len(heard.move.text.split()) > 3:
        return answer(world, heard, "why" if question.kind == "why" else "reason.common")
    if heard.listener in world.state.talk.last_heard:
        return answer(world, heard, "reason.self" if question.kind == "why" else "reason.common")
    return answer(world, heard, "why_what")


@hooks.answers("follow.repeat", order=GENERAL - 1)
def repeat(world: World, heard: Heard) -> bool:
    words = world.state.talk.last_heard.get(heard.listener)
    return answer(world, heard, "repeats", words=words) if words else answer(world, heard, "nothing_said")


@hooks.answers("follow.retract", order=GENERAL - 1)
def let_it_be_taken_back(world: World, heard: Heard) -> bool:
    talk, was_hurt = world.state.talk, False
    for person, before in talk.regard_before.items():
        if (harm := before - world.regard(person, PLAYER)) > 0:
            was_hurt |= person == heard.listener
            mended = harm * FORGIVEN / (1 + tally(world, person, "retracted"))
            set_regard(world, person, PLAYER, before - harm + mended)
    talk.regard_before = {}
    return answer(world, heard, "retracted.hurt" if was_hurt else "retracted.harmless")


_LINES = {"go_on": "nothing_more", "doubt": "confirms", "cancel": "let_drop", "hush": "hushed"}
_LINES |= {"laugh": "laughed", "acknowledge": "acknowledged", "redirect": "about_whom"}


@hooks.answers(*(f"follow.{kind}" for kind in _LINES), order=GENERAL - 1)
def take_up(world: World, heard: Heard) -> bool:
    kind = heard.move.follow_up or ""
    if kind in ("go_on", "doubt") and heard.listener not in world.state.talk.last_heard:
        return answer(world, heard, "nothing_said")
    return answer(world, heard, _LINES[kind])
