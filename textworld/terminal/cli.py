"""The `textworld` command."""

import json
import os
import sys
import threading
from contextlib import suppress
from dataclasses import asdict

import typer

from textworld.session.game import Game
from textworld.session.response import printable
from textworld.story.errors import TextworldError
from textworld.terminal import authoring, pipe
from textworld.terminal.authoring import StoryName
from textworld.terminal.play import AsJson, play
from textworld.terminal.replay import replay
from textworld.terminal.simulate import simulate

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def hearsay(context: typer.Context) -> None:
    """Hearsay, a social text adventure. With no command, plays the main story."""
    if context.invoked_subcommand is None:
        play()


def parse(story: StoryName, as_json: AsJson = False) -> None:
    """Show how each line of standard input is read, as if it were the first thing typed."""
    game = Game(story)
    for line in pipe.lines():
        reading = asdict(game.read(line))
        fields = "  ".join(f"{name}={json.dumps(value)}" for name, value in reading.items() if value)
        print(json.dumps(reading) if as_json else f"{printable(line)}\n  {fields}", flush=True)


for command in (play, parse, replay, *authoring.COMMANDS, simulate):
    app.command()(command)


def _run() -> int:
    try:
        app(prog_name="textworld")
    except TextworldError as error:
        print(printable(str(error)), file=sys.stderr)
        return 1
    except SystemExit as leaving:
        return int(leaving.code or 0)
    return 0


def main() -> None:
    pipe.use_utf8()
    status = _run()
    if threading.active_count() > 1:
        # A library that is still loading behind the prompt can crash an orderly exit. Saves are closed by now.
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(status)
    sys.exit(status)
