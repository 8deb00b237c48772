"""Fits the classifiers of acts, tales and merits to their examples. Run it as a module."""

import hashlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, optimize, sparse, special

from textworld.language.encoder import Encoder, load_encoder
from textworld.language.meaning import merits, tales
from textworld.language.speech.classifier import CLASSES, EXAMPLES, SHARPNESS, WEIGHTS, likeness, unit
from textworld.language.speech.cleaning import plain
from textworld.language.speech.features import features

Matrix = NDArray[np.float32]

DIMENSIONS = 128
PENALTY = 0.15
EVENING = {WEIGHTS: 0.5, tales.WEIGHTS: 0.0, merits.WEIGHTS: 0.5}
"""The power of its rarity by which a class is weighted up. A tale is not, as a wrong one is worse than none."""


class Example(NamedTuple):
    text: str
    features: list[str]
    label: str


def courses() -> dict[Path, list[Example]]:
    """The examples that each file of weights is made from."""
    acts = [
        (plain(line), name)
        for name in CLASSES
        for line in (EXAMPLES / f"{name}.txt").read_text("utf-8").splitlines()
    ]
    return {
        WEIGHTS: [Example(text, features(text.split()), name) for text, name in acts],
        tales.WEIGHTS: [Example(text, tales.features(text), name) for text, name in tales.examples()],
        merits.WEIGHTS: [Example(text, merits.features(text), name) for text, name in merits.examples()],
    }


def fingerprint(examples: list[Example]) -> str:
    """Changes with anything that the weights are made from."""
    return hashlib.sha256(repr((examples, DIMENSIONS, PENALTY, SHARPNESS)).encode()).hexdigest()


def is_stale(weights: Path, examples: list[Example]) -> bool:
    if not weights.exists():
        return True
    with np.load(weights) as file:
        return bool(file["fingerprint"] != fingerprint(examples))


def _fit(kernel: Matrix, classes: list[int], evening: float) -> tuple[Matrix, float]:
    """Votes whose softmax is a fair chance, and the mean recall when each example is left out in turn."""
    truth = np.eye(max(classes) + 1, dtype=np.float32)[classes]
    targets = truth / (truth.mean(axis=0) * truth.shape[1]) ** evening
    inverse = linalg.inv(kernel + PENALTY * np.eye(len(kernel), dtype=np.float32))
    votes = inverse @ targets
    left_out = targets - votes / inverse.diagonal()[:, None]
    scale = optimize.minimize_scalar(
        lambda scale: -(special.log_softmax(scale * left_out, axis=1) * truth).sum(), bounds=(1, 30)
    ).x
    is_right = left_out.argmax(axis=1) == classes
    return votes * scale, float((is_right @ truth / truth.sum(axis=0)).mean())


def train(weights: Path, examples: list[Example], encoder: Encoder) -> None:
    labels = list(dict.fromkeys(example.label for example in examples))
    texts, classes = [each.text for each in examples], [labels.index(each.label) for each in examples]
    holders: dict[str, list[int]] = {}
    for row, example in enumerate(examples):
        for name in example.features:
            holders.setdefault(name, []).append(row)
    rows, counts = np.concatenate(list(holders.values())), [len(each) for each in holders.values()]
    columns = np.repeat(np.arange(len(holders)), counts)
    wordings = sparse.csr_array((np.bincount(rows)[rows] ** -0.5, (rows, columns)), dtype=np.float32)
    in_wording = (wordings @ wordings.T).toarray()

    vectors = np.array([encoder.encode(text) for text in texts])
    centre = vectors.mean(axis=0)
    axes = np.linalg.svd(vectors - centre, full_matrices=False)[2][:DIMENSIONS].T
    meanings = (unit((vectors - centre) @ axes) * 127).round()

    evening = EVENING[weights]
    with_meaning, recall = _fit(likeness(in_wording, unit(meanings) @ unit(meanings).T), classes, evening)
    alone, recall_alone = _fit(likeness(in_wording, None), classes, evening)
    np.savez_compressed(
        weights,
        classes=labels,
        features=np.frombuffer("\n".join(holders).encode(), np.uint8),
        holders=rows.astype(np.uint16),
        counts=counts,
        centre=centre,
        axes=axes.astype(np.float16),
        meanings=meanings.astype(np.int8),
        with_meaning=with_meaning.astype(np.float16),
        alone=alone.astype(np.float16),
        fingerprint=fingerprint(examples),
    )
    print(
        f"{weights.name}: of {len(texts)} left out in turn, {recall:.1%} right ({recall_alone:.1%} by wording)."
    )


def main() -> None:
    encoder = load_encoder()
    if not encoder:
        raise SystemExit("Training needs the sentence encoder.")
    for weights, examples in courses().items():
        if is_stale(weights, examples):
            train(weights, examples, encoder)


if __name__ == "__main__":
    main()
