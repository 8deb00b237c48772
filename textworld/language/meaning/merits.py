"""Whether a remark speaks for a side, against it, or merely of it, by its likeness to the stock examples."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from textworld.language.meaning import feelings, tales
from textworld.language.meaning.names import words_of
from textworld.language.meaning.phrase import Phrase
from textworld.language.speech.classifier import model
from textworld.story.paths import STOCK
from textworld.story.stock import stock

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder

WEIGHTS = STOCK / "meaning" / "merits.npz"


def examples() -> Iterator[tuple[str, str]]:
    for label, text in stock("meaning/merits").items():
        yield from ((Phrase.of(" ".join(words_of(line))).text, label) for line in tales.lines_in(text))


def features(text: str) -> list[str]:
    """Those of a tale, with whether its words are kind and whether they are negated."""
    phrase = Phrase.of(text)
    tone = f"{feelings.valence(phrase)} {phrase.has('not|never|cannot|no|nobody|nothing')}"
    return [*tales.features(text), f"<tone {tone}>", f"<tone {tone} {phrase.has('<forecast>')}>"]


def chances(text: str, encoder: Encoder | None) -> dict[str, float]:
    """Of "for", "against" and "neither", for words in which the side is "he"."""
    return model(WEIGHTS).chances(text, features(text), encoder)
