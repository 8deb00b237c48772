"""Reads a line again in the light of what is on offer, what has just been asked, and what a story listens for."""

from dataclasses import replace

from textworld.language.bargaining import Answer, Verdict, has_all, has_any, without
from textworld.language.intent import Address, Move, Speech
from textworld.society.deals import offers
from textworld.society.talk import handing, replies, shopping
from textworld.story.fields import PLAYER, options, several
from textworld.world.talk import Expectation
from textworld.world.world import World

type Hearers = tuple[list[str], list[str]]
"""Whom a line may be for, and who else could take it up."""


def _hearers(world: World, speech: Speech) -> Hearers:
    company = [each for each in world.company(PLAYER) if not world.body(each).asleep]
    fits = speech.address.fits
    if speech.address.text:
        best = max((fits.get(each, 0) for each in company), default=0)
        return [each for each in company if best and fits.get(each) == best], []
    if world.partner in company:
        return [world.partner], [each for each in company if each != world.partner]
    return company, []


def _restated(world: World, speech: Speech, hearer: str, *moves: Move) -> Speech:
    is_plain = hearer == world.partner or speech.address.text
    address = speech.address if is_plain else Address(world.person(hearer).name, {hearer: 1.0}, is_name=True)
    return replace(speech, moves=moves, address=address)


def _about_an_offer(world: World, speech: Speech, said: Answer, hearers: Hearers) -> Speech | None:
    meant, others = hearers
    for seller in (*meant, *others):
        for sale in offers.sales(world, seller):
            if step := offers.step_for(world, sale, speech, said, seller in meant):
                world.state.talk.expecting = None
                mark = f"{offers.STEP}{step} {sale.pitch.key}"
                return _restated(world, speech, seller, Move("offer", "", sayings={mark: 1.0}))
    return None


def _has_another_reason(world: World, move: Move, cues: tuple[str, ...]) -> bool:
    motive = move.argument and move.argument.motive
    rest = without(move.text.lower(), cues)
    return has_any(rest, "|".join(world.story.motive_words.get(motive or "", ()))) and not move.terms


def _listened_for(world: World, speech: Speech, said: Answer, hearers: Hearers) -> Speech | None:
    """The line as the cue for a reply whose `words` it has. What else was made of those words is dropped."""
    meant, others = hearers
    acts = {"ask" if move.text.endswith("?") or move.act == "ask" else "tell" for move in speech.moves}
    for hearer in (*meant, *others):
        for found in replies.having(world, hearer, "words"):
            reply = found.reply
            is_theirs = hearer in meant or reply.overheard
            is_act = not reply.act or acts.intersection(several(reply.act))
            if is_theirs and is_act and has_all(said.text, reply.words):
                reasons = (move for move in speech.moves if _has_another_reason(world, move, reply.words))
                world.state.talk.expecting = None
                cue = Move("other", said.text, sayings={found.key: 1.0})
                return _restated(world, speech, hearer, cue, *reasons)
    return None


def _question_of(world: World, asker: str) -> str | None:
    """The words of a question that awaits a yes or a no: empty if they are not an author's."""
    talk = world.state.talk
    if not talk.expecting or talk.expecting.asker != asker:
        return replies.awaiting_verdict(world, asker)
    if talk.expecting.kind == "favour" and (favour := world.story.favours.get(talk.expecting.note)):
        return str(options(favour.asks)[-1])
    return "" if talk.expecting.kind in ("favour", "counter") else None


def _verdict(move: Move, asked: str) -> Verdict | None:
    said = Answer(move.text.lower())
    if said.is_question or (move.fact and not move.rumour):
        return None
    return said.verdict(("yes", "accepts"), ("no", "declines")) or said.echo(asked)


def _answered(world: World, speech: Speech, said: Answer, hearers: Hearers) -> Speech | None:
    """A yes or a no that echoes the question, or comes with more talk, as a plain one."""
    meant, _ = hearers
    talk, table = world.state.talk, world.state.dealings.table
    # A price that was named still stands after an interruption.
    is_accepted = said.has("accepts") and not said.is_question
    if (
        is_accepted
        and table
        and table.gives
        and table.wants
        and [table.person] == meant
        and said.bid(world) in (None, table.gives.amount)
    ):
        talk.expecting = Expectation("counter", table.person)
        return replace(speech, moves=(Move("agree", "yes"),))
    asked = _question_of(world, world.partner) if world.partner and [world.partner] == meant else None
    if asked is None or said.bid(world):
        return None
    verdicts = [_verdict(move, asked) for move in speech.moves]
    verdict = next(filter(None, reversed(verdicts)), None)
    if not verdict:
        return None
    rest = [
        move
        for move, its in zip(speech.moves, verdicts, strict=True)
        if (move.question and not its) or (move.argument and move.argument.motive) or move.handing
    ]
    return replace(speech, moves=(Move(verdict, "yes" if verdict == "agree" else "no"), *rest))


def _handed(world: World, speech: Speech, said: Answer, hearers: Hearers) -> Speech | None:
    """Words that hold up a thing are about that thing, if the hearer has something new to say of it."""
    meant, _ = hearers
    for hearer in meant:
        if move := handing.presented(world, speech, hearer):
            world.state.talk.expecting = None
            return _restated(world, speech, hearer, move)
    return None


def _ordered(world: World, speech: Speech, said: Answer, hearers: Hearers) -> Speech | None:
    for seller in hearers[0]:
        if move := shopping.ordered(world, speech, said, seller):
            return _restated(world, speech, seller, move)
    return None


def in_context(world: World, speech: Speech) -> Speech:
    if speech.oration or (speech.volume == "shout" and not speech.address.text):
        return speech
    doubts = tuple(move for move in speech.moves if move.act != "agree")
    if doubts and Answer(speech.text.lower()).has("hesitates"):
        speech = replace(speech, moves=doubts)
    ended = (move.text if move.text.endswith(("?", ".", "!")) else f"{move.text}." for move in speech.moves)
    said = Answer(" ".join(ended).lower().removesuffix("."))
    readings = (_handed, _listened_for, _about_an_offer, _ordered, _answered)
    hearers = _hearers(world, speech)
    return next(filter(None, (read(world, speech, said, hearers) for read in readings)), speech)
