"""How well and how fast held-out lines are read. Run it with `python -m benchmarks speech`."""

import tomllib
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from textworld import Game
from textworld.session.response import Understanding
from textworld.story.speech import HOSTILE

HELD_OUT = Path(__file__).parent / "held_out" / "speech.toml"
LOBBY = Path(__file__).parent.parent / "tests" / "stories" / "lobby"


def measure(use_encoder: bool) -> dict[str, str]:
    sets = tomllib.loads(HELD_OUT.read_text("utf-8"))
    game = Game(LOBBY, use_encoder=use_encoder)
    game.reader.warm()
    seconds: list[float] = []

    def read(lines: str) -> list[Understanding]:
        readings = []
        for line in lines.splitlines():
            started = perf_counter()
            readings.append(game.read(line))
            seconds.append(perf_counter() - started)
        return readings

    acts = [(act, reading) for act, lines in sets["acts"].items() for reading in read(lines)]
    marks = {
        "act right": [reading.act == act for act, reading in acts],
        "speech taken as speech": [reading.kind == "speech" for _, reading in acts],
        "harmless line taken as hostile": [reading.act in HOSTILE for reading in read(sets["harmless"])],
        "addressed told from mentioned": [
            ("fred" in reading.labels) == (kind == "addressed")
            for kind in ("addressed", "mentioned")
            for reading in read(sets[kind])
        ],
        "nonsense left unclear": [reading.kind == "unclear" for reading in read(sets["nonsense"])],
    }
    figures = {name: f"{mean(each):.1%} of {len(each)}" for name, each in marks.items()}
    return figures | {"median time to read a line": f"{median(seconds) * 1000:.1f} ms"}


def report() -> None:
    with_encoder, by_rules = measure(use_encoder=True), measure(use_encoder=False)
    print(f"{'':32}{'with the encoder':20}without")
    for name, figure in with_encoder.items():
        print(f"{name:32}{figure:20}{by_rules[name]}")
