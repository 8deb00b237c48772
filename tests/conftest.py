import os
import shutil
import tempfile
from functools import cache
from itertools import count
from pathlib import Path
from textwrap import dedent

import pytest

import textworld
from textworld.language import encoder

LOBBY = Path(__file__).parent / "stories" / "lobby"


def pytest_configure(config):
    """Keeps the tests, and the games that they start, out of the user's cache but for the encoder."""
    real, scratch = encoder.cache_folder(), tempfile.TemporaryDirectory()
    config.add_cleanup(scratch.cleanup)
    os.environ["XDG_CACHE_HOME"] = scratch.name
    if (moved := encoder.cache_folder()) != real:
        real.mkdir(parents=True, exist_ok=True)
        moved.parent.mkdir(parents=True)
        moved.symlink_to(real)


@cache
def _lobby_story():
    from textworld.session.stories import load_story

    return load_story(LOBBY)


@pytest.fixture(autouse=True)
def _errors_in_turns_are_raised(monkeypatch):
    monkeypatch.setenv("TEXTWORLD_DEBUG", "1")


@pytest.fixture
def lobby_folder():
    return LOBBY


@pytest.fixture
def new_lobby():
    """Makes a game of the lobby: `new_lobby(seed=3)`."""
    return lambda seed=0, **options: textworld.Game(_lobby_story(), seed, **options)


@pytest.fixture
def lobby(new_lobby):
    return new_lobby()


@pytest.fixture
def write_story(tmp_path):
    """Writes TOML as a story's folder, or with `in_lobby` as one more scene of the lobby."""
    numbers = count(1)

    def write(toml, in_lobby=False):
        folder = tmp_path / f"story{next(numbers)}"
        if in_lobby:
            shutil.copytree(LOBBY, folder)
        folder.mkdir(exist_ok=True)
        (folder / ("scenes/extra.toml" if in_lobby else "story.toml")).write_text(dedent(toml), "utf-8")
        return folder

    return write


@pytest.fixture
def game_of(write_story):
    """Makes a game of a story written inline."""

    def make(toml, seed=0, in_lobby=False, **options):
        return textworld.Game(write_story(toml, in_lobby), seed, **options)

    return make


@cache
def _inn_story():
    from textworld.session.stories import load_story

    return load_story(LOBBY.with_name("inn"))


@pytest.fixture
def inn():
    """A game with one of everything that can be handled."""
    return textworld.Game(_inn_story())
