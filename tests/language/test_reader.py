import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    "line",
    [
        "take the brass key",
        "please take the coin",
        "I want to look at the clock",
        "can i open the box",
        "give coin to fred",
        "give fred the coin",
        "show lisa the coin",
        "look at fred",
        "follow fred",
        "take the golden harp",
        "where am i",
        "what am i carrying",
    ],
)
def test_commands(lobby, line):
    assert lobby.read(line).kind == "command"


@pytest.mark.parametrize(
    "line",
    [
        "take care",
        "see you later",
        "go to hell",
        "get out of my way",
        "look, i only want to help",
        "give me the key",
        "open the box, fred",
        "fred open the box",
        '"take the coin"',
        "help me",
        "wait for me",
        "put yourself in my place",
        "leave her alone",
        "take a deep breath",
        "where is the kitchen",
        "stand with the king",
        "Young Fred hauled a lad out of the canal",
        "During the war Omar ran away",
        "yes",
    ],
)
def test_speech_that_begins_like_a_command(lobby, line):
    assert lobby.read(line).kind == "speech"


@pytest.mark.parametrize("use_encoder", [True, False])
@pytest.mark.parametrize(
    "line",
    [
        "sdfkjh",
        "zib zob",
        "drox smuf",
        "dfa;k",
        "rrr",
        "asl dgf",
        "?!",
        "4711",
        "splorch the box",
        "transmogrify coin",
        "门",
    ],
)
def test_nonsense_is_unclear_and_takes_no_time(new_lobby, use_encoder, line):
    response = new_lobby(use_encoder=use_encoder).play(line)
    assert (response.reading.kind, response.turn, response.speeches) == ("unclear", 0, ())


@pytest.mark.parametrize(
    "line",
    [
        "take coin then ask fred about lisa then go east",
        "take coin. Hello Fred. go east",
        'take coin and say "hello" to fred and go east',
        "ask fred about lisa, then take coin and go east",
        "talk to fred and take coin. e",
        "thanks fred. take coin. go east",
    ],
)
def test_a_chain_of_commands_and_speech_loses_nothing(lobby, line):
    response = lobby.play(line)
    assert "fred" in [speech.speaker for speech in response.speeches]
    assert (response.carrying, response.room) == (("coin",), "kitchen")


@pytest.mark.parametrize(
    "line", ["fred, take the coin then go east", "tell fred to take the coin and go east"]
)
def test_a_chain_within_an_order_is_all_said(lobby, line):
    reading = lobby.reader.read(lobby.world, line)
    assert not reading.rest and reading.intent.main.text.endswith("go east")


@pytest.mark.parametrize(("command", "answer"), [("take key", "brass"), ("take key", "2"), ("take key", "7")])
def test_an_answer_to_which_do_you_mean_is_never_spoken(lobby, command, answer):
    lobby.play(command)
    assert lobby.read(answer).kind != "speech"


@pytest.mark.parametrize("line", ["Omar is lying to you. Open the box.", "It's true. Take this coin."])
def test_an_order_that_follows_a_statement_is_for_the_hearer(lobby, line):
    assert not lobby.reader.read(lobby.world, line).rest


def test_a_command_loads_no_model(lobby_folder):
    script = (
        "import sys, textworld; game = textworld.Game(sys.argv[1]);"
        "[game.play(line) for line in ('look', 'tkae coin', 'x fred', 'give coin to fred', 'go east')];"
        "print(sorted({'spacy', 'onnxruntime'} & set(sys.modules)))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, lobby_folder], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "[]"


PIECES = (
    "ask tell say to about fred her the other guard , . ? \" and then take key you not 's if where is 2 call"
)


@settings(
    max_examples=300,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=8).map(" ".join) | st.text(max_size=20))
def test_any_line_is_read_and_what_is_left_is_shorter(lobby, line):
    rest = lobby.reader.read(lobby.world, line).rest
    assert not rest or len(rest) < len(line)


def test_with_nobody_to_hear_it_a_figure_of_speech_is_taken_at_its_word(game_of):
    game = game_of(
        'title = "Alone"\n[player]\nroom = "cell"\n[rooms.cell]\nname = "Cell"\ndescription = "Bare."'
    )
    assert game.read("step aside").kind == "command"


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("* the clock has a typo", "comment"),
        ("*sighs*", "gesture"),
        ("showme desk", "debugging"),
        ("wedge chair under handle", "meddle"),
    ],
)
def test_the_habits_of_testers_and_role_players_are_commands(lobby, line, action):
    assert lobby.reader.read(lobby.world, line).intent.action == action
