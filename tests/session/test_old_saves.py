"""Every released format must go on loading. `python -m tests.session.test_old_saves` writes the current one."""

import shutil
from pathlib import Path

import pytest

from textworld import Game
from textworld.session.savefile import FORMAT
from textworld.session.shelf import SUFFIX
from textworld.session.stories import load_story

FOLDER = Path(__file__).parent / "old_saves"
LINES = ("whisper to Fred Lisa stole the necklace", "wait 15 minutes", "east")


@pytest.mark.parametrize("name", [f"format-{number}" for number in range(1, FORMAT + 1)])
def test_an_old_save_loads_and_undoes(new_lobby, tmp_path, name):
    shutil.copy(FOLDER / f"{name}{SUFFIX}", tmp_path)
    game = new_lobby(saves=tmp_path, load=name)
    assert game.opening.room == "kitchen"
    assert "necklace" in game.play("Fred, who stole the necklace?").text
    game.play("undo")
    assert game.play("undo").room == "lobby"


if __name__ == "__main__":
    with Game(load_story(FOLDER.parents[1] / "stories" / "lobby")) as fresh:
        for line in LINES:
            fresh.play(line)
        fresh.playthrough.history.save_as(FOLDER / f"format-{FORMAT}{SUFFIX}")
