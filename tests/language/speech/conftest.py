import pytest

from textworld.language.intent import Speech


@pytest.fixture
def hear(lobby):
    """Reads a line that must be speech, in the lobby or in another game."""

    def read(line, game=lobby):
        intent = game.reader.read(game.world, line).intent
        assert isinstance(intent, Speech), intent
        return intent

    return read
