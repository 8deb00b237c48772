import json

import pytest

from textworld.authoring.check import check
from textworld.authoring.export import map_of, network_of
from textworld.authoring.playtest import playtest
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
    assert '"lobby" -> "kitchen" [label="east"];' in map_of(story)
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
    assert "people.fred.replies.never.says" in report.unseen
    assert "people.fred.replies.hello.says" not in report.unseen
    assert list(report.dead_nouns) == ["wyvern"] and report.crashes == {}


def test_playtest_reports_a_crash_with_its_seed_and_line(lobby_folder, monkeypatch):
    monkeypatch.setattr(hooks.ticks, "matching", lambda: [lambda world, turns: 1 / 0])
    ((error, place),) = playtest(load_story(lobby_folder), seeds=1, lines=20).crashes.items()
    assert "ZeroDivisionError" in error and place.startswith("seed 0")
