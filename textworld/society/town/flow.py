"""Rounds of opinion flow on one question.

Force is the weighted mean that an actor sees, less their own alignment. Few move in a round, so each
actor's sum is kept, and corrected from the movers alone. Whole-number weights keep it exact.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from textworld.society.town.weave import Rows, Weave, slices
from textworld.story.town import FERVENT

Alignments = NDArray[np.int8]
Sums = NDArray[np.int32]
FACES = 2**16
"""A roll is a whole number below this."""


@dataclass(frozen=True)
class Audience:
    """The residents who listen to one named actor, each of them once."""

    speaker: int
    listeners: Rows
    weight: int


@dataclass(frozen=True)
class Circles:
    """Every tie along which a named actor listens."""

    listeners: Rows
    speakers: Rows
    weights: Sums


class Ties:
    """The whole network. Residents are its first rows, and named actors the rest."""

    def __init__(self, size: int, crowd: Weave, audiences: Sequence[Audience], circles: Circles) -> None:
        self.crowd, self.audiences, self.circles = crowd, audiences, circles
        self.residents = len(crowd.listeners)
        self.totals: Sums = np.zeros(size, np.int32)
        """The sum of each actor's absolute weights."""
        for part in slices(0, self.residents):
            np.add.at(
                self.totals,
                crowd.listeners[part].ravel(),
                np.abs(crowd.weights[part], dtype=np.int32).ravel(),
            )
        for audience in audiences:
            self.totals[audience.listeners] += abs(audience.weight)
        np.add.at(self.totals, circles.listeners, np.abs(circles.weights))

    def announce(self, sums: Sums, rows: Rows, steps: Sums) -> None:
        """Adds the steps of some actors, given in order of row, to the sums of all who listen to them."""
        residents = int(rows.searchsorted(self.residents))
        for part in slices(0, residents):
            pulls = self.crowd.weights.take(rows[part], axis=0) * steps[part, None]
            np.add.at(sums, self.crowd.listeners.take(rows[part], axis=0).ravel(), pulls.ravel())
        named = dict(zip(rows[residents:].tolist(), steps[residents:].tolist(), strict=True))
        for audience in self.audiences:
            if audience.speaker in named:
                sums[audience.listeners] += audience.weight * named[audience.speaker]


@dataclass(frozen=True)
class Dispositions:
    """How each actor responds to force."""

    k: NDArray[np.float32]
    """Zero for those who never move."""
    expedience: NDArray[np.float32]
    """A step up is likelier by this share, and a step down less likely."""
    overshoot: NDArray[np.int8]
    """Extra steps when moving outwards."""


def roll(rng: np.random.Generator, count: int) -> NDArray[np.uint16]:
    """Four rolls from each 64 random bits: several times cheaper than a float each."""
    return rng.bit_generator.random_raw(-(-count // 4)).astype("<u8", copy=False).view("<u2")[:count]


class Flow:
    def __init__(self, ties: Ties, dispositions: Dispositions, alignments: Alignments) -> None:
        self.ties, self.dispositions = ties, dispositions
        self.alignments: Alignments = np.zeros_like(alignments)
        self._pull: Sums = np.zeros(len(alignments), np.int32)
        """Force, times the actor's total weight."""
        self._rates = dispositions.k * np.float32(FACES) / np.maximum(ties.totals, 1).astype(np.float32)
        self._best_rates = self._rates * (1 + np.abs(dispositions.expedience))
        self._is_biased = bool(dispositions.expedience.any())
        self._has_radicals = bool(dispositions.overshoot.any())
        self._odds = np.empty(len(alignments), np.float32)
        self.become(alignments)

    def become(self, alignments: Alignments) -> None:
        rows = np.flatnonzero(alignments != self.alignments)
        self.move(rows, (alignments[rows] - self.alignments[rows]).astype(np.int32))

    def move(self, rows: Rows, steps: Sums) -> int:
        """Moves distinct actors, given in order of row, as far as the scale goes. Returns the steps taken."""
        before = self.alignments[rows]
        after = np.minimum(np.maximum(before + steps, -FERVENT), FERVENT)
        self.alignments[rows] = after
        taken = after - before
        self._pull[rows] -= self.ties.totals[rows] * taken
        self.ties.announce(self._pull, rows, taken)
        circles = self.ties.circles
        if len(circles.listeners):
            named = slice(self.ties.residents, None)
            self._pull[named] = -self.ties.totals[named] * self.alignments[named]
            np.add.at(self._pull, circles.listeners, circles.weights * self.alignments[circles.speakers])
        return int(np.abs(taken).sum())

    def force(self, row: int) -> float:
        return int(self._pull[row]) / max(int(self.ties.totals[row]), 1)

    def advance(self, rolls: NDArray[np.uint16]) -> int:
        """One round, everyone judging from the same prior state. Returns the steps taken."""
        odds = self._odds
        odds[:] = self._pull
        np.multiply(np.abs(odds, out=odds), self._best_rates, out=odds)
        rows = (rolls < odds).nonzero()[0]
        pull = self._pull[rows]
        steps = np.sign(pull)
        if self._is_biased:
            ease = 1 + self.dispositions.expedience[rows] * steps
            moved = rolls[rows] < np.abs(pull) * self._rates[rows] * ease
            rows, steps = rows[moved], steps[moved]
        if self._has_radicals:
            steps *= 1 + self.dispositions.overshoot[rows] * (steps * self.alignments[rows] >= 0)
        return self.move(rows, steps)
