import pytest


@pytest.mark.parametrize("line", ["hit lisa", "kiss lisa", "hug lisa", "search lisa", "throw coin at lisa"])
def test_an_unwelcome_liberty_is_answered_and_costs_regard(lobby, line):
    before = lobby.world.regard("lisa", "player")
    assert "lisa" in [speech.speaker for speech in lobby.play(line).speeches]
    assert lobby.world.regard("lisa", "player") < before


def test_a_friend_welcomes_a_hug(lobby):
    lobby.world.state.minds["lisa"].regard["player"] = 0.9
    assert "lisa" in [speech.speaker for speech in lobby.play("hug lisa").speeches]
    assert lobby.world.regard("lisa", "player") >= 0.89


def test_a_gesture_is_returned(lobby):
    assert "Agnes" in lobby.play("wave to agnes").text.partition(".")[2]
