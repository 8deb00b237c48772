"""Remarks that mean something only by what went before."""

from typing import cast

from textworld.language.meaning.phrase import Phrase
from textworld.story.speech import FollowUp
from textworld.story.stock import stock

_REDIRECT = """
[no|sorry] [not you] (i (meant|mean)|i (was|am) (talking|speaking|asking) (to|about|of)) {x} [not <p>]
not (you|PERSON) {x:PERSON}
"""


def follow_up_in(phrase: Phrase) -> FollowUp | None:
    bare = phrase.without("^ (oh|please|no|sorry)+ | please $") or phrase
    forms = stock("meaning/follow_ups").items()
    return next((cast(FollowUp, kind) for kind, form in forms if bare.fits(form) or phrase.fits(form)), None)


def meant_instead(phrase: Phrase) -> Phrase | None:
    """Who or what was meant, in "I meant Lisa"."""
    parts = phrase.fits(_REDIRECT)
    return parts["x"] if parts and is_a_name(parts["x"]) else None


def asked_again_of(phrase: Phrase) -> Phrase | None:
    """Who or what the last question is now put of, in "and Lisa?"."""
    parts = phrase.fits("(and|[and] (what|how) about|what of) {x} [then]")
    return parts["x"] if parts and (is_a_name(parts["x"]) or parts["x"].fits("you|yourself")) else None


def is_a_name(phrase: Phrase) -> bool:
    """The phrase names one thing and says nothing of it."""
    words = phrase.after("(the|a|an|in the|at the)")
    return len(words.refs) == 1 and all(token.ref or token.text == "the" for token in words)
