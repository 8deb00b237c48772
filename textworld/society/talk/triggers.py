"""How closely a reply's triggers describe a move."""

from textworld.language.intent import Move
from textworld.story.fields import PLAYER, several
from textworld.story.talk import Reply
from textworld.world.refs import Fact
from textworld.world.world import World

# A reply with `about` alone answers these, and leaves "where is…?" and the like to the world.
_GENERAL_QUESTIONS = ("about", "who", "opinion", "other", "news", "why", "whether")
# The world answers these exactly, so a mere likeness to an example does not take them over.
_EXACT_QUESTIONS = (
    "news",
    "price",
    "way",
    "wares",
    "side",
    "influence",
    "where",
    "culprit",
    "objection",
    "time",
)
# Among replies that listen for examples, being liker counts for more than having a condition.
LIKENESS = 4.5
AS_WRITTEN = 0.93
CLOSE_MATCH, NEAR_MATCH = 0.85, 0.78


def _fact_of(move: Move, reply: Reply) -> Fact | None:
    if reply.question or "ask" in several(reply.act):
        return (move.question and move.question.fact) or (move.fact if len(several(reply.act)) > 1 else None)
    return move.fact


def _is_general(move: Move) -> bool:
    if move.question:
        return move.question.kind in _GENERAL_QUESTIONS and not move.question.fact
    is_weighty = (move.fact and not move.rumour) or move.argument or move.terms or move.errand
    return move.act in ("tell", "other") and not is_weighty


def specificity_of(world: World, key: str, reply: Reply, move: Move) -> float | None:
    """How closely the triggers describe the move, or None if one is not met."""
    if reply.words and move.sayings.get(key) == 1:
        return 2 * LIKENESS
    question, argument, fact = move.question, move.argument, _fact_of(move, reply)
    subjects = [*move.about, *([question.subject] if question and question.subject else [])]
    if question and question.subject and question.kind in ("where", "way", "who"):
        # "Where is the Director's book?" does not ask where the Director is.
        subjects = [question.subject]
    small_talk = question.small_talk if question else move.small_talk
    side = argument and world.story.questions[argument.question].side(argument.side).id
    acts = (move.act, "ask") if question and question.kind != "wellbeing" else (move.act,)
    # Words that are all but an author's example are whatever act the author took them for.
    is_as_written = move.sayings.get(key, 0) >= AS_WRITTEN
    triggers = (
        (reply.act, is_as_written or any(act in several(reply.act) for act in acts), not reply.heard),
        (reply.question, question and question.kind in several(reply.question), 1.5),
        (reply.about, any(subject.id in several(reply.about) for subject in subjects), 1.25),
        (reply.small_talk, small_talk in several(reply.small_talk), 1.5),
        (reply.heard, key in move.sayings, LIKENESS * move.sayings.get(key, 0)),
        (
            reply.claim,
            fact and fact.claim == reply.claim and (bool(question) or fact.holds == reply.holds),
            3,
        ),
        (reply.who, fact and fact.who == reply.who, 1),
        (reply.side, side == reply.side, 1.5),
        (reply.motive, argument and argument.motive == reply.motive, 1.5),
    )
    if any(given and not is_met for given, is_met, _ in triggers):
        return None
    given = [weight for given, _, weight in triggers if given]
    stated = move.fact or (question and question.fact)
    is_loose_match = reply.heard and not reply.claim and move.sayings[key] < CLOSE_MATCH
    wants = move.terms.wants if move.terms else None
    is_a_deal = wants and (wants.kind == "thing" or (move.terms and move.terms.gives))
    is_exact = question and question.kind in _EXACT_QUESTIONS and not question.unknown
    if (
        is_loose_match
        and is_exact
        and not reply.question
        and not (key.startswith("people.") and move.sayings[key] >= NEAR_MATCH)
    ):
        return None
    if is_loose_match and (argument or is_a_deal or move.identity or (stated and not move.rumour)):
        # A claim or an argument that was made out is surer than a likeness to an example.
        return None
    if reply.about and len(given) == 1 and not _is_general(move):
        return None
    if reply.act and len(given) == 1 and not reply.after and move.target and move.target != PLAYER:
        # "Fred is a fool" does not insult the hearer.
        return None
    is_chief_subject = bool(reply.about) and subjects[0].id in several(reply.about)
    return sum(given) + 0.1 * is_chief_subject
