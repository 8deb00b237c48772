"""What happened, as data. Society reacts to it, and narration finds the words."""

from dataclasses import dataclass, field
from typing import Union

from textworld.story.fields import Wordings
from textworld.world.refs import Fact, Ref


@dataclass(frozen=True)
class Clock:
    """A time, in minutes as `World.now` counts them."""

    minutes: int


@dataclass(frozen=True)
class Money:
    amount: int


@dataclass(frozen=True)
class Line:
    """A stock line, or whatever the story or the speaker has in its place, inside another."""

    key: str
    slots: Slots = field(default_factory=dict)


@dataclass(frozen=True)
class Prose:
    """An author's wordings."""

    wordings: Wordings
    slots: Slots = field(default_factory=dict)


# What fills a placeholder. A plain string is shown as it is; a tuple reads "a, b and c".
Slot = Union[Ref, Fact, Clock, Money, Line, Prose, str, int, float, tuple["Slot", ...], None]  # noqa: UP007
type Slots = dict[str, Slot]


@dataclass
class Event:
    kind: str
    """Also the key of its line. Observers go by the part before the first full stop."""
    actor: str | None
    room: str | None
    slots: Slots
    witnesses: tuple[str, ...]
    """Who perceives it. It is narrated if the player is among them and it has words."""
    wordings: Wordings | None = None
    """An author's words, in place of the line."""
    is_speech: bool = False
    hearer: str | None = None
    """Who speech is said to."""
    whispered: bool = False
    interest: float | None = None
    """Marks background life, from 0 to 1. Narration tells only the best of it."""
    urgent: bool = False
    """It cuts short the player's waiting."""
    answered: bool = False
    """Its target has replied to it, so later observers need not."""

    def id(self, slot: str) -> str | None:
        """The id of what a slot points at."""
        value = self.slots.get(slot)
        return value.id if isinstance(value, Ref) else None
