import pytest

from benchmarks.fuzz import fuzz


def test_mangled_input_raises_nothing():
    assert fuzz(1500, seed=1) == {}


@pytest.mark.parametrize("word", ["do", "will", "please", "so", "you", "and"])
def test_a_word_said_forty_times_is_still_answered(lobby, word):
    """A pattern that repeats without bound would take exponential time over it."""
    assert lobby.play(f"Fred, Lisa will not {f'{word} ' * 40}it").text
