"""Recognises the tales that many stories share, such as debt or drink, in words that no thesaurus would list."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING

from textworld.language import english
from textworld.language.meaning.names import words_of
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.senses import GRAMMAR, meanings, senses, split, stem
from textworld.language.speech.classifier import model
from textworld.story.paths import STOCK
from textworld.story.stock import stock

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder
    from textworld.language.meaning.wordings import Wordings

WEIGHTS = STOCK / "meaning" / "tales.npz"
NO_TALE = ""
CONTRARY = "not "
"""Before a tale's name, marks words that tell it only when they are negated: "can pay his rent"."""

_PRONOUNS = {"i": "he", "you": "he", "she": "he", "my": "his", "your": "his", "me": "him", "her": "his"}


def lines_in(text: str) -> list[str]:
    return [line.strip() for line in text.replace("\n", "|").split("|") if line.strip()]


def examples() -> Iterator[tuple[str, str]]:
    """Each example with no negation in it, and its class."""
    for name, tale in stock("meaning/tales").items():
        for kind in ("so", "near"):
            for line in lines_in(tale.get(kind, "")):
                said = Phrase(*map(Token, words_of(line)))
                positive = said.without("<negation>")
                told = CONTRARY * (len(positive) < len(said)) + name
                yield positive.text, told if kind == "so" else NO_TALE


def features(text: str) -> list[str]:
    """Its stems and their meanings, the first of them, and each with the small word before it."""
    words = split(text)
    found = senses(words)
    stems = [stem(word) for word in words]
    pairs = [f"{one} {two}" for one, two in pairwise([*stems, "<end>"]) if not GRAMMAR.issuperset((one, two))]
    heads = [f"<head> {meaning}" for meaning in sorted(meanings(found[:1]))]
    return list(dict.fromkeys(["<any>", f"<start> {words[0]}", *sorted(meanings(found)), *heads, *pairs]))


def borrowed(claims: Mapping[str, Wordings]) -> dict[str, str]:
    """For each tale that a story tells, its claim. A claim's main wording comes before another's `also`."""
    found: dict[str, tuple[int, str]] = {}
    for name, tale in stock("meaning/tales").items():
        named = [senses(words_of(line)) for line in lines_in(tale.get("named", ""))]
        for id, wordings in claims.items():
            for rank, wording in enumerate(wordings.each if "who" in wordings.blanks else ()):
                ours = wording.gist
                is_named = any(
                    all(sense.meanings & ours.meanings for sense in theirs)
                    and all(sense.meanings & meanings(theirs) for sense in ours.senses)
                    for theirs in named
                )
                if is_named and wording.holds:
                    found[name] = min(found.get(name, (rank, id)), (rank, id))
    return {name: id for name, (_, id) in found.items()}


def as_told(phrase: Phrase, person: str) -> str:
    """The words as the examples put them: of "him", with anyone else as "someone"."""
    words: list[str] = []
    for at, token in enumerate(phrase):
        if token.text == "'s" and words[-1:] in (["he"], ["him"]):
            words[-1] = "his"
        elif token.person != person:
            words.append("someone" if token.is_named else token.text)
        elif token.is_named:
            is_subject = not at or token.text in ("he", "she") or english.is_finite(phrase[at + 1 :].first)
            words.append("he" if is_subject else "him")
        else:
            words.append("himself" if token.text.endswith("self") else _PRONOUNS.get(token.text, token.text))
    return " ".join(words).replace(" 's", "'s").replace("he am ", "he is ").replace("he are ", "he is ")


def chances(text: str, encoder: Encoder | None) -> dict[str, float]:
    return model(WEIGHTS).chances(text, features(text), encoder)
