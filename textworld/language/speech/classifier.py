"""How likely each class is, by likeness to the stock examples in meaning and in wording (kernel ridge regression)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from textworld.language.speech.features import features
from textworld.story.paths import STOCK
from textworld.story.speech import Act

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from textworld.language.encoder import Encoder, Vectors

EXAMPLES = STOCK / "acts"
WEIGHTS = EXAMPLES / "weights.npz"
DEED = "deed"
"""A class beside the acts, for what is meant for the game and not for a hearer: "juggle the keys"."""
CLASSES: tuple[str, ...] = (*get_args(Act), DEED)

SHARPNESS = 1.5
"""How fast an example's say falls off as it grows less like the line."""


@dataclass(frozen=True)
class Model:
    classes: list[str]
    holders: dict[str, NDArray[np.uint16]]
    """The examples that have each feature."""
    sizes: Vectors
    """How many features each example has."""
    centre: Vectors
    axes: Vectors
    """With `centre`, takes an encoder's vector to the few dimensions in which examples differ most."""
    meanings: Vectors
    with_meaning: Vectors
    """Each example's vote for each class."""
    alone: Vectors
    """Its votes when there is no encoder."""

    def chances(self, text: str, found: Sequence[str], encoder: Encoder | None) -> dict[str, float]:
        """Of each class, for a text with these features."""
        import numpy as np

        holders = np.concatenate([self.holders[name] for name in found if name in self.holders])
        in_wording = np.bincount(holders, minlength=len(self.sizes)) / np.sqrt(self.sizes * len(found))
        if encoder:
            meaning = unit((encoder.encode(text) - self.centre) @ self.axes)
            scores = likeness(in_wording.astype(np.float32), self.meanings @ meaning) @ self.with_meaning
        else:
            scores = likeness(in_wording.astype(np.float32), None) @ self.alone
        odds = np.exp(scores - scores.max())
        return dict(zip(self.classes, (odds / odds.sum()).tolist(), strict=True))


@cache
def model(weights: Path) -> Model:
    import numpy as np

    with np.load(weights) as file:
        names, holders = file["features"].tobytes().decode().split("\n"), file["holders"]
        centre, axes, meanings, with_meaning, alone = (
            file[name].astype(np.float32) for name in ("centre", "axes", "meanings", "with_meaning", "alone")
        )
        classes = file["classes"].tolist()
        held = dict(zip(names, np.split(holders, np.cumsum(file["counts"][:-1])), strict=True))
    sizes = np.bincount(holders).astype(np.float32)
    return Model(classes, held, sizes, centre, axes, unit(meanings), with_meaning, alone)


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / (vectors**2).sum(axis=-1, keepdims=True) ** 0.5
    return scaled


def likeness(in_wording: Vectors, in_meaning: Vectors | None) -> Vectors:
    """The kernel, from cosines."""
    import numpy as np

    cosine = in_wording if in_meaning is None else (in_wording + in_meaning) / 2
    kernel: Vectors = np.exp(SHARPNESS * (cosine - 1))
    return kernel


def chances(text: str, encoder: Encoder | None, names: Collection[str] = ()) -> dict[str, float]:
    """Of each act."""
    return model(WEIGHTS).chances(text, features(text.split(), names), encoder)
