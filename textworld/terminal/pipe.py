"""Play as plain lines in and out."""

import io
import json
import sys
from collections.abc import Iterator

from textworld.session.game import Game
from textworld.session.response import Response, printable


def use_utf8() -> None:
    """Pipes carry UTF-8 whatever the locale, and no character can make reading or printing fail."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            piped = "utf-8-sig" if stream is sys.stdin else "utf-8"
            stream.reconfigure(encoding=None if stream.isatty() else piped, errors="replace")


def lines() -> Iterator[str]:
    return (line.rstrip("\r\n") for line in sys.stdin)


def play(game: Game, as_json: bool) -> None:
    def show(response: Response) -> None:
        echo = "" if response.input is None else f"\n> {printable(response.input)}\n"
        print(json.dumps(response.as_json()) if as_json else echo + response.text, flush=True)

    show(game.opening)
    for line in lines():
        show(game.play(line))
        if game.has_quit:
            break
