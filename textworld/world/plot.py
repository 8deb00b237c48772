"""How far the story has got."""

from msgspec import Struct


class PlotState(Struct, omit_defaults=True):
    happened: dict[str, int] = {}
    """When each of the story's events last happened."""
    posed: dict[str, int] = {}
    """When each open choice was put, latest last."""
    chosen: dict[str, str] = {}
    hinted: dict[str, int] = {}
    """How many of each lead's hints have been given."""
    skip_until: int | None = None
    """The time to which the clock runs on before the next prompt."""
    ending: str | None = None
