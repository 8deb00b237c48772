"""Reported speech made direct: "ask Fred where he lives" is put to him as "where do you live"."""

from collections.abc import Collection
from dataclasses import replace

from textworld.language.english import agree, is_past, is_present, pronoun
from textworld.language.speech import lexicon as lx
from textworld.language.speech.cleaning import Word, joined, spelt
from textworld.language.speech.labels import labels_at
from textworld.language.speech.vocabulary import Vocabulary

_AFTER_AN_OBJECT = lx.PREPOSITIONS | lx.PARTICLES | lx.CONJUNCTIONS | lx.DETERMINERS | lx.ADVERBS | {""}
_BARE = {
    "saw": "see", "heard": "hear", "did": "do", "said": "say", "took": "take", "went": "go", "thought": "think",
    "knew": "know", "told": "tell", "found": "find", "bought": "buy", "got": "get", "gave": "give", "came": "come",
    "left": "leave", "meant": "mean", "made": "make", "stole": "steal", "wanted": "want", "arrived": "arrive",
}  # fmt: skip


def turned_to(hearer: str, words: list[Word], rivals: Collection[str]) -> list[Word]:
    """The pronouns of the `hearer` (he, she, they) as "you", until a word for one of their `rivals` comes."""
    turned: list[Word] = []
    is_subject = False
    for at, word in enumerate(words):
        if word.text in rivals:
            return turned + words[at:]
        text, is_last = word.text, word.mark or joined(words[at + 1 : at + 2]) in _AFTER_AN_OBJECT
        if text == hearer:
            text, is_subject = "you", True
        elif text == pronoun(hearer, "their") and not is_last:
            text = "your"
        elif text == pronoun(hearer, "self"):
            text = "yourself"
        elif text == pronoun(hearer, "them") and at and not is_subject:
            # After "she", a "her" is someone else: "what she thinks of her".
            text = "you"
        elif at and words[at - 1].text == hearer:
            text = agree(text, "you")
        turned.append(replace(word, text=text))
    return turned


def direct_question(words: list[Word], story: Vocabulary) -> list[Word]:
    """ "Where Lisa is" becomes "where is Lisa", and "if you know her" becomes "do you know her"."""
    first = words[0].text
    if first not in lx.WH | {"if", "whether"}:
        return words if first in lx.AUXILIARIES | {"tell"} else spelt("tell me about") + words
    start = (
        2
        if first in ("how", "what", "which") and len(words) > 3 and not _subject_length(words[1:], story)
        else 1
    )
    length = _subject_length(words[start:], story)
    subject, predicate = words[start : start + length], words[start + length :]
    opening = words[:start] if first in lx.WH else []
    if opening and opening[-1].text in lx.AUXILIARIES:
        return words
    verb, is_hearer = joined(predicate[:1]), joined(subject) == "you"
    if length and verb in lx.AUXILIARIES and (verb not in ("did", "does", "do") or len(predicate) > 2):
        return opening + spelt(verb) + subject + predicate[1:]
    if length and is_present(verb):
        return opening + spelt("does") + subject + spelt(agree(verb, "you")) + predicate[1:]
    if is_hearer and verb and not is_past(verb):
        return opening + spelt("do") + subject + predicate
    if length and is_past(verb) and opening:
        return opening + spelt("did") + subject + spelt(_BARE.get(verb, verb)) + predicate[1:]
    return words if opening else spelt("is it true that") + words[1:]


def _subject_length(words: list[Word], story: Vocabulary) -> int:
    if words and words[0].text in lx.SUBJECTS | lx.INDEFINITES | {"there"}:
        return 1
    if labels := labels_at(words, 0, story):
        return labels[0].end
    if words and words[0].text in lx.DETERMINERS:
        return next((at for at, word in enumerate(words) if word.text in lx.AUXILIARIES), 0)
    return 0
