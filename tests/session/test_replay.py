import pytest

from textworld.session.replay import replay
from textworld.session.transcript import Exchange, Transcript, TranscriptError, read_transcript


@pytest.fixture
def write(write_story):
    folder = write_story("", in_lobby=True)

    def write(text):
        (folder / "t.txt").write_text(text, "utf-8")
        return folder / "t.txt"

    return write


@pytest.mark.parametrize(
    ("check", "holds"),
    [
        ("KITCHEN", True),
        ("ballroom", False),
        ("ballroom | kitchen", True),
        ("ballroom\N{NO-BREAK SPACE}|\N{NO-BREAK SPACE}kitchen", True),
        ("! ballroom", True),
        ("! kitchen", False),
        ("@ room = kitchen", True),
        ("@ room = lobby", False),
        ("@ ending =", True),
        ("@ carrying has moon", False),
        ("! @ action = go", False),
    ],
)
def test_phrases(write, check, holds):
    result = replay(write(f"match: phrases\n\n> east\n{check}\n"))
    assert (not result.faults) == holds
    assert result.updated is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sead: 1\n> look", 't.txt:1: unknown setting "sead"; did you mean "seed"'),
        ("seed: many\n> look", "whole number"),
        ("match: phrases\n\n> look\n@ rom = lobby", 't.txt:3: unknown field "rom"'),
        ("story: nowhere\n> look", "nowhere"),
        ("", "nothing to replay"),
    ],
)
def test_a_faulty_transcript_names_its_fault(write, text, cause):
    with pytest.raises(TranscriptError, match=cause):
        replay(write(text))


def test_output_that_looks_like_syntax_survives(write):
    exchanges = (Exchange.of(None, "seed: 4\n\n> quoted"), Exchange.of("map", "  # wall\n#\n\\ slope"))
    read = read_transcript(write(str(Transcript(seed=3, exchanges=exchanges))))
    assert read.seed == 3
    assert [(each.typed, each.lines) for each in read.exchanges] == [
        (each.typed, each.lines) for each in exchanges
    ]
