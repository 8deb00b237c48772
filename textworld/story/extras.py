"""People whom the game makes up."""

from typing import Annotated

from msgspec import Meta

from textworld.story.claims import StartingBelief
from textworld.story.fields import FactionId, MotiveId, RoomId, Table, VoiceId, Weight
from textworld.story.life import Stop


class Extras(Table, kw_only=True):
    """A batch of generated people. Their ids are the batch's with a number: `guests_1`."""

    count: Annotated[int, Meta(ge=0, le=1000)] = 1
    """How many."""
    rooms: tuple[RoomId, ...] = ()
    """Where they start, in turn. Left out, anywhere."""
    faction: FactionId | None = None
    """Their faction."""
    trades: tuple[str, ...] = ()
    """Trades to pick from: "weaver"."""
    motives: dict[MotiveId, Weight] = {}
    """The leaning that they share. Each adds leanings of their own."""
    voices: tuple[VoiceId, ...] = ()
    """Voices to pick from. Left out, the stock ones."""
    men: tuple[str, ...] = ()
    """First names for men, in place of the stock ones."""
    women: tuple[str, ...] = ()
    """First names for women."""
    surnames: tuple[str, ...] = ()
    """Surnames."""
    features: tuple[str, ...] = ()
    """What tells them apart at a glance: "in a red scarf"."""
    routine: tuple[Stop, ...] = ()
    """Where they all go each day, and when."""
    beliefs: tuple[StartingBelief, ...] = ()
    """What they all believe at the start."""
