import os
import sqlite3
from contextlib import closing

import pytest

from textworld import Game
from textworld.session import savefile
from textworld.session.records import SaveError
from textworld.session.savefile import SaveFile

LINES = [
    "hello Fred",
    "Lisa stole the necklace",
    "wait",
    "east",
    "wait 20 minutes",
    "any news?",
    "west",
    "look",
]


def texts(game, lines):
    return [game.play(line).text for line in lines]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "saves é’"


@pytest.fixture
def game(new_lobby, folder):
    with new_lobby(saves=folder) as game:
        yield game


@pytest.mark.parametrize(
    "between", [["save a", "load a"], ["undo", "redo"], ["undo", "undo", "redo", "redo"]]
)
def test_saving_or_undoing_between_lines_changes_no_text(new_lobby, game, between):
    played = []
    for line in LINES:
        played.append(game.play(line).text)
        texts(game, between)
    assert played == texts(new_lobby(), LINES)


def test_another_game_carries_on_from_a_save_with_its_undo_history(new_lobby, game, folder):
    texts(game, [*LINES[:4], "save Half Way"])
    other = new_lobby(seed=9, saves=folder, load="half  way")
    assert other.opening.room == "kitchen"
    assert texts(other, ["undo", *LINES[3:]]) == texts(game, ["undo", *LINES[3:]])


def test_undo_stops_at_the_start_and_a_new_step_ends_redo(game):
    start = game.opening
    texts(game, ["east", "journal", "take the moon"])
    assert game.play("undo").room == start.room
    assert "nothing left to undo" in game.play("undo").text
    game.play("map")
    assert game.play("redo").room == "kitchen"
    texts(game, ["undo", "wait"])
    assert "nothing to redo" in game.play("redo").text


def test_undo_history_is_bounded(game, monkeypatch):
    monkeypatch.setattr(savefile, "STEPS_ALWAYS_KEPT", 3)
    monkeypatch.setattr(savefile, "ROOM_FOR_HISTORY", 0)
    texts(game, ["wait"] * 5 + ["undo"] * 5)
    assert game.world.state.turn == 2


def test_a_line_can_play_and_then_save(game):
    game.play("east then save there")
    game.play("west")
    assert game.play("load there").room == "kitchen"


def test_merely_starting_leaves_no_file(game, folder):
    game.play("help")
    assert not folder.exists()


def test_autosave_is_carried_on_in_place(new_lobby, folder):
    for turn in (1, 2, 3):
        with new_lobby(saves=folder, load="autosave" if turn > 1 else None) as game:
            assert game.play("wait").turn == turn
    assert len(list(folder.rglob("*.*"))) == 1


def test_two_games_from_one_autosave_keep_apart(new_lobby, game, folder):
    game.play("wait")
    with new_lobby(saves=folder, load="autosave") as twin:
        twin.play("east")
        texts(game, ["wait", "wait"])
        assert [entry.label.place for entry in game.shelf.autosaves()] == ["Hotel Lobby", "Kitchen"]


def test_restart_and_load_keep_unsaved_play(game):
    texts(game, ["wait", "save early", "east", "load early", "wait"])
    assert game.play("restart").turn == 0
    assert game.play("load autosave 2").room == "kitchen"


def test_saving_over_another_playthrough_asks(new_lobby, game, folder):
    texts(game, ["east", "save mine"])
    assert "Saved" in game.play("save mine").text
    other, before = new_lobby(saves=folder), (folder / "mine.sqlite").read_bytes()
    for answer in ("no", "look"):
        assert "Overwrite" in other.play("save MINE").text
        other.play(answer)
        assert (folder / "mine.sqlite").read_bytes() == before
    texts(other, ["save mine", "yes"])
    assert game.play("load mine").room == "lobby"


@pytest.mark.parametrize(
    "name", ["../out", "/tmp/out", "..\\out", "c:out", "con", ".x", "{0}", "[/bold]", "%s", "zoë"]
)
def test_any_name_stays_in_the_folder_and_loads(game, folder, name):
    assert name in game.play(f"save {name}").text
    assert [path.parent for path in folder.parent.rglob("*.sqlite")] == [folder]
    assert name in game.play("saves").text
    game.play("east")
    assert game.play(f"load {name}").room == "lobby"


