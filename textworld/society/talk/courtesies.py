"""Greetings, partings, thanks, apologies, and yes and no."""

from textworld.society import hooks
from textworld.society.beliefs.regard import nudge
from textworld.society.hooks import Heard
from textworld.society.talk.manner import answer, tallied, tally, warmth
from textworld.story.fields import PLAYER
from textworld.world.talk import Expectation
from textworld.world.world import World

GENERAL = 60
GREETING_LASTS_MINUTES = 45
# A conversation that moved regard by less than this went neither well nor badly.
NOTICEABLE = 0.02


@hooks.hears("greet", "thank")
def warm_to_manners(world: World, heard: Heard) -> None:
    if heard.is_addressed and not tally(world, heard.listener, heard.move.act):
        nudge(world, heard.listener, PLAYER, world.story.rules.talk.courtesy)


@hooks.hears("ask", "request")
def mind_rudeness(world: World, heard: Heard) -> None:
    if heard.is_addressed and heard.move.tone == "rude":
        nudge(world, heard.listener, PLAYER, -2 * world.story.rules.talk.courtesy)
        tally(world, heard.listener, "offence")


@hooks.answers("ask", "request", order=-100)
def reprove_rudeness(world: World, heard: Heard) -> bool:
    if heard.move.tone == "rude":
        answer(world, heard, "rudely_asked")
    return False


@hooks.answers("follow.hail", order=GENERAL - 1)
def attend_to_hail(world: World, heard: Heard) -> bool:
    return answer(world, heard, f"hail.{warmth(world, heard.listener)}")


@hooks.answers("greet", order=GENERAL + 1)
def greet(world: World, heard: Heard) -> bool:
    acquaintance, feeling = world.state.acquaintances[heard.listener], warmth(world, heard.listener)
    last, acquaintance.greeted = acquaintance.greeted, world.now
    if last is not None and world.now - last < GREETING_LASTS_MINUTES and feeling != "cold":
        return heard.move is not heard.speech.main or answer(world, heard, "greet_again")
    if feeling == "cold" and last is None and not tallied(world, heard.listener, "offence"):
        return answer(world, heard, "greet.wary", "dislike")
    return answer(world, heard, f"greet.{feeling}", "dislike" if feeling == "cold" else None)


@hooks.answers("ask.wellbeing", order=GENERAL)
def say_how_they_are(world: World, heard: Heard) -> bool:
    assert heard.move.question
    subject, life = heard.move.question.subject, world.state.lives[heard.listener]
    if subject and subject.id != heard.listener:
        return answer(
            world, heard, "wellbeing_other" if subject.kind == "person" else "dont_know_of", subject=subject
        )
    if warmth(world, heard.listener) == "cold":
        return answer(world, heard, "wellbeing.cold", "dislike")
    moods = (("worried", life.concern > 0.6), ("low", life.happiness < 0.35), ("tired", life.energy < 0.3))
    mood = next((name for name, is_so in moods if is_so), "well" if life.happiness > 0.7 else "fair")
    world.state.acquaintances[heard.listener].greeted = world.now
    answer(world, heard, f"wellbeing.{mood}", "self")
    if heard.move is heard.speech.main and not heard.times_before and mood in ("well", "fair"):
        answer(world, heard, "and_you")
        world.state.talk.expecting = Expectation("and_you", heard.listener)
    return True


@hooks.expects("and_you")
def hear_how_the_player_is(world: World, heard: Heard, expected: Expectation) -> bool:
    move = heard.move
    if (
        move.question
        or move.fact
        or move.about
        or move.act not in ("tell", "agree", "disagree", "thank", "other")
    ):
        return False
    if move.small_talk not in (None, "feeling_good", "feeling_bad", "health") or move.follow_up == "hail":
        return False
    is_bad = move.small_talk in ("feeling_bad", "health") or move.act == "disagree"
    return answer(world, heard, "and_you_answered.bad" if is_bad else "and_you_answered.good")


@hooks.answers("farewell", order=GENERAL)
def part(world: World, heard: Heard) -> bool:
    acquaintance, regard = world.state.acquaintances[heard.listener], world.regard(heard.listener, PLAYER)
    change = regard - (regard if acquaintance.opening_regard is None else acquaintance.opening_regard)
    manner = "pleased" if change > NOTICEABLE else "displeased" if change < -NOTICEABLE else None
    answer(world, heard, f"farewell.{manner or warmth(world, heard.listener)}")
    return True


@hooks.hears("farewell", order=GENERAL)
def end_conversation(world: World, heard: Heard) -> None:
    if heard.is_addressed and heard.move is heard.speech.moves[-1]:
        talk = world.state.talk
        talk.partner = talk.expecting = talk.awaited = None
        talk.volunteered = world.state.turn + 1


@hooks.answers("thank", order=GENERAL)
def accept_thanks(world: World, heard: Heard) -> bool:
    if warmth(world, heard.listener) == "cold":
        return answer(world, heard, "thanked_coldly", "dislike")
    has_spoken = world.state.acquaintances[heard.listener].said.keys() - {"thank"}
    if has_spoken or heard.listener in world.state.talk.last_heard:
        return answer(world, heard, "thanked")
    return heard.move is not heard.speech.main or answer(world, heard, "thanked_for_nothing")


@hooks.answers("apologise", order=GENERAL)
def weigh_apology(world: World, heard: Heard) -> bool:
    said = world.state.acquaintances[heard.listener].said
    if not said.pop("offence", 0):
        if warmth(world, heard.listener) == "cold":
            return answer(world, heard, "apology.refused", "dislike")
        return heard.move is not heard.speech.main or answer(world, heard, "apology.needless")
    times = tally(world, heard.listener, "forgiven")
    if times >= 2:
        return answer(world, heard, "apology.refused", "dislike")
    nudge(world, heard.listener, PLAYER, world.story.rules.talk.offence / 2 / (1 + times))
    return answer(world, heard, "apology.accepted")


@hooks.answers("agree", "disagree", "unsure", order=GENERAL + 5)
def take_yes_or_no(world: World, heard: Heard) -> bool:
    act = heard.move.act
    if heard.listener not in world.state.talk.last_heard:
        return answer(world, heard, f"unprompted.{act}")
    return answer(world, heard, {"agree": "agreed", "disagree": "disagreed"}.get(act, act))


@hooks.answers("request", "offer", "promise", "persuade", order=95)
def take_vaguely(world: World, heard: Heard) -> bool:
    """The act is clear, but not what it is about."""
    move = heard.move
    if move.act != "request":
        return answer(world, heard, f"{move.act}.vague")
    if warmth(world, heard.listener) == "cold":
        return answer(world, heard, "request.refused", "dislike")
    return answer(world, heard, "request.help" if "help" in move.text.lower() else "request.unable")
