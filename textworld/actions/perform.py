"""The one door through which anyone acts."""

from dataclasses import dataclass

from textworld.language.command import Command
from textworld.world.world import World


@dataclass(frozen=True)
class Outcome:
    done: bool = True
    """False if it was refused, which stops a chain."""
    turns: int = 1
    """How long it takes. Waiting takes many, and can be cut short."""
    then: Command | None = None
    """The next leg of a journey, to be performed once this one's turn has passed."""


def perform(world: World, actor: str, command: Command) -> Outcome:
    world.inform("looked", actor)
    return Outcome()
