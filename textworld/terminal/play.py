"""`textworld play`: picks the story and the way to show it.

It reads its own options, since importing typer would take a quarter of the wait for the first prompt.
"""

import os
import random
import sys
from argparse import ArgumentParser
from pathlib import Path

from textworld.session.game import MAIN_STORY, Game
from textworld.session.response import text_of
from textworld.session.shelf import Shelf, default_folder
from textworld.session.transcript import seed_number
from textworld.story.loader import find_story
from textworld.terminal import title
from textworld.terminal.pipe import Pipe, Plain
from textworld.terminal.sitting import Sitting

SUMMARY = "Play a story. Piped input is played a line at a time."
SEEDS = 1_000_000


def _title_screen(shelf: Shelf, plain: bool) -> title.Choice | None:
    if plain:
        return title.choose(shelf, lambda passages: print(text_of(passages), end="\n\n"), lambda: input("> "))
    from rich.console import Console

    from textworld.terminal.page import Page
    from textworld.terminal.prompt import Prompt

    return title.choose(shelf, Page(Console(highlight=False)).show, Prompt().ask)


def _screen(game: Game) -> Sitting:
    # A pipe starts sooner without prompt_toolkit.
    from textworld.terminal.screen import Screen

    return Screen(game)


def _parser() -> ArgumentParser:
    parser = ArgumentParser("textworld play", description=SUMMARY, allow_abbrev=False)
    add = parser.add_argument
    add("story", nargs="?", metavar="STORY", help="a bundled story's name, or a folder")
    add(
        "--seed",
        type=seed_number,
        metavar="N",
        help="repeats a game; left out, random at a terminal and else 0",
    )
    add("--plain", action="store_true", help="no colour, redraws or drawings")
    add("--json", action="store_true", dest="as_json", help="print one JSON object a line")
    add("--saves", type=Path, metavar="DIR", help="the folder for saves")
    add("--load", metavar="NAME", help='start from a save, or from "autosave"')
    add("--author", action="store_true", help="reload edited files, and explain each turn")
    return parser


def run(arguments: list[str]) -> None:
    _play(**vars(_parser().parse_args(arguments)))


def _play(
    story: str | None,
    seed: int | None,
    plain: bool,
    as_json: bool,
    saves: Path | None,
    load: str | None,
    author: bool,
) -> None:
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
        seed = random.randrange(SEEDS) if is_typed else 0
    with Game(story, seed, saves=shelf.folder, load=load, plain=plain) as game:
        sitting = Pipe(game, as_json) if not is_typed else Plain(game) if plain else _screen(game)
        if author:
            from textworld.authoring.author_mode import AuthorMode

            sitting.run(AuthorMode(game, find_story(story)).play, first_line)
        else:
            sitting.run(game.play, first_line)
