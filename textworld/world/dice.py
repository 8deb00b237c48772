"""Randomness as plain data, so that it is saved and undone with everything else."""

from collections.abc import Sequence
from hashlib import blake2b

from msgspec import Struct

_MASK = 2**64 - 1


class Dice(Struct):
    """SplitMix64. Its whole state is one number, where `random.Random` has 625 to save each turn."""

    state: int

    @classmethod
    def seeded(cls, *parts: object) -> Dice:
        """Dice that always roll the same for the same `parts`."""
        return cls(int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest()))

    def bits(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return mixed ^ mixed >> 31

    def random(self) -> float:
        return (self.bits() >> 11) / 2**53

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def choice[T](self, options: Sequence[T]) -> T:
        return options[self.bits() % len(options)]

    def weighted[T](self, options: Sequence[T], weights: Sequence[float]) -> T:
        left = self.random() * sum(weights)
        for option, weight in zip(options, weights, strict=True):
            left -= weight
            if left < 0:
                return option
        return options[-1]

    def shuffled[T](self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.bits())