def sql(script):
    def run(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)

    return run


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: os.truncate(path, path.stat().st_size // 2), "cut off"),
        (lambda path: os.truncate(path, 0), "cut off"),
        (lambda path: path.write_text("Dear diary"), "not a save"),
        (sql("PRAGMA application_id = 7"), "not a save"),
        (sql("CREATE TRIGGER t AFTER UPDATE ON label BEGIN DELETE FROM steps; END"), "not a save"),
        (sql("PRAGMA user_version = 99"), "newer version"),
        (sql("UPDATE records SET value = x'05' WHERE key = 'turn'"), "damaged"),
        (sql("DELETE FROM records WHERE key = 'bodies/fred'"), "damaged"),
        (sql("DELETE FROM records WHERE key = 'minds'"), "damaged"),
        (sql("DELETE FROM label"), "damaged"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause(game, folder, spoil, cause):
    texts(game, ["save bad", "east"])
    spoil(folder / "bad.sqlite")
    response = game.play("load bad")
    assert cause in response.text
    assert response.room == "kitchen"
    assert game.play("undo").room == "lobby"


def test_a_save_of_another_story_is_refused(game, game_of, folder):
    game.play("save lobby")
    other = game_of('title = "Cell"\nplayer.room = "cell"\nrooms.cell.name = "Cell"', saves=folder)
    assert 'another story, "The Lobby"' in other.play("load lobby").text


def test_a_save_outlives_additions_and_names_what_was_removed(write_story, folder):
    story = write_story(
        '[rooms.attic]\nname = "Attic"\n[things.hat]\nname = "hat"\nroom = "lobby"', in_lobby=True
    )
    extra = story / "scenes" / "extra.toml"
    texts(Game(story, saves=folder), ["take hat", "save hatted"])
    extra.write_text('[people.abe]\nname = "Abe"\nroom = "lobby"\n[things.hat]\nname = "hat"\nroom = "lobby"')
    game = Game(story, saves=folder, load="hatted")
    assert "hat" in game.opening.carrying
    assert "abe" in game.world.people_in("lobby")
    assert "hat" not in game.play("undo").carrying and "abe" in game.world.people_in("lobby")
    extra.write_text("")
    with pytest.raises(SaveError, match='the thing "hat"'):
        Game(story, saves=folder, load="hatted")


def test_a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on(new_lobby, folder):
    folder.write_text("a file is in the way")
    game = new_lobby(saves=folder)
    assert ["autosaved" in text for text in texts(game, ["wait", "east"])] == [True, False]
    assert "could not be saved" in game.play("save a").text
    assert "not saved" in game.play("quit").text
    assert game.play("undo").room == "lobby"
    folder.unlink()
    assert "working again" in "".join(texts(game, ["wait"] * 5))


def test_a_full_disk_loses_nothing(new_lobby, game, folder, monkeypatch):
    texts(game, ["wait", "save before"])

    def no_room(*_):
        raise SaveError("the disk is full")

    with monkeypatch.context() as disk:
        game.playthrough.history.file._db.execute("PRAGMA max_page_count = 1")
        disk.setattr(SaveFile, "copy_to", no_room)
        assert "the disk is full" in "".join(texts(game, ["wait"] * 30))
        assert "the disk is full" in game.play("save before").text
    game.close()
    assert new_lobby(saves=folder, load="autosave").play("undo").turn == 30
    assert new_lobby(saves=folder, load="before").opening.turn == 1


def test_a_turn_writes_only_what_it_changed(game):
    def add_blob(world):
        world.state.blobs["big"] = bytes(100_000)
        return []

    game.change(add_blob)
    blob = game.world.state.blobs["big"]
    game.play("wait")
    kept = game.playthrough.history
    assert {"now", "turn"} <= set(changed := kept.file.step(kept.label.step).other_side)
    assert not [key for key in changed if key.startswith(("blobs", "things"))]
    game.play("undo")
    assert game.world.state.blobs["big"] is blob


def test_a_damaged_autosave_is_named_and_an_older_one_still_loads(new_lobby, folder):
    for line in ("east", "wait"):
        with new_lobby(saves=folder) as game:
            game.play(line)
            latest = game.playthrough.history.file.path
    os.truncate(latest, 5000)
    game = new_lobby(saves=folder)
    assert "autosave: this can't be read" in game.play("saves").text
    assert "cut off" in game.play("load autosave").text
    assert game.play("load autosave 2").room == "kitchen"


def test_the_oldest_autosaves_make_room_but_never_a_storys_latest_or_one_in_play(
    new_lobby, tmp_path, monkeypatch
):
    lobby = new_lobby().story

    def begun(story):
        game = Game(story, saves=tmp_path)
        game.play("wait")
        return game

    def left(story):
        with begun(story) as game:
            return game.playthrough.history.file.path

    monkeypatch.setattr("textworld.session.shelf.AUTOSAVES_ALWAYS_KEPT", 2)
    with begun(lobby) as in_play:
        of_another, oldest, older = left("station"), left(lobby), left(lobby)
        left(lobby)
        assert oldest.exists()
        monkeypatch.setattr("textworld.session.shelf.ROOM_FOR_AUTOSAVES", 0)
        latest = left(lobby)
        assert not oldest.exists() and not older.exists()
        assert of_another.exists() and latest.exists() and in_play.playthrough.history.file.path.exists()
