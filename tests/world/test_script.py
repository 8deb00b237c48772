import pytest

from textworld.story.expressions import MAX_NESTING, ExpressionError, parse
from textworld.world.script import apply, evaluate


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("time == 09:00 and day == 1", True),
        ("1 + 2 * 3", 7),
        ("not near(omar) and near(fred)", True),
        ("room_of(omar) == kitchen", True),
        ("regard(fred) > 0.5 or member(lisa, staff)", False),
        ("1 / 0", 0),
        ('"a" < 1', False),
    ],
)
def test_conditions(lobby, text, value):
    assert evaluate(lobby.world, text) == value


def test_effects_change_the_world(game_of):
    world = game_of("[vars]\nscore = 1", in_lobby=True).world
    apply(world, ("add(score, 2)", "put(coin, lisa)", "move(fred, kitchen)"))
    assert evaluate(world, "score == 3 and has(lisa, coin) and at(fred, kitchen)")


@pytest.mark.parametrize(
    "text", ["__import__('os').getcwd()", "a = 1", "(", "not " * (MAX_NESTING + 1) + "x", "x" * 2001]
)
def test_what_is_not_a_condition_is_refused(text):
    with pytest.raises(ExpressionError):
        parse(text)
