"""The Kingmaker's shape, and its turning points and endings but for the wins, which are transcripts."""

import pytest

from textworld import Game
from textworld.session.stories import load_story


@pytest.fixture(scope="module")
def story():
    return load_story("kingmaker")


def play(game, *lines):
    return "\n".join(game.play(line).text for line in lines)


def sleep_until_asked(game, choice):
    while choice not in game.world.state.plot.posed:
        assert not game.play("sleep for 12 hours").ending


def test_everyone_who_speaks_has_a_want_a_secret_a_routine_and_views(story):
    cast = [person for person in story.people.values() if person.room and not person.silent]
    assert len(cast) >= 12
    for person in cast:
        assert "want" in person.lines and len(person.views) >= 4 and person.routine, person.name
        assert any(belief.secret for belief in person.beliefs), person.name


def test_the_barons_circle_is_coles(story):
    people = story.people
    assert sorted(people["baron"].ties.values()) == [1, 1, 1, 1, 5, 5, 6]
    assert list(people["wife"].ties) == ["hairdresser"] and people["hairdresser"].follows_town
    assert people["chancellor"].ties["marshal"] < 0 and people["marshal"].ties["chancellor"] < 0


def test_the_right_woman_knows_where_the_miller_is_before_a_side_is_chosen(story):
    game = Game(story)
    answer = game.play("Excuse me, ma'am, have you seen the miller?")
    assert answer.reading.respondents == ("piewife",) and "mill" in answer.text
    assert "Richard, then" in game.play("I'm for Richard").text


@pytest.mark.parametrize("ours", ["John", "Richard"])
def test_the_first_thing_said_comes_back_within_ten_lines(story, ours):
    game = Game(story)
    text = play(game, ours, f"ma'am, {ours} will grant the town a charter", "north", "wait", "wait", "wait")
    assert f"Oyez! {ours} to grant a charter! Had from Marta Garner" in text


def test_doing_nothing_sums_up_each_evening_and_loses(story):
    game, text = Game(story, 1), ""
    while not game.world.state.plot.ending:
        text += play(game, "sleep for 12 hours")
    assert "The end of day 1" in text and "The end of day 2" in text and "Open leads" in text
    assert game.world.state.plot.ending == "outplayed"
    assert "Lady Maud, with whom you never spoke, had 30% of the say" in text


def test_the_ransom_takes_the_ring_when_the_purse_is_short(story):
    game = Game(story)
    game.play("John")
    sleep_until_asked(game, "press")
    play(game, "pay")
    game.world.body("player").money = 0
    sleep_until_asked(game, "mercy")
    assert "ring" not in game.play("ransom the boy").carrying
    assert game.world.state.vars["son_freed"]


def test_there_is_one_audience_a_day(story):
    game = Game(story)
    play(game, "John", "sleep until 10:00", "north", "north", "north")
    assert game.world.here == "hall"
    assert "usher bars the way" in play(game, "south", "north")


def test_three_offences_are_a_fine_the_stocks_and_the_road(story):
    game = Game(story)
    assert "First time" in play(game, "John", "hit the sergeant")
    assert "Second time" in play(game, "steal the pie")
    assert not game.world.state.plot.ending
    assert game.play("hit the crier").ending == "run_out"


def test_the_rival_can_buy_the_player(story):
    game = Game(story)
    play(game, "Richard", "sleep until 9:36", "north", "Crake, make me an offer")
    assert game.play("yes").ending == "turncoat"


def test_the_rival_goes_where_he_is_told_that_the_barons_ear_is(story):
    def where_he_goes(line):
        game = Game(story)
        play(game, "John", "sleep until 9:36", "north", line, "sleep until 11:30")
        return game.world.room_of("rival")

    assert where_he_goes("Crake, good morning") == "counting_house"
    assert where_he_goes("Crake, the Baron listens to the Marshal") == "muster"


def test_five_slanders_end_the_players_credit(story):
    game = Game(story)
    stories = ["poisoned the old king", "burns books", "is mad", "is a drunkard", "burned a village"]
    text = play(game, "John", "north", *(f"shout Richard {each}" for each in stories))
    assert "keeping a list" in text and "Would Have You Believe" in text


@pytest.mark.parametrize(
    ("line", "option"),
    [
        ("Tell Dorcas that I'll pay her the twenty shillings.", "pay"),
        ("I have no money to spare. I'll come and help with the printing.", "work"),
        ("Sorry, I really can't afford that", "refuse"),
        ("Marta, how much do you charge for a pie?", None),
        ("John will be good for trade", None),
    ],
)
def test_a_turning_point_is_answered_by_meaning(story, line, option):
    game = Game(story)
    if not game.reader.uses_encoder:
        pytest.skip("needs the sentence encoder")
    game.play("John")
    sleep_until_asked(game, "press")
    game.play(line)
    assert game.world.state.plot.chosen.get("press") == option


def test_a_reason_that_touches_two_motives_is_heard_by_the_one_that_matters(story):
    game = Game(story)
    play(game, "Richard", "north", "southwest")
    assert "I'm for Richard" in play(game, "Richard will end this war quickly and bring your boy home")


def test_a_quibble_is_answered_and_leaves_the_choice_open(story):
    game = Game(story)
    game.play("Richard")
    sleep_until_asked(game, "mercy")
    now = game.world.now
    assert "Half a ransom" in play(game, "Can't I help both?")
    assert "mercy" in game.world.state.plot.posed and game.world.now == now
    assert "Every oven" in play(game, "feed them")


def test_nell_answers_each_question_about_her_son_differently(story):
    game = Game(story)
    play(game, "John", "north", "southwest", "hello")
    assert "geese" in play(game, "What is Perkin like?")
    assert "plume" in play(game, "Why did Perkin join up?")
    assert "a day's ride north" in play(game, "Where is Perkin?")


def test_the_player_is_credited_once_for_arguments_and_not_at_all_for_common_news(story):
    game = Game(story)
    play(game, "Richard", "north", "southwest", "hello")
    play(game, "Richard will keep your family safe", "Richard will be good for trade")
    sleep_until_asked(game, "press")
    assert play(game, "refuse", "sleep until 19:00").count("Nell moved towards Richard") == 1
    sleep_until_asked(game, "mercy")
    text = play(game, "neither", "sleep until 15:00", "go to market", "shout Richard has taken Castle Orrin")
    while not game.world.state.plot.ending:
        text += play(game, "sleep for 12 hours")
    assert "That Richard has taken" not in text and "heard that Richard has taken" not in text
    assert "Kit Ashby" not in text and "others had 20% between them" in text


@pytest.mark.parametrize("line", ["Could I have the key?", "lend me the key", "is there a spare key?"])
def test_the_landlord_sells_the_key_however_it_is_asked_for(story, line):
    game = Game(story)
    play(game, "John", "north", "east", "landlord, tell me about Crake", line)
    assert "parlour_key" in game.play("yes").carrying
