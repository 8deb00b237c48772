"""What the player may add once they have told someone something: a source, a plea for silence, or a retraction."""

from msgspec.structs import replace

from textworld.language import english
from textworld.society import hooks
from textworld.society.beliefs import lies, record
from textworld.society.beliefs.belief import (
    believes,
    confidence,
    grounds,
    held,
    tell,
    weigh,
    withdraw,
)
from textworld.society.beliefs.claims import slur
from textworld.society.beliefs.disclosure import (
    ask_for_silence,
    concerning,
    sureness,
    take_up,
)
from textworld.society.beliefs.listening import SHIFTY, had_from_player, names_source
from textworld.society.beliefs.regard import impress
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.refs import Fact, who
from textworld.world.talk import Expectation
from textworld.world.world import World

EYEWITNESS = 1.15
A_MOMENT = 2


@hooks.expects("source")
def take_source(world: World, heard: Heard, asked: Expectation) -> bool:
    move, listener, fact = heard.move, heard.listener, asked.fact
    piece = fact and next(
        (each for each in grounds(held(world, listener, fact), True) if each.teller == PLAYER), None
    )
    if (
        not fact
        or not piece
        or move.question
        or move.text.endswith("?")
        or (move.fact and move.fact != fact and not move.rumour)
    ):
        return False
    people = [
        ref.id for ref in move.about if ref.kind == "person" and ref.id not in (PLAYER, listener, fact.who)
    ]
    source = move.source or next(iter(people), None)
    words = heard.words
    saw_it = not source and bool(words & english.words("witnessing"))
    if move.act in ("disagree", "unsure") or (not source and words & english.words("refusing")):
        world.say(listener, "source.refused")
        return True
    if not source and words & english.words("common_talk"):
        world.say(listener, "source.common")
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
    fact, words = _just_told(world, heard.listener), heard.words
    saw_it = bool(words & {"it", "eyes"} and words & english.words("witnessing"))
    is_of_it = saw_it or names_source(heard) or heard.move.source is not None
    return bool(fact) and is_of_it and take_source(world, heard, Expectation("source", heard.listener, fact))


@hooks.answers("ask", order=15)
def say_if_believed(world: World, heard: Heard) -> bool:
    """ "Do you believe me?" """
    listener, words = heard.listener, heard.words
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


def _owned_lie(world: World, heard: Heard) -> Fact | None:
    """The invention that "I lied" or "I made it up" takes back: about whoever is named, or else the latest."""
    move, named = heard.move, [ref for ref in heard.move.about if ref.id not in (PLAYER, heard.addressee)]
    if move.follow_up == "retract" and (fact := _just_told(world, heard.listener)):
        return fact
    if move.fact != Fact("liar", PLAYER) and not heard.words & {"made", "lied", "invented"}:
        return None
    inventions = [
        (piece.when, belief.backed_by(piece))
        for belief in concerning(world, heard.listener, next(iter(named), None))
        for piece in belief.evidence
        if piece.basis == "word" and piece.origin == PLAYER
    ]
    return (
        max(inventions, key=lambda each: (each[1] == world.state.talk.fact, each[0]))[1]
        if inventions
        else None
    )


@hooks.hears("follow.retract", "fact")
def take_back(world: World, heard: Heard) -> None:
    listener = heard.listener
    if heard.move.fact not in (None, Fact("liar", PLAYER)) or not (fact := _owned_lie(world, heard)):
        return
    heard.notes["retracted"] = fact
    pieces = grounds(held(world, listener, fact), fact.holds)
    is_prompt = all(world.now - each.when <= A_MOMENT * world.story.turn_minutes for each in pieces)
    heard.notes["was_prompt"] = is_prompt and heard.move.follow_up == "retract"
    withdraw(world, listener, fact, lambda piece: PLAYER in (piece.teller, piece.origin))
    if fact.holds and not heard.notes["was_prompt"]:
        # It may have been passed on by now, so the denial must be able to follow it.
        tell(world, PLAYER, listener, fact.denied(), overheard=not heard.is_addressed)
        record.testify(world, fact.denied(), PLAYER, listener)
        impress(world, listener, PLAYER, {}, manner=SHIFTY)
    if fact.who == listener and not heard.is_addressed:
        heard.notes["amends"] = lies.hear_of_amends(world, listener, fact)


@hooks.answers("follow.retract", "fact", order=18)
def answer_taking_back(world: World, heard: Heard) -> bool:
    fact = heard.notes.get("retracted")
    if fact is None and heard.move.fact == Fact("liar", PLAYER):
        world.say(heard.listener, "told.retracted.what")
        return True
    if fact is None or fact.who == heard.listener:
        return False
    kind = "late" if not heard.notes["was_prompt"] else "slur" if slur(world, fact) > 0 else "plain"
    world.say(heard.listener, f"told.retracted.{kind}", fact=fact)
    return True
