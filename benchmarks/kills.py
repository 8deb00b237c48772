"""Kills a game at random moments and resumes it. Run it with `python -m benchmarks kills`."""

import multiprocessing
import sys
import time
from collections import Counter
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.players import next_line
from textworld import Game
from textworld.session.game import MAIN_STORY
from textworld.session.records import SaveError
from textworld.session.stories import load_story

LINES = 24
LINE_SECONDS = 0.03
SAVE = "save kept"


def _play(story, saves, lines, answered) -> None:
    game = Game(story, saves=saves)
    answered.value = 0
    for line in lines:
        game.play(line)
        answered.value += 1
    game.close()


def _kill(story, saves, lines, random) -> int:
    """Kills a game during a random line, or soon after. Gives the number of lines that it had answered."""
    answered, target = multiprocessing.RawValue("i", -1), random.randrange(len(lines))
    process = multiprocessing.Process(target=_play, args=(story, saves, lines, answered))
    process.start()
    while answered.value < target:
        assert process.is_alive() or answered.value >= target, "the game crashed"
        time.sleep(0.001)
    time.sleep(random.uniform(0, LINE_SECONDS))
    process.kill()
    process.join()
    return answered.value


def _resumed(story, saves, name):
    try:
        with Game(story, saves=saves, load=name) as game:
            return game.world.state
    except SaveError as error:
        return str(error)


def outcomes(story_name: str, kills: int) -> Counter[str]:
    """A resumed game must have exactly the state of the last line answered or the one in progress."""
    story, random = load_story(story_name), Random(0)
    game = Game(story)
    lines, states = [], [game.playthrough.copy_of_world().state]
    for number in range(LINES):
        lines.append(
            {0: "wait", 5: SAVE, 9: "undo", 14: SAVE, 18: "load kept"}.get(number) or next_line(game, random)
        )
        game.play(lines[-1])
        states.append(game.playthrough.copy_of_world().state)
    tally = Counter()
    while tally.total() < kills:
        with TemporaryDirectory() as saves:
            done = _kill(story, saves, lines, random)
            autosave, named = _resumed(story, saves, "autosave"), _resumed(story, saves, "kept")
        if SAVE in lines[:done] and named not in states:
            tally["LOST a named save"] += 1
        elif autosave not in states[done : done + 2]:
            tally[f"LOST after line {done}" if done else "killed before the first line was answered"] += 1
        elif done < LINES:
            tally["resumed"] += 1
    return tally


def report() -> None:
    tally = outcomes(MAIN_STORY, 200)
    print("200 kills at random moments")
    for outcome, count in tally.most_common():
        print(f"{count:>5} {outcome}")
    if any(outcome.startswith("LOST") for outcome in tally):
        sys.exit(1)
