"""Draws docs/play.svg from a real game, as the terminal would set it. Run it with `python -m docs.picture`."""

import io
import re
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from textworld import Game
from textworld.session.status import status_of
from textworld.terminal.page import WIDEST, Page
from textworld.terminal.prompt import status_rows

UNSHOWN = ("John",)
SHOWN = (
    "Excuse me, ma'am, have you seen the miller?",
    "Who does the Baron listen to?",
    "Between us, I hear the Chancellor has been taking bribes",
    "Sergeant, what do you make of John?",
    "where",
)

game = Game(seed=1)
console = Console(file=io.StringIO(), record=True, width=WIDEST, force_terminal=True, color_system="256")
page = Page(console, list(game.story.people))
for line in UNSHOWN:
    game.play(line)
for line in SHOWN:
    page.show_turn(line, game.play(line).passages)
for row in status_rows(status_of(game.world), WIDEST):
    console.print(Text(row, "reverse"))
console.print(Text("> ", "bold"))
picture = console.export_svg(title=game.story.title, theme=MONOKAI, unique_id="play")
# Viewers block fonts from elsewhere, so it uses the reader's own.
Path(__file__).with_name("play.svg").write_text(
    re.sub(r"\s*@font-face \{.*?\}", "", picture, flags=re.S), "utf-8"
)
