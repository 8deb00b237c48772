import json
import os
import subprocess
import sys

import pytest


@pytest.fixture
def run(tmp_path):
    def run(*arguments, typed="", **env):
        saves = ["--saves", tmp_path / "saves"] * (arguments[0] == "play")
        return subprocess.run(
            [sys.executable, "-m", "textworld", *map(str, [*arguments, *saves])],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"TEXTWORLD_ENCODER": "off"} | env,
        )

    return run


def objects(result):
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_has_one_object_for_the_opening_and_for_each_line(run, lobby_folder):
    typed = "\ufeffHey Fred!\r\n\n\x1b[2Jeast"
    opening, hello, blank, east = objects(run("play", lobby_folder, "--json", typed=typed))
    assert list(opening) == ["input", "text", "speeches", "turn", "room", "carrying", "reading", "ending"]
    assert (opening["input"], opening["reading"], opening["turn"]) == (None, None, 0)
    assert (hello["input"], hello["speeches"][0]["speaker"]) == ("Hey Fred!", "fred")
    assert blank["text"] and blank["turn"] == 1
    assert east["room"] == "kitchen"
    assert objects(run("parse", lobby_folder, "--json", typed="Hey Fred!\n")) == [hello["reading"]]


def test_a_game_is_the_same_in_any_process_and_across_two(run, lobby_folder):
    first, second = "Fred, Lisa stole the necklace\nwait 15 minutes\n", "east\nwait 20 minutes\nany news?\n"
    whole = objects(run("play", lobby_folder, "--json", typed=first + second, PYTHONHASHSEED="1"))
    halves = objects(
        run("play", lobby_folder, "--json", typed=first + "save a\nquit\nwait", PYTHONHASHSEED="2")
    )[:-2]
    halves += objects(run("play", "--load", "a", "--json", typed=second, PYTHONHASHSEED="3"))[1:]
    assert halves == whole


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["play", "nowhere"], 1, "nowhere"),
        (["play", "--load", "nothing"], 1, "nothing"),
        (["play", "--seed", "x"], 2, "--seed"),
        (["replay", "absent.txt"], 1, "absent.txt"),
    ],
)
def test_errors_name_their_cause(run, arguments, status, cause):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (status, "")
    assert cause in result.stderr and "Traceback" not in result.stderr


def test_replay_shows_a_diff_and_updates(run, lobby_folder, tmp_path):
    file = tmp_path / "walk.txt"
    file.write_text(f"story: {lobby_folder}\n\n# Off we go.\n> east\nA ballroom.\n", "utf-8")
    result = run("replay", file)
    assert result.returncode == 1 and "-A ballroom." in result.stdout and "+Kitchen" in result.stdout
    assert run("replay", file, "--update").returncode == 0
    text = file.read_text("utf-8")
    assert "seed: 0\nencoder: off\n" in text and "# Off we go.\n> east\nKitchen" in text
    file.write_text(text, "utf-8-sig", newline="\r\n")
    assert run("replay", tmp_path).returncode == 0


def test_the_opening_needs_no_heavy_library():
    code = "import sys, textworld.terminal.play, textworld.terminal.screen; textworld.Game(); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"spacy", "scipy", "numpy", "onnxruntime", "typer"} & set(modules)
