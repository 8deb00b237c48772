"""Feeds mangled input to the parsers, the loader and the game, and reports errors and slow answers.

python -m benchmarks.fuzz [--inputs 100000] [--seed 0]
"""

import argparse
import random
import re
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from textworld import Game
from textworld.language import commands
from textworld.session.checks import script_faults
from textworld.session.stories import load_story
from textworld.story.errors import TextworldError
from textworld.story.loader import story_files
from textworld.story.paths import CONTENT, STOCK
from textworld.story.shapes import marked
from textworld.story.stock import stock
from textworld.world import script

HANG_SECONDS = 3
LINES_A_GAME = 150
MARKS = "{0} {fred} [/bold] <b> %s \\ \" ' “ ’ ( ) , . ? ! ; : - _ * / @ # $ … — é ß İ ǅ 你好 😀 ٣ ² ½"
NUMBERS_AND_JOINTS = "0 -1 1e9 25:61 nan inf and then all except it them me not again oops to"
UNSEEN = ["", " ", "\t", "\x00", "\x1b[31m", "\u200b", "\u202e"]
ODDITIES = [*MARKS.split(), *NUMBERS_AND_JOINTS.split(), *UNSEEN, "9" * 30, "a" * 300]
TOML_VALUES = [
    '""',
    '"{"',
    '"player"',
    "0",
    "-1",
    "1e400",
    "nan",
    "9" * 18,
    "true",
    "[]",
    "[[]]",
    "{}",
    '["", 1]',
    "09:00:00",
]


def _mangled(dice: random.Random, text: str, words: list[str]) -> str:
    parts = text.split(" ")
    for _ in range(dice.choice((0, 1, 1, 2, 5))):
        at = dice.randrange(len(parts))
        word, cut = parts[at], dice.randint(0, len(parts[at]))
        parts[at : at + 1] = dice.choice(
            (
                [dice.choice(words)],
                [word, dice.choice(words)],
                [dice.choice(ODDITIES), word],
                [word[:cut] + dice.choice(ODDITIES) + word[cut:]],
                [word[:cut] + word[cut + 1 :]],
                [word.upper()],
                [word] * dice.choice((2, 2, 40)),
            )
        )
    return " ".join(parts)[:2000]


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)


