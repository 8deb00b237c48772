from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.meaning import marks
from textworld.language.intent import Move
from textworld.language.meaning import interpret
from textworld.language.meaning.phrase import Phrase
from textworld.story.stock import stock

WORDS = "hugo john you i not is was the mill key if or for five crowns at 9 pm who did 's his and by {x} 0 ٣ tell me"


@pytest.mark.parametrize(("use_encoder", "share"), [(True, 0.87), (False, 0.7)])
def test_most_labelled_lines_are_read_right(use_encoder, share, village):
    if use_encoder and not village.reader.uses_encoder:
        pytest.skip("The encoder is not to be had.")
    for name, lines in marks(Path(__file__).parent / "lines.toml", use_encoder).items():
        missed = [line for line, is_right in lines if not is_right]
        assert 1 - len(missed) / len(lines) >= share, (name, missed)


@pytest.mark.parametrize("file", ["patterns", "questions", "follow_ups"])
def test_no_stock_pattern_is_malformed_or_fits_nonsense(file):
    for name, pattern in stock(f"meaning/{file}").items():
        assert not Phrase.of("zib zob").fits(pattern), name


def test_any_run_of_words_is_interpreted_and_a_question_asserts_nothing(village):
    @settings(max_examples=300, derandomize=True, deadline=None)
    @given(
        st.lists(st.sampled_from(WORDS.split()), max_size=9),
        st.sampled_from(["tell", "ask", "offer", "request"]),
    )
    def check(words, act):
        move = interpret(village.world, Move(act, " ".join(words)), "marta", None)
        assert not (move.question and move.fact)

    check()
