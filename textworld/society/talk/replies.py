"""Authors' replies: which one a move calls for, and saying it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from textworld.language.intent import Move
from textworld.society.hooks import Heard
from textworld.society.talk.manner import engage, speak
from textworld.society.talk.triggers import CLOSE_MATCH, specificity_of
from textworld.story.fields import PLAYER, PersonId, options, several
from textworld.story.talk import Offer, Reply
from textworld.world.events import Prose, Slots
from textworld.world.refs import what, who
from textworld.world.script import apply, condition, effect, holds
from textworld.world.world import World

_ANSWERING_ACTS = ("agree", "disagree", "unsure")
OPEN_KEPT = 4
JUST_SAID_TURNS = 4


@dataclass(frozen=True)
class Candidate:
    key: str
    reply: Reply
    scope: Slots
    specificity: float = 0.0

    @property
    def is_specific(self) -> bool:
        """It is said even by someone who has stopped answering the player's questions."""
        return bool(self.reply.when or self.reply.after) and not self.is_last_resort

    @property
    def is_for_any_mention(self) -> bool:
        reply = self.reply
        return not (reply.heard or reply.words or reply.act or reply.question or reply.claim or reply.after)

    @property
    def is_last_resort(self) -> bool:
        return self.specificity < 1


def _replies(world: World, person: str, having: str) -> list[tuple[str, str, Reply]]:
    """With the table that each is in, and its key."""
    return [
        (f"{prefix}replies.", f"{prefix}replies.{id}", reply)
        for prefix, talker in world.talkers(person).items()
        for id, reply in talker.replies.items()
        if not having or getattr(reply, having)
    ]


def _has_speech_trigger(reply: Reply) -> bool:
    triggers = (
        reply.act,
        reply.question,
        reply.about,
        reply.small_talk,
        reply.heard,
        reply.words,
        reply.claim,
        reply.side,
    )
    return any(triggers) or bool(reply.motive or reply.who)


def _follows(world: World, person: str, table: str, reply: Reply, move: Move | None) -> float | None:
    """How much it counts that a reply carries on an open exchange, or None if it has none to carry on."""
    acquaintance = world.state.acquaintances[person]
    earlier = [table + id for id in several(reply.after)]
    opened = [index for index, key in enumerate(acquaintance.open_replies) if key in earlier]
    if not opened:
        return None
    if move and not _has_speech_trigger(reply):
        is_latest = acquaintance.open_replies[opened[-1]] == world.state.talk.awaited
        if move.question or move.act == "farewell" or not (is_latest or move.act in _ANSWERING_ACTS):
            return None
    return 4 + opened[-1] / 10


def _candidates(
    world: World, person: str, scope: Slots, move: Move | None, wanted: str = ""
) -> Iterator[Candidate]:
    """The replies that a move calls for or, with no move, those that have the `wanted` trigger."""
    used = world.state.acquaintances[person].replied
    scope = {"speaker": who(person), "actor": who(person), "hearer": who(PLAYER), **scope}
    for table, key, reply in world.derived(_replies, person, wanted):
        if move and (reply.heard or reply.words) and key not in move.sayings:
            continue
        if key in used and (reply.once or (reply.unprompted and not move)):
            continue
        if move:
            is_for_events = reply.unprompted or reply.shown or reply.given
            if is_for_events and not _has_speech_trigger(reply):
                continue
            is_just_said = key in used and world.state.turn - used[key] <= JUST_SAID_TURNS
            is_word_for_word = (
                is_just_said and len(options(reply.says)) == 1 and not (reply.do or reply.after)
            )
            if (
                is_word_for_word
                and (reply.heard or not (reply.act or reply.question))
                and move.sayings.get(key, 0) < CLOSE_MATCH
            ):
                # A follow-up is like the question before it, but wants something new.
                continue
            specificity = specificity_of(world, key, reply, move)
        else:
            specificity = 1
        if specificity is None:
            continue
        if reply.after:
            if (bonus := _follows(world, person, table, reply, move)) is None:
                continue
            specificity += bonus
        if holds(world, reply.when, scope):
            for_when, for_own = (0.15, 0.25) if reply.heard else (0.5, 0.05)
            specificity += for_when * bool(reply.when) + for_own * table.startswith("people.")
            yield Candidate(key, reply, scope, specificity + 0.02 * reply.once)


def _best(world: World, person: str, candidates: Iterator[Candidate]) -> Candidate | None:
    """The most specific, then the least recently said, then the first written."""
    used = world.state.acquaintances[person].replied
    best = max(candidates, key=lambda each: (each.specificity, -used.get(each.key, -1)), default=None)
    if best:
        world.explain(f"{person}'s most specific reply is {best.key}, at {best.specificity:.2f}")
    return best


