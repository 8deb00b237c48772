"""How far an idea serves someone's motives."""

from collections.abc import Mapping

from textworld.story.town import Question
from textworld.world.bounds import clamp


def appeal(motives: Mapping[str, float], values: Mapping[str, float]) -> float:
    """From -1 to 1, for motives weighed on any scale."""
    whole = sum(map(abs, motives.values()))
    return sum(motives.get(motive, 0) * value for motive, value in values.items()) / whole if whole else 0.0


def stakes(question: Question) -> dict[str, float]:
    """How much better the positive side serves each motive than the negative does, from -1 to 1."""
    ours, theirs = (side.motives for side in question.sides)
    return {motive: clamp(ours.get(motive, 0) - theirs.get(motive, 0), -1.0, 1.0) for motive in ours | theirs}
