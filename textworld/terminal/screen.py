"""Play in a full terminal. All that is shown stays in its scrollback."""

from collections.abc import Callable
from contextlib import nullcontext

from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console

from textworld.session.game import Game
from textworld.session.notes import note
from textworld.session.response import Response, echoed
from textworld.session.status import status_of
from textworld.terminal.page import Page
from textworld.terminal.prompt import KnownWords, Prompt
from textworld.terminal.sitting import Sitting


class Screen(Sitting):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._page = Page(Console(highlight=False), list(game.story.people))
        self._prompt = Prompt(KnownWords(game), self.warm)

    def show(self, response: Response) -> None:
        passages = list(response.passages)
        if response.input is None:
            self._page.console.print()
            passages.append(note(self.game.world, "welcome"))
        self._page.show_turn(response.input and echoed(response.input), passages)

    def answer(self, line: str, play: Callable[[str], Response]) -> None:
        # A line may have to wait for the models, and what is typed ahead meanwhile must not be echoed.
        with nullcontext() if self.is_warm else self._prompt.without_echo():
            super().answer(line, play)

    def remark(self, key: str) -> None:
        self._page.show([note(self.game.world, key)])

    def ask(self) -> str:
        # What is loaded behind the prompt may report a download, which must not break into the line.
        with nullcontext() if self.is_warm else patch_stdout(raw=True):
            line = self._prompt.ask(status_of(self.game.world))
        self.game.world.width = self._page.width
        return line
