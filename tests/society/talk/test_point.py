import pytest

from textworld import Game
from textworld.language.restating import promised, restated
from textworld.story.fields import PLAYER
from textworld.world import space


@pytest.fixture
def game(lobby):
    lobby.play("Fred, what time is it?")
    lobby.world.state.talk.expecting = None
    return lobby


def beside(person):
    game = Game("kingmaker", 5)
    game.play("John")
    world = game.world
    for other in world.company(person):
        space.enter(world, other, "garret")
    space.enter(world, PLAYER, world.room_of(person))
    space.approach(world, PLAYER, person)
    return game


@pytest.mark.parametrize(
    "lead_in", ["Sorry to go on.", "I have been on my feet all day.", "What? No.", "Really?", "No worries."]
)
def test_a_lead_in_gets_no_answer_of_its_own(game, lead_in):
    text = game.play(f"{lead_in} Where's the cook?").text
    assert "kitchen" in text and text.count("“") == 1


def test_two_questions_are_both_answered(game):
    text = game.play("Where's the cook? What is your name?").text
    assert "kitchen" in text and "Okafor" in text


def test_a_claim_beside_a_question_is_still_heard(game):
    before = len(game.world.state.society.testimony)
    text = game.play("Omar stole the necklace. Where's the cook?").text
    assert "kitchen" in text and "necklace" not in text
    assert len(game.world.state.society.testimony) > before


def test_a_remark_that_has_no_answer_is_said_back(game):
    assert "Your umbrella is full of holes" in game.play("my umbrella is full of holes").text


@pytest.mark.parametrize(
    ("said", "back"),
    [
        ("i saw you talking to hob", "you saw me talking to Hob"),
        ("i was a soldier once myself", "you were a soldier once yourself"),
        ("my bed is full of fleas and i want another", "your bed is full of fleas"),
        ("hob sent me", "Hob sent you"),
        ("i told him you were here", None),
        ("i think you know", None),
        ("come on admit it", None),
    ],
)
def test_words_are_said_back_only_if_they_come_out_as_english(said, back):
    assert restated(said, ["Hob"]) == back


def test_what_is_promised_of_someone_is_picked_out():
    assert promised("he would leave you in peace and go home", []) == "leave me in peace"
    assert promised("he would not pay", []) is None


def test_several_arguments_get_one_verdict_after_one_introduction():
    text = beside("steward").play("John is careful with money. He'll pay his debts.").text
    assert text.count("John") == 1 and text.count("“") <= 2
    assert text.index("Sallow") < text.index("John")


def test_news_of_a_claimant_is_taken_as_news():
    text = beside("piewife").play("Have you heard that Richard plans to seize the bridge?").text
    assert "seize the Baron's bridge" in text
