"""Fits the act classifier to content/stock/acts. Run `python -m textworld.language.speech.training`."""

import hashlib
from collections import Counter

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, special

from textworld.language.encoder import WIDTH, load_encoder
from textworld.language.speech.acts import CLASSES, EXAMPLES, WEIGHTS, features
from textworld.language.speech.cleaning import plain

MEANING_SCALE = 5.0
"""How much longer a sentence vector is than one feature, which lets it weigh more for the same penalty."""
PENALTY = 0.3
FEWEST_USES = 2
"""A pair of words that only one example has is dropped."""

Array = NDArray[np.float64]


def examples() -> list[tuple[str, int]]:
    """Each example's plain text, with the number of its class."""
    return [
        (plain(line), number)
        for number, name in enumerate(CLASSES)
        for line in (EXAMPLES / f"{name}.txt").read_text("utf-8").splitlines()
    ]


def fingerprint() -> str:
    """Changes with anything that the weights are made from."""
    made_from = [(features(text.split()), number) for text, number in examples()]
    return hashlib.sha256(repr((made_from, MEANING_SCALE, PENALTY, FEWEST_USES)).encode()).hexdigest()


def _fit(dense: Array, words: sparse.csr_array, classes: list[int]) -> Array:
    """Multinomial logistic regression, with rare classes weighted up by the root of their rarity."""
    truth = np.eye(len(CLASSES))[classes]
    weight = truth @ np.sqrt(truth.sum(axis=0).mean() / truth.sum(axis=0))
    split = dense.shape[1]

    def loss(flat: Array) -> tuple[float, Array]:
        weights = flat.reshape(-1, len(CLASSES))
        logs = special.log_softmax(dense @ weights[:split] + words @ weights[split:], axis=1)
        errors = (np.exp(logs) - truth) * weight[:, None]
        slope = np.vstack([dense.T @ errors, words.T @ errors]) + PENALTY * weights
        return PENALTY / 2 * flat @ flat - weight @ (logs * truth).sum(axis=1), slope.ravel()

    start = np.zeros((split + words.shape[1]) * len(CLASSES))
    fitted: Array = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 1e-5}).x
    return fitted.reshape(-1, len(CLASSES))


def train() -> None:
    encoder = load_encoder()
    if not encoder:
        raise SystemExit("Training needs the sentence encoder.")
    labelled = examples()
    found = [features(text.split()) for text, _ in labelled]
    uses = Counter(name for names in found for name in names)
    kept = [name for name, count in uses.items() if count >= FEWEST_USES or " " not in name]
    columns = {name: column for column, name in enumerate(kept)}
    cells = [(row, columns[name]) for row, names in enumerate(found) for name in names if name in columns]
    words = sparse.csr_array((np.ones(len(cells)), tuple(np.array(cells).T)))
    vectors = np.array([encoder.encode(text) for text, _ in labelled], np.float64) * MEANING_SCALE
    classes = [number for _, number in labelled]
    both = _fit(vectors, words, classes)
    np.savez_compressed(
        WEIGHTS,
        features=np.frombuffer("\n".join(kept).encode(), np.uint8),
        meaning=(both[:WIDTH] * MEANING_SCALE).astype(np.float16),
        with_meaning=both[WIDTH:].round(2).astype(np.float16),
        alone=_fit(vectors[:, :0], words, classes).round(2).astype(np.float16),
        fingerprint=fingerprint(),
    )


if __name__ == "__main__":
    train()
