import pytest

from textworld import Game
from textworld.session.stories import load_story


@pytest.fixture(scope="module")
def station():
    return load_story("station")


@pytest.fixture
def with_the_doctor(station):
    game = Game(station, 22)
    game.play("go to the infirmary. doctor, where were you last night?")
    game.play("search the body")
    return game


@pytest.fixture
def alone(station):
    game = Game(station, 22)
    game.play("go to the airlock")
    assert not game.world.company("player")
    return game


@pytest.mark.parametrize(
    "line",
    [
        "back to the galley",
        "fine ill go to the galley by myself",
        "ok off to the galley",
        "im heading to the galley now",
        "gonna check the galley",
        "right, over to the galley",
        "thanks, I'm off to the galley",
        "make my way to the galley",
        "let's go find Mungo",
        "go ask Mungo about the soup",
    ],
)
def test_setting_out_in_any_words_walks_there(with_the_doctor, line):
    assert with_the_doctor.play(line).room == "galley"


@pytest.mark.parametrize(
    "line",
    ["well, take the recorder", "ooh grab the recorder and play it", "I pick up the recorder and press play"],
)
def test_a_command_after_an_interjection_is_not_an_order(with_the_doctor, line):
    assert "recorder" in with_the_doctor.play(line).carrying


@pytest.mark.parametrize(
    "line",
    [
        "fine, take it",
        "well, go on",
        "back to Quill",
        "back to last night",
        "I'm going to find the killer",
        "I'll check the galley later",
        "did you go to the galley?",
        "well, look at you",
        "Doctor, go to the galley",
    ],
)
def test_remarks_that_resemble_them_are_still_spoken(with_the_doctor, line):
    response = with_the_doctor.play(line)
    assert response.reading.kind == "speech" and response.room == "infirmary"


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("what time is it", "time"),
        ("what do I do now", "hint"),
        ("how much time is left", "goal"),
        ("who's here", "look"),
        ("whats this lever do", "examine"),
        ("which way is the galley", "map"),
        ("who is Quill", "journal"),
        ("nothing else here, back to the hub", "go_to"),
        ("that's odd, search the room", "search"),
        ("skip to the end", "wait_out"),
        ("skip 2 hours", "wait"),
        ("call it a day", "sleep"),
    ],
)
def test_with_nobody_by_the_game_answers(alone, line, action):
    assert alone.read(line).action == action


def test_a_shout_with_nobody_by_is_still_a_shout(alone):
    assert alone.read("shout what time is it").kind == "speech"


@pytest.fixture
def market():
    game = Game("kingmaker", 11)
    for line in ("John", "north", "crier, good morning"):
        game.play(line)
    return game


def test_a_thing_is_found_by_where_its_description_puts_it(market):
    assert "seven to tell him" in market.play("read what's nailed to the cross").text


def test_what_is_held_up_is_seen_by_everyone(market):
    onlookers = market.world.company("player")
    market.play("hold up the commission for the crowd")
    for person in onlookers:
        assert any("charter" in key for key in market.world.state.minds[person].beliefs)


def test_a_pet_name_addresses_the_one_whom_it_fits(market):
    assert market.read("Hello little one. Are you hungry?").respondents == ("child",)


def test_a_polite_take_of_a_ware_buys_it():
    game = Game("kingmaker")
    game.play("John")
    assert "pie" in game.play("I'll take a pie").carrying


def test_someone_who_has_just_gone_is_found_wherever_they_turned(with_the_doctor):
    game = with_the_doctor
    game.play("doctor, go to the greenhouse")
    game.play("wait 1")
    game.play("follow the doctor")
    assert "ferrar" in game.world.company("player") and game.world.here == "greenhouse"


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("wait here for a bit", "wait"),
        ("hang around until Quill shows up", "wait_for"),
        ("wait until 2pm tomorrow", "wait"),
        ("I need a hint", "hint"),
        ("what's my goal?", "goal"),
        ("put the warrant away", "stow"),
        ("knock on the glass tank", "knock"),
    ],
)
def test_in_company_the_game_still_takes_what_is_meant_for_it(with_the_doctor, line, action):
    assert with_the_doctor.read(line).action == action


@pytest.mark.parametrize(
    "line", ["Both Quill and Kowal say they were here", "really? mungo was there all night"]
)
def test_the_absent_are_not_addressed_in_mid_talk(with_the_doctor, line):
    reading = with_the_doctor.read(line)
    assert reading.respondents == ("ferrar",) and not reading.confused


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("thanks. mind if i take a peek at the body?", "examine"),
        ("ooh a recorder, lets listen to it", "listen"),
        ("ugh. try the galley", "go_to"),
    ],
)
def test_asking_leave_or_exclaiming_still_does_the_deed(with_the_doctor, line, action):
    assert with_the_doctor.read(line).action == action


def test_a_scrap_of_grammar_is_never_quoted_back(with_the_doctor):
    assert "‘" not in with_the_doctor.play("Doctor, may I take them to him?").text
