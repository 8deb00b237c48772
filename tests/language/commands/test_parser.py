import subprocess
import sys

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textworld.language.commands import completions, parse
from textworld.language.commands.patterns import stock_patterns


def summary(game, line, actor="player"):
    command = parse(game.world, line, actor).intent
    parts = [command.action, *(noun.id for noun in command.objects)]
    parts += [f"@{command.target.id}"] if command.target else []
    parts += [str(each) for each in (command.direction, command.number, command.text) if each]
    return " ".join(parts + ([f"!{command.snag.kind}"] if command.snag else []))


READINGS = {
    "Please take the lamp.": "take lamp",
    "I want to look at the hearth": "examine hearth",
    "I'll pick the lamp up": "take lamp",
    "carefully open the chest, please": "open chest",
    "take the keys": "take brass_key iron_key",
    "take all keys except the iron one": "take brass_key",
    "take the brass key, the letter and the lamp": "take brass_key letter lamp",
    "take all from the table but the pie and the keys": "take letter spoon @table",
    "take key": "take !which",
    "get any key": "take brass_key",
    "take three keys": "take !too_few",
    "x second guard": "examine wat",
    "x guard 1": "examine hal",
    "x meg's spoon": "examine spoon",
    "x woman in the striped apron": "examine meg",
    "iron key": "examine iron_key",
    "stable yard": "go_to yard",
    "go north east": "go northeast",
    "climb the stairs": "go up",
    "give meg the lamp": "give lamp @meg",
    "give meg five pence": "give money @meg 5",
    "give all my money to the landlady": "give money @meg 10",
    "take off my cloak": "take_off cloak",
    "buy a drink": "buy ale",
    "eat": "eat pie",
    "open door": "open hatch",
    "yoink lamp": "take lamp",
    "toll the bell": "toll bell",
    "wait 10": "wait 10",
    "wait an hour and a half": "wait 90",
    "wait until noon": "wait 180",
    "wait till a quarter to ten": "wait 45",
    "wait until 3": "wait 360",
    "wait until 8:15 am": "wait 1395",
    "wait until tomorrow noon": "wait 1620",
    "save Before the Vote": "save Before the Vote",
    "load ../Odd.name": "load ../Odd.name",
    "take the unicorn": "take !unseen",
    "polish the unicorn": "clean !unseen",
    "look at everyone": "examine hal meg wat",
    "take teh lamp and": "take lamp",
    "look at my journal": "journal",
    "look at": "examine !what",
}


@pytest.mark.parametrize(("line", "expected"), READINGS.items())
def test_a_command_is_read(inn, line, expected):
    assert summary(inn, line) == expected


@pytest.mark.parametrize(
    "line",
    [
        *("give me a moment", "look, I'm sorry", "take it easy", "wait, what?", "see you later", "give up"),
        *("I see", "I'll kill Meg", "let me think", "help me", "follow me", "listen to me", "wait for me"),
        *("show me the way", "can I buy you a drink?", "find anything?", "feel better", "watch out", "Meg"),
        *(
            "I want to see the king",
            "I need to find the miller",
            "part of it",
            "here, have my hat",
            "I want to kill Meg",
            "glorp the chest",
            "watch your step",
        ),
    ],
)
def test_what_is_not_a_command_is_left_alone(inn, line):
    assert parse(inn.world, line) is None


@pytest.mark.parametrize(
    ("line", "rest"),
    [
        ("take lamp then go south", "go south"),
        ("take lamp and spoon and go south", "go south"),
        ("take lamp, look, and then wait", "look, and then wait"),
        ("s.e.n", "e.n"),
        ("take lamp. Hello, Meg.", "Hello, Meg."),
        ("take lamp and ask meg about it", "ask meg about it"),
        ("take lamp and iron key", ""),
        ("wait until 9.30", ""),
    ],
)
def test_the_rest_of_a_chain_is_kept(inn, line, rest):
    assert parse(inn.world, line).rest == rest


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("tkae lamp", "take lamp"),
        ("exmaine letetr", "examine letter"),
        ("put brss kye on tabel", "put brass key on table"),
        ("take brass kay", "take brass key"),
        ("go sotuh", "go south"),
        ("x raftres", "x rafters"),
        ("x lamb", None),
        ("take rubyy", None),
    ],
)
def test_typos_are_mended_from_what_is_in_scope(inn, line, mended):
    assert parse(inn.world, line).corrected == mended


@pytest.mark.parametrize("secret", ["hal", "silas", "spy", "ruby", "ring", "snug", "bakery"])
@pytest.mark.parametrize("verb", ["examine", "take", "go to"])
def test_what_the_player_cannot_know_is_answered_as_nonsense_is(inn, verb, secret):
    assert inn.play(f"{verb} {secret}").text.replace(secret, "zzyzx") == inn.play(f"{verb} zzyzx").text
    assert secret not in completions(inn.world)


def test_completions_offer_what_is_in_sight(inn):
    assert {"examine", "lamp", "meg", "guard", "south", "yard"} <= set(completions(inn.world))


def test_another_actor_reads_me_as_the_player_and_knows_what_is_far_off(inn):
    assert summary(inn, "give me the spoon", "meg") == "give spoon @player"
    assert summary(inn, "fetch the pouch", "meg") == "take pouch"
    assert summary(inn, "go to the bakery", "meg") == "go_to bakery"


def test_commands_do_not_import_spacy(lobby_folder):
    game = f"textworld.Game({str(lobby_folder)!r})"
    script = f"import sys, textworld; {game}.play('take all'); print('spacy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


WORDS = """all the it them her my key keys guard meg 2 0 first last other and , except in on to with from until
    half past noon lamp table pence money north back one 's me . then oops again ² 99999999999"""


def test_no_line_breaks_the_parser_or_changes_the_world(inn):
    before = msgspec.json.encode(inn.world.state)

    @settings(max_examples=400, derandomize=True, deadline=None)
    @given(st.sampled_from(sorted(stock_patterns())), st.lists(st.sampled_from(WORDS.split()), max_size=6))
    def check(verb, words):
        reading = parse(inn.world, " ".join([verb, *words]))
        assert reading is None or reading.intent.action

    check()
    assert msgspec.json.encode(inn.world.state) == before
