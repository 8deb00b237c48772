import pytest

from textworld.language import encoder as encoding
from textworld.language import vectors
from textworld.language.encoder import SWITCH, load_encoder
from textworld.language.shipping import bundled_examples


@pytest.fixture
def encoder():
    return load_encoder() or pytest.skip("The sentence encoder can't be had here.")


def test_a_paraphrase_is_nearer_than_another_subject(encoder):
    stole, took, rain = map(encoder.encode, ["she stole the necklace", "she took the jewels", "it may rain"])
    assert stole @ took > stole @ rain + 0.3


def test_a_line_has_the_same_vector_alone_and_among_others(encoder):
    among_others = encoder.encode_all(["hello", "zebra crossing", "a much longer line than that"])
    assert (among_others[1] == encoder.encode_all(["zebra crossing"])[0]).all()
    assert among_others[1] @ encoder.encode("zebra crossing") > 0.999


def test_nearly_all_bundled_examples_ship_with_the_encoders_own_vectors(encoder):
    examples = bundled_examples()
    _, missing = vectors.look_up(examples)
    assert len(missing) < len(examples) / 5, "Run python -m textworld.language.shipping"
    sample = examples[::200]
    assert (
        min(row @ encoder.encode(line) for line, row in zip(sample, encoder.encode_all(sample), strict=True))
        > 0.98
    )


def test_it_can_be_switched_off(monkeypatch, capsys):
    monkeypatch.setenv(SWITCH, "off")
    assert load_encoder() is None
    assert not capsys.readouterr().err


def test_when_it_cannot_be_had_that_is_said_once_and_play_goes_on(monkeypatch, tmp_path, capsys, new_lobby):
    def fail(name, folder):
        raise OSError("no network")

    monkeypatch.delenv(SWITCH, raising=False)
    monkeypatch.setattr(encoding, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(encoding, "_fetch", fail)
    assert [new_lobby().read("thank you for the help, fred").act for _ in range(2)] == ["thank"] * 2
    assert capsys.readouterr().err.count("no network") == 1
