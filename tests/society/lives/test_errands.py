import pytest

from textworld.society.beliefs.regard import set_regard
from textworld.society.lives import moods
from textworld.world.script import apply, holds

HOUSE = """
title = "The House"
motives = ["family"]
player = { room = "hall", at = [4, 3], facing = "north" }
rules.life.pace = 0
rules.life.unseen_pace = 0
claims.drinks = { text = "{who} drinks too much", motives = { family = -0.5 } }
surroundings.cellar = { concern = 0.8 }

[rooms]
hall = { name = "Hall", exits = { east = "passage", down = "cellar", north = { to = "study", when = "false" } } }
passage = { name = "Passage", exits = { west = "hall", east = "kitchen" } }
kitchen = { name = "Kitchen", exits = { west = "passage" } }
cellar = { name = "Cellar", exits = { up = "hall" } }
study = { name = "Study", exits = { south = "hall" } }

[things]
key = { name = "key", room = "kitchen" }
wine = { name = "bottle", room = "cellar" }
deed = { name = "deed", room = "study" }
stove = { name = "stove", room = "kitchen", fixed = true }
brooch = { name = "brooch", room = "hall", owner = "agnes" }
letter = { name = "letter", holder = "player" }
basket = { name = "basket", room = "hall", container = true }

[people]
agnes = { name = "Agnes", known = true, pronouns = "she", room = "hall", at = [6, 6] }
omar = { name = "Omar", known = true, pronouns = "he", room = "kitchen" }

[people.fred]
name = "Fred"
known = true
pronouns = "he"
room = "hall"
at = [4, 4]
ties = { omar = 5 }
motives = { family = 1 }

[people.wren]
name = "Wren"
known = true
pronouns = "she"
room = "hall"
silent = true
temperament = { follows = "player" }
"""


@pytest.fixture
def house(game_of):
    return game_of(HOUSE)


def wait(game, turns=10):
    return "\n".join(game.play("wait").text for _ in range(turns))


@pytest.mark.parametrize(
    ("request_", "result"),
    [
        ("could you fetch the key from the kitchen and give it to Agnes?", "has(agnes, key)"),
        ("bring me the key, please", "has(player, key)"),
        ("go to the kitchen, pick up the key and bring it back here", "has(player, key)"),
        ("would you get the key for Agnes?", "has(agnes, key)"),
        ("take this letter to Omar", "has(omar, letter) and at(fred, hall)"),
        ("please fetch the key and put it in the basket", "inside(key, basket)"),
        ("would you mind fetching me the key?", "has(player, key)"),
        ("go to the kitchen and wait for me there", "at(fred, kitchen)"),
        ("show Agnes the letter", "has(player, letter) and not busy(fred)"),
        ("go east", "at(fred, passage)"),
        ("please sit down", "posture(fred, sitting)"),
        ("go and tell Omar that Agnes drinks too much", "heard(omar, drinks, agnes) and at(fred, hall)"),
        ("could you fetch Omar?", "at(omar, hall)"),
    ],
)
def test_an_errand_in_plain_words_is_carried_out(house, request_, result):
    house.play(f"Fred, {request_}")
    wait(house, 8)
    assert holds(house.world, result)


@pytest.mark.parametrize(
    ("request_", "word"),
    [
        ("fetch the brooch", "Agnes"),
        ("fetch the stove", "stove"),
        ("fetch the deed", "study"),
        ("fetch the unicorn", "unicorn"),
        ("fetch the letter", "yourself"),
        ("go and tell Agnes that Omar drinks too much", "won't"),
    ],
)
def test_a_refusal_says_why(house, request_, word):
    assert word in house.play(f"Fred, {request_}").text.replace("’", "'")
    assert not house.world.state.lives["fred"].agenda


@pytest.mark.parametrize("spoiler", ["offend(fred, 0.5)", "tire(fred, 0.6)", "frighten(fred, 0.8)"])
def test_regard_and_mood_decide_whether_they_agree(house, spoiler):
    apply(house.world, spoiler)
    house.play("Fred, fetch the key")
    assert not house.world.state.lives["fred"].agenda


def test_they_balk_half_way_and_come_back_to_say_why(house):
    house.play("Fred, fetch the bottle from the cellar")
    wait(house, 1)
    assert house.world.room_of("fred") == "cellar"
    told = wait(house, 4)
    assert "frightens" in told or "nerve" in told
    assert holds(house.world, "at(fred, hall) and not has(fred, wine) and not has(player, wine)")


