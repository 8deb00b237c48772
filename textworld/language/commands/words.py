"""The words of a typed command, and the lists that they are looked up in."""

import re
from functools import cache, lru_cache

from textworld.language import english
from textworld.story.stock import stock

type Words = tuple[str, ...]

TOKEN = re.compile(r"\d\d?[:.]\d\d|\d+(?=[ap]m\b|[mh]\b|mins?\b)|\w[\w'’-]*|[,&]")


@lru_cache(4096)
def split(text: str) -> Words:
    return tuple(word.lower().replace("’", "'") for word in TOKEN.findall(text))


def bare(word: str) -> str:
    """Without its possessive ending."""
    return word.removesuffix("'s").removesuffix("'")


@lru_cache(4096)
def name_words(text: str) -> Words:
    """The words of a name, with each half of a hyphenated one as well as the whole."""
    words = [bare(word) for word in split(text) if word not in ("the", "a", "an", "some", "of", ",")]
    return tuple(part for word in words for part in dict.fromkeys([*word.split("-"), word]) if part)


def singulars(word: str) -> Words:
    """What a word might be the plural of."""
    if irregular := stock("commands")["plurals"].get(word):
        return (irregular,)
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
    return tuple(
        word.removesuffix(many) + one for many, one in endings if word.endswith(many) and len(word) > 3
    )


@cache
def listed(kind: str) -> frozenset[str]:
    """A list in content/stock/commands.toml."""
    return frozenset(stock("commands")[kind])


@cache
def keyed(table: str) -> dict[str, str]:
    """A table of lists in that file, turned round so that each word gives its key."""
    return {word: key for key, words in stock("commands")[table].items() for word in words}


@cache
def little_words() -> frozenset[str]:
    """Words that name nothing."""
    return listed("empty") | listed("talk") | english.words("prepositions")


def direction_named(text: str) -> str:
    """The usual name for a direction, or the text itself."""
    return keyed("directions").get(text.lower(), text.lower())
