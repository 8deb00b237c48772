"""Each move of a line reaches everyone in earshot, and the one who took the line answers its point."""

from zlib import crc32

from textworld.language.intent import Move, Speech
from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.talk import initiative, replies
from textworld.society.talk.handing import hand_over
from textworld.society.talk.last_resorts import answers_aslant, improve, is_guess, is_stale
from textworld.society.talk.manner import answer, tallied, tally
from textworld.society.talk.point import (
    Part,
    Weight,
    Worth,
    is_exclaimed,
    keep_to_the_point,
    point_of,
    stands_unanswered,
)
from textworld.story.fields import PLAYER
from textworld.world.world import World

_PARTS = ("fact", "argument", "terms", "identity", "errand")
_ASIDES = ("hail", "acknowledge", "laugh")
# Asking these again is no sign of not listening.
_FRESH_EACH_TIME = ("time", "news", "mood", "wellbeing", "present", "advice")


def hook_keys(move: Move) -> list[str]:
    keys = [move.act, *(part for part in _PARTS if getattr(move, part))]
    if move.question:
        keys.append(f"ask.{move.question.kind}")
    if move.follow_up:
        keys.append(f"follow.{move.follow_up}")
    return keys


def _gist(move: Move) -> str:
    """The same for two wordings of one move."""
    question = move.question
    parts = (question, move.fact, move.argument, move.terms, move.identity, move.errand, move.follow_up)
    is_vague = question.kind == "other" if question else not any(parts) and move.act in ("tell", "other")
    return f"{move.act}:{crc32(repr((parts, move.target, move.text.lower() * is_vague)).encode()):x}"


def _is_aside(move: Move) -> bool:
    """A move that needs no answer of its own when the line has more to it."""
    if move.question or any(getattr(move, part) for part in _PARTS):
        return False
    return move.follow_up in _ASIDES or move.act in ("agree", "disagree", "unsure")


def _meets_expectation(world: World, heard: Heard) -> bool:
    talk = world.state.talk
    expected = talk.expecting
    if not expected or expected.asker != heard.listener:
        return False
    talk.expecting = None
    if any(take(world, heard, expected) for take in hooks.expects.matching(expected.kind)):
        return True
    # A question back, or a hesitation, leaves theirs standing.
    if (
        talk.expecting is None
        and expected.kind not in ("meant", "hostile")
        and (heard.move.question or _is_aside(heard.move))
    ):
        talk.expecting = expected
    return False


def _answers(world: World, heard: Heard) -> bool:
    if world.person(heard.listener).silent and not any(
        hook(world, heard) for hook in hooks.answers.matching("silent")
    ):
        return answer(world, heard, "dont_know")
    if world.person(heard.listener).silent:
        return True
    for hook in hooks.answers.matching(*hook_keys(heard.move)):
        if hook(world, heard):
            world.explain(f"{heard.listener} answers by {hook.__module__}.{hook.__name__}")
            return True
    return False


def _shuns(world: World, heard: Heard) -> bool:
    is_imposing = heard.move.act in ("ask", "request") and not heard.move.follow_up and not heard.move.terms
    is_why = heard.move.question and heard.move.question.kind in ("why", "source")
    if not is_imposing or is_why or world.regard(heard.listener, PLAYER) >= world.story.rules.talk.shun:
        return False
    return answer(world, heard, "shunned", "dislike")


def _note_repetition(world: World, heard: Heard, first: int) -> None:
    """Has the hearer remark on it, if they have given this answer to this question before."""
    question = heard.move.question
    if not question or question.kind in _FRESH_EACH_TIME or heard.move.follow_up:
        return
    if question.kind in ("why", "source") and not (question.fact or question.subject):
        return
    said = [event for event in world.untold[first:] if event.is_speech and event.actor == heard.listener]
    if not said:
        return
    content = [
        (event.kind, event.wordings, event.slots.get("fact"), event.slots.get("room")) for event in said
    ]
    times = tally(world, heard.listener, f"{_gist(heard.move)}={crc32(repr(content).encode()):x}")
    if times and not said[0].kind.endswith("_again"):
        answer(world, heard, "asked_again" if times < 2 else "asked_too_often")
        world.untold.insert(world.untold.index(said[0], first), world.untold.pop())


