"""How long the command parser takes, in the main story's market square."""

from statistics import median
from time import perf_counter

import textworld
from textworld.language.commands import parse, phrases

LINES = {
    "a direction": "north",
    "a thing": "pick up the ballad",
    "a list and a chain": "drop everything except the ring, then go south",
    "a noun from a description": "look at the stocks",
    "a noun that is not there": "take the unicorn",
    "two typos": "exmaine balad",
    "speech, which it turns down": "Excuse me, have you seen the miller?",
}
REPEATS = 200


def _milliseconds(game: textworld.Game, line: str) -> float:
    phrases._read.cache_clear()
    start = perf_counter()
    parse(game.world, line)
    return (perf_counter() - start) * 1000


def report() -> None:
    game = textworld.Game()
    print(f"{'the first command, building the grammar':<42}{_milliseconds(game, 'examine me'):6.2f} ms")
    game.play("north")
    for name, line in LINES.items():
        print(f"{name:<42}{median(_milliseconds(game, line) for _ in range(REPEATS)):6.2f} ms")