class Fuzzer:
    """Each target is a method that makes one input, and gives it with a call that tries it."""

    def __init__(self, seed: int, scratch: Path) -> None:
        self.dice, self.scratch, self.played = random.Random(seed), scratch, 0
        self.stories = [load_story(file.parent) for file in sorted(CONTENT.glob("*/story.toml"))]
        tables = [
            getattr(story, name) for story in self.stories for name in ("people", "things", "rooms", "topics")
        ]
        self.nouns = [entry.name for table in tables for entry in table.values()]
        self.verbs = [text for text in _strings(stock("verbs")) if len(text) < 30]
        files = sorted((STOCK / "acts").glob("*.txt"))
        self.sayings = [line for file in files for line in file.read_text("utf-8").splitlines() if line]
        self.sayings += [claim.text for story in self.stories for claim in story.claims.values()] * 10
        self.scripts = [
            (story, marks["language"], text)
            for story in self.stories
            for _, marks, text in marked(story)
            if marks.get("language") in ("condition", "effect") and isinstance(text, str)
        ]
        self.script_words = sorted(
            {word for *_, text in self.scripts for word in re.findall(r"[\w.:]+|\S", text)}
        )
        self.game = self._new_game(self.stories[0])

    def _new_game(self, story: object) -> Game:
        game = Game(story, self.dice.randrange(1000))
        game.raises = True
        game.play("1")
        return game

    def _filled(self, text: str) -> str:
        return re.sub(r"\{\w+\}|\b[A-Z]+\b(?<!\bI)|<\w+>", lambda _: self.dice.choice(self.nouns), text)

    def _command(self) -> str:
        dice = self.dice
        noun = dice.choice(
            [*self.nouns[:1], dice.choice(self.nouns), dice.choice(commands.completions(self.game.world))]
        )
        text = self._filled(dice.choice(self.verbs)) + dice.choice(("", f" {noun}", f" the {noun}"))
        return _mangled(dice, text, self.verbs + self.nouns)

    def _speech(self) -> str:
        dice = self.dice
        opening = dice.choice(("", "", "", "whisper ", "shout ", "tell him ", f"{dice.choice(self.nouns)}, "))
        text = " ".join(self._filled(dice.choice(self.sayings)) for _ in range(dice.choice((1, 1, 1, 2))))
        return _mangled(dice, opening + text, self.nouns)

    def command_parser(self) -> tuple[str, Callable[[], object]]:
        text = self._command()
        return text, lambda: commands.parse(self.game.world, text)

    def speech_reader(self) -> tuple[str, Callable[[], object]]:
        text = self._speech()
        return text, lambda: self.game.read(text)

    def whole_game(self) -> tuple[str, Callable[[], object]]:
        self.played += 1
        if self.played % LINES_A_GAME == 0 or self.game.world.state.plot.ending or self.game.has_quit:
            self.game = self._new_game(self.dice.choice(self.stories))
        world = self.game.world
        walk = self.dice.choice([*world.exits(world.here), "yes", "no", "why?"])
        text = self.dice.choice((self._command(), self._speech(), self._speech(), walk))
        # These would write files.
        text = re.sub(r"(?i)save|script|record|log", "look", text)
        return text, lambda: self.game.play(text)

    def conditions(self) -> tuple[str, Callable[[], object]]:
        story, language, text = self.dice.choice(
            [each for each in self.scripts if each[0] is self.game.story]
        )
        text = _mangled(self.dice, re.sub(r"([(),])", r" \1 ", text), self.script_words)

        def run() -> None:
            if not script_faults(story, text, language) and language == "condition":
                script.evaluate(self.game.world, text)

        return text, run

    def story_loader(self) -> tuple[str, Callable[[], object]]:
        dice, starter = self.dice, STOCK / "starter"
        lines = [line for file in story_files(starter) for line in file.read_text("utf-8").splitlines()]
        for _ in range(dice.choice((1, 1, 2, 4))):
            at = dice.randrange(len(lines))
            key, value = lines[at].partition(" = ")[0], dice.choice(lines).partition(" = ")[2]
            swaps = (f"{key} = {dice.choice(TOML_VALUES)}", f"{key} = {value}", "", dice.choice(lines))
            lines[at] = dice.choice((*swaps, _mangled(dice, lines[at], self.script_words)))
        text = "\n".join(lines)

        def run() -> None:
            (self.scratch / "story.toml").write_text(text, "utf-8")
            with suppress(TextworldError):
                game = Game(self.scratch, use_encoder=False)
                game.raises = True
                game.play("north")

        return text, run


SHARES = {
    "command_parser": 0.3,
    "speech_reader": 0.25,
    "conditions": 0.2,
    "story_loader": 0.1,
    "whole_game": 0.15,
}


@contextmanager
def _interrupted_after(seconds: float | None) -> Iterator[None]:
    """Of processor time. Windows has no such timer."""

    def interrupt(*_: object) -> None:
        raise TimeoutError

    if not seconds or not hasattr(signal, "setitimer"):
        yield
        return
    signal.signal(signal.SIGPROF, interrupt)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def fuzz(inputs: int, seed: int = 0, hang_seconds: float | None = None) -> dict[str, str]:
    """An input for each distinct failure."""
    failures: dict[str, str] = {}
    with tempfile.TemporaryDirectory() as scratch:
        fuzzer = Fuzzer(seed, Path(scratch))
        fuzzer.game.reader.warm()
        for target in fuzzer.dice.choices(list(SHARES), list(SHARES.values()), k=inputs):
            text, run = getattr(fuzzer, target)()
            try:
                with _interrupted_after(hang_seconds):
                    run()
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[
                    -2 if isinstance(error, TimeoutError) else -1
                ]
                failures.setdefault(
                    f"{target}: {type(error).__name__} at {frame.filename}:{frame.lineno}", text
                )
    return failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    failures = fuzz(options.inputs, options.seed, HANG_SECONDS)
    for failure, text in failures.items():
        print(f"{failure}\n  {text!r}")
    print(f"{options.inputs:,} inputs, {len(failures)} distinct failures")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
