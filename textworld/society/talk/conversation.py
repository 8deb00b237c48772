"""A line of the player's speech, from who hears it to who answers."""

from dataclasses import replace

import msgspec

from textworld.actions.perform import Outcome
from textworld.language.intent import Address, Move, Speech
from textworld.language.reading import Unclear
from textworld.society import hooks
from textworld.society.attention import attend, earshot
from textworld.society.beliefs.charges import lay_charge
from textworld.society.beliefs.regard import set_regard
from textworld.society.deals.context import in_context
from textworld.society.talk import confirming, cues
from textworld.society.talk.exchange import exchange
from textworld.society.talk.manner import engage
from textworld.story.fields import PLAYER
from textworld.story.speech import HOSTILE
from textworld.world.refs import who
from textworld.world.world import World

NO_TIME = Outcome(done=False, turns=0)


def miss(world: World, unclear: Unclear) -> Outcome:
    world.inform("note.unclear.word", word=unclear.word)
    cues.offer_things_to_try(world)
    return NO_TIME


def _redirected(world: World, move: Move) -> Speech | None:
    """The last line again, for the person in "I meant Lisa"."""
    talk = world.state.talk
    meant = next((ref.id for ref in move.about if ref.kind == "person"), None)
    if move.follow_up != "redirect" or not meant or not talk.last_speech:
        return None
    last = msgspec.json.decode(talk.last_speech, type=Speech)
    if last.main.question and last.main.question.subject and not last.address.text and not talk.expecting:
        # After "where is she?" it mends the subject, not the address.
        question = replace(last.main.question, subject=move.about[0])
        if last.main.question.subject.kind == "person":
            return replace(last, moves=(replace(last.main, question=question, about=move.about),))
    for person, regard in talk.regard_before.items():
        set_regard(world, person, PLAYER, regard)
    talk.expecting = None
    return replace(last, address=Address(world.person(meant).name, {meant: 1.0}, is_name=True))


def _reaches_crowd(world: World, speech: Speech) -> bool:
    return sum(take(world, speech) for take in hooks.speaks.matching()) > 0


def converse(world: World, speech: Speech) -> Outcome:
    talk = world.state.talk
    speech = _redirected(world, speech.main) or confirming.confirmed(world, speech) or speech
    if lay_charge(world, speech):
        return NO_TIME
    speech = in_context(world, speech)
    attention = attend(world, speech)
    meant = cues.person_meant(world, speech)
    # A whisper is for one ear, so it is never tried on somebody else.
    is_misdirected = speech.volume == "whisper" and attention.confused
    if is_misdirected or (meant in world.company(PLAYER) and meant not in attention.scores):
        cues.tell_unheard(world, speech)
        return NO_TIME
    if speech.main.follow_up not in ("redirect", "repeat"):
        talk.last_said, talk.last_speech = speech.text, msgspec.json.encode(speech).decode()
    speaker = cues.pick_speaker(world, attention) if attention.respondents else None
    # Those next door hear a shout, but only someone called by name comes to it.
    is_unmet = speaker is None or (world.room_of(speaker) != world.here and speaker != meant)
    is_for_all = speech.oration or (speech.volume == "shout" and not speech.address.text)
    crowd_took_it = (is_unmet or is_for_all) and _reaches_crowd(world, speech)
    if speaker is None or is_unmet or crowd_took_it:
        if speaker:
            exchange(world, speech, speaker, tuple(attention.scores), is_answered=False)
        if not crowd_took_it:
            cues.tell_unheard(world, speech)
        return Outcome() if crowd_took_it or speech.volume == "shout" else NO_TIME

    if attention.confused and world.person(speaker).silent and speech.address.text:
        # The silent can't ask "do you mean me?", so a line for someone else is left unsaid.
        world.inform("unheard.whisper.named", subject=who(meant) if meant and meant != speaker else None)
        return NO_TIME
    if talk.expecting and talk.expecting.kind == "meant" and not speech.address.fits:
        # Who is being spoken to is still in doubt, and so is anything hostile.
        speech = replace(speech, moves=tuple(replace(m, doubtful=m.act in HOSTILE) for m in speech.moves))
    cues.show_attention(world, speech, attention, speaker)
    if talk.expecting and talk.expecting.asker != speaker and talk.expecting.kind in confirming.KINDS:
        talk.expecting = None
    if attention.confused:
        cues.ask_if_meant(world, speech, speaker)
        confirming.await_yes(world, "meant", speaker, speech)
        engage(world, speaker)
        return Outcome(done=False)
    if confirming.ask_if_hostile(world, speech, speaker):
        engage(world, speaker)
        return NO_TIME

    if not is_for_all:
        _reaches_crowd(world, speech)
    audience = tuple(dict.fromkeys([speaker, *earshot(world, PLAYER, speech.volume)]))
    engage(world, speaker)
    if exchange(world, speech, speaker, audience):
        talk.misses = 0
        return Outcome()
    cues.offer_things_to_try(world)
    return NO_TIME
