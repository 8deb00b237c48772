"""`textworld play`: picks the story and the way to show it."""

import os
import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer

from textworld.session.game import MAIN_STORY, Game
from textworld.session.response import text_of
from textworld.session.shelf import Shelf, default_folder
from textworld.story.loader import find_story
from textworld.terminal import title
from textworld.terminal.pipe import Pipe, Plain
from textworld.terminal.sitting import Sitting

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
SEEDS = 1_000_000


def _title_screen(shelf: Shelf, plain: bool) -> title.Choice | None:
    if plain:
        return title.choose(shelf, lambda passages: print(text_of(passages), end="\n\n"), lambda: input("> "))
    from rich.console import Console

    from textworld.terminal.page import Page
    from textworld.terminal.prompt import new_session

    return title.choose(shelf, Page(Console(highlight=False)).show, lambda: new_session().prompt("> "))


def _screen(game: Game) -> Sitting:
    # A pipe starts sooner without prompt_toolkit.
    from textworld.terminal.screen import Screen

    return Screen(game)


def play(
    story: Annotated[str | None, typer.Argument(help="A bundled story's name, or a folder.")] = None,
    seed: Annotated[
        int | None,
        typer.Option(
            min=-(2**63),
            max=2**63 - 1,
            metavar="N",
            show_default=False,
            help="The same seed and lines give the same game. Left out: random at a terminal, else 0.",
        ),
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="No colour, redraws or drawings.")] = False,
    as_json: AsJson = False,
    saves: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder for saves.")] = None,
    load: Annotated[
        str | None, typer.Option(metavar="NAME", help='Start from a save, or from "autosave".')
    ] = None,
    author: Annotated[
        bool, typer.Option("--author", help="Reload edited files, and explain each turn.")
    ] = False,
) -> None:
    """Play a story. Piped input is played a line at a time."""
    shelf = Shelf(saves or default_folder())
    is_typed = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty() and not as_json
    if is_typed and (os.environ.get("TERM") == "dumb" or not sys.stdout.encoding.lower().startswith("utf")):
        plain = True
    first_line = None
    if story is None and load is not None:
        story = shelf.story_of(load)
    elif story is None and is_typed:
        if not (choice := _title_screen(shelf, plain)):
            return
        story, load, first_line = choice.story, choice.load, choice.first_line
    story = story or MAIN_STORY
    if seed is None:
        seed = secrets.randbelow(SEEDS) if is_typed else 0
    with Game(story, seed, saves=shelf.folder, load=load, plain=plain) as game:
        sitting = Pipe(game, as_json) if not is_typed else Plain(game) if plain else _screen(game)
        if author:
            from textworld.authoring.author_mode import AuthorMode

            sitting.run(AuthorMode(game, find_story(story)).play, first_line)
        else:
            sitting.run(game.play, first_line)
