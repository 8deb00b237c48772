"""The loop of reading a line, playing it and showing what came of it."""

import gc
from abc import ABC, abstractmethod
from collections.abc import Callable
from threading import Thread

from textworld.session.game import Game
from textworld.session.meta import parting
from textworld.session.response import Response


class Sitting(ABC):
    def __init__(self, game: Game) -> None:
        self.game = game
        self.is_warm = False
        self._warming = Thread(target=self._warm, daemon=True)

    @abstractmethod
    def show(self, response: Response) -> None: ...

    @abstractmethod
    def remark(self, key: str) -> None:
        """Shows one of the game's own lines."""

    @abstractmethod
    def ask(self) -> str:
        """The next line. Raises `EOFError` when there are no more."""

    def answer(self, line: str, play: Callable[[str], Response]) -> None:
        self.show(play(line))

    def leave(self) -> None:
        """When the player goes without typing "quit"."""
        self.remark(parting(self.game))

    def warm(self) -> None:
        """Call it once the prompt is up, which it would otherwise delay."""
        if self._warming.ident is None:
            self._warming.start()

    def _warm(self) -> None:
        self.game.warm()
        # Libraries leave so many objects that each full collection would stall a turn.
        gc.freeze()
        self.is_warm = True

    def run(self, play: Callable[[str], Response], first_line: str | None = None) -> None:
        self.show(self.game.opening)
        if first_line:
            self.answer(first_line, play)
        was_interrupted = False
        while not self.game.has_quit:
            try:
                self.answer(self.ask(), play)
                was_interrupted = False
            except EOFError:
                break
            except KeyboardInterrupt:
                if was_interrupted:
                    break
                was_interrupted = True
                self.remark("interrupted")
        if not self.game.has_quit:
            self.leave()
