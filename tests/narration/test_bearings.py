"""The map, the plan of a room, and help."""

from textwrap import dedent

import pytest

from textworld.narration.help import topics

KEEP = """
title = "Keep"
player.room = "yard"
rooms.yard = { name = "Inner Courtyard", exits = { north = "hall", east = "forge", southwest = "crypt" } }
rooms.hall = { name = "Great Hall", exits = { south = "yard", southeast = "forge", up = "loft" } }
rooms.forge = { name = "The Armourer's Forge", exits = { west = "yard", northwest = "hall" } }
rooms.loft = { name = "Loft", exits = { down = "hall" } }
rooms.crypt = { name = "Crypt", exits = { northeast = "yard" } }
"""


@pytest.fixture
def keep(game_of):
    game = game_of(KEEP)
    game.play("east then northwest then up then down")
    return game


def test_the_map_draws_only_the_places_seen(keep):
    response = keep.play("map")
    assert response.passages[0].text == dedent(
        """\
              [*Great Hall]
                    |         \\
            [Inner Courtyard]---[The Armourer's Forge]
          /
        ?"""
    )
    assert "Great Hall: up to the loft." in response.text and "rypt" not in response.text


def test_a_narrow_map_uses_numbers_and_a_plain_one_words(keep):
    keep.world.width = 40
    response = keep.play("map")
    assert "[1]" in response.passages[0].text and "1 Inner Courtyard" in response.text
    keep.world.plain = True
    response = keep.play("map")
    assert [passage.kind for passage in response.passages] == ["list"]
    assert "Great Hall, where you are: south to the inner courtyard" in response.text


def test_where_shows_people_facing_and_earshot(lobby):
    lobby.play("face west")
    plan, words, _ = lobby.play("where").passages
    assert "←" in plan.text and "facing west" in words.text
    marks = [row[0] for row in words.text.split("\n")[1:]]
    assert len(set(marks)) == len(lobby.world.company("player")) and all(
        plan.text.count(mark) == 1 for mark in marks
    )


@pytest.mark.parametrize("topic", topics())
def test_each_topic_has_a_page_of_its_own(lobby, topic):
    index, page = lobby.play("help"), lobby.play(f"help {topic}")
    assert topic in index.text and page.turn == 0
    assert len(page.text) > 60 and page.text != index.text and "no help" not in page.text


def test_help_knows_verbs_and_near_misses(lobby):
    assert lobby.play("help with savng").text == lobby.play("help saving").text
    assert lobby.play("help unlock").text.startswith("unlock: ")
    assert "no help" in lobby.play("help zebras").text
