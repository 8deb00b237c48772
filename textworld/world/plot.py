"""How far the story has got."""

from msgspec import Struct


class PlotState(Struct, omit_defaults=True):
    happened: dict[str, int] = {}
    """When each of the story's events happened."""
    ending: str | None = None
