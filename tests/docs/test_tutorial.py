import re
from pathlib import Path

from textworld.authoring.check import check
from textworld.session.replay import replay

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"


def test_the_tutorial_builds_a_story_that_can_be_won(tmp_path):
    for name, text in re.findall(r"```\w+\n# (ferry/\S+)\n(.*?)```", TUTORIAL.read_text("utf-8"), re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    assert check(tmp_path / "ferry") == []
    assert replay(tmp_path / "ferry" / "transcripts" / "across.txt").faults == []
