import pytest

from textworld.session.stories import load_story
from textworld.story.errors import StoryError, TextworldError
from textworld.story.loader import MAX_FILE_BYTES

STORY = 'title = "Café “Noir”"\nintro = """One.\nTwo."""\n[player]\nroom = "a"\n[rooms.a]\nname = "A"\n'


def test_a_story_saved_on_windows_is_the_same_story(write_story, tmp_path):
    folder = tmp_path / "mon été"
    folder.mkdir()
    (folder / "story.toml").write_text(STORY, "utf-8-sig", newline="\r\n")
    assert load_story(folder) == load_story(write_story(STORY))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (STORY.encode("utf-16"), "UTF-8"),
        (b"title = ", "story.toml"),
        (b"a = " + b"[" * 5000, "nested"),
        (b"#" * (MAX_FILE_BYTES + 1), "10 MB"),
        (b"", "required"),
    ],
    ids=["utf-16", "cut off", "deep", "huge", "empty"],
)
def test_an_unreadable_file_names_its_cause(tmp_path, content, cause):
    (tmp_path / "story.toml").write_bytes(content)
    with pytest.raises(StoryError, match=cause):
        load_story(tmp_path)


def test_a_missing_story_lists_those_bundled():
    with pytest.raises(TextworldError, match='did you mean "kingmaker"'):
        load_story("kingmakr")
