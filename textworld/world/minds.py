"""What people believe, and what they think of each other."""

from msgspec import Struct


class Mind(Struct, omit_defaults=True):
    regard: dict[str, float] = {}
    """Only where it differs from the start. Read it with `World.regard`."""
    player_name: str | None = None
    """What they believe the player to be called."""


class Society(Struct, omit_defaults=True):
    """What belongs to belief and gossip, but to no one mind."""
