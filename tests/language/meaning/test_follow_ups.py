import pytest

from textworld.world.refs import Fact, who


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("go on", "go_on"),
        ("say that again?", "repeat"),
        ("are you sure?", "doubt"),
        ("just kidding", "retract"),
        ("never mind", "cancel"),
        ("keep this to yourself", "hush"),
        ("no, I meant Edith", "redirect"),
    ],
)
def test_a_follow_up_is_known_by_its_form(mean, line, kind):
    assert mean(line).follow_up == kind


def test_a_question_is_put_again_of_another(mean, village):
    village.play("Marta, where is Hugo?")
    question = mean("and Edith?").question
    assert (question.kind, question.subject) == ("where", who("edith"))
    village.play("who forged the will?")
    assert mean("what about Edith?").question.fact == Fact("forged", "edith")


def test_a_question_of_the_hearer_is_not_taken_for_a_claim_with_like_words(game_of):
    game = game_of(
        '[claims.ear]\ntext = "{who} listens to gossip"\nalso = ["{who} supports both sides"]', in_lobby=True
    )
    lines = ("Fred, who do you listen to?", "Fred, who do you support?")
    assert [game.reader.read(game.world, line).intent.main.question.kind for line in lines] == [
        "influence",
        "side",
    ]
