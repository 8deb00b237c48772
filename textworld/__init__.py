"""Hearsay, a social text adventure. `Game` is the Python API: words in, passages out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from textworld.session.game import Game
    from textworld.session.response import Response
    from textworld.story.errors import TextworldError

__all__ = ["Game", "Response", "TextworldError"]
_HOMES = {"Game": "session.game", "Response": "session.response", "TextworldError": "story.errors"}


def __getattr__(name: str) -> object:
    """Imports on first use, so that one package can be used without loading the rest."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
