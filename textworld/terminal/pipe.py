"""Play as bare lines in and out: for pipes, scripts and screen readers."""

import json
import sys
from collections.abc import Iterator

from textworld.session.game import Game
from textworld.session.notes import note
from textworld.session.response import Response, echoed
from textworld.terminal.sitting import Sitting


def lines() -> Iterator[str]:
    return (line.rstrip("\r\n") for line in sys.stdin or ())


class Plain(Sitting):
    """Someone is typing, and their terminal does the echoing and the wrapping."""

    def show(self, response: Response) -> None:
        print(response.text, end="\n\n", flush=True)

    def remark(self, key: str) -> None:
        print(f"\n{note(self.game.world, key).text}\n", flush=True)

    def ask(self) -> str:
        print("> ", end="", flush=True)
        self.warm()
        return input()


class Pipe(Sitting):
    def __init__(self, game: Game, as_json: bool) -> None:
        super().__init__(game)
        self._as_json = as_json
        self._lines = lines()

    def show(self, response: Response) -> None:
        echo = "" if response.input is None else f"\n> {echoed(response.input)}\n"
        print(json.dumps(response.as_json()) if self._as_json else echo + response.text, flush=True)

    def remark(self, key: str) -> None:
        """A script gets one answer for each line and nothing else, and an interrupt stops it."""
        self.game.has_quit = True

    def ask(self) -> str:
        self.warm()
        if (line := next(self._lines, None)) is None:
            raise EOFError
        return line
