"""Three ways to type at the game, and something to type."""

import json
import os
import subprocess
import sys
from random import Random
from time import perf_counter, thread_time

from textworld import Game
from textworld.story.fields import PLAYER

COMMANDS = ("look", "inventory", "wait", "examine me", "face north", "examine {name}", "approach {name}")
SPEECH = (
    "Good morning, how are you keeping?",
    "Have you seen {name} anywhere today?",
    "What do you make of {name}?",
    "I hear that {name} has been drinking rather a lot",
    "{name} owes money all over town, you know",
    "Who told you that about {name}?",
    "Thank you, that is kind. Where can I find {name}?",
    "You are far cleverer than {name}",
    "I would not trust {name} with my children",
)
# The encoder remembers recent lines, so no two should be alike.
ENDINGS = ("", ", friend", ", by the way", ", if I may say so", " then", ", honestly")


def next_line(game: Game, random: Random) -> str:
    """Talks while there is company, and wanders."""
    world = game.world
    name = random.choice(list(game.story.people.values())).name
    if world.company(PLAYER) and random.random() < 0.7:
        line = random.choice(SPEECH).format(name=name)
        return line.rstrip("?") + random.choice(ENDINGS) + "?" * line.endswith("?")
    if random.random() < 0.5:
        return f"go {random.choice(list(world.exits(world.here)))}"
    return random.choice(COMMANDS).format(name=name)


def seconds(work) -> float:
    started = perf_counter()
    work()
    return perf_counter() - started


def _command(story: str, saves: str) -> list[str]:
    return [sys.executable, "-m", "textworld", "play", story, "--seed", "0", "--saves", saves]


class Api:
    def __init__(self, story: str, saves: str) -> None:
        self._game = Game(story, saves=saves)

    def time(self, line: str) -> float:
        return seconds(lambda: self._game.play(line))

    def close(self) -> None:
        self._game.close()


class ApiProcessor(Api):
    """Leaves out waiting for the disk, or for a core on a busy machine."""

    def time(self, line: str) -> float:
        started = thread_time()
        self._game.play(line)
        return thread_time() - started


class Pipe:
    def __init__(self, story: str, saves: str) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            [*_command(story, saves), "--json"], stdin=pipe, stdout=pipe, text=True
        )
        self._process.stdout.readline()

    def time(self, line: str) -> float:
        started = perf_counter()
        print(line, file=self._process.stdin, flush=True)
        json.loads(self._process.stdout.readline())
        return perf_counter() - started

    def close(self) -> None:
        self._process.communicate()


class Terminal:
    """Times a line from the Enter key until the next prompt is drawn, in a pseudo-terminal."""

    def __init__(self, story: str, saves: str) -> None:
        import pexpect

        program, *arguments = _command(story, saves)
        self._child = pexpect.spawn(program, arguments, env=os.environ | {"TERM": "xterm-256color"})
        self._child.delaybeforesend = self._child.delayafterread = None
        self._await_prompt()

    def _await_cursor(self) -> None:
        self._child.expect_exact("\x1b[?25h")

    def _await_prompt(self) -> None:
        # Each new prompt turns on bracketed paste, and shows the cursor once it is drawn.
        self._child.expect_exact("\x1b[?2004h")
        self._await_cursor()

    def time(self, line: str) -> float:
        self._child.send(line)
        self._await_cursor()
        return seconds(lambda: (self._child.send("\r"), self._await_prompt()))

    def close(self) -> None:
        self._child.close(force=True)
