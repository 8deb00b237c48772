import tomllib

from textworld.story.paths import CONTENT
from textworld.story.statements import survey

AWKWARD = '''\
a = """[not.a.heading]
b = "nor a key" \\""" """
c = [ # ]
[1], ['['],
]
[[d.e]]
f = 1
[[d.e]]
f = 2
[d.e.g]
h.i = { j = "}" }
[d]
k = 'x'
'''


def test_sound_files_are_read_as_tomllib_reads_them():
    for text in (AWKWARD, *(file.read_text("utf-8") for file in CONTENT.rglob("*.toml"))):
        found = survey(text)
        assert (found.slips, found.tables) == ([], tomllib.loads(text))


def test_each_key_has_its_line():
    lines = survey(AWKWARD).lines
    assert [lines[key] for key in [("c",), ("d", "e", 1, "f"), ("d", "e", 1, "g", "h"), ("d",)]] == [
        3,
        9,
        11,
        12,
    ]


def test_an_unclosed_bracket_loses_only_its_own_key():
    found = survey("[a]\nb = [1,\n  2,\nc = 3\n[d]\ne = 4")
    assert found.tables == {"a": {"c": 3}, "d": {"e": 4}}
    assert [slip[:2] for slip in found.slips] == [(("a", "b"), 2)]
