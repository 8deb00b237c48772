"""The player's own words, as a hearer would say them back. Only what is sure to come out as English is tried."""

import re
from collections.abc import Collection

from textworld.language import english
from textworld.language.frames import without_preamble
from textworld.story.stock import stock

FEWEST_WORDS, MOST_WORDS = 2, 10


def _pattern(name: str) -> str:
    pattern: str = stock("meaning/restating")[name]
    return pattern


def _turned(words: list[str]) -> list[str] | None:
    """With "I" and "you" changed over. None where "you" might be a subject, which would need its verb changed too."""
    swaps, turned = stock("meaning/restating")["swaps"], []
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word == "you" and (
            english.is_auxiliary(after) or re.fullmatch(_pattern("before_a_clause"), before)
        ):
            return None
        turned.append(swaps.get(f"{before} {word}") or swaps.get(word, word))
    return turned


def _said_back(clause: str, names: Collection[str]) -> str | None:
    words = re.split(_pattern("ends"), clause)[0].split()
    is_plain = FEWEST_WORDS <= len(words) <= MOST_WORDS and not re.search(_pattern("unsafe"), " ".join(words))
    if not is_plain or not (turned := _turned(words)):
        return None
    capitals = {word.lower(): word for name in names for word in name.split() if word[0].isupper()}
    text = re.sub(_pattern("may_be_a_name"), lambda word: capitals.get(word[0], word[0]), " ".join(turned))
    for full, short in stock("meaning/restating")["contractions"].items():
        text = re.sub(rf"\b{full}\b(?= )", short, text)
    return text


def restated(text: str, names: Collection[str]) -> str | None:
    """ "I saw you at the mill" gives "you saw me at the mill". `names` keep their capitals."""
    clause = without_preamble(text)
    named = re.match(_pattern("of_someone"), clause)
    is_of_someone = named and named["name"].capitalize() in names
    return _said_back(clause, names) if is_of_someone or re.match(_pattern("statement"), clause) else None


def promised(text: str, names: Collection[str]) -> str | None:
    """What is said of somebody: "he would keep the schools open" gives "keep the schools open"."""
    found = re.match(_pattern("prospect"), without_preamble(text))
    return found and _said_back(found["words"], names)
