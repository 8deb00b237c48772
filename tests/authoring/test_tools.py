import json

import pytest

from textworld.authoring.check import check
from textworld.authoring.export import map_of, network_of
from textworld.authoring.nouns import prose_nouns
from textworld.authoring.playtest import playtest, transcripts_in
from textworld.authoring.reference import descriptions, schema, tables
from textworld.authoring.starter import FolderError, new_story
from textworld.session.replay import replay
from textworld.session.stories import load_story
from textworld.society import hooks


def test_a_new_story_is_sound_and_passes_its_own_test(tmp_path):
    folder = tmp_path / "my story"
    new_story(folder)
    assert check(folder) == []
    assert replay(folder / "transcripts" / "solved.txt").faults == []
    assert json.loads((folder / "story.schema.json").read_text()) == json.loads(json.dumps(schema()))


def test_a_new_story_overwrites_nothing(tmp_path):
    (tmp_path / "story.toml").write_text("mine")
    with pytest.raises(FolderError):
        new_story(tmp_path)
    assert (tmp_path / "story.toml").read_text() == "mine"


def test_the_schema_describes_every_key_and_forbids_others():
    definitions = schema()["$defs"]
    for kind in tables():
        assert definitions[kind.__name__]["additionalProperties"] is False
        assert set(descriptions(kind)) == set(kind.__struct_fields__)


def test_exports_have_every_exit_and_tie_with_names_quoted(write_story):
    story = load_story(write_story("[people.odd]\nname = 'A \"B\" C'\nties = { fred = -3 }", in_lobby=True))
    assert '[label="W / E", dir="both"];' in map_of(story) and '[label="Kitchen", pos="2.6,0!"]' in map_of(
        story
    )
    assert '"odd" -> "fred" [label="-3", color="red"];' in network_of(story)
    assert r'[label="A \"B\" C"]' in network_of(story)


PLAYTESTED = """
    [endings.late]
    title = "Late"
    when = "time >= 10:00"
    [endings.rich]
    title = "Rich"
    when = "money() > 99"
    [people.fred.replies.hello]
    unprompted = true
    says = "Beware of the wyvern, and mind the hat box."
    [people.fred.replies.never]
    when = "day > 9"
    act = "greet"
    says = "Nobody will ever read this."
"""


def test_playtest_reports_endings_unseen_lines_and_dead_nouns(write_story):
    report = playtest(load_story(write_story(PLAYTESTED, in_lobby=True)), seeds=4, lines=25)
    assert report.endings["late"] and report.unreached == ["rich"]
    assert "people.fred.replies.never.says" in report.unseen["people.fred"]
    assert "people.fred.replies.hello.says" not in report.unseen["people.fred"]
    assert list(report.dead_nouns) == ["wyvern"] and report.crashes == {}


def test_playtest_follows_transcripts_and_waits_out_the_deadline(tmp_path):
    new_story(tmp_path)
    report = playtest(load_story(tmp_path), seeds=1, lines=1, transcripts=transcripts_in(tmp_path))
    assert report.transcripts == {"solved": ["solved.txt"]} and report.endings == {"late": 1}


def test_players_try_a_storys_own_verbs(write_story):
    toml = """
        [verbs.toll]
        words = ["give {thing} a good/hard? pull"]
        [things.gong]
        name = "gong"
        room = "lobby"
        fixed = true
        on.toll.text = "The whole house shakes."
    """
    report = playtest(load_story(write_story(toml, in_lobby=True)), seeds=2, lines=60)
    assert "things.gong.on.toll.text" not in report.unseen.get("things", ())


def test_lines_behind_a_shut_door_are_canvassed_and_only_hidden_ones_are_unseen(write_story):
    toml = """
        [rooms.lobby.exits]
        down = { to = "cell", when = "day > 9" }
        [rooms.cell]
        name = "Cell"
        description = "Straw on the floor.\\n\\nAnd more straw."
        [people.ann]
        name = "Ann Vole"
        room = "cell"
        lore = { fred = "He brings my supper.", lisa = "She is hidden by the reply." }
        replies.lisa = { about = "lisa", says = "Never speak of her." }
    """
    report = playtest(load_story(write_story(toml, in_lobby=True)), seeds=1, lines=1)
    assert "cell" in report.unvisited and "rooms.cell.description" not in report.unseen.get("rooms", ())
    assert report.unseen["people.ann"] == ["people.ann.lore.lisa"]


def test_verbs_and_abstractions_are_not_taken_for_nouns():
    text = (
        "The mill belongs to me, as the sheep live on the old bridge. Oh, the embarrassment! Mind the sheep."
    )
    assert set(prose_nouns([text])) == {"bridge", "sheep"}


def test_playtest_reports_a_crash_with_its_seed_and_line(lobby_folder, monkeypatch):
    monkeypatch.setattr(hooks.ticks, "matching", lambda: [lambda world, turns: 1 / 0])
    ((error, place),) = playtest(load_story(lobby_folder), seeds=1, lines=20).crashes.items()
    assert "ZeroDivisionError" in error and place.startswith("seed 0")
