"""What a command means. The player types these; other people act through them too."""

from dataclasses import dataclass

from textworld.world.refs import Ref


@dataclass(frozen=True)
class Command:
    action: str
    objects: tuple[Ref, ...] = ()
    target: Ref | None = None
    """The second noun: what it is put in, given to, or unlocked with."""
    direction: str | None = None
    number: int | None = None
    text: str = ""
    """Words that are taken as they are, such as a save's name."""
