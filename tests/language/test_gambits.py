import pytest

from textworld.language import encoder as encoding
from textworld.language.frames import framed
from textworld.language.gambits import NO_GAMBIT, examples, gambits
from textworld.story.stock import stock, stock_lines

NAMES = stock("meaning/gambits").keys() - {NO_GAMBIT}
LINES = [line for _, line in examples()]


@pytest.fixture
def encoder():
    return encoding.load_encoder() or pytest.skip("The sentence encoder can't be had here.")


def name_of(encoder, text):
    found = gambits(encoder).nearest(text)
    return found and found[0]


def test_every_gambit_has_a_line_and_every_line_a_gambit():
    keys = [key.split(".") for key in stock_lines() if key.startswith("gambit.")]
    assert {key[1] for key in keys if len(key) == 2} == {key[1] for key in keys} == NAMES


def test_the_gambits_that_are_treated_specially_exist():
    assert {*stock("shrugs")["meant_as_said"], *stock("shrugs")["amounts_to"]} <= NAMES


def test_no_example_is_given_twice():
    assert [line for line in sorted(set(LINES)) if LINES.count(line) > 1] == []


def test_every_frame_has_a_line():
    frames = stock("meaning/frames")
    assert {*frames["pointed"], *frames["general"]} <= stock_lines().keys()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("would you mind if i sat here", "sit_with"),
        ("do you enjoy working here", "like_job"),
        ("i am kind of hungry", "hungry"),
        ("are you feeling hungry", "eaten"),
        ("who designed this place", "history"),
        ("is this a safe neighbourhood", "safe"),
        ("you need to calm down", "calm_down"),
        ("i do not trust you at all", "distrust"),
        ("i really do trust you", "i_trust_you"),
    ],
)
def test_an_unseen_paraphrase_reaches_its_gambit(encoder, text, name):
    assert text not in LINES
    assert name_of(encoder, text) == name


@pytest.mark.parametrize("text", ["i am not hungry", "what are you doing", "the pump is made of copper"])
def test_a_denial_a_plain_question_and_a_stray_remark_reach_none(encoder, text):
    assert name_of(encoder, text) is None


def test_with_no_encoder_only_nearly_the_same_words_will_do():
    assert name_of(None, "mind if i join you here") == "sit_with"
    assert name_of(None, "mind if i paint the fence") is None


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("so do you like turnips?", "frame.you.like", "turnips"),
        ("do you like my turnips?", "frame.you.like", None),
        ("have you ever milked a goat?", "frame.you.ever", None),
        ("who mends the roof?", "dont_know.who", None),
        ("how many tiles has it?", "dont_know.amount", None),
    ],
)
def test_a_frame_is_found_whatever_fills_it(text, line, words):
    assert framed(text, "general") == (line, words)


@pytest.mark.parametrize(
    ("line", "act"), [("are you keeping well?", "greet"), ("that's anybody's guess", "unsure")]
)
def test_a_plain_courtesy_needs_no_cue_word(lobby, line, act):
    assert lobby.read(line).act == act
