import pytest


@pytest.mark.parametrize(
    "line",
    [
        "is something going on that I should know about?",
        "who are you covering for",
        "why do you wear two colours",
        "what did Hugo promise you",
        "does Hugo ever ask after his old friends",
    ],
)
def test_a_question_that_only_resembles_a_known_kind_is_of_none(mean, line):
    move = mean(line)
    assert (move.question.kind, move.question.unknown, move.rumour) == ("other", None, None)
