"""Better things to say than a shrug: a written line near the subject, or the answer to a gambit or a frame."""

from textworld.language.frames import Tier, framed
from textworld.language.intent import Question
from textworld.society.hooks import Heard
from textworld.society.talk import replies
from textworld.society.talk.facts_of_life import as_question, recite
from textworld.society.talk.manner import answer, warmth
from textworld.story.fields import PLAYER
from textworld.story.stock import stock
from textworld.world.events import Event
from textworld.world.world import World

# A gambit this close beats a line about the subject, and a stock answer that is only roughly right.
PLAINLY_A_GAMBIT = 0.71


def _is_among(event: Event, kind: str) -> bool:
    return f"{event.kind}.".startswith(tuple(f"{key}." for key in stock("shrugs")[kind]))


def _is_about_others(heard: Heard) -> bool:
    return any(ref.kind == "person" and ref.id not in (PLAYER, heard.listener) for ref in heard.move.about)


def _answers_in_earnest(world: World, heard: Heard, gambit: str) -> bool:
    """Some gambits amount to a question that the story can answer: "can I count on you?" asks their side."""
    kind, first = stock("shrugs")["amounts_to"].get(gambit), len(world.untold)
    if not kind or not as_question(world, heard, Question(kind)):
        return False
    if any(_is_among(event, "shrugs") or _is_among(event, "blank") for event in world.untold[first:]):
        del world.untold[first:]
    return len(world.untold) > first


def _takes_gambit(world: World, heard: Heard, at_least: float) -> bool:
    name, fit = heard.move.gambit or ("", -1.0)
    if fit < at_least or _is_about_others(heard):
        return False
    world.explain(f"{heard.listener} answers by the gambit {name}, at {fit:.2f}")
    return _answers_in_earnest(world, heard, name) or answer(
        world, heard, f"gambit.{name}.{warmth(world, heard.listener)}", "self"
    )


def _takes_frame(world: World, heard: Heard, tier: Tier) -> bool:
    frame = framed(heard.move.text, tier)
    if not frame or (_is_about_others(heard) and not frame.line.startswith("dont_know")):
        return False
    world.explain(f"{heard.listener} answers by the frame {frame.line}")
    reason = "ignorant" if frame.line.startswith("dont_know") else "self"
    return answer(world, heard, frame.line, reason, words=frame.words)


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


def _mistakes_the_subject(heard: Heard, given: Event) -> bool:
    """Tells of their own tastes, when asked "is breakfast included?"."""
    is_of_self = given.kind.startswith("self.") and not _is_among(given, "impersonal")
    return is_of_self and {"you", "your", "yourself"}.isdisjoint(heard.move.text.lower().strip("?.!").split())


def improve(world: World, heard: Heard, first: int) -> bool:
    """Replaces the answer that begins at `first` among the untold events, if it is weak and there is a better."""
    given, person = world.untold[first:], world.person(heard.listener)
    if person.silent or not all(event.is_speech for event in given):
        return False
    if not given and heard.move is not heard.speech.main and heard.move.act in ("greet", "thank", "apologise"):
        return False
    is_stock = bool(given) and given[0].kind not in person.lines
    is_blank = not given or _is_among(given[0], "blank") or (is_stock and _mistakes_the_subject(heard, given[0]))
    is_shrug = is_blank or _is_among(given[0], "shrugs")
    if not is_shrug and not (is_stock and _is_among(given[0], "rough")):
        return False
    del world.untold[first:]
    is_better = (
        _takes_gambit(world, heard, PLAINLY_A_GAMBIT)
        or (is_shrug and (_speaks_to_the_subject(world, heard) or _echoes(world, heard)))
        or _takes_frame(world, heard, "pointed")
        or (is_shrug and _takes_gambit(world, heard, 0))
        or (is_blank and _takes_frame(world, heard, "general"))
    )
    if not is_better:
        world.untold += given
        return False
    if world.state.talk.expecting and world.state.talk.expecting.kind == "subject":
        world.state.talk.expecting = None
    if any(_is_among(event, "blank") for event in world.untold[first:]):
        world.untold += [event for event in given if event.kind == "ask_instead"]
    return True
