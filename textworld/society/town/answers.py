"""What people say when asked where someone stands and what would move them."""

from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.town import civics, lobbying, opinions, record, wording
from textworld.society.town.appeal import stakes
from textworld.society.town.inquiry import (
    asked_of,
    asks_of_the_crowd,
    is_familiar_with,
    is_guarded,
    learn_ear,
    matter,
)
from textworld.society.town.opinions import TOWN, sign_of
from textworld.story.fields import PLAYER
from textworld.world.refs import who
from textworld.world.world import World

HELD_BACK = 0.25
"""A voice that pulls at least this hard the other way is worth a mention."""


def say_who_holds_back(world: World, person: str, question: str, sign: int) -> bool:
    pulls = opinions.pulls(world, person, question)
    voice = min(pulls, key=lambda voice: pulls[voice] * sign, default=None)
    if voice is None or pulls[voice] * sign > -HELD_BACK or opinions.voices(world, person)[voice] < 0:
        return False
    key = "town.held_back.town" if voice == TOWN else "town.held_back.person"
    wording.say(world, person, key, voice=wording.voice(voice), **wording.sides(world, question, sign))
    learn_ear(world, person, [voice])
    return True


def _reason_for(world: World, person: str, question: str, held: int) -> str | None:
    """The motive by which someone was brought to their side, or else the dearest that it serves."""
    for cause in record.causes(world, person):
        if cause.question == question and cause.steps * held > 0 and cause.why.motive:
            return cause.why.motive
    motives, at_stake = civics.cares(world, person), stakes(world.story.questions[question])
    least = lobbying.MATTERS * max(map(abs, motives.values()), default=0)
    served = [each for each, value in at_stake.items() if value * held > 0 and motives.get(each, 0) >= least]
    return max(served, key=lambda each: motives.get(each, 0), default=None)


def _say_own_side(world: World, person: str, question: str) -> None:
    held = opinions.disclose(world, person, question)
    motive = _reason_for(world, person, question, held)
    slots = wording.sides(world, question, held)
    if world.story.questions[question].side(held).person == person:
        wording.say(world, person, "town.side.myself", **slots)
        return
    wording.say(world, person, f"town.side.own.{wording.DEGREES[abs(held)]}", **slots)
    if motive:
        wording.say(world, person, f"town.side.because.{motive}", motive=wording.motive(motive), **slots)
    world.state.talk.reason = "town.why.side" if held else "town.why.undecided"


@hooks.answers("ask.side", "ask.influence", "ask.objection", order=-2)
def answer_of_a_stranger(world: World, heard: Heard) -> bool:
    move = heard.move
    if not move.question or not move.question.unknown or asks_of_the_crowd(world, move):
        return False
    wording.say(world, heard.listener, "town.never_heard_of")
    return True


@hooks.answers("ask.side")
def answer_side(world: World, heard: Heard) -> bool:
    if not world.story.questions:
        return False
    person, subject, (question, _) = heard.listener, asked_of(world, heard), matter(world, heard.move)
    held = opinions.alignment(world, subject, question)
    slots = wording.sides(world, question, held)
    if subject == PLAYER:
        lobbied = civics.stance(world, person, question).lobbied
        wording.say(
            world,
            person,
            f"town.side.yours.{'known' if lobbied else 'unknown'}",
            **wording.sides(world, question, lobbied),
        )
    elif is_guarded(world, person):
        wording.say(world, person, "town.guarded", **slots)
    elif subject == person:
        _say_own_side(world, person, question)
    elif abs(held) > 1 or is_familiar_with(world, person, subject):
        opinions.disclose(world, subject, question)
        wording.say(
            world, person, f"town.side.theirs.{wording.DEGREES[abs(held)]}", subject=who(subject), **slots
        )
    else:
        wording.say(world, person, "town.side.unknown", subject=who(subject), **slots)
    return True


@hooks.answers("ask.opinion", order=-5)
def answer_opinion_of_a_side(world: World, heard: Heard) -> bool:
    """What someone thinks of a claimant is where they stand, unless their author has said otherwise."""
    asked = heard.move.question
    if not asked or not asked.subject or asked.other not in (None, who(heard.listener)):
        return False
    is_a_side = any(
        side.person == asked.subject.id for each in world.story.questions.values() for side in each.sides
    )
    has_view = any(asked.subject.id in talker.views for talker in world.talkers(heard.listener).values())
    return is_a_side and not has_view and asked.subject.id != heard.listener and answer_side(world, heard)


def say_objection(world: World, person: str, question: str, sign: int) -> bool:
    if not (motive := lobbying.objection(world, person, question, sign)):
        return False
    is_threatened = stakes(world.story.questions[question]).get(motive, 0) * sign < 0
    key = f"town.objection.{'fear' if is_threatened else 'want'}.{motive}"
    wording.say(world, person, key, motive=wording.motive(motive), **wording.sides(world, question, sign))
    world.state.town.objections[person] = motive
    return True


@hooks.answers("ask.objection")
def answer_objection(world: World, heard: Heard) -> bool:
    if not world.story.questions:
        return False
    person, subject, (question, named) = heard.listener, asked_of(world, heard), matter(world, heard.move)
    held = opinions.alignment(world, subject, question)
    wanted = civics.stance(world, subject, question).lobbied or world.state.town.allegiance.get(question, 0)
    sign = named or wanted or -sign_of(held) or 1
    slots = wording.sides(world, question, sign)
    if is_guarded(world, person):
        wording.say(world, person, "town.guarded", **slots)
    elif subject != person:
        _say_what_moves_another(world, person, subject, question, sign)
    elif held * sign > 0:
        opinions.disclose(world, person, question)
        wording.say(world, person, "town.objection.none", **slots)
    elif opinions.is_immovable(world, person):
        wording.say(world, person, "town.objection.firm", **slots)
    elif not say_objection(world, person, question, sign) | say_who_holds_back(world, person, question, sign):
        wording.say(world, person, "town.objection.spent", **slots)
    return True


def _say_what_moves_another(world: World, person: str, subject: str, question: str, sign: int) -> None:
    motive = lobbying.objection(world, subject, question, sign)
    if subject == PLAYER or not is_familiar_with(world, person, subject):
        wording.say(world, person, "town.objection.unknown", subject=who(subject))
    elif opinions.is_immovable(world, subject) or not motive:
        wording.say(world, person, "town.objection.theirs_firm", subject=who(subject))
    else:
        world.state.town.objections[subject] = motive
        wording.say(
            world, person, "town.objection.theirs", subject=who(subject), motive=wording.motive(motive)
        )


@hooks.answers("ask.why", order=-25)
def answer_why_that_side(world: World, heard: Heard) -> bool:
    asked, person = heard.move.question, heard.listener
    if not world.story.questions or not asked or asked.fact or asked.subject != who(person):
        return False
    question, named = matter(world, heard.move)
    if named and named * opinions.alignment(world, person, question) <= 0:
        return answer_objection(world, heard)
    if not named or not answer_side(world, heard):
        return False
    if not is_guarded(world, person) and not _reason_for(world, person, question, named):
        wording.say(world, person, "town.why.side")
    return True
