from functools import cache
from pathlib import Path

import pytest

from textworld import Game
from textworld.session.stories import load_story

VILLAGE = Path(__file__).parents[2] / "stories" / "village"
_story = cache(load_story)


@pytest.fixture
def village():
    return Game(_story(VILLAGE))


@pytest.fixture
def mean(village):
    """The main move of a line said to Marta."""
    village.world.state.talk.partner = "marta"
    return lambda line: village.reader.read(village.world, line).intent.main
