"""The table of commands."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from textworld.session.game import Game
from textworld.session.response import printable
from textworld.terminal import authoring, pipe, play
from textworld.terminal.replay import replay
from textworld.terminal.simulate import simulate

app = typer.Typer(
    help="Hearsay, a social text adventure. With no command, it plays.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.command("play", help=play.SUMMARY)
def list_play() -> None:
    """Puts `play` in the list of commands. `cli` runs it without coming here."""
    play.run([])


def parse(
    story: authoring.StoryName,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Show how each line of standard input is read, as if it were the first thing typed."""
    game = Game(story)
    for line in pipe.lines():
        reading = asdict(game.read(line))
        fields = "  ".join(f"{name}={json.dumps(value)}" for name, value in reading.items() if value)
        print(json.dumps(reading) if as_json else f"{printable(line)}\n  {fields}", flush=True)


for command in (parse, replay, *authoring.COMMANDS, simulate):
    app.command()(command)
