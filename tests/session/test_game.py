import shutil

import pytest

from textworld import Game
from textworld.session import turn
from textworld.session.replay import replay
from textworld.session.stories import checked_draft
from textworld.story.loader import bundled_stories

CELL = """
title = "Cell \\u001b[31m[/bold] <b> %s"
player.room = "cell"
rooms.cell = { name = "Cell", description = "Bare\\u0007.\\u001b]0;owned\\u0007", exits = { north = "yard" } }
rooms.yard = { name = "Yard" }
endings.free = { title = "Free", when = "at(player, yard)", text = "You are out." }
"""


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
def test_a_turn_that_fails_is_rolled_back(new_lobby, monkeypatch, error):
    game, play = new_lobby(), turn.play
    game.raises = False

    def fail(world, reading):
        play(world, reading)
        raise error

    with monkeypatch.context() as broken:
        broken.setattr(turn, "play", fail)
        if error is KeyboardInterrupt:
            with pytest.raises(error):
                game.play("east")
        else:
            response = game.play("east")
            assert "rolled back" in response.text and (response.room, response.turn) == ("lobby", 0)
            assert error.__name__ not in response.text
    assert game.play("east").text == new_lobby().play("east").text


def test_text_stays_text_and_control_codes_do_not(game_of):
    text = game_of(CELL).opening.text
    assert "Cell [/bold] <b> %s" in text and "Bare." in text
    assert "owned" not in text and text.replace("\n", "").isprintable()


def test_a_long_line_is_refused_by_its_limit(lobby):
    response = lobby.play("wait " * 401)
    assert "2,000" in response.text and response.turn == 0


def test_after_an_ending_every_line_is_answered(game_of):
    game = game_of(CELL)
    for line in ("north", "south", "hello", ""):
        response = game.play(line)
        assert (response.ending, response.turn) == ("free", 1)
        assert "undo, load a save, restart" in response.text
    assert game.play("undo").ending is None
    assert game.play("redo").ending == "free"
    assert game.play("restart").room == "cell"


def test_what_is_left_of_a_line_that_stops_is_named(lobby):
    response = lobby.play("go down then go east")
    assert response.room == "lobby" and "go east" in response.text


def test_reading_changes_nothing(lobby):
    before = repr(lobby.world.state)
    assert lobby.read("Fred, Lisa stole the necklace").claim == {"id": "stole", "who": "lisa", "holds": True}
    assert repr(lobby.world.state) == before


def test_a_question_survives_a_save(game_of):
    hats = "\n".join(f'things.{hue} = {{ name = "{hue} hat", room = "lobby" }}' for hue in ("red", "blue"))
    game = game_of(hats, in_lobby=True)
    for line in ("take hat", "save asking", "east", "load asking"):
        game.play(line)
    assert "blue" in game.play("blue").carrying


def test_a_script_holds_the_whole_game_and_replays(game_of, tmp_path):
    game = game_of("", in_lobby=True, seed=4, saves=tmp_path)
    for line in ("hello Fred", "script my game", "where", "east", "script off", "west"):
        game.play(line)
    file = tmp_path / "transcripts" / "my game.txt"
    typed = [line for line in file.read_text("utf-8").splitlines() if line.startswith(">")]
    assert typed == ["> hello Fred", "> where", "> east"]
    assert replay(file).faults == []
    assert "my game 2.txt" in game.play("script my game").text


def test_the_example_in_the_manual_runs(monkeypatch, lobby_folder):
    monkeypatch.chdir(root := lobby_folder.parents[2])
    example = (root / "docs" / "api.md").read_text("utf-8").split("```")[1].removeprefix("python")
    exec(example, {})


@pytest.mark.parametrize("name", bundled_stories())
def test_bundled_stories_have_no_faults_since_play_trusts_them(name):
    assert checked_draft(name).faults == []


def test_a_story_saved_on_windows_gives_the_same_game(new_lobby, lobby_folder, tmp_path):
    folder = shutil.copytree(lobby_folder, tmp_path / "Zoë’s story #1")
    for file in folder.rglob("*.toml"):
        file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    ours, theirs = Game(folder, saves=folder / "my %20 saves"), new_lobby()
    for line in ("look", "hello Fred", "save é", "east", "load é"):
        assert ours.play(line).text == theirs.play(line).text


def test_loading_recalls_what_awaits_an_answer(lobby):
    said = lobby.play("Hey Fred!").speeches[-1].text
    lobby.play("save talking")
    assert f"Fred has just said: “{said}”" in lobby.play("load talking").text
    game = Game("kingmaker")
    assert game.play("save choosing. load choosing").passages[-1].text == game.opening.passages[-1].text