def test_never_mind_calls_it_off_and_the_letter_comes_back(house):
    house.play("Fred, pick up the basket and take this letter to Omar")
    house.play("never mind")
    wait(house)
    assert holds(house.world, "has(player, letter) and at(fred, hall)")


@pytest.mark.parametrize("delay", [0, 1])
def test_never_mind_catches_someone_on_their_way_out(house, delay):
    house.play("Fred, fetch the key")
    wait(house, delay)
    house.play("never mind")
    wait(house)
    assert holds(house.world, "at(fred, hall) and not has(fred, key) and not has(player, key)")


def test_talk_interrupts_an_errand_which_is_then_taken_up_again(house):
    house.play("Fred, pick up the basket and take it to Omar")
    assert "basket" in house.play("Fred, what are you doing?").text
    assert house.world.room_of("fred") == "hall"
    assert "errand" in wait(house, 5)
    assert holds(house.world, "has(omar, basket)")


def test_a_script_interrupts_an_errand_which_is_then_finished(house):
    house.play("Fred, fetch the key")
    apply(house.world, "send(fred, hall, 3)")
    wait(house, 4)
    assert not holds(house.world, "has(fred, key)")
    wait(house)
    assert holds(house.world, "has(player, key)")


@pytest.mark.parametrize(("room", "report"), [("kitchen", "errand.seen"), ("passage", "errand.unseen")])
def test_a_scout_reports_what_they_saw(house, room, report):
    house.play(f"Fred, could you go and see if Omar is in the {room}?")
    assert "Omar" in wait(house, 6)
    assert house.world.state.lives["fred"].record[0].request.steps[-1].text == report


@pytest.mark.parametrize(
    "line", ["see you later", "give me a minute", "listen to me", "take care", "let me in"]
)
def test_a_figure_of_speech_is_no_errand(house, line):
    house.play(f"Fred, {line}")
    life = house.world.state.lives["fred"]
    assert not life.agenda and not life.record


def test_they_ask_which_is_meant(lobby):
    asked = lobby.play("Lisa, could you give the key to Agnes?").text
    assert "brass" in asked and "iron" in asked
    lobby.play("the iron one")
    wait(lobby, 3)
    assert holds(lobby.world, "has(agnes, iron_key)")


def test_they_follow_until_told_to_wait(house):
    house.play("Fred, follow me")
    house.play("east")
    assert house.world.room_of("fred") == "passage"
    house.play("Fred, wait here")
    house.play("east")
    assert house.world.room_of("fred") == "passage"
    wait(house, 25)
    assert house.world.room_of("fred") == "hall"


def test_a_friend_parts_with_what_is_theirs(house):
    set_regard(house.world, "agnes", "player", 0.9)
    house.play("Agnes, take the brooch to Fred")
    wait(house, 3)
    assert holds(house.world, "has(fred, brooch)")


@pytest.mark.parametrize(
    "line", ["hello", "how are you?", "where is Agnes?", "Omar drinks too much", "thank you", "fetch the key"]
)
def test_a_silent_companion_answers_by_moving(house, line):
    response = house.play(f"Wren, {line}")
    assert not response.speeches
    assert "Wren" in response.text and "“" not in response.text


def test_a_companion_is_guided_by_words(house):
    assert "Wren" in house.play("east").text
    house.play("Wren, stay here")
    house.play("west")
    wait(house, 30)
    assert house.world.room_of("wren") == "passage"
    house.play("east")
    house.play("Wren, come with me")
    house.play("east")
    assert house.world.room_of("wren") == "kitchen"


def test_a_companion_will_brave_a_frightening_room_once_comforted(house):
    house.play("down")
    assert house.world.room_of("wren") == "hall"
    house.play("up")
    house.play("Wren, don't be afraid, it will be all right")
    house.play("down")
    assert house.world.room_of("wren") == "cellar"
    assert moods.word(house.world, "wren") in ("uneasy", "frightened")


def test_a_companion_can_be_frightened_and_calmed(house):
    house.play("Wren, do as I say or I will kill you")
    assert moods.word(house.world, "wren") == "frightened"
    assert "fright" in house.play("examine Wren").text
    house.play("Wren, there, there, don't be afraid")
    house.play("Wren, you are safe now, don't worry")
    assert moods.mood(house.world, "wren").concern < 0.45


def test_a_follower_is_not_mentioned_at_every_step(house):
    moves = [house.play(way).text for way in ("east", "east", "west", "west")]
    assert ["Wren" in move for move in moves] == [True, False, False, False]
    assert house.world.room_of("wren") == "hall"
