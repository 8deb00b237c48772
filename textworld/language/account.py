"""What a line in a whodunit says, or asks, of who was where and with whom."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Placing:
    """Someone was in a room, or was with another or, if neither is given, was alone."""

    who: str
    room: str | None = None
    companion: str | None = None
    holds: bool = True
    source: str | None = None
    """Whose word it is."""
    is_asked: bool = False


@dataclass(frozen=True)
class Account:
    """A version of the night, put to a witness."""

    placings: tuple[Placing, ...]
    is_challenge: bool = False
    """It comes with a charge of lying."""
    is_loose: bool = False
    """Only its names and rooms were made out, so it gets no yes or no."""
