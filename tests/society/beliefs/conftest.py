from functools import cache
from pathlib import Path

import pytest

from textworld.session.stories import load_story
from textworld.session.turn import begin

STORIES = Path(__file__).parents[2] / "stories"


@cache
def _story(name):
    return load_story(STORIES / name)


@pytest.fixture(scope="session")
def story_named():
    return _story


@pytest.fixture
def world():
    return begin(_story("lobby"), 0)[0]


@pytest.fixture
def world_of(write_story):
    """The lobby's world with one more scene."""
    return lambda toml, seed=0: begin(load_story(write_story(toml, in_lobby=True)), seed)[0]
