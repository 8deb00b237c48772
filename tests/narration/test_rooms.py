import pytest


def test_a_room_lists_its_things_and_ways_but_not_its_secrets(inn):
    text = inn.opening.text
    assert "A lamp hangs on a nail." in text and "down through the oak hatch to the cellar" in text
    assert not any(secret in text.lower() for secret in ("ruby", "gold ring", "snug", "hal ", "wat "))
    assert "nother guard" in text


def test_a_moved_thing_loses_its_first_sentence(inn):
    inn.play("take lamp and drop it")
    text = inn.play("look").text
    assert "a lamp" in text and "nail" not in text


@pytest.mark.parametrize(
    ("line", "name", "place"),
    [
        ("look", "Fred", "close, ahead and to your left"),
        ("look", "Agnes", "close, behind you"),
        ("turn around", "Agnes", "close, straight ahead"),
        ("face east", "Lisa", "ahead and to your left"),
        ("approach lisa. look", "Lisa", "within arm's reach, straight ahead"),
    ],
)
def test_people_are_placed_in_words(lobby, line, name, place):
    sentences = lobby.play(line).text.split(".")
    assert any(name in sentence and place in sentence for sentence in sentences)


@pytest.mark.parametrize(
    "noun", ["hams", "ham", "smoky rafters", "hearth", "nail", "apron", "ladle", "floor", "cellar", "hands"]
)
def test_every_noun_in_sight_can_be_examined(inn, noun):
    assert "can't see" not in inn.play(f"examine the {noun}").text
    assert inn.world.state.turn == 1


def test_the_nouns_of_one_room_are_not_seen_from_the_next(inn):
    inn.play("south")
    assert "can't see" in inn.play("examine hams").text


def test_exits_are_not_listed_after_a_description_that_gives_them_all(lobby):
    assert lobby.play("look").text.count("east") == 1
    assert "east to the kitchen" in lobby.play("exits").text
