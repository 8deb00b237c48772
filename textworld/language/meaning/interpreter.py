"""Fills in a move's content, and corrects its act where structure proves the guess wrong."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from textworld.language.intent import Move
from textworld.language.meaning import claims
from textworld.language.meaning.clauses import SECRECY, statement_in
from textworld.language.meaning.examples import stock_examples
from textworld.language.meaning.follow_ups import follow_up_in, is_a_name, meant_instead
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.questions import Asking
from textworld.language.speech.acts import is_question
from textworld.story.fields import PLAYER
from textworld.story.model import Story
from textworld.world.world import World

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder


def warm(story: Story, encoder: Encoder | None) -> None:
    """Does ahead of time the work that a story's first line of speech would wait for."""
    for name in ("questions", "questions_of"):
        stock_examples(name, encoder)


def interpret(world: World, move: Move, hearer: str | None, encoder: Encoder | None) -> Move:
    scene = Scene(world, hearer)
    phrase = scene.read(move.text)
    if not phrase or move.follow_up:
        return move
    about = tuple(token.ref for token in phrase if token.ref and (token.is_named or not token.person))
    move = replace(move, about=tuple(dict.fromkeys(about)), in_confidence=phrase.has(SECRECY))
    if follow_up := follow_up_in(phrase):
        return replace(move, follow_up=follow_up)
    if meant_instead(phrase):
        return replace(move, follow_up="redirect")
    if is_a_name(phrase) and move.about:
        return replace(move, follow_up="answer")
    is_asked = move.text.endswith("?") or is_question(phrase.text.split())
    if not is_asked and (clause := statement_in(phrase)):
        match = claims.recognise(scene, clause, encoder)
        if match:
            act = "accuse" if match.fact.who == hearer != PLAYER and move.act == "accuse" else "tell"
            return replace(move, act=act, fact=match.fact, source=clause.source)
    if move.act in ("ask", "request", "tell", "other"):
        asking = Asking(scene, phrase, encoder)
        if move.act == "ask":
            return replace(move, question=asking.by_form() or asking.by_likeness())
    return move
