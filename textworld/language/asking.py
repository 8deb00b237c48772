"""Tells what a question about the speaker, or about talk itself, is after."""

from functools import lru_cache

from textworld.language.meaning.phrase import Phrase
from textworld.language.meaning.senses import split
from textworld.story.stock import stock


@lru_cache(maxsize=8)
def phrase_of(text: str) -> Phrase:
    return Phrase.of(" ".join(split(text)))


def asks(text: str, kind: str) -> bool:
    """The kinds are the keys of `content/stock/asking.toml`."""
    return phrase_of(text).has(stock("asking")[kind])
