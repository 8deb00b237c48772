from datetime import time

from textworld.story import toml_cache
from textworld.story.paths import CONTENT


def test_an_entry_is_used_only_for_the_same_text_and_only_if_whole(monkeypatch, tmp_path):
    monkeypatch.setattr(toml_cache, "_folder", lambda: tmp_path)
    file = CONTENT / "any.toml"
    assert toml_cache.tables_of(file, "a = 1") == {"a": 1}
    with monkeypatch.context() as no_parser:
        no_parser.setattr(toml_cache, "tomllib", None)
        assert toml_cache.tables_of(file, "a = 1") == {"a": 1}
    assert toml_cache.tables_of(file, "a = 2") == {"a": 2}
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])
    assert toml_cache.tables_of(file, "a = 2") == {"a": 2}
    assert [toml_cache.tables_of(file, "a = 09:00:00") for _ in range(2)] == [{"a": time(9)}] * 2
