"""A guess is never punished: a hearer who is unsure asks, and the line waits for the answer."""

from dataclasses import replace

import msgspec

from textworld.language.intent import Address, Move, Speech
from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.talk.manner import answer, speak
from textworld.story.speech import HOSTILE
from textworld.world.talk import Expectation
from textworld.world.world import World

KINDS = ("meant", "hostile")


def await_yes(world: World, kind: str, asker: str, speech: Speech) -> None:
    world.state.talk.expecting = Expectation(kind, asker, note=msgspec.json.encode(speech).decode())


def _is_doubtful(move: Move) -> bool:
    return move.doubtful and (move.act in HOSTILE or (move.fact is not None and move.rumour is None))


def ask_if_hostile(world: World, speech: Speech, hearer: str) -> bool:
    move = next(filter(_is_doubtful, speech.moves), None)
    if not move or world.person(hearer).silent:
        return False
    if move.fact and not move.rumour:
        speak(world, hearer, "meant.hostile.claim", fact=move.fact)
    else:
        speak(world, hearer, f"meant.hostile.{move.act}")
    await_yes(world, "hostile", hearer, speech)
    return True


def confirmed(world: World, speech: Speech) -> Speech | None:
    """The line that was waiting, if this one says yes to it, with whatever else this one adds."""
    talk = world.state.talk
    expected = talk.expecting
    if not expected or expected.kind not in KINDS or expected.asker != world.partner:
        return None
    first, *rest = speech.moves
    if first.act != "agree" or (speech.address.fits and expected.asker not in speech.address.fits):
        return None
    talk.expecting = None
    waiting = msgspec.json.decode(expected.note, type=Speech)
    moves = waiting.moves if expected.kind == "meant" else [replace(m, doubtful=False) for m in waiting.moves]
    return replace(waiting, moves=(*moves, *rest), address=Address("you", {expected.asker: 1.0}))


@hooks.expects(*KINDS)
def not_meant(world: World, heard: Heard, expected: Expectation) -> bool:
    move = heard.move
    is_taken_back = move.act in ("disagree", "apologise", "unsure") or move.follow_up in ("retract", "cancel")
    if not is_taken_back or move.fact:
        return False
    if expected.kind == "hostile":
        return answer(world, heard, "meant.harmless")
    if move is heard.speech.main:
        world.state.talk.partner = None
    return answer(world, heard, "meant.no")
