import pytest

from textworld import Game
from textworld.society.beliefs.belief import believes
from textworld.world.refs import Fact


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Has Pip been bothering you?", "know|remember"),
        ("Did Pip threaten you?", "know|remember"),
        ("Pip threatened you.", "know|remember"),
        ("Has Pip been in here today?", "lately"),
        ("Have you talked to Pip?", "lately"),
    ],
)
def test_people_know_what_has_passed_between_them_and_others(line, kind):
    game = Game("station", 22)
    game.play("go to Mungo")
    text = game.play(line).text
    assert any(word in text for word in kind.split("|"))
    assert not believes(game.world, "mungo", Fact("menace", "pip", "mungo"))
