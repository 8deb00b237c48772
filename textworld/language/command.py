"""What a command means. The player types these; other people act through them too."""

from dataclasses import dataclass, field
from typing import Literal

from textworld.story.fields import Wordings
from textworld.world.parsing import Snag, Typed
from textworld.world.refs import Ref


@dataclass(frozen=True)
class Detail:
    """A noun that is no thing of the story's: scenery, a word in a description, the floor, a hand."""

    id: str
    """The words for it."""
    source: Literal["scenery", "prose", "looks", "stock", "body", "money"]
    text: Wordings = ()
    """Its description, the sentence that mentions it, or the key of its stock line."""
    of: Ref | None = None
    """What it is a part of."""
    kind: Literal["detail"] = "detail"


type Noun = Ref | Detail


@dataclass(frozen=True)
class Command:
    action: str
    objects: tuple[Noun, ...] = ()
    target: Noun | None = None
    """The second noun: what it is put in, given to, or unlocked with."""
    direction: str | None = None
    number: int | None = None
    """A sum of money, or minutes to wait."""
    text: str = ""
    """Words that are taken as they are, such as a save's name."""
    verb: str = field(default="", compare=False)
    """The word that it was typed with."""
    is_sweeping: bool = False
    """Its objects came from "all", and were not named."""
    snag: Snag | None = None
    typed: Typed | None = field(default=None, compare=False)

    @property
    def missing(self) -> str:
        """The words of a noun that names nothing here."""
        return self.snag.words if self.snag and self.snag.kind in ("unseen", "unknown_place") else ""

    @property
    def refs(self) -> tuple[Ref, ...]:
        """The people, things and rooms that it names."""
        return tuple(noun for noun in (*self.objects, self.target) if isinstance(noun, Ref))
