"""What changes about the town. The crowd's arrays are in `State.blobs`."""

from msgspec import Struct


class TownState(Struct, omit_defaults=True):
    round: int = 0
    opinions: dict[str, dict[str, int]] = {}
    """By question, then by person, where it has changed since the start."""
