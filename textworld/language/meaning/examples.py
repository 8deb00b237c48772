"""Finds which of some examples a line is most like."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from textworld.language.meaning.names import words_of
from textworld.language.meaning.phrase import Phrase
from textworld.language.meaning.senses import meanings, senses, split
from textworld.story.stock import stock

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder


NAME_ALONE = OF_ANOTHER = 0.2
"""What is taken off a likeness that rests on a name, or that is to the same words about someone else."""


class Examples:
    """Likeness runs from 0 to 1: the encoder's cosine or, with no encoder, the share of words in common."""

    def __init__(self, examples: Mapping[str, Sequence[str]], encoder: Encoder | None) -> None:
        self._labels = [label for label, lines in examples.items() for _ in lines]
        self._lines = [words_of(line) for lines in examples.values() for line in lines]
        self._encoder = encoder
        if encoder:
            vectors = encoder.encode_all([" ".join(line).replace(" 's", "'s") for line in self._lines])
            self._cosines = lru_cache(4)(lambda text: vectors @ encoder.encode(text))
        self._senses = cache(lambda row: senses(self._lines[row]))

    def likeness(self, text: str, names: Collection[str] = (), at_least: float = -1.0) -> dict[str, float]:
        """For each label that is like enough, the likeness of its nearest example. The likest comes first.

        The encoder makes much of a shared name, so an example that shares only `names` counts for less.
        """
        if not self._labels:
            return {}
        if self._encoder:
            cosines = self._cosines(text)
            rows = (cosines >= at_least).nonzero()[0]
            scores = dict(zip(rows.tolist(), cosines[rows].tolist(), strict=True))
            scores = self._discounted(scores, text, names) if names else scores
            scores = {
                row: score - OF_ANOTHER * self._is_of_another(text, row) for row, score in scores.items()
            }
        else:
            scores = dict(enumerate(self._overlaps(text)))
        best: dict[str, float] = {}
        kept = ((score, self._labels[row]) for row, score in scores.items() if score >= at_least)
        for score, label in sorted(kept, reverse=True):
            best.setdefault(label, min(score, 1.0))
        return best

    def nearest(self, text: str, at_least: float, names: Collection[str] = ()) -> str | None:
        return next(iter(self.likeness(text, names, at_least)), None)

    def _is_of_another(self, text: str, row: int) -> bool:
        """ "What do you want" is not "what do people want", nor is "him" "his father"."""
        said, example = Phrase.of(text), Phrase.of(" ".join(self._lines[row]))
        if said.has("(to|about|of) (him|her) $"):
            return example.has("(his|her|your) [*] <relative> $") and not said.has("<relative>")
        return (
            said.has("you") and not said.has("<folk>") and example.has("<folk>") and not example.has("your?")
        )

    def _discounted(self, scores: dict[int, float], text: str, names: Collection[str]) -> dict[int, float]:
        rest = meanings(sense for sense in senses(split(text)) if sense.words not in names)

        def shares_only_a_name(row: int) -> bool:
            return any(word in names for word in self._lines[row]) and not rest & meanings(self._senses(row))

        return {row: score - NAME_ALONE * shares_only_a_name(row) for row, score in scores.items()}

    def _overlaps(self, text: str) -> list[float]:
        words = split(text)
        said = senses(words)
        meant, spoken = meanings(said), set(words)
        scores = []
        for row, line in enumerate(self._lines):
            found = self._senses(row)
            literal = 2 * len(spoken.intersection(line)) / (len(spoken) + len(set(line)) or 1)
            shared = sum(not meant.isdisjoint(sense.meanings) for sense in found)
            content = min(1.0, 2 * shared / (len(said) + len(found))) if said or found else literal**2
            scores.append(0.7 * content + 0.3 * literal)
        return scores


@cache
def stock_examples(name: str, encoder: Encoder | None) -> Examples:
    """A table of content/stock/meaning/examples.toml."""
    table = stock("meaning/examples")[name]
    return Examples(
        {label: [line.strip() for line in lines.split("|")] for label, lines in table.items()}, encoder
    )
