"""What people say of themselves, how they take an idle remark, and the subjects that they bring up."""

from textworld.language.intent import Question
from textworld.society import hooks
from textworld.society.beliefs.motives import priorities
from textworld.society.beliefs.regard import impress
from textworld.society.hooks import Heard
from textworld.society.talk.courtesies import GENERAL
from textworld.society.talk.facts_of_life import as_question, kin_lines, lore, state_trade
from textworld.society.talk.follow_ups import chief_motive
from textworld.society.talk.manner import answer, speak, tallied, tally, warmth
from textworld.story.fields import PLAYER
from textworld.world.events import Prose
from textworld.world.refs import Ref, who
from textworld.world.talk import Expectation
from textworld.world.world import World

# What a yes or a no to someone's opinion is worth, on the motive that it is about.
AGREEMENT = 0.3
# A longer remark was meant to say something, so a nod would ignore it.
IDLE_WORDS = 4


def _has_own_line(world: World, person: str, key: str) -> bool:
    return key in world.person(person).lines


@hooks.answers("ask.self", order=GENERAL)
def speak_of_self(world: World, heard: Heard) -> bool:
    speaker, subject = heard.listener, heard.question.small_talk
    person, doing = world.person(speaker), world.state.lives[speaker].doing
    if subject is None:
        return "yourself" in heard.move.text and as_question(world, heard, Question("about", who(speaker)))
    if not _has_own_line(world, speaker, f"self.{subject}"):
        friends = tuple(who(other) for other, tie in person.ties.items() if tie > 0 and other != PLAYER)
        if subject == "work" and person.labels:
            return state_trade(world, heard)
        if subject == "doing" and doing:
            return answer(world, heard, "my_doing", "self", doing=Prose(doing, {"actor": who(speaker)}))
        if subject == "friends" and friends:
            return answer(world, heard, "my_friends", "self", people=friends[:2])
        if subject in ("family", "love") and (kin := kin_lines(world, speaker)):
            return all(answer(world, heard, line.key, "self", **line.slots) for line in kin[:2])
    return answer(world, heard, f"self.{subject}", "self")


@hooks.answers("ask.want", order=GENERAL)
def say_what_they_want(world: World, heard: Heard) -> bool:
    subject = heard.question.subject
    if subject and subject.kind == "person" and subject.id not in (heard.listener, PLAYER):
        motive, weight = chief_motive(world, subject.id)
        return weight > 0 and answer(world, heard, "want_other", "habit", subject=subject, motive=motive)
    motive, weight = chief_motive(world, heard.listener)
    if _has_own_line(world, heard.listener, "want") or weight > 0:
        return answer(world, heard, "want", "self", motive=motive)
    return answer(world, heard, "want_less" if motive else "self.dreams", "self", motive=motive)


@hooks.answers("ask.advice", order=GENERAL)
def advise(world: World, heard: Heard) -> bool:
    person = world.person(heard.listener)
    known = [*sorted(person.ties, key=lambda other: -person.ties[other]), *world.story.people]
    worth_meeting = (
        other
        for other in known
        if other not in (heard.listener, PLAYER) and world.room_of(other) and not world.person(other).silent
    )
    other = next((each for each in worth_meeting if not world.has_met(each)), None)
    if other or _has_own_line(world, heard.listener, "advice"):
        return answer(world, heard, "advice", "view", subject=other and who(other))
    return answer(world, heard, "advice_alone", "view")


@hooks.answers("tell", "other", "introduce", order=90)
def take_remark(world: World, heard: Heard) -> bool:
    move = heard.move
    if move.small_talk:
        return answer(world, heard, f"remark.{move.small_talk}")
    if subject := next((ref for ref in move.about if ref.id not in (PLAYER, heard.listener)), None):
        is_sentence = len(move.text.split()) > 2
        return answer(world, heard, "remark.subject" if is_sentence else "what_about", subject=subject)
    if move.act == "other":
        return False
    if len(move.text.split()) > IDLE_WORDS:
        return answer(world, heard, "unclear")
    is_personal = move.text.lower().replace("'", " ").split()[:1] in (["i"], ["my"])
    return answer(world, heard, "remark.personal" if is_personal else "remark.plain")


@hooks.volunteers(order=90)
def muse(world: World, person: str, has_flagged: bool) -> bool:
    """Brings up a subject, with a chance in proportion to its priority."""
    dice = world.dice("talk")
    if not has_flagged or world.person(person).silent or warmth(world, person) == "cold":
        return False
    cares = priorities(world, person)
    # Nobody holds forth in favour of what they only mildly care for.
    least = max(cares.values(), default=0) / 2
    weights = {
        motive: weight
        for motive, weight in cares.items()
        if not 0 <= weight <= least and not tallied(world, person, f"mused.{motive}")
    }
    if not weights or not dice.chance(world.story.rules.talk.volunteer):
        return False
    motive = dice.weighted(list(weights), [abs(weight) for weight in weights.values()])
    tally(world, person, f"mused.{motive}")
    own = world.person(person)
    for id, topic in world.story.topics.items():
        if topic.motive == motive and id in own.views and (view := lore(world, person, id, "views")):
            speak(world, person, "brings_up", subject=Ref("topic", id))
            return speak(world, person, Prose(view), "view", subject=Ref("topic", id))
    stance = "for" if weights[motive] > 0 else "against"
    world.state.talk.expecting = Expectation("mused", person, note=motive)
    return speak(world, person, f"muse.{stance}.{motive}", "self", motive=motive)


@hooks.expects("mused")
def hear_their_view(world: World, heard: Heard, expected: Expectation) -> bool:
    act = heard.move.act
    if act not in ("agree", "disagree", "unsure") or heard.move.fact:
        return False
    if act != "unsure":
        is_for = (priorities(world, heard.listener)[expected.note] > 0) == (act == "agree")
        impress(world, heard.listener, PLAYER, {expected.note: AGREEMENT if is_for else -AGREEMENT})
    return answer(world, heard, f"mused.{act}", "self")
