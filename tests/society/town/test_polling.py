"""What asking finds out about the town."""

import pytest

from textworld.society.beliefs.regard import set_regard


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("who do you support?", "Vane"),
        ("why don't you support Thorne?", "family"),
        ("what do the pilgrims want?", "faith"),
        ("where are the pilgrims?", "green"),
        ("tell me about the weavers", "family"),
        ("who do the pilgrims support?", "the pilgrims"),
        ("who do people listen to?", "Silas"),
        ("what is the election?", "Thorne"),
    ],
)
def test_a_question_gets_the_answer_that_the_model_holds(borough, line, expected):
    assert expected in borough.say_to("nan", line).speeches[0].text


def test_the_mood_that_people_report_follows_the_crowd(borough):
    borough.do("push(vane, 1, quay)", "push(vane, 1, quay)")
    borough.say_to("nan", "which way is the town leaning?")
    assert "The quay: overwhelmingly for Vane" in borough.play("mood").text


def test_someone_who_dislikes_the_player_gives_nothing_away(borough):
    set_regard(borough.world, "nan", "player", 0.3)
    assert "Vane" not in borough.say_to("nan", "who do you support?").text
    assert "Nan" not in borough.play("mood").text


def test_a_stranger_to_someone_does_not_know_who_has_their_ear(borough):
    assert "Edith" not in borough.say_to("nan", "who does the mayor listen to?").text


def test_a_shop_is_cheaper_among_the_players_own_side(new_borough):
    game = new_borough(scene='things.pie = { name = "pie", holder = "nan", price = 20 }')
    game.do("side_with(thorne)", "push(thorne, 1, quay)", "push(thorne, 1, quay)")
    game.skip(0.5)
    game.visit(game.world.room_of("nan"))
    game.play("buy pie")
    assert game.world.carrying("player") == ("pie",)
    assert 50 - game.world.body("player").money < 17


@pytest.mark.parametrize(
    "town",
    [
        "",
        "population = 300",
        "population = 1\ndistricts.d.rooms.a = 50",
        "districts.d.rooms.a = 50\nagents.x = {}",
    ],
)
def test_any_size_of_town_can_be_played(game_of, town):
    game = game_of(f"""
        title = "t"
        motives = ["peace"]
        player.room = "a"
        rooms.a.name = "Square"
        people.x = {{ name = "Xavier", room = "a", known = true, follows_town = 2, reach = 5 }}
        questions.q.name = "the crossing"
        questions.q.sides = [{{ id = "b", name = "the bridge" }}, {{ id = "f", name = "the ferry" }}]
        [town]
        {town}""")
    game.play("Xavier, the bridge will bring peace")
    assert "Xavier" in game.play("mood").text
    for line in (
        "how is the town leaning?",
        "shout Xavier tells lies",
        "make a speech for the ferry",
        "wait 3 hours",
    ):
        assert game.play(line).text
    assert game.world.state.town.round
