"""Better things to say than a shrug: a written line near the subject, or the answer to an everyday gambit."""

from textworld.society.hooks import Heard
from textworld.society.talk import replies
from textworld.society.talk.facts_of_life import recite
from textworld.society.talk.manner import answer, warmth
from textworld.story.fields import PLAYER
from textworld.story.stock import stock
from textworld.world.events import Event
from textworld.world.world import World

# A gambit this close beats a line about the subject, and a stock answer that is only roughly right.
PLAINLY_A_GAMBIT = 0.74


def _is_among(event: Event, kind: str) -> bool:
    keys = stock("shrugs")[kind]
    return any(event.kind == key or event.kind.startswith(f"{key}.") for key in keys)


def _takes_gambit(world: World, heard: Heard, at_least: float) -> bool:
    name, fit = heard.move.gambit or ("", -1.0)
    is_about_others = any(
        ref.kind == "person" and ref.id not in (PLAYER, heard.listener) for ref in heard.move.about
    )
    if fit < at_least or is_about_others:
        return False
    world.explain(f"{heard.listener} answers by the gambit {name}, at {fit:.2f}")
    return answer(world, heard, f"gambit.{name}.{warmth(world, heard.listener)}", "self")


def _echoes(world: World, heard: Heard) -> bool:
    if reply := replies.nearest_reply(world, heard):
        replies.use(world, heard.listener, reply)
        return True
    prefixes = world.talkers(heard.listener)
    for key in heard.move.echoes:
        for prefix in prefixes:
            table, _, id = key.removeprefix(prefix).partition(".")
            if not key.startswith(prefix) or table not in ("lines", "lore", "views"):
                continue
            world.explain(f"{heard.listener} answers by the nearest written line, {key}")
            subject = world.ref(id)
            if (
                answer(world, heard, id, "self")
                if table == "lines"
                else subject and recite(world, heard, subject, table)
            ):
                return True
    return False


def _speaks_to_the_subject(world: World, heard: Heard) -> bool:
    """Lore on a thing, a place or a topic tends to bear on any question about it. On a person it seldom does."""
    subjects = [ref for ref in heard.move.about if ref.kind != "person"]
    tables = ("lore", "views") if heard.move.question else ("views", "lore")
    is_general = heard.move.act in ("ask", "tell", "other") and not heard.move.fact
    return is_general and any(recite(world, heard, subject, *tables) for subject in subjects)


def improve(world: World, heard: Heard, first: int) -> bool:
    """Replaces the answer that begins at `first` among the untold events, if it is weak and there is a better."""
    given = world.untold[first:]
    own_lines = world.person(heard.listener).lines
    if world.person(heard.listener).silent or not all(event.is_speech for event in given):
        return False
    is_shrug = not given or _is_among(given[0], "shrugs")
    if not is_shrug and not (_is_among(given[0], "rough") and given[0].kind not in own_lines):
        return False
    del world.untold[first:]
    is_better = _takes_gambit(world, heard, PLAINLY_A_GAMBIT) or (
        is_shrug
        and (_speaks_to_the_subject(world, heard) or _echoes(world, heard) or _takes_gambit(world, heard, 0))
    )
    if not is_better:
        world.untold += given
    elif world.state.talk.expecting and world.state.talk.expecting.kind == "subject":
        world.state.talk.expecting = None
    return is_better
