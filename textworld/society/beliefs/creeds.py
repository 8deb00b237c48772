"""Remarks on a motive at large, which please or offend by the hearer's priorities."""

from textworld.language.asking import asks, phrase_of
from textworld.society import hooks
from textworld.society.beliefs.motives import priorities
from textworld.society.beliefs.regard import impress
from textworld.society.hooks import Heard
from textworld.society.talk.manner import tallied, tally
from textworld.story.fields import PLAYER
from textworld.world.world import World

VALUE, FELT = 0.3, 0.12
ACTS = ("tell", "persuade", "other", "praise")


def _creed(world: World, heard: Heard) -> tuple[str, int] | None:
    """The motive, and whether the player is for it or against it."""
    move = heard.move
    is_of_someone = any(ref.kind == "person" and ref.id != PLAYER for ref in move.about)
    if move.argument or move.terms or is_of_someone or (move.fact and (move.fact.who or not move.rumour)):
        return None
    words = {token.text for token in phrase_of(move.text)}
    names = world.story.motive_words
    motive = next((each for each in world.story.motives if words & {each, *names.get(each, ())}), None)
    if motive is None or words & {"my", "your", "you", "his", "her"} or not asks(move.text, "creed"):
        return None
    sign = -1 if asks(move.text, "decrying") else 1 if asks(move.text, "esteeming") else 0
    return (motive, -sign if asks(move.text, "negating") else sign) if sign else None


@hooks.hears(*ACTS)
def weigh_creed(world: World, heard: Heard) -> None:
    if creed := _creed(world, heard):
        heard.notes["creed"] = motive, sign = creed
        if not tallied(world, heard.listener, f"creed.{motive}.{sign}"):
            tally(world, heard.listener, f"creed.{motive}.{sign}")
            impress(world, heard.listener, PLAYER, {motive: sign * VALUE})


@hooks.answers(*ACTS, order=12)
def answer_creed(world: World, heard: Heard) -> bool:
    if "creed" not in heard.notes:
        return False
    motive, sign = heard.notes["creed"]
    accord = sign * priorities(world, heard.listener).get(motive, 0)
    kind = "shared" if accord >= FELT else "opposed" if accord <= -FELT else "idle"
    world.say(heard.listener, f"creed.{kind}", motive=motive.replace("_", " "))
    return True
