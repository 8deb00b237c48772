import pytest

from textworld.language.intent import Argument
from textworld.society.town.lobbying import relevance


@pytest.mark.parametrize(
    ("line", "side"),
    [
        ("I used to like Richard, but John is the better man", 1),
        ("Richard is brave but he is a fool with money", 1),
        ("a vote for Richard is a vote for famine", 1),
        ("Richard will win the war", -1),
        ("do you really want a tyrant like John?", -1),
    ],
)
def test_each_clause_counts_for_the_side_that_it_names(mean, line, side):
    assert mean(line).argument.side == side


def test_asking_where_someone_stands_is_no_argument(mean):
    move = mean("would you fight for Richard?")
    assert (move.argument, move.question.kind) == (None, "side")


@pytest.mark.parametrize(
    ("weight", "line", "shuns"), [(-1, "Ann will end the war", True), (1, "Ann will win the war", False)]
)
def test_a_promise_of_peace_appeals_to_those_against_war(game_of, weight, line, shuns):
    game = game_of(
        f"""
        [people.pat]
        name = "Pat"
        looks = "a man"
        room = "lobby"
        motives = {{ war = {weight} }}
        [questions.crown]
        name = "the crown"
        sides = [{{ id = "ann", name = "Ann" }}, {{ id = "bea", name = "Bea" }}]
        """,
        in_lobby=True,
    )
    game.world.state.talk.partner = "pat"
    argument = game.reader.read(game.world, line).intent.main.argument
    assert argument == Argument("crown", 1, "war", shuns)
    assert relevance(game.world, argument, {"war": weight}) == 1
    assert relevance(game.world, argument, {"war": -weight}) == -1
