"""Questions about the player and about talk itself, and remarks on a motive at large."""

import pytest

from textworld.society.beliefs.belief import held, tell
from textworld.world.refs import Fact


def last(game, *lines):
    return [game.play(line) for line in lines][-1].text


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Lisa, my name is Max", "do you remember my name?"], "Max"),
        (["Lisa, I'm a welder", "what do I do for a living?"], "a welder"),
        (["Lisa, Omar stole the necklace", "Agnes, did you hear that?"], "Omar stole the necklace"),
        (["Lisa, Agnes drinks too much", "Agnes, are you cross with me?"], "I drink too much"),
        (["Lisa, Agnes drinks too much", "Agnes, how can I make amends?"], "isn't true"),
        (["Agnes, family is everything", "what am I known for?"], "family"),
        (["Lisa, Omar secretly keeps bees"], "Omar secretly keeps bees?"),
    ],
)
def test_an_answer_comes_from_what_the_hearer_holds(lobby, lines, expected):
    assert expected in last(lobby, *lines)


def test_someone_who_was_not_told_the_players_name_does_not_have_it(lobby):
    assert "Max" not in last(lobby, "whisper to Lisa my name is Max", "Agnes, what's my name?")


def test_a_creed_pleases_one_and_offends_another_but_only_once(lobby):
    world = lobby.world
    lobby.play("Lisa, war is glorious")
    after = world.regard("lisa", "player")
    assert after > 0.5 > world.regard("agnes", "player")
    lobby.play("Lisa, war is a noble thing")
    assert world.regard("lisa", "player") == after
    lobby.play("Lisa, war is a waste")
    assert world.regard("lisa", "player") < after


def test_someone_can_be_asked_to_put_a_story_about(lobby):
    lobby.play("whisper to Lisa Omar stole the necklace")
    lobby.play("spread the word")
    assert held(lobby.world, "lisa", Fact("stole", "omar")).urged


def test_people_can_be_asked_what_they_were_talking_about(lobby):
    tell(lobby.world, "agnes", "lisa", Fact("rescue", "omar"))
    assert "Omar saved a child" in last(lobby, "Lisa, what were you two whispering about?")
    assert "Agnes" in lobby.play("rumours").text


def test_a_story_is_checked_with_the_player_twice_at_most_and_never_during_a_long_wait(lobby):
    for person in ("lisa", "agnes", "tom", "fred"):
        tell(lobby.world, "omar", person, Fact("deserter", "player"))
    assert "you deserted" not in lobby.play("wait 30 minutes").text
    assert lobby.world.time_of_day == 9 * 60 + 30
    asked = sum("you deserted" in lobby.play("wait").text for _ in range(70))
    assert 1 <= asked <= 2


def test_a_long_wait_still_tells_who_has_gone(lobby):
    assert "Fred" in lobby.play("wait 20 minutes").text
