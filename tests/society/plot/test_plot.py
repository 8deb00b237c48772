import pytest

BELL = """
[events.bell]
time = "09:20"
text = "A bell rings."
"""
DOORS = """
[vars]
door = ""

[plot]
opening = "door"

[plot.choices.door]
ask = "Which door?"
lasts = 10
default = "red"
lapsed = "Too late."
options.red = { label = "The red one", text = "Red it is.", do = "set(door, 'red')" }
options.blue = { label = "The blue one", text = "Blue it is.", do = "set(door, 'blue')" }
options.gold = { label = "The gold one", when = "has(player, coin)" }
"""


@pytest.fixture
def scene(game_of):
    return lambda toml: game_of(toml, in_lobby=True)


def test_a_timed_event_cuts_waiting_short_and_happens_once(scene):
    game = scene(BELL)
    assert "A bell rings." in game.play("sleep until 11:00").text
    assert game.world.time_of_day == 9 * 60 + 20
    assert "A bell rings." not in game.play("sleep until 11:00").text


def test_an_event_whose_chance_has_gone_never_comes(scene):
    game = scene(BELL + 'until = "09:30"\nwhen = "has(player, coin)"')
    game.play("sleep until 10:00")
    assert "bell rings" not in game.play("take coin").text


def test_a_daily_event_comes_once_a_day(scene):
    game = scene('[vars]\ntolls = 0\n[events.toll]\ntime = "09:30"\nrepeats = "daily"\ndo = "add(tolls)"')
    while game.world.day < 3:
        game.play("sleep for 8 hours")
    assert game.world.state.vars["tolls"] == 2


def test_an_event_can_answer_a_deed(scene):
    game = scene('[events.alarm]\non = "took"\nwhen = "thing == coin"\ntext = "{thing} was wired."')
    assert "wired" not in game.play("take brass key").text
    assert "The silver coin was wired." in game.play("take coin").text


def test_a_night_passes_in_one_line(scene):
    game = scene('[events.night]\nwhen = "has(player, coin)"\ndo = "sleep_until(07:00)"')
    game.play("take coin")
    assert (game.world.day, game.world.time_of_day) == (2, 7 * 60)
    assert not game.world.body("player").asleep


def test_a_choice_lists_only_what_is_on_offer(scene):
    text = scene(DOORS).opening.text
    assert "2. The blue one" in text and "gold" not in text


def test_a_choice_stays_open_through_other_lines_and_takes_no_time(scene):
    game = scene(DOORS)
    other = game.play("take coin")
    assert "coin" in other.carrying and "Still to decide" in other.text
    answer = game.play("blue, I think")
    assert (answer.text, answer.turn) == ("Blue it is.", other.turn)


def test_a_choice_lapses_to_its_default(scene):
    game = scene(DOORS)
    assert "Too late." in game.play("sleep until 11:00").text
    assert game.world.state.vars["door"] == "red"


def test_a_choice_can_be_undone(scene):
    game = scene(DOORS)
    game.play("red")
    game.play("undo")
    assert game.play("blue").text == "Blue it is."


def test_the_first_ending_that_holds_is_followed_by_its_epilogue(scene):
    game = scene("""
        [endings.rich]
        title = "Rich"
        when = "has(player, coin)"
        won = true
        [endings.also]
        title = "Also"
        when = "has(player, coin)"
        [plot.epilogue]
        glad = { when = "won", text = "You retire." }
        sorry = { when = "not won", text = "You beg." }
    """)
    response = game.play("take coin")
    assert response.ending == "rich"
    assert "You retire." in response.text and "You beg." not in response.text


def test_goal_gives_the_time_left_and_only_open_leads(scene):
    game = scene("""
        [plot]
        goal = "Get rich."
        deadline = { day = 2, time = "12:00" }
        leads.coin = { text = "Find a coin.", when = "not has(player, coin)" }
        leads.bank = { text = "Bank it.", when = "has(player, coin)" }
    """)
    text = game.play("goal").text
    assert "1 day and 3 hours" in text and "Find a coin." in text and "Bank it." not in text


def test_hints_get_plainer_and_then_move_on(scene):
    game = scene('[plot.leads]\na.hints = ["Look down.", "Take the coin."]\nb.hints = ["Try the kitchen."]')
    hints = [game.play("hint").text for _ in range(3)]
    assert "Look down." in hints[0] and "Take the coin." in hints[1] and "Try the kitchen." in hints[2]


def test_a_slander_is_counted_and_can_be_voided(scene):
    game = scene('[events.exposed]\nwhen = "slanders() == 1 and has(player, coin)"\ndo = "void_word()"')
    game.play("whisper to fred Lisa stole the necklace")
    belief = game.world.state.minds["fred"].beliefs["stole:lisa"]
    assert belief.evidence
    game.play("take coin")
    assert not belief.evidence


@pytest.mark.parametrize(
    ("toml", "fault"),
    [
        (DOORS.replace('default = "red"', 'default = "rde"'), "plot.choices.door.default"),
        (DOORS + '[events.x]\nwhen = "chose(door, bleu)"', "bleu"),
    ],
)
def test_an_unknown_option_is_a_fault(write_story, toml, fault):
    from textworld.session.stories import checked_draft

    assert any(fault in str(each) for each in checked_draft(write_story(toml, in_lobby=True)).faults)
