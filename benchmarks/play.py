"""How long a player of the main story waits, with autosave on. Run it with `python -m benchmarks play`."""

import compileall
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.players import Api, ApiProcessor, Pipe, Terminal, next_line, seconds
from textworld import Game
from textworld.session.game import MAIN_STORY
from textworld.story.paths import ROOT

TURNS = 300
STARTS = 5
NIGHT_MINUTES = 6 * 60
FIRST_LINES = ("1", "Hello there, how are you?")
API_START = "from textworld import Game; import os; Game().opening; os._exit(0)"


def script() -> list[tuple[str | None, str]]:
    """Lines to type, each with the row of the table that it counts towards."""
    game, random = Game(MAIN_STORY), Random(0)
    lines = []

    def play(line: str, row: str | None = None) -> None:
        before = game.world.now
        response = game.play(line)
        is_night = game.world.now - before >= NIGHT_MINUTES
        lines.append(
            (None if response.ending else "night" if is_night else row or response.reading.kind, line)
        )

    for line in FIRST_LINES:
        play(line, "warming up")
    for turn in range(1, TURNS + 1):
        play(next_line(game, random))
        if turn % 60 == 0:
            play("save benchmark", "save")
            play("load benchmark", "load")
            play("wait", "after loading")
        if turn % 120 == 0:
            play("sleep until 07:00", "skipping")
    return lines


def first_prompts() -> dict[str, float]:
    """Each start is timed beside an import of spaCy, so that both meet the same load."""
    compileall.compile_dir(ROOT / "textworld", quiet=1)  # As installing does.
    times = defaultdict(list)
    for _ in range(STARTS):
        times["spaCy"].append(
            seconds(lambda: subprocess.run([sys.executable, "-c", "import spacy"], check=True))
        )
        times["Api"].append(seconds(lambda: subprocess.run([sys.executable, "-c", API_START], check=True)))
        for way in (Pipe, Terminal):
            with TemporaryDirectory() as saves:
                started = perf_counter()
                player = way(MAIN_STORY, saves)
                times[way.__name__].append(perf_counter() - started)
                player.close()
    return {name: median(each) for name, each in times.items()}


def milliseconds(way, lines: list[tuple[str | None, str]]) -> dict[str | None, list[float]]:
    times = defaultdict(list)
    with TemporaryDirectory() as saves:
        player = way(MAIN_STORY, saves)
        for row, line in lines:
            times[row].append(1000 * player.time(line))
        player.close()
    return times


def report() -> None:
    ways, starts, lines = (Terminal, Pipe, Api), first_prompts(), script()
    # Each has a new process: this one has read the lines already, and remembers their vectors.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        times = [fresh.submit(milliseconds, way, lines).result() for way in (*ways, ApiProcessor)]

    def row(name: str, target: str, cells) -> None:
        print(f"{name:<34}{target:>8}" + "".join(f"{cell:>10}" for cell in cells))

    row(f"The main story, {len(lines)} lines", "target", ("terminal", "pipe", "API", "API, CPU"))
    row(
        f"First prompt (spaCy: {starts['spaCy']:.2f} s)",
        "0.6×",
        (f"{starts[way.__name__] / starts['spaCy']:.2f}×" for way in ways),
    )
    for name, key, target, summary in (
        ("Speech, median", "speech", 10, median),
        (
            "Speech, 99th percentile",
            "speech",
            50,
            lambda each: quantiles(each, n=100, method="inclusive")[-1],
        ),
        ("Command, median", "command", 5, median),
        ("Save, slowest", "save", 250, max),
        ("Load, slowest", "load", 250, max),
        ("Skipping a night, slowest", "night", 500, max),
    ):
        row(
            f"{name} (of {len(times[0][key])})",
            f"{target} ms",
            (f"{summary(each[key]):.1f}" for each in times),
        )
