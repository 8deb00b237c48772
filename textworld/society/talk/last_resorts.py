"""Better things to say than a shrug: a written line near the subject, or the answer to a gambit or a frame."""

import re
from typing import Literal

from textworld.language.frames import Tier, framed
from textworld.language.gambits import PLAINLY_A_GAMBIT, form_of
from textworld.language.intent import Move, Question
from textworld.language.restating import restated
from textworld.society.hooks import Heard
from textworld.society.talk import replies
from textworld.society.talk.facts_of_life import as_question, recite
from textworld.society.talk.manner import answer, proper_names, tallied, warmth
from textworld.society.talk.triggers import NEAR_MATCH
from textworld.story.stock import stock, stock_lines
from textworld.world.events import Event
from textworld.world.refs import Ref
from textworld.world.world import World

# How like a question must be to the examples of someone's own reply. Below this it is wrong half the time.
NEAR_ENOUGH = 0.62
_ASKS_FOR_LORE = re.compile(
    r"\b(?:about|of|know|describe|explain)\b|^(?:what|who) (?:is|are|was)( \S+){1,3}$"
)

# The lists in content/stock/shrugs.toml, the weakest first.
Weakness = Literal["blank", "shrugs", "pleasantries", "rough"]


def is_among(event: Event, kind: str) -> bool:
    return f"{event.kind}.".startswith(tuple(f"{key}." for key in stock("shrugs")[kind]))


def is_shrug(event: Event) -> bool:
    return is_among(event, "shrugs") or is_among(event, "blank")


def is_guess(candidate: replies.Candidate, move: Move) -> bool:
    """A written reply that only resembles the move, or names its subject, and that nothing hangs on."""
    reply = candidate.reply
    if reply.do or reply.after or reply.claim:
        return False
    is_loose = bool(reply.heard) and move.sayings.get(candidate.key, 0) < NEAR_MATCH
    return is_loose or candidate.is_for_any_mention


def is_stale(world: World, heard: Heard, candidate: replies.Candidate) -> bool:
    """A guess that the player has already had as the answer to something else."""
    was_said = candidate.key in world.state.acquaintances[heard.listener].replied
    return (
        was_said
        and not heard.times_before
        and is_guess(candidate, heard.move)
        and bool(candidate.reply.heard)
    )


def _answers_in_earnest(world: World, heard: Heard, gambit: str) -> bool:
    """Some gambits amount to a question that the story can answer: "can I count on you?" asks their side."""
    kind, first = stock("shrugs")["amounts_to"].get(gambit), len(world.untold)
    if not kind or not as_question(world, heard, Question(kind)):
        return False
    if any(map(is_shrug, world.untold[first:])):
        del world.untold[first:]
    if len(world.untold) > first and f"lead_in.{gambit}" in stock_lines():
        answer(world, heard, f"lead_in.{gambit}")
        world.untold.insert(first, world.untold.pop())
    return len(world.untold) > first


def _takes_gambit(world: World, heard: Heard, at_least: float) -> bool:
    name, fit = heard.move.gambit or ("", -1.0)
    if fit < at_least or heard.third_parties:
        return False
    world.explain(f"{heard.listener} answers by the gambit {name}, at {fit:.2f}")
    return _answers_in_earnest(world, heard, name) or answer(
        world, heard, f"gambit.{name}.{warmth(world, heard.listener)}", "self"
    )


def _takes_frame(world: World, heard: Heard, tier: Tier) -> bool:
    frame = framed(heard.move.text, tier)
    if not frame or (heard.third_parties and not frame.line.startswith("dont_know")):
        return False
    world.explain(f"{heard.listener} answers by the frame {frame.line}")
    reason = "ignorant" if frame.line.startswith("dont_know") else "self"
    return answer(world, heard, frame.line, reason, words=frame.words)


def _takes_up_words(world: World, heard: Heard) -> bool:
    """Says a plain statement back, which fits whatever it meant."""
    words = not heard.move.question and restated(heard.move.text, proper_names(world, heard))
    return bool(words) and answer(world, heard, "taken_up", words=words)


def _recites_afresh(world: World, heard: Heard, subject: Ref, *tables: str) -> bool:
    is_stale = tallied(world, heard.listener, f"recited.{subject.id}") and not heard.times_before
    return not is_stale and recite(world, heard, subject, *tables)


def _nearest_reply(world: World, heard: Heard, borrowed: float = 1.0) -> bool:
    reply = heard.move.question and replies.nearest_reply(world, heard, NEAR_ENOUGH, borrowed)
    if not reply or is_stale(world, heard, reply):
        return False
    replies.use(world, heard.listener, reply)
    return True