def _respond(world: World, heard: Heard, may_guess: bool) -> bool:
    """Without `may_guess`, only what is sure to fit is said."""
    talk, move = world.state.talk, heard.move
    if is_exclaimed(move, heard.speech):
        return True
    if _meets_expectation(world, heard):
        heard.notes["was_expected"] = True
        return True
    reply = replies.best_reply(world, heard)
    if reply and (is_stale(world, heard, reply) if may_guess else is_guess(reply, move)):
        reply = None
    if not reply and not may_guess and _is_aside(move):
        return True
    if not move.follow_up and not (move.question and move.question.kind in ("why", "source")):
        talk.reason = None
    first = len(world.untold)
    if not (reply and reply.reply.heard) and hand_over(world, heard):
        return True
    if reply and reply.is_specific:
        replies.use(world, heard.listener, reply)
    elif _shuns(world, heard):
        return True
    elif may_guess and (not reply or reply.is_for_any_mention) and answers_aslant(world, heard):
        pass
    elif reply and not reply.is_last_resort:
        replies.use(world, heard.listener, reply)
    elif not (_answers(world, heard) | (may_guess and improve(world, heard, first))):
        if not reply:
            return False
        replies.use(world, heard.listener, reply)
    _note_repetition(world, heard, first)
    return True


def _remember(world: World, move: Move) -> None:
    talk, question = world.state.talk, move.question
    world.mention(*move.about)
    if question and question.kind not in ("why", "source"):
        talk.asked, talk.asked_small_talk, talk.asked_fact = question.kind, question.small_talk, question.fact


def _take(world: World, heard: Heard, may_guess: bool) -> Part:
    start, expecting = len(world.untold), world.state.talk.expecting
    is_understood = _respond(world, heard, may_guess)
    asked = world.state.talk.expecting
    return Part(heard, world.untold[start:], is_understood, None if asked is expecting else asked)


def _try_the_rest(world: World, parts: list[Part], point: Part) -> None:
    """When the point drew a blank, another sentence may have a good answer after all."""
    if stands_unanswered(point) or any(part.worth >= Worth.REACTION for part in parts):
        return
    for part in reversed(parts):
        if part is point or part.worth > Worth.SHRUG or not Weight.REMARK <= part.weight <= Weight.WISH:
            continue
        parts.append(_take(world, part.heard, may_guess=True))
        if parts[-1].worth >= Worth.REACTION:
            return


def exchange(
    world: World, speech: Speech, speaker: str, audience: tuple[str, ...], is_answered: bool = True
) -> bool:
    """False if none of the line was understood."""
    talk = world.state.talk
    if speech.main.follow_up != "retract":
        talk.regard_before = {person: world.regard(person, PLAYER) for person in audience}
    first, chief = len(world.untold), point_of(speech)
    is_first_word = not world.state.acquaintances[speaker].said
    parts: list[Part] = []
    for move in speech.moves:
        gist, keys = _gist(move), hook_keys(move)
        hearings = [
            Heard(each, move, speech, speaker, audience, tallied(world, each, gist)) for each in audience
        ]
        for heard in hearings:
            for hear in hooks.hears.matching(*keys):
                hear(world, heard)
        _remember(world, move)
        if is_answered:
            addressed = hearings[audience.index(speaker)]
            addressed.notes["line_so_far"] = [part.heard for part in parts]
            parts.append(_take(world, addressed, may_guess=move is chief or move.question is not None))
            for heard in hearings:
                for react in hooks.overhears.matching(*keys) if not heard.is_addressed else ():
                    react(world, heard)
        for listener in audience if move.act != "ask" else (speaker,):
            tally(world, listener, gist)
    if not is_answered:
        return True
    point = next(part for part in parts if part.heard.move is chief)
    if len(parts) > 1:
        _try_the_rest(world, parts, point)
        keep_to_the_point(world, parts, point)
    is_understood = len(world.untold) > first or all(part.is_understood for part in parts)
    if not is_understood:
        answer(world, point.heard, "pardon")
    elif is_first_word:
        initiative.open_with_introduction(world, speaker, speech, first)
    if is_understood and "was_expected" not in addressed.notes:
        initiative.keep_talking(world, speaker, chief)
    if speech.volume == "whisper":
        for event in world.untold[first:]:
            if event.is_speech and event.actor == speaker and event.hearer == PLAYER:
                event.whispered, event.witnesses = True, (PLAYER, *audience)
    return is_understood
