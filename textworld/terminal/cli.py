"""The `textworld` command."""

import json
import os
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from textworld.session.game import MAIN_STORY, Game
from textworld.session.response import printable
from textworld.session.stories import checked_draft
from textworld.story.errors import StoryError, TextworldError
from textworld.terminal import pipe
from textworld.terminal.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

StoryName = Annotated[str, typer.Argument(help="A bundled story's name, or a folder.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


@app.callback(invoke_without_command=True)
def hearsay(context: typer.Context) -> None:
    """Hearsay, a social text adventure. With no command, plays the main story."""
    if context.invoked_subcommand is None:
        play()


@app.command()
def play(
    story: StoryName = MAIN_STORY,
    seed: Annotated[int, typer.Option(help="The same seed and lines give the same game.")] = 0,
    plain: Annotated[bool, typer.Option("--plain", help="No colour, redraws or drawings.")] = False,
    as_json: AsJson = False,
    saves: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder for saves.")] = None,
) -> None:
    """Play a story."""
    pipe.play(Game(story, seed, saves=saves, plain=plain), as_json)


@app.command()
def parse(story: StoryName, as_json: AsJson = False) -> None:
    """Show how each line of standard input is read, as if it were the first thing typed."""
    game = Game(story)
    for line in pipe.lines():
        reading = asdict(game.read(line))
        fields = "  ".join(f"{name}={json.dumps(value)}" for name, value in reading.items() if value)
        print(json.dumps(reading) if as_json else f"{printable(line)}\n  {fields}", flush=True)


@app.command()
def check(story: StoryName) -> None:
    """List every fault in a story."""
    if faults := checked_draft(story).faults:
        raise StoryError(faults)
    print("No faults.")


app.command()(simulate)


def main() -> None:
    pipe.use_utf8()
    try:
        app(prog_name="textworld")
    except TextworldError as error:
        sys.exit(printable(str(error)))
    except BrokenPipeError:
        # Python flushes standard output as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
