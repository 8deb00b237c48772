"""What the command parser must remember from one line to the next."""

import re

from msgspec import Struct

from textworld.world.refs import Ref

SENTENCES_KEPT = 24
_SENTENCE_END = re.compile(r"(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)(?<!\bSt\.)(?<=[.!?])\s+(?=[A-Z])")


class Typed(Struct, frozen=True, omit_defaults=True):
    """A command as it was typed, and what its doubtful nouns have been settled to mean."""

    text: str
    settled: dict[str, tuple[Ref, ...]] = {}
    rest: str = ""
    """The remainder of its line."""


class Snag(Struct, frozen=True, omit_defaults=True):
    """Why a command can't be carried out as it stands."""

    kind: str
    """Its line is `note.snag.KIND`."""
    words: str = ""
    """The words at fault."""
    choices: tuple[Ref, ...] = ()
    slot: str = ""
    """The noun that a choice would settle, or the word that joins an answer to the command."""
    subject: Ref | None = None
    """Who or what it concerns."""


class Parsing(Struct, omit_defaults=True):
    last: Typed | None = None
    """The last command, for "again", "oops" and answers to "which?"."""
    snag: Snag | None = None
    """What was wrong with it."""
    turn: int = 0
    """The turn on which it was over. If time has passed since, the player has spoken."""
    named: tuple[Ref, ...] = ()
    """The nouns of the last command that had any."""
    group: tuple[Ref, ...] = ()
    """What "them" means."""
    detail: str = ""
    """The scenery that "it" means, if that was the last thing handled."""
    scene: list[str] = []
    """The sentences that described this room, so that any noun in them can be examined."""
    prose: list[str] = []
    """Likewise, the latest others that were read here."""
    leads: dict[str, tuple[str, int]] = {}
    """Where the player was told that each person is, and when."""
    responses_used: list[str] = []
    done: dict[str, list[str]] = {}
    """The actions that the player has done to each thing, person and room of the story."""

    def set_scene(self, text: str, *, is_new_room: bool) -> None:
        self.scene = _SENTENCE_END.split(" ".join(text.split()))
        if is_new_room:
            self.prose, self.detail = [], ""

    def add_prose(self, text: str) -> None:
        latest = _SENTENCE_END.split(" ".join(text.split()))
        self.prose = list(dict.fromkeys([*latest, *self.prose]))[:SENTENCES_KEPT]
