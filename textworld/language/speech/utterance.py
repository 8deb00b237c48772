"""A line's words as one Speech: who it is for, how loud it is, and its moves."""

from dataclasses import dataclass, replace

from textworld.language.encoder import Encoder
from textworld.language.intent import Address, Move, Speech
from textworld.language.speech import lexicon as lx
from textworld.language.speech.acts import Judgement
from textworld.language.speech.classic import Classic, Framed
from textworld.language.speech.cleaning import Word, joined
from textworld.language.speech.hearers import snag_of
from textworld.language.speech.labels import Label, address_of, labels_at
from textworld.language.speech.moves import moves_in, text_of, tone_of
from textworld.language.speech.vocabulary import Vocabulary
from textworld.language.speech.vocatives import addressed
from textworld.story.fields import PLAYER
from textworld.world.parsing import Snag
from textworld.world.world import World

_RHETORICAL = ("meant", "mused", "and_you")
"""The kinds of question that no name would answer."""


@dataclass(frozen=True)
class Utterance:
    speech: Speech
    is_framed: bool
    """The player used a verb of speaking, so it is speech whatever it says."""
    chance: float
    """How sure its surest move is."""
    deed: float
    """The chance that it is an order to the game, and nothing that is said to a person."""
    snag: Snag | None
    """Why the hearer whom a verb of speaking names can't be spoken to."""


def utter(
    world: World, text: str, words: list[Word], story: Vocabulary, encoder: Encoder | None
) -> Utterance:
    """The form of a line. What its moves are about is left to `meaning`."""
    form = Classic(world, story).frame(words)
    framed = form or Framed(words)
    address, body = (None, framed.words) if framed.act else _without_address(world, framed.words, story)
    if address and not body and not framed.address and _is_an_answer(world, address):
        address, body = None, framed.words
    address = framed.address or address or _recognised(world, body, story) or Address()
    if not body:
        judged = [(Move("greet", "", follow_up="hail"), Judgement("greet", 1.0))]
    elif framed.act:
        judged = [(Move(framed.act, text_of(body)), Judgement(framed.act, 1.0))]
    else:
        judged = moves_in(body, story, encoder)
    line = joined(framed.words)
    moves = tuple(replace(move, tone=tone_of(move.text, line)) for move, _ in judged)
    speech = Speech(text, moves, address, framed.volume, framed.oration)
    chance, deed = max(each.chance for _, each in judged), min(each.deed for _, each in judged)
    snag = snag_of(world, framed.address) if framed.address and framed.volume != "shout" else None
    return Utterance(speech, form is not None, chance, deed, snag)


def _recognised(world: World, words: list[Word], story: Vocabulary) -> Address | None:
    """ "So you are Fred" turns to Fred, if he is here."""
    for at in range(2, len(words)):
        if not joined(words[max(at - 3, 0) : at]).endswith(("you are", "you must be", "you will be")):
            continue
        for label in labels_at(words, at, story)[:1]:
            address = address_of(world, label, words, story)
            is_one = label.tags[0] == "THE" or address.is_name
            is_here = not set(address.fits).isdisjoint(world.company(PLAYER))
            if is_one and is_here and (label.end == len(words) or words[label.end - 1].mark):
                return address
    return None


def _is_an_answer(world: World, address: Address) -> bool:
    """A bare name answers a question that is waiting, where otherwise it would call its owner."""
    expected = world.state.talk.expecting
    is_waiting = world.partner and (
        world.state.talk.awaited or (expected and expected.kind not in _RHETORICAL)
    )
    return bool(is_waiting) and address.group is None and world.partner not in address.fits


def _is_of_the_absent(world: World, label: Label, words: list[Word], story: Vocabulary) -> bool:
    """With no comma or greeting before it, the name of someone who is elsewhere is a mention: "why John?"."""
    before = words[label.start - 1] if label.start else None
    fits = address_of(world, label, words, story).fits
    is_hailed = before and not before.mark and before.text in lx.INTERJECTIONS - lx.WH
    if is_hailed or not fits or not set(fits).isdisjoint(world.company(PLAYER)):
        return False
    following = words[label.end].text if label.end < len(words) and not words[label.end - 1].mark else None
    if world.partner and following and following not in lx.WH | lx.SUBJECTS:
        # Nobody breaks off a talk to hail someone who isn't there: "Fred and Lisa say so".
        return True
    return bool(before and not before.mark and (label.start > 2 or before.text in lx.WH))


def _without_address(world: World, words: list[Word], story: Vocabulary) -> tuple[Address | None, list[Word]]:
    at_hand = [world.partner] if world.partner else world.company(PLAYER)
    labels = addressed(words, story, [name for person in at_hand for name in story.people[person].names])
    labels = [label for label in labels if not _is_of_the_absent(world, label, words, story)]
    addresses = [address_of(world, label, words, story) for label in labels]
    body = [replace(word) for word in words]
    for label in reversed(labels):
        if label.start and (before := body[label.start - 1]).mark in ("", ","):
            is_inside = label.end < len(words) and words[label.end].text not in lx.SUBJECTS | lx.WH
            before.mark = words[label.end - 1].mark or ("" if is_inside and label.start > 2 else ",")
        del body[label.start : label.end]
    # The most telling one wins: in "sir, is that you, Fred?" it is the name.
    return max(addresses, key=lambda each: max(each.fits.values(), default=0), default=None), body
