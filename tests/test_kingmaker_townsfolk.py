"""The townsfolk answer what they invite, and their written replies leave other questions to the simulation."""

import pytest

from textworld import Game


def answer(room, name, line):
    game = Game("kingmaker", 1)
    for step in ("John", f"go to {room}", f"{name}, hello"):
        game.play(step)
    return game.play(line).text


@pytest.mark.parametrize(
    ("room", "name", "line", "expected"),
    [
        ("gate", "Woman", "how many kids have you got?", "Joan, Jill and Little Marta"),
        ("gate", "Woman", "how much are the pies?", "shilling"),
        ("gate", "Sergeant", "have you ever been in a real battle?", "Eleven"),
        ("market", "Crier", "what did your dad do?", "Ezekiel"),
        ("market", "Girl", "what's your name?", "small brown bird"),
        ("salon", "Hairdresser", "why did he enlist?", "plume"),
        ("mill", "Miller", "how much does the baron take?", "one sack in twelve"),
    ],
)
def test_a_natural_question_gets_its_own_answer(room, name, line, expected):
    assert expected in answer(room, name, line)


@pytest.mark.parametrize(
    ("room", "name", "line", "expected"),
    [
        ("salon", "Hairdresser", "what do you sell?", "rosewater"),
        ("gate", "Woman", "how do I get to the castle?", "north, then north"),
        ("gate", "Sergeant", "tell me about the war", "Already killed plenty"),
        ("market", "Crier", "what's the gossip?", "steward"),
    ],
)
def test_a_written_reply_does_not_catch_a_question_that_is_only_like_it(room, name, line, expected):
    assert expected in answer(room, name, line)
