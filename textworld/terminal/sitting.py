"""The loop of reading a line, playing it and showing what came of it."""

import gc
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from threading import Thread

from textworld.session.game import Game
from textworld.session.meta import parting
from textworld.session.response import Response

SWITCH_SECONDS = 0.0003
"""How long loading may keep a key or a command waiting, each time that either needs the interpreter."""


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
        usual = sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_SECONDS)
        self.game.warm()
        sys.setswitchinterval(usual)
        # Libraries leave so many objects that each full collection would stall a turn.
        gc.freeze()
        gc.enable()
        self.is_warm = True

    def run(self, play: Callable[[str], Response], first_line: str | None = None) -> None:
        self.show(self.game.opening)
        if first_line:
            self.answer(first_line, play)
        was_warned = False
        while not self.game.has_quit:
            try:
                # Each line of a paste is a turn.
                for line in self.ask().rstrip("\n").split("\n"):
                    self.answer(line, play)
                was_warned = False
            except (EOFError, KeyboardInterrupt) as stop:
                is_safe = self.game.playthrough.history.secure()
                if was_warned or (is_safe and isinstance(stop, EOFError)):
                    break
                was_warned = True
                self.remark("interrupted" if is_safe else "interrupted.unsaved")
        if not self.game.has_quit:
            self.leave()
