"""What the player may add once they have told someone something: a source, a plea for silence, or a retraction."""

from msgspec.structs import replace

from textworld.language import english
from textworld.society import hooks
from textworld.society.beliefs import lies
from textworld.society.beliefs.belief import (
    believes,
    confidence,
    grounds,
    held,
    weigh,
)
from textworld.society.beliefs.claims import slur
from textworld.society.beliefs.disclosure import (
    ask_for_silence,
    sureness,
    take_up,
)
from textworld.society.beliefs.listening import discard_players_word, had_from_player
from textworld.society.beliefs.questions import words_of
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.refs import Fact, who
from textworld.world.talk import Expectation
from textworld.world.world import World

EYEWITNESS = 1.15


@hooks.expects("source")
def take_source(world: World, heard: Heard, asked: Expectation) -> bool:
    move, listener, fact = heard.move, heard.listener, asked.fact
    piece = fact and next(
        (each for each in grounds(held(world, listener, fact), True) if each.teller == PLAYER), None
    )
    if not fact or not piece or move.question or (move.fact and move.fact != fact and not move.rumour):
        return False
    people = [
        ref.id for ref in move.about if ref.kind == "person" and ref.id not in (PLAYER, listener, fact.who)
    ]
    source = move.source or next(iter(people), None)
    words = words_of(heard)
    saw_it = not source and bool(words & english.words("witnessing"))
    if move.act in ("disagree", "unsure") or (not source and words & english.words("refusing")):
        world.say(listener, "source.refused")
        return True
    if not (source or saw_it):
        return False
    weight = min(0.9, round(piece.weight * EYEWITNESS, 4))
    better = replace(piece, weight=weight, cited=source, hedged=False)
    weigh(world, listener, fact, [better])
    is_convinced = confidence(world, listener, fact) >= world.story.rules.beliefs.likely
    line = "source.named" if source else "source.seen" if is_convinced else "source.doubted"
    world.say(listener, line, source=who(source) if source else None)
    return True


def _just_told(world: World, listener: str) -> Fact | None:
    fact = world.state.talk.fact
    return fact if fact and had_from_player(world, listener, fact) else None


@hooks.answers("tell", "other", order=70)
def take_source_unasked(world: World, heard: Heard) -> bool:
    """ "I saw it myself", after telling someone something."""
    fact, words = _just_told(world, heard.listener), words_of(heard)
    is_of_it = bool(heard.move.source or (words & {"it", "eyes"} and words & english.words("witnessing")))
    return bool(fact) and is_of_it and take_source(world, heard, Expectation("source", heard.listener, fact))


@hooks.answers("ask", order=15)
def say_if_believed(world: World, heard: Heard) -> bool:
    """ "Do you believe me?" """
    listener, words = heard.listener, words_of(heard)
    fact = _just_told(world, listener)
    if (
        not fact
        or "believe" not in words
        or not words & {"me", "it", "that"}
        or len(words) > 6
        or "why" in words
    ):
        return False
    world.say(
        listener, f"credits.{sureness(world, listener, fact) if believes(world, listener, fact) else 'not'}"
    )
    take_up(world, listener, fact)
    return True


@hooks.answers("follow.hush", order=20)
def promise_silence(world: World, heard: Heard) -> bool:
    fact = world.state.talk.fact
    if not fact or not held(world, heard.listener, fact):
        return False
    ask_for_silence(world, heard.listener, fact)
    world.say(heard.listener, "hush.promised")
    return True


@hooks.hears("follow.retract")
def take_back(world: World, heard: Heard) -> None:
    if fact := _just_told(world, heard.listener):
        heard.notes["retracted"] = fact
        discard_players_word(world, heard.listener, fact)
        if fact.who == heard.listener and not heard.is_addressed:
            lies.hear_of_amends(world, heard.listener, fact)


@hooks.answers("follow.retract", order=20)
def answer_taking_back(world: World, heard: Heard) -> bool:
    fact = heard.notes.get("retracted")
    if fact is None or fact.who == heard.listener:
        return False
    world.say(heard.listener, "told.retracted.slur" if slur(world, fact) > 0 else "told.retracted.plain")
    return True
