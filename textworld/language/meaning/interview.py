"""A detective's line, read as a whole."""

from dataclasses import replace

from textworld.language.encoder import Encoder
from textworld.language.intent import Address, Move, Speech
from textworld.language.meaning.interpreter import interpret
from textworld.world.world import World


def as_interview(world: World, speech: Speech, hearer: str | None, encoder: Encoder | None) -> Speech:
    """The speech, whose moves have each been interpreted, as it is meant in a whodunit."""
    moves = speech.moves
    if not world.story.mystery or not moves[1:] or speech.address.fits:
        return speech
    # "Anyone see you there?" is one question, and no farewell.
    whole = interpret(world, Move("ask", speech.text.lower()), hearer, encoder)
    if whole.of_the_night and not any(each.of_the_night for each in moves):
        return replace(speech, address=Address(), moves=(whole,))
    return speech
