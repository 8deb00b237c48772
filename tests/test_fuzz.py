from benchmarks.fuzz import fuzz


def test_mangled_input_raises_nothing():
    assert fuzz(1500, seed=1) == {}
