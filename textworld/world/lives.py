"""How people feel, and what they are in the middle of."""

from msgspec import Struct


class Life(Struct, omit_defaults=True):
    energy: float = 0.6
    happiness: float = 0.6
    concern: float = 0.2
    doing: str | None = None
    """A template for what they are busy with: "kneading dough"."""