def best_reply(world: World, heard: Heard) -> Candidate | None:
    move = heard.move
    if not move.text and move.act != "greet":
        # It has been restated as a step in a bargain, an order, or a thing held up.
        return None
    scope: Slots = {"subject": (move.question and move.question.subject) or next(iter(move.about), None)}
    if fact := move.fact or (move.question and move.question.fact):
        scope |= {"who": fact.who and who(fact.who), "whom": fact.whom and who(fact.whom)}
        scope |= {} if move.rumour else {"fact": fact}
    return _best(world, heard.listener, _candidates(world, heard.listener, scope, move))


def nearest_reply(world: World, heard: Heard, own: float, borrowed: float = 1.0) -> Candidate | None:
    """One whose examples the move is at least this like. A guess never sets off effects."""
    near = {
        key: like
        for key, like in heard.move.echoes.items()
        if like >= (own if key.startswith("people.") else borrowed)
    }
    best = near and best_reply(world, replace(heard, move=replace(heard.move, sayings=near)))
    return best if best and best.reply.heard and not best.reply.do else None


def unprompted_reply(world: World, person: str) -> Candidate | None:
    return _best(world, person, _candidates(world, person, {}, None, "unprompted"))


def having(world: World, person: str, field: str) -> Iterator[Candidate]:
    """The replies with this field that someone could give now, their own first."""
    found = _candidates(world, person, {}, None, field)
    return iter(sorted(found, key=lambda each: not each.key.startswith("people.")))


def is_close(move: Move, key: str) -> bool:
    return move.sayings.get(key, 0) >= CLOSE_MATCH


def asked_in(reply: Reply) -> str:
    """Its usual wording."""
    return next((each for each in reversed(options(reply.says)) if isinstance(each, str)), "")


def awaiting_verdict(world: World, person: str) -> str | None:
    """The words of the reply that the player's next line would answer, if a yes or a no would."""
    known = world.derived(_replies, person, "")
    for table, key, reply in known if world.state.talk.awaited else ():
        id = key.removeprefix(table)
        answers = (other for _, _, other in known if id in several(other.after))
        if key == world.state.talk.awaited and any(
            "agree" in several(other.act) or "disagree" in several(other.act) for other in answers
        ):
            return asked_in(reply)
    return None


def reply_to_thing(world: World, person: str, thing: str, is_given: bool) -> Candidate | None:
    for trigger in ("given", "shown")[not is_given :]:
        found = _candidates(world, person, {"thing": what(thing)}, None, trigger)
        fitting = (each for each in found if thing in several(getattr(each.reply, trigger)))
        if best := _best(world, person, fitting):
            return best
    return None


def use(world: World, person: str, candidate: Candidate) -> None:
    acquaintance, reply = world.state.acquaintances[person], candidate.reply
    table, _, id = candidate.key.rpartition("replies.")
    answered = [f"{table}replies.{earlier}" for earlier in several(reply.after)]
    # A question in the middle of an exchange does not end it.
    closes = not (reply.question or "ask" in several(reply.act))
    acquaintance.open_replies = [key for key in acquaintance.open_replies if not (closes and key in answered)]
    opens = any(id in several(other.after) for other in world.talkers(person)[table].replies.values())
    acquaintance.replied[candidate.key] = world.state.turn
    if opens or reply.offer:
        leave_open(world, person, candidate.key)
    elif answered and closes:
        world.state.talk.awaited = None
    enact(world, person, reply, candidate.scope)


def leave_open(world: World, person: str, key: str) -> None:
    acquaintance = world.state.acquaintances[person]
    acquaintance.open_replies = [*(each for each in acquaintance.open_replies if each != key), key][
        -OPEN_KEPT:
    ]
    acquaintance.replied[key] = world.state.turn
    world.state.talk.awaited, world.state.talk.expecting = key, None


def enact(world: World, person: str, written: Reply | Offer, scope: Slots) -> None:
    if written.does:
        world.emit("narrated", person, **scope).wordings = written.does
    if written.says:
        speak(world, person, Prose(written.says, scope))
    apply(world, written.do, scope)


def resume(world: World, person: str) -> bool:
    """Has someone come back to the exchange that the player last left open."""
    acquaintance, talk = world.state.acquaintances[person], world.state.talk
    known = {key: reply for _, key, reply in world.derived(_replies, person, "")}
    key = next(
        (key for key in reversed(acquaintance.open_replies) if key in known and known[key].resume), None
    )
    if not key or acquaintance.replied.get(key) == world.state.turn:
        return False
    talk.awaited = key
    return speak(world, person, Prose(known[key].resume))


@effect
def give_reply(world: World, person: PersonId, reply: str) -> None:
    """Has someone who is with the player give the reply with this id, if its `when` holds."""
    found = _candidates(world, person, {}, None) if person in world.company(PLAYER) else ()
    if meant := next((each for each in found if each.key.endswith(f"replies.{reply}")), None):
        engage(world, person)
        use(world, person, meant)


@condition
def replied(world: World, person: PersonId, reply: str) -> bool:
    """Someone has given the player the reply with this id."""
    return any(key.endswith(f"replies.{reply}") for key in world.state.acquaintances[person].replied)
