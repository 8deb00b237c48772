"""Praise, insults, threats, flirting and comfort: what they do to those who hear, and how they are answered."""

from textworld.society import hooks
from textworld.society.beliefs.regard import impress, nudge
from textworld.society.hooks import Heard
from textworld.society.lives import moods
from textworld.society.talk.courtesies import GENERAL
from textworld.society.talk.manner import answer, tallied, tally, warmth
from textworld.story.fields import PLAYER
from textworld.world.refs import Ref, who
from textworld.world.world import World

_PARTNERS = ("wife", "husband", "spouse", "betrothed", "sweetheart", "fiancé", "fiancée", "partner")
# Praise is worth this share of its first worth each time, and then costs.
_FLATTERY = (1.0, 0.4, 0.0, -0.4)


def _target(heard: Heard) -> Ref:
    """Whom or what the remark is about."""
    move = heard.move
    if move.target:
        return who(move.target)
    words = move.text.lower().replace("'", " ").split()
    things = [ref for ref in move.about if ref.kind != "person"]
    is_of_a_thing = things and move.act != "threaten" and not {"you", "your", "yours"}.intersection(words)
    return things[0] if is_of_a_thing else who(heard.addressee)


def _is_judged_elsewhere(heard: Heard) -> bool:
    """A claim or an argument is weighed on its merits."""
    return bool((heard.move.fact and not heard.move.rumour) or heard.move.argument)


@hooks.hears("praise", "flirt")
def be_flattered(world: World, heard: Heard) -> None:
    listener, rules = heard.listener, world.story.rules.talk
    heard.notes["warmth"] = warmth(world, listener)
    if _target(heard) != who(listener) or _is_judged_elsewhere(heard):
        return
    times = heard.notes["flattered"] = tally(world, listener, "flattery")
    worth = _FLATTERY[min(times, len(_FLATTERY) - 1)]
    if heard.move.act == "flirt" and (heard.notes["warmth"] != "warm" or _sweetheart(world, listener)):
        worth = min(worth, -0.4 if heard.notes["warmth"] == "cold" else 0.2)
    nudge(world, listener, PLAYER, rules.praise * worth)


@hooks.hears("insult", "threaten")
def take_offence(world: World, heard: Heard) -> None:
    listener, target, offence = heard.listener, _target(heard), world.story.rules.talk.offence
    heard.notes["warmth"] = warmth(world, listener)
    if target.kind != "person" or target.id == PLAYER or _is_judged_elsewhere(heard):
        return
    if target.id == listener:
        heard.notes["offended"] = tally(world, listener, "offence")
        impress(world, listener, PLAYER, {}, manner=-offence * (1.5 if heard.move.act == "threaten" else 1))
    elif not heard.times_before:
        # Nobody likes a scene, but it is forgiven against someone whom they dislike too.
        nudge(world, listener, PLAYER, -offence * (world.regard(listener, target.id) - 0.3))


@hooks.overhears("praise", "insult", "threaten")
def show_they_heard(world: World, heard: Heard) -> None:
    listener, target = heard.listener, _target(heard)
    if world.room_of(listener) != world.here or target.kind != "person" or _is_judged_elsewhere(heard):
        return
    if target.id == listener:
        if heard.move.act == "praise":
            world.emit("beams", listener)
        else:
            answer(world, heard, "bridles.named")
    elif heard.move.act != "praise" and target.id != PLAYER and warmth(world, listener, target.id) == "warm":
        world.emit("disapproves", listener)


def _of_another(world: World, heard: Heard, line: str, agreeing: str) -> bool:
    target = _target(heard)
    if target.kind != "person":
        return answer(world, heard, f"{line}_thing", subject=target)
    if target.id == heard.listener:
        return False
    feeling = warmth(world, heard.listener, target.id)
    stance = "neutral" if feeling == "neutral" else "agree" if feeling == agreeing else "disagree"
    return answer(world, heard, f"{line}_other.{'player' if target.id == PLAYER else stance}", subject=target)


@hooks.answers("praise", order=GENERAL)
def answer_praise(world: World, heard: Heard) -> bool:
    if _of_another(world, heard, "praised", agreeing="warm"):
        return True
    if heard.notes["warmth"] == "cold":
        return answer(world, heard, "praised_coldly", "dislike")
    lines = ("praised", "praised_again", "praised_too_much")
    return answer(world, heard, lines[min(heard.notes.get("flattered", 0), 2)])


@hooks.answers("insult", order=GENERAL)
def answer_insult(world: World, heard: Heard) -> bool:
    if _of_another(world, heard, "insulted", agreeing="cold"):
        return True
    if heard.notes["warmth"] == "warm":
        return answer(world, heard, "insulted_by_friend", "dislike")
    return answer(world, heard, "insulted_again" if heard.notes.get("offended") else "insulted", "dislike")


@hooks.answers("threaten", order=GENERAL)
def answer_threat(world: World, heard: Heard) -> bool:
    target = _target(heard)
    if target != who(heard.listener) and target != who(PLAYER):
        return answer(world, heard, "threatened_other", subject=target)
    is_afraid = (
        world.state.lives[heard.listener].concern > 0.5 or world.person(heard.listener).voice == "timid"
    )
    return answer(world, heard, "threatened.afraid" if is_afraid else "threatened.defiant", "dislike")


@hooks.answers("accuse", order=95)
def ask_for_the_charge(world: World, heard: Heard) -> bool:
    target = _target(heard)
    if target.kind == "person" and target.id != heard.listener:
        return answer(world, heard, "accused_other", subject=target)
    return answer(world, heard, "accused")


def _sweetheart(world: World, person: str) -> str | None:
    return next((other for other, tie in world.person(person).kin.items() if tie in _PARTNERS), None)


@hooks.answers("flirt", order=GENERAL)
def answer_flirting(world: World, heard: Heard) -> bool:
    if sweetheart := _sweetheart(world, heard.listener):
        return answer(world, heard, "flirted.spoken_for", subject=who(sweetheart))
    if heard.notes.get("flattered", 0) >= 3:
        return answer(world, heard, "flirted_too_much")
    feeling = heard.notes["warmth"]
    return answer(world, heard, f"flirted.{feeling}", {"cold": "dislike", "neutral": "stranger"}.get(feeling))


@hooks.hears("comfort", order=-10)
def note_trouble(world: World, heard: Heard) -> None:
    heard.notes["was_troubled"] = moods.word(world, heard.listener) not in ("calm", "cheerful", "lively")


@hooks.answers("comfort", order=GENERAL)
def take_comfort(world: World, heard: Heard) -> bool:
    if not heard.notes["was_troubled"]:
        return answer(world, heard, "comforted.needless")
    if tally(world, heard.listener, "comfort") < 2 and not tallied(world, heard.listener, "offence"):
        nudge(world, heard.listener, PLAYER, world.story.rules.talk.praise)
    return answer(world, heard, "comforted.needed")
