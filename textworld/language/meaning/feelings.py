"""Whether words count for or against someone, and which motive they touch."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from textworld.language.meaning.examples import Examples
from textworld.language.meaning.names import words_of
from textworld.language.meaning.phrase import Phrase
from textworld.language.meaning.senses import every_sense, key_of_words, thesaurus
from textworld.story.model import Story
from textworld.story.stock import stock

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder

LIKE_A_MOTIVE = 0.3
REACH = 3
"""How many words ahead "end" or "cut" turns a word round."""


class WordList:
    """Words and phrases, each standing also for its like in the thesaurus."""

    def __init__(self, members: Sequence[str], *, widened: bool = True, of_nouns: bool = True) -> None:
        self._keys = {key_of_words(words_of(member)) for member in members}
        entries = (thesaurus().get(key, frozenset()) for key in self._keys if widened)
        self._of_nouns = of_nouns
        self._entries = frozenset[str]().union(*entries)

    def _positive(self, word: str) -> str:
        """ "Fairer" and "wisest" as "fair" and "wise"."""
        if not word.endswith(("er", "est")):
            return word
        bare = re.sub("(?:er|est)$", "", word)
        forms = (word, bare, bare + "e", re.sub("i$", "y", bare))
        return next((form for form in forms if key_of_words([form]) in self._keys), word)

    def places(self, words: Sequence[str]) -> list[int]:
        """Where in the words its members begin."""
        # "The crusher" is a noun.
        keys = key_of_words(
            word if before == "the" and word.endswith("er") else self._positive(word)
            for before, word in zip(["", *words], words, strict=False)
        )
        literal = {at for at in range(len(keys)) for end in (1, 2, 3) if keys[at : at + end] in self._keys}
        # A word with another meaning besides does not count: "take", or "pocket" in "your pocket".
        alike = {
            sense.at
            for sense in every_sense(words)
            if sense.entries and sense.entries <= self._entries and not sense.is_vague
            if self._of_nouns or words[sense.at - 1] not in ("your", "our", "their", "my")
        }
        return sorted(literal | alike)


@cache
def _listed(name: str) -> WordList:
    members = stock("meaning/feelings")[name].split(",")
    return WordList(members, widened=name in ("crimes", "good_deeds"), of_nouns=False)


def gravity(phrase: Phrase) -> int:
    """-1 if the words tell of a crime or a vice, 1 of a good deed, and otherwise 0."""
    worth = {"good_deeds": 1, "crimes": -1}
    phrase = phrase.without("<harmless>")
    signs = {at: sign for name, sign in worth.items() for at in _listed(name).places(phrase.shapes)}
    return signs[min(signs)] if signs else 0


def is_sensational(phrase: Phrase) -> bool:
    """Whether the words tell of anything that people would pass on."""
    return bool(gravity(phrase) or _listed("sensations").places(phrase.without("<harmless>").shapes))


def _with_wars_won(phrase: Phrase) -> Phrase:
    found = phrase.around("(win|wins|won|winning|ready for) [the|a|this|our|every|any|us the] wars?")
    return found[0] + Phrase.of("victory") + found[2] if found else phrase


def valence(phrase: Phrase) -> int:
    """-1 if the words speak ill, 1 if they speak well, and 0 if it is not clear."""
    if too := phrase.around("too (?!much|many) * to"):
        return valence(too[0]) or -1
    words = _with_wars_won(phrase).shapes
    worth = {"good": 1.0, "good_deeds": 2.5, "bad": -1.5, "crimes": -2.0}
    weights = {at: weight for name, weight in worth.items() for at in _listed(name).places(words)}
    for start in _listed("reversing").places(words):
        turned = next((at for at in range(start + 1, start + REACH + 2) if at in weights), None)
        if turned is not None and (weights[turned] > 0 or weights.get(start, 0) >= 0):
            weights[start], weights[turned] = 0, -2 * weights[turned]
    if phrase.has("(pay|pays|paid) (his|her|its) debts|keep* … (low|down|away|out|off|at bay)"):
        weights = {at: abs(weight) for at, weight in weights.items()}
    total = sum(weights.values())
    return (total > 0) - (total < 0)


class Appeals:
    """The words that appeal to each of a story's motives: the author's, and the stock ones."""

    def __init__(self, story: Story, encoder: Encoder | None) -> None:
        self._story = story
        words = {motive: _appealing_words(story, motive) for motive in story.motives}
        self._all = {motive: WordList(each) for motive, each in words.items()}
        self._authors = {motive: WordList(story.motive_words.get(motive, ())) for motive in words}
        self._examples = Examples({motive: [" ".join(each[:8])] for motive, each in words.items()}, encoder)

    def named(self, phrase: Phrase) -> list[str]:
        """The motives that the words touch, the most first. What is "yours" is what is appealed to."""
        words, scores = phrase.shapes, {}
        topics = [self._story.topics[ref.id].motive for ref in phrase.refs if ref.kind == "topic"]
        for motive, listed in self._all.items():
            places = listed.places(words)
            owned = sum(at > 0 and words[at - 1] in ("your", "our") for at in places)
            authored = len(self._authors[motive].places(words)) + topics.count(motive)
            scores[motive] = len(places) + 2 * owned + 0.5 * authored
        return sorted((motive for motive in scores if scores[motive]), key=lambda motive: -scores[motive])

    def signed(self, phrase: Phrase) -> list[tuple[str, bool]]:
        """Each motive touched, and whether it is held up as an evil, as war is by "he will end the war"."""
        found: list[tuple[str, bool]] = []
        for motive in self.named(phrase):
            forms = _entry("shunning", motive)
            is_shunned = bool(forms) and phrase.has(forms["by"]) and not phrase.has(forms["unless"])
            spared = [each for each in self._story.motives if is_shunned and each in forms.get("spares", ())]
            found += [*((each, False) for each in spared), (motive, is_shunned)]
        return found

    def chief(self, phrase: Phrase) -> str | None:
        return next(iter(self.named(phrase)), None) or self._examples.nearest(phrase.text, LIKE_A_MOTIVE)


def _appealing_words(story: Story, motive: str) -> list[str]:
    usual = [word.strip() for word in (_entry("motives", motive) or "").split(",") if word]
    return [motive.replace("_", " "), *story.motive_words.get(motive, ()), *usual]


def _entry(table: str, motive: str) -> Any:
    """What a stock table has for a motive, under any of its usual names."""
    entries = stock("meaning/feelings")[table].items()
    return next((entry for names, entry in entries if motive.replace("_", " ") in names.split(", ")), None)
