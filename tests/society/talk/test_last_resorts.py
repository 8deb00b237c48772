import pytest

from textworld import Game
from textworld.story.fields import PLAYER, options
from textworld.story.stock import stock_lines


@pytest.fixture
def game(lobby_folder):
    game = Game(lobby_folder, 0)
    game.play("Fred, what time is it?")
    game.world.state.talk.expecting = None
    return game


def is_from(key, text):
    return any(wording.partition(".")[0].rstrip("?!") in text for wording in options(stock_lines()[key]))


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("do you like your job?", "gambit.like_job"),
        ("may I sit with you?", "gambit.sit_with"),
        ("my dog died last week", "frame.sad_news"),
        ("have you ever milked a goat?", "frame.you.ever"),
        ("who mends the gutters?", "dont_know.who"),
        ("how old are you?", "self.age"),
    ],
)
def test_ordinary_talk_gets_an_answer_to_the_point(game, line, key):
    assert is_from(key, game.play(line).text)


def test_an_idiom_is_not_taken_for_a_threat(game):
    before = game.world.regard("fred", PLAYER)
    assert is_from("gambit.me_too", game.play("you can say that again").text)
    assert game.world.regard("fred", PLAYER) >= before


def test_a_gambit_that_amounts_to_a_question_gets_its_answer(game):
    assert "Fred Okafor" in game.play("I didn't catch your name").text
