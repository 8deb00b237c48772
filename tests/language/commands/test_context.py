"""Commands that lean on the one before: answers, pronouns, again and oops."""

import pytest

from textworld import Game


def held(game):
    return set(game.world.carrying("player")) - {"bag", "cloak"}


@pytest.mark.parametrize(
    ("answer", "taken"),
    [
        ("1", {"brass_key"}),
        ("2", {"iron_key"}),
        ("two", {"iron_key"}),
        ("the second one", {"iron_key"}),
        ("iron", {"iron_key"}),
        ("the iron key", {"iron_key"}),
        ("I meant the brass one", {"brass_key"}),
        ("irno", {"iron_key"}),
        ("both", {"brass_key", "iron_key"}),
        ("3", set()),
        ("the red one", set()),
        ("neither", set()),
        ("take lamp", {"lamp"}),
    ],
)
def test_which_is_answered_and_never_aloud(inn, answer, taken):
    assert "(1) the brass key or (2) the iron key" in inn.play("take key").text
    response = inn.play(answer)
    assert held(inn) == taken
    assert response.reading.kind == "command"


def test_a_wrong_answer_leaves_the_question_open(inn):
    for line in ("take key", "7", "2"):
        inn.play(line)
    assert held(inn) == {"iron_key"}


def test_a_name_answers_which_person_in_silence(lobby):
    lobby.play("take coin")
    assert "Which" in lobby.play("show coin to lady").text
    assert lobby.play("lisa").reading.action == "show"


@pytest.mark.parametrize(("number", "guard"), [("1", "hal"), ("2", "wat")])
def test_either_of_two_guards_can_be_meant(inn, number, guard):
    question = inn.play("give bag to guard").text
    assert "to your right" in question and "to your left" in question
    inn.play(number)
    assert guard == inn.world.state.parsing.named[1].id


def test_both_nouns_can_be_asked_about_and_the_chain_goes_on(inn):
    for line in ("take keys", "show key to guard then go south", "iron", "1"):
        response = inn.play(line)
    assert "iron key" in response.text
    assert inn.world.here == "yard"


def test_a_refusal_stops_a_chain_and_says_what_was_left(inn):
    assert "go south" in inn.play("take unicorn then go south").text
    assert inn.world.here == "taproom"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["take", "lamp"], "the lamp"),
        (["put lamp", "bag"], "in the canvas bag"),
        (["put lamp", "on the table"], "on the long table"),
        (["show bag", "meg"], "Meg"),
        (["pay meg", "3"], "three pence"),
        (["x lamp", "take it"], "the lamp"),
        (["take keys", "drop them"], "the brass key and the iron key"),
        (["put lamp in bag", "close it"], "the canvas bag"),
        (["put keys in bag", "close it"], "the canvas bag"),
        (["give bag"], "Who do you want to give the canvas bag to?"),
        (["take brass key", "unlock chest with it"], "You unlock the sea chest"),
        (["x fire", "x it"], "Apple logs"),
        (["x hams", "take them"], "the hams"),
        (["take lamp", "x meg", "show it to her"], "the lamp"),
        (["give it to him"], "not sure what “it” refers to"),
        (["take lamp", "drop it", "s", "take it"], "The lamp isn't here"),
        (["again"], "nothing to repeat"),
        (["toll bell", "g"], "Clang"),
        (["take frob", "oops lamp"], "the lamp"),
        (["put lamp on frob", "oops table"], "on the long table"),
        (["put frob on glorp", "oops lamp", "oops table"], "on the long table"),
        (["glorp the lamp", "oops take"], "the lamp"),
        (["look", "oops lamp"], "nothing to correct"),
    ],
)
def test_a_line_is_read_in_the_light_of_the_last(inn, lines, expected):
    *_, last = map(inn.play, lines)
    assert expected in last.text


def test_again_repeats_speech(inn):
    inn.play("look")
    inn.play("Meg, hello")
    assert inn.play("again").reading.kind == "speech"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("search the room", "You search the airlock"),
        ("check the lever for fingerprints", "wiped"),
        ("might as well read the log while im here", "VENTED"),
        ("what does the log say?", "VENTED"),
        ("what's caught in the hinge?", "scrap of cloth"),
        ("look at the body", "infirmary"),
        ("is there any blood?", "Vacuum"),
        ("are there any penguins in here?", "penguins"),
    ],
)
def test_a_scene_is_searched_in_a_detectives_words(line, said):
    game = Game("station", 1)
    game.play("go to the airlock")
    response = game.play(line)
    assert response.reading.kind == "command" and said in response.text


def test_searching_scenery_describes_it():
    game = Game("kingmaker")
    game.play("John")
    described = game.play("examine the river").passages[0]
    assert game.play("search the river").passages[0] == described
