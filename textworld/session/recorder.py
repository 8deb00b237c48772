"""Writes play to a file, as a transcript that can be replayed."""

from collections import deque
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from textworld.narration.passages import Passage
from textworld.session.response import echoed, text_of
from textworld.session.shelf import file_name
from textworld.session.transcript import SUFFIX, Exchange, Transcript

if TYPE_CHECKING:
    from textworld.session.game import Game

EXCHANGES_KEPT = 1000


class Recorder:
    def __init__(self) -> None:
        self.path: Path | None = None
        self._so_far: deque[Exchange] = deque(maxlen=EXCHANGES_KEPT)

    def start(self, game: Game, name: str) -> None:
        """Begins a new file with the play so far."""
        folder, stem = game.shelf.folder / "transcripts", file_name(name).removesuffix(SUFFIX)
        folder.mkdir(parents=True, exist_ok=True)
        transcript = Transcript(
            game.playthrough.source,
            game.world.state.seed,
            game.reader.uses_encoder,
            exchanges=tuple(self._so_far),
        )
        for number in count(1):
            path = folder / f"{stem}{f' {number}' * (number > 1)}{SUFFIX}"
            with suppress(FileExistsError), path.open("x", encoding="utf-8") as file:
                file.write(str(transcript))
                self.path = path
                return

    def add(self, line: str | None, passages: tuple[Passage, ...]) -> None:
        """Raises `OSError`, and stops recording, if the file can't be written."""
        exchange = Exchange.of(line and echoed(line), text_of(passages))
        self._so_far.append(exchange)
        if path := self.path:
            self.path = None
            with path.open("a", encoding="utf-8") as file:
                file.write(f"\n{exchange}")
            self.path = path
