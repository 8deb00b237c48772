"""The nouns in a story's prose that a player may well try, found with no tagger."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from textworld.language import english

# A noun is taken to be the last word of "the …" before a mark or a small word.
_PHRASE = re.compile(
    r"\b[Tt]he (?:([a-z-]+) )??([a-z-]{3,})(?=[,.;:!?]| (?:of|in|on|at|to|by|is|was|has|and|with|from|that)\b)"
)
_AFTER_ARTICLE = re.compile(r"\b(?:the|an?|my|your|his|her|their|our) ([a-z-]+)", re.IGNORECASE)
_IMPALPABLE = re.compile(r"(?:ness|ity|ment|tion|sion|ence|ance|ism|hood|est|ing|ed|ly)$")


def heads(text: str) -> Iterator[str]:
    return (noun for _, noun in _PHRASE.findall(text))


def prose_nouns(texts: Iterable[str]) -> Counter[str]:
    """How many times each is written. One of a pair must also be found alone, or it may be a verb."""
    text = "\n".join(texts)
    alone = set(_AFTER_ARTICLE.findall(text))
    phrases = _PHRASE.findall(text)
    sure = {noun for first, noun in phrases if not first}
    return Counter(
        noun
        for first, noun in phrases
        if (
            not first
            or noun in alone
            or not (first in sure or english.is_present(first) or english.is_present(noun))
        )
        and not any(noun in english.words(kind) for kind in ("abstract", "prepositions", "adverbs"))
        and noun not in map(english.number, range(13))
        and not (len(noun) > 6 and _IMPALPABLE.search(noun))
    )
