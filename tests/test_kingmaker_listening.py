"""Who takes a line, and what is done with it, while the silent child is at the player's elbow."""

import pytest

from textworld import Game
from textworld.session.stories import load_story


@pytest.fixture(scope="module")
def story():
    return load_story("kingmaker")


@pytest.fixture
def game(story):
    game = Game(story, 31)
    for line in ("John", "north", "wait", "go to the counting house"):
        game.play(line)
    assert {"child", "steward"} <= set(game.world.company("player"))
    return game


@pytest.mark.parametrize("line", ["Good morning", "What do you know about this little girl, Wren?"])
def test_a_line_for_nobody_by_name_goes_to_whoever_can_answer(game, line):
    game.play("face the girl")
    assert game.read(line).respondents == ("steward",)


def test_the_child_still_takes_what_is_said_to_her(game):
    assert game.read("girl, are you hungry?").respondents == ("child",)


def test_a_title_before_a_name_makes_no_errand_of_a_command(game):
    game.play("steward, who is Lady Maud?")
    assert game.read("show the commission to Lady Maud").action == "show"


def test_nobody_offers_for_sale_what_does_not_exist_yet(story):
    game = Game(story, 31)
    for line in ("John", "go to the print shop"):
        game.play(line)
    assert "treatise" not in game.play("printer, what do you sell?").text
