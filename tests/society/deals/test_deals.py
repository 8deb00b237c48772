import pytest

from textworld.world.script import holds

SCENE = """
    [people.lisa]
    beliefs = [
        { claim = "stole", who = "tom", secret = 0.9 },
        { claim = "debt", who = "lisa", secret = 0.95 },
    ]
    [people.agnes]
    honesty = 0.95
    beliefs = [{ claim = "drinks", who = "fred", secret = 0.9 }]
    [favours.key]
    asker = "agnes"
    asks = "Will you pass me the brass key?"
    summary = "pass her the brass key"
    done = "has(agnes, brass_key)"
    thanks = "The very key."
    reward = 3
    patience = 5
    reminds = "My key, young person."
"""


@pytest.fixture
def game(game_of):
    game = game_of(SCENE, in_lobby=True)
    game.world.body("player").money = 20
    return game


def test_a_fair_offer_buys_a_secret(game):
    response = game.play("Lisa, I'll give you ten coins if you tell me who stole the necklace")
    assert "Thomas" in response.text and game.world.body("player").money == 10


def test_a_mean_offer_is_countered_and_yes_accepts(game):
    counter = game.play("Lisa, one coin if you tell me who stole the necklace")
    assert "Thomas" not in counter.text and "coins" in counter.text
    assert "Thomas" in game.play("yes").text
    assert 10 < game.world.body("player").money < 19


def test_nobody_takes_money_for_what_they_do_not_know(game):
    game.play("Fred, I'll give you ten coins if you tell me who stole the necklace")
    assert game.world.body("player").money == 20


def test_the_honest_are_affronted_by_a_bribe(game):
    game.play("Agnes, I'll pay you ten coins if you tell me about Fred")
    assert game.world.body("player").money == 20 and game.world.regard("agnes", "player") < 0.5


def test_blackmail_works_only_with_the_truth(game):
    assert (
        "Thomas"
        not in game.play("Lisa, tell me who stole the necklace or I'll tell everyone you drink too much").text
    )
    assert (
        "Thomas"
        in game.play("Lisa, tell me who stole the necklace or I'll tell everyone you are in debt").text
    )


def test_an_appointment_is_kept(game):
    game.play("Lisa, meet me in the kitchen at 9:30")
    game.play("east")
    game.play("wait until 9:31")
    assert game.world.room_of("lisa") == "kitchen"
    assert [pledge.status for pledge in game.world.state.dealings.pledges] == ["kept"]


def test_a_missed_appointment_is_held_against_the_player(game):
    game.play("Lisa, meet me in the kitchen at 9:30")
    text = "".join(game.play("wait 20").text for _ in range(6))
    assert holds(game.world, "let_down(lisa)") and game.world.regard("lisa", "player") < 0.45
    assert "never came" in text or "Where were you?" in text


def test_a_promised_sum_is_remembered_until_it_is_paid(game):
    game.play("Lisa, I promise I'll pay you five coins")
    assert holds(game.world, "promised(lisa)") and "five coins" in game.play("journal").text
    game.play("give five coins to Lisa")
    assert not holds(game.world, "promised(lisa) or let_down(lisa)")


def test_a_written_favour_is_asked_done_and_rewarded(game):
    assert "pass me the brass key" in game.play("Agnes, can I help you with anything?").text
    game.play("yes")
    assert "pass her the brass key" in game.play("journal").text
    game.play("take the brass key")
    assert "The very key" in game.play("give it to Agnes").text
    assert game.world.body("player").money == 23 and holds(game.world, "favour_done(key)")


def test_someone_kept_waiting_complains_and_gives_up(game):
    game.play("Agnes, can I help you with anything?")
    game.play("yes")
    text = "".join(game.play("wait").text for _ in range(20))
    assert "My key, young person" in text and not holds(game.world, "favour_open(key)")
    assert game.world.regard("agnes", "player") < 0.5


@pytest.mark.parametrize("seed", range(6))
def test_a_favour_that_someone_thinks_of_can_be_finished(new_lobby, seed):
    game = new_lobby(seed)
    for line in ("Fred, do you need any help?", "yes", "east"):
        game.play(line)
    (task,) = game.world.state.dealings.tasks
    game.play(
        "Omar, what do you think of Fred?" if task.kind == "find_out" else "Omar, Fred is a fine young man"
    )
    game.play("wait 10")
    game.play("wait")
    assert task.status == "rewarded" and game.world.regard("fred", "player") > 0.55


def test_a_price_is_asked_and_beaten_down_in_bare_numbers(game):
    assert "coins" in game.play("Lisa, I can make it worth your while to tell me about the guard").text
    assert "Thomas" not in game.play("1 coin").text
    assert "Thomas" in game.play("make it nine").text
    assert game.world.body("player").money == 11


def test_the_hour_of_a_meeting_can_be_changed(game):
    game.play("Lisa, meet me in the kitchen at ten")
    game.play("actually, make it eleven")
    assert [pledge.due for pledge in game.world.state.dealings.pledges] == [11 * 60]


def test_a_meeting_is_recalled_and_called_off_without_blame(game):
    game.play("Lisa, meet me in the kitchen at ten")
    assert "ten o'clock" in game.play("when are we meeting again?").text
    game.play("Sorry, cancel the meeting")
    game.play("wait 120")
    assert not holds(game.world, "promised(lisa) or let_down(lisa)")
