"""Carrying a question, and leaving a room for a reason."""

import pytest

from textworld.society.beliefs.belief import learn, route
from textworld.world.refs import Fact
from textworld.world.script import apply

WORKS = """
title = "The Works"
motives = ["wages"]
player.room = "canteen"
claims.skims = { text = "{who} skims the wages", motives = { wages = -1 } }
claims.crane = { text = "the crane is unsafe" }
questions.strike.name = "the strike"
questions.strike.sides = [{ id = "out", name = "the walkout" }, { id = "in", name = "the settlement" }]
rooms.canteen = { name = "Canteen", exits = { east = "office" } }
rooms.office = { name = "Office", exits = { west = "canteen" } }
people.sal = { name = "Sal", known = true, room = "canteen", ties = { harold = 3 } }
people.ned = { name = "Ned", known = true, room = "office" }

[people.harold]
name = "Harold"
pronouns = "he"
known = true
room = "office"
opinions.strike = -2
regard.ned = 0.1
beliefs = [{ claim = "crane", secret = 0.9 }, { claim = "skims", who = "ned" }]
"""


@pytest.mark.parametrize(
    ("errand", "answer"),
    [
        ("go and ask Harold who skims the wages", "Ned skims the wages"),
        ("could you ask Harold about Ned and let me know?", "Ned skims the wages"),
        ("please go and ask Harold if the crane is unsafe", "wouldn't say"),
        ("find out what Harold thinks of the strike", "for the settlement"),
        ("go ask Harold what he thinks of Ned, then come back and tell me", "no time for Ned"),
        ("go and ask Harold where Ned is", "in the office"),
    ],
)
def test_a_question_is_carried_and_its_answer_brought_back(game_of, errand, answer):
    game = game_of(WORKS)
    game.play(f"Sal, {errand}")
    assert answer in game.play("wait 10 minutes").text


def test_a_carried_answer_can_be_traced(game_of):
    game = game_of(WORKS)
    game.play("Sal, go and ask Harold who skims the wages")
    game.play("wait 10 minutes")
    assert route(game.world, "player", Fact("skims", "ned")) == ("harold", "sal")
    assert "Harold" in game.play("Sal, who told you?").text


def test_someone_with_news_goes_to_tell_a_friend_and_comes_back(game_of):
    reached = 0
    for seed in range(6):
        game, news = game_of(WORKS, seed), Fact("skims", "player")
        learn(game.world, "sal", news)
        apply(game.world, "go_out(sal)")
        text = "".join(game.play("wait").text for _ in range(9))
        assert game.world.room_of("sal") == "canteen"
        reached += "Harold" in text and route(game.world, "harold", news) == ("sal",)
    assert reached >= 3
