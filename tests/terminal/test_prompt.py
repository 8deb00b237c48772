import pytest
from prompt_toolkit.document import Document

from textworld.session.status import status_of
from textworld.terminal.prompt import KnownWords, status_rows


def offered(game, typed):
    return [each.text for each in KnownWords(game).get_completions(Document(typed), None)]


def test_completion_offers_only_what_the_player_knows(game_of):
    game = game_of(
        'people.z = { name = "Zelda Quill", looks = "a pale clerk", room = "kitchen" }', in_lobby=True
    )
    assert offered(game, "ask Fred about zel") == offered(game, "x cler") == []
    game.play("east")
    assert offered(game, "x cler") == ["clerk"] and offered(game, "ask about zel") == []


def test_completion_knows_saves_and_help_and_changes_nothing(lobby):
    lobby.play("save before the ball")
    before = repr(lobby.world.state)
    assert offered(lobby, "load before t") == ["before the ball"]
    assert offered(lobby, "help gos") == ["gossip"]
    assert "fred" in offered(lobby, "")
    assert repr(lobby.world.state) == before


@pytest.mark.parametrize("width", [39, 50, 60, 88, 200])
def test_the_status_line_keeps_its_four_facts_at_any_width(lobby, width):
    rows = status_rows(status_of(lobby.world), width)
    assert {len(row) for row in rows} == {width}
    assert all(fact in "".join(rows) for fact in ("Hotel Lobby", "09:00", "facing north", "in earshot"))
