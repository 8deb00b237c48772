"""Whether a long game or a big story costs more than it should. Run it with `python -m benchmarks growth`."""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from msgspec import structs

from benchmarks.players import next_line, seconds
from textworld import Game
from textworld.session.game import MAIN_STORY
from textworld.session.stories import load_story

TURNS, STAGES = 5000, 5
SIZES = {"rooms": 10, "cast": 10, "lines": 100, "residents": 10_000}
RING = """
title = "Ring"
motives = ["money"]
player.room = "r0"
questions.vote = { name = "the vote", sides = [{ id = "aye", name = "Aye" }, { id = "nay", name = "Nay" }] }
"""


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (10**6 if sys.platform == "darwin" else 10**3)


def long_game() -> None:
    """With its endings taken out, to make one playthrough. It restarts if something else ends it."""
    story, random = load_story(MAIN_STORY), Random(0)
    endings = {id: structs.replace(ending, when="false") for id, ending in story.endings.items()}
    print(f"{'turns':>6} {'median ms':>10} {'peak MB':>8} {'save MB':>8} {'restarts':>9}")
    with TemporaryDirectory() as saves, Game(structs.replace(story, endings=endings), saves=saves) as game:
        game.warm()
        restarts = 0
        for stage in range(1, STAGES + 1):
            times = []
            for _ in range(TURNS // STAGES):
                line = "restart" if game.world.state.plot.ending else next_line(game, random)
                restarts += line == "restart"
                times.append(1000 * seconds(lambda line=line: game.play(line)))
            size = game.playthrough.history.file.path.stat().st_size / 10**6
            turns = stage * TURNS // STAGES
            print(
                f"{turns:>6,} {median(times):>10.1f} {_peak_megabytes():>8.0f} {size:>8.1f} {restarts:>9}",
                flush=True,
            )


def _made_up_word(number: int) -> str:
    return "Z" + "".join(
        ("ba", "ko", "lu", "mi", "ne", "po", "ra", "su", "ti", "vo")[int(n)] for n in f"{number:03}"
    )


def story_text(rooms: int, cast: int, lines: int, residents: int) -> str:
    """A ring of rooms, with the cast spread round it and the lines shared among them."""
    tables = [f"{RING}town.population = {residents}"]
    for n in range(rooms):
        tables += [f"[rooms.r{n}]", f'name = "Room {n}"']
        tables += [f'exits.east = "r{(n + 1) % rooms}"', f'exits.west = "r{(n - 1) % rooms}"']
    for n in range(cast):
        tables += [
            f"[people.p{n}]",
            f'name = "{_made_up_word(n)}"',
            'looks = "a clerk"',
            f'room = "r{n % rooms}"',
        ]
        for hour in range(3):
            tables += [
                f"[[people.p{n}.routine]]",
                f'time = "{9 + hour}:30"',
                f'room = "r{(n + hour) % rooms}"',
            ]
    for n in range(lines):
        tables += [
            f"[people.p{n % cast}.replies.l{n}]",
            f'heard = ["Tell me tale {n}"]',
            f'says = "It is tale {n}."',
        ]
    return "\n".join(tables)


def _costs(sizes: dict[str, int]) -> tuple[float, float]:
    """Milliseconds to load, and for the mean turn."""
    with TemporaryDirectory() as folder:
        (Path(folder) / "story.toml").write_text(story_text(**sizes), "utf-8")
        load = min(seconds(lambda: Game(folder)) for _ in range(3))
        with Game(folder, saves=folder) as game:
            game.warm()
            random = Random(0)
            lines = (next_line(game, random) for _ in range(200))
            return 1000 * load, 1000 * mean(seconds(lambda line=line: game.play(line)) for line in lines)


def big_stories() -> None:
    _costs(SIZES)  # The first game in a process pays for the libraries.
    load, turn = _costs(SIZES)
    print(f"A made-up story of {SIZES} loads in {load:.0f} ms, and its mean turn is {turn:.1f} ms")
    for name, size in SIZES.items():
        big_load, big_turn = _costs(SIZES | {name: 10 * size})
        print(f"Ten times the {name:<10} loading {big_load / load:>5.1f}×   a turn {big_turn / turn:>5.1f}×")


def report() -> None:
    # In a process of its own, so that the peak of memory is this game's.
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        fresh.submit(long_game).result()
    big_stories()
