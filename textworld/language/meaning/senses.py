"""Words reduced to what they mean, so that "pinched the pearls" meets "stole the necklace"."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from textworld.language import english
from textworld.language.speech import lexicon as lx
from textworld.story.stock import stock

LONGEST_IDIOM = 6
EMPTY = "empty"
"""The entry in the thesaurus for words that add nothing to a statement but force."""

VAGUE = "vague"
_UNGROUPED = frozenset({f"={VAGUE}", "=plain", "=know"})
"""Entries whose words do not mean the same as each other."""

GRAMMAR = frozenset[str]().union(
    *(lx.WH, lx.AUXILIARIES, lx.SUBJECTS, lx.OBJECTS, lx.POINTERS, lx.INDEFINITES, lx.DETERMINERS),
    *(lx.HEARER, lx.SPEAKER, lx.CONJUNCTIONS, lx.PREPOSITIONS, lx.PARTICLES, lx.ADVERBS),
    lx.listed("'s somewhere be been being having doing done no own all both then now please"),
    lx.listed("himself herself themselves"),
)
_SHORT = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")
_BE = "be"
_COPULAS = lx.listed("be get go seem")
_POSSESSIVES = lx.listed("my your his her their our its")


@dataclass(frozen=True)
class Sense:
    """A word or an idiom."""

    words: str
    meanings: frozenset[str]
    """Its stem, and the name of each entry of the thesaurus that lists it."""
    at: int = 0
    is_state: bool = False
    """It looks like a verb and is not: "is broke"."""

    @property
    def is_known(self) -> bool:
        """The thesaurus would know if another word meant the same."""
        return (
            bool(self.entries or self.meanings & _UNGROUPED)
            or self.is_a_person
            or self.words in lx.TAKE_A_PERSON
        )

    @property
    def is_a_person(self) -> bool:
        return self.words.startswith("@")

    @property
    def is_vague(self) -> bool:
        """It means little without its object: "take", "run"."""
        return f"={VAGUE}" in self.meanings

    @cached_property
    def entries(self) -> frozenset[str]:
        return frozenset(meaning for meaning in self.meanings if meaning.startswith("=")) - _UNGROUPED


@cache
def _irregular() -> dict[str, str]:
    forms = [entry.split() for entry in stock("meaning/words")["irregular"]]
    return {form: base for base, *others in forms for form in others}


@lru_cache(8192)
def stem(word: str) -> str:
    """The same for every inflection of a word, though not always a word itself."""
    word = _irregular().get(word, word)
    if len(word) > 3:
        word = re.sub(r"(?<=..)ie[sd]$", "y", word)
        word = re.sub(r"(?<![su])s$", "", word)
        bare = re.sub(r"(?:(?<!e)ed|ing)$", "", word)
        if bare != word and re.search("[aeiouy]", bare) and len(bare) > 1:
            word = bare + "e" * bool(_SHORT.fullmatch(bare))
    # The e of a short word is kept, to tell "wine" from "win".
    if len(word) > 2 and not _SHORT.fullmatch(word[:-1]):
        word = word.removesuffix("e")
    return re.sub(r"(?<=.)(.)\1$", r"\1", word)


def past(verb: str) -> str:
    for base, *others in map(str.split, stock("meaning/words")["irregular"]):
        if base == verb:
            return str(others[0])
    doubled = re.sub(r"^([^aeiou]*[aeiou])([bdgmnpt])$", r"\1\2\2", verb)
    return re.sub(r"(?<=[^aeiou])y$", "i", doubled).removesuffix("e") + "ed"


def key_of_words(words: Iterable[str]) -> tuple[str, ...]:
    return tuple("his" if word in _POSSESSIVES else stem(word) for word in words)


@cache
def thesaurus() -> dict[tuple[str, ...], frozenset[str]]:
    entries: dict[tuple[str, ...], frozenset[str]] = {}
    for name, members in stock("meaning/thesaurus").items():
        for member in members.split(","):
            key = key_of_words(member.split())
            entries[key] = entries.get(key, frozenset()) | {f"={name}"}
    return entries


def every_sense(words: Sequence[str]) -> list[Sense]:
    """Each word or idiom, whether or not it carries meaning."""
    return _every_sense(tuple(words))


@lru_cache(256)
def _every_sense(words: tuple[str, ...]) -> list[Sense]:
    keys, found, at = key_of_words(words), [], 0
    while at < len(words):
        lengths = range(min(LONGEST_IDIOM, len(words) - at), 1, -1) if keys[at] != _BE else ()
        length = next((length for length in lengths if keys[at : at + length] in thesaurus()), 1)
        key = keys[at : at + length]
        is_state = (_BE, *key) in thesaurus() and not _COPULAS.isdisjoint(keys[:at])
        is_state &= not words[at].endswith("ing") or words[at] == "expecting"
        key = (_BE, *key) if is_state else key
        is_adverb = (
            length == 1 and words[at].endswith("ly") and english.is_adverb(words[at]) and at + 1 < len(words)
        )
        listed = thesaurus().get(key, frozenset({f"={EMPTY}"} if is_adverb else ()))
        found.append(Sense(" ".join(words[at : at + length]), listed | {" ".join(key)}, at, is_state))
        at += length
    return found


def senses(words: Sequence[str]) -> list[Sense]:
    """The words that carry meaning, with each idiom as one."""

    def is_grammar(sense: Sense) -> bool:
        is_noun = sense.words == "will" and sense.at > 0 and words[sense.at - 1] in lx.DETERMINERS | {"'s"}
        return sense.words in GRAMMAR and not is_noun

    return [
        sense for sense in every_sense(words) if f"={EMPTY}" not in sense.meanings and not is_grammar(sense)
    ]


def unadorned(words: Sequence[str]) -> list[str]:
    """Without "too much" and its like, which make unlike statements seem alike to the encoder."""
    return [sense.words for sense in every_sense(words) if f"={EMPTY}" not in sense.meanings]


def meanings(found: Iterable[Sense]) -> frozenset[str]:
    return frozenset[str]().union(*(sense.meanings for sense in found)) - _UNGROUPED


def split(text: str) -> list[str]:
    """Cleaned text as words, a possessive ending among them."""
    return re.sub(r"'s\b", " 's", text.rstrip("?")).replace("_", " ").split()