def _echoes(world: World, heard: Heard) -> bool:
    if _nearest_reply(world, heard, world.story.rules.talk.near_reply):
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
                else subject and _recites_afresh(world, heard, subject, table)
            ):
                return True
    return False


def answers_aslant(world: World, heard: Heard) -> bool:
    """Uses a near reply of their own for a question that names a subject and asks something else of it."""
    move, question = heard.move, heard.move.question
    if not question or question.kind not in ("about", "other", "opinion", "whether", "who"):
        return False
    if (question.fact and not move.rumour) or _ASKS_FOR_LORE.search(move.text.lower().rstrip("?")):
        return False
    if _nearest_reply(world, heard):
        return True
    subject = question.subject
    if (
        question.kind != "about"
        or not subject
        or subject.kind != "room"
        or not form_of(move.text).is_question
    ):
        return False
    # "Do you ever leave the castle?" does not ask what the castle is.
    return subject.id not in world.person(heard.listener).lore and _says_better(world, heard, "blank")


def _gives_own_view(world: World, heard: Heard) -> bool:
    """ "Is Maud extravagant?" is best answered by what they think of Maud."""
    question, views = heard.move.question, world.person(heard.listener).views
    if (
        not question
        or question.kind not in ("whether", "other")
        or not heard.move.text.lower().startswith(("is ", "was "))
    ):
        return False
    people = (ref for ref in heard.move.about if ref.kind == "person" and ref.id in views)
    return any(_recites_afresh(world, heard, person, "views") for person in people)


def _speaks_to_the_subject(world: World, heard: Heard) -> bool:
    """Lore on a thing or a topic tends to bear on any question about it. On a person or a place it seldom does."""
    own = world.person(heard.listener)
    subjects = [
        ref
        for ref in heard.move.about
        if ref.kind in ("thing", "topic", "faction") or (ref.kind == "room" and ref.id in own.lore)
    ]
    tables = ("lore", "views") if heard.move.question else ("views", "lore")
    is_general = heard.move.act in ("ask", "tell", "other") and not heard.move.fact
    is_of_themself = not heard.move.question and form_of(heard.move.text).person == "i"
    is_open = is_general and not is_of_themself and not framed(heard.move.text, "wanted")
    return is_open and any(_recites_afresh(world, heard, subject, *tables) for subject in subjects)


def _weakness(world: World, heard: Heard, given: Event) -> Weakness | None:
    text = heard.move.text
    if given.kind == "about_whom" and heard.words & {"he", "she", "him", "her"}:
        # "Who do you mean?" is the right answer to "where is she?".
        return None
    if is_among(given, "blank") or (is_among(given, "pleasantries") and form_of(text).is_question):
        return "blank"
    if given.kind.startswith("self.") and not is_among(given, "impersonal") and "you" not in text.lower():
        # "Is breakfast included?" does not ask what they like to eat.
        return "blank"
    if is_among(given, "shrugs") or (given.kind == "unheard_of.person" and heard.move.rumour):
        return "shrugs"
    if is_among(given, "pleasantries"):
        return "pleasantries"
    # An author's own line gives way only to another of their own.
    own, gambit = world.person(heard.listener).lines, heard.move.gambit
    may_give_way = given.kind not in own or (gambit and f"gambit.{gambit[0]}" in own)
    return "rough" if may_give_way and is_among(given, "rough") else None


def _says_better(world: World, heard: Heard, weakness: Weakness) -> bool:
    says_nothing = weakness in ("blank", "shrugs")
    return (
        _takes_gambit(world, heard, PLAINLY_A_GAMBIT)
        or (
            says_nothing
            and (
                _speaks_to_the_subject(world, heard) or _echoes(world, heard) or _gives_own_view(world, heard)
            )
        )
        or _takes_frame(world, heard, "pointed")
        or (weakness != "rough" and _takes_gambit(world, heard, 0))
        or (says_nothing and _takes_up_words(world, heard))
        or (weakness == "blank" and _takes_frame(world, heard, "general"))
    )


def improve(world: World, heard: Heard, first: int) -> bool:
    """Replaces the answer that begins at `first` among the untold events, if it is weak and there is a better."""
    given = world.untold[first:]
    if world.person(heard.listener).silent or not all(event.is_speech for event in given):
        return False
    weakness = _weakness(world, heard, given[0]) if given else "blank"
    if not weakness:
        return False
    del world.untold[first:]
    if not _says_better(world, heard, weakness):
        world.untold += given
        return False
    if world.state.talk.expecting and world.state.talk.expecting.kind == "subject":
        world.state.talk.expecting = None
    if any(is_among(event, "blank") for event in world.untold[first:]):
        world.untold += [event for event in given if event.kind == "ask_instead"]
    return True
