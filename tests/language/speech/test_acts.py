from typing import get_args

import pytest

from textworld.language.speech.training import courses, is_stale
from textworld.story.speech import HOSTILE, Act

PLAIN_CASES = {
    "greet": "hello, how are you today",
    "farewell": "goodbye for now, see you later",
    "thank": "thank you for the directions",
    "apologise": "i am sorry that i shouted",
    "agree": "yes, that's quite right",
    "disagree": "no, that's quite wrong",
    "unsure": "i'm really not certain",
    "praise": "you did a wonderful job",
    "insult": "you are a stupid fool",
    "threaten": "i will break your legs",
    "accuse": "you stole my watch",
    "flirt": "you have beautiful eyes",
    "comfort": "don't worry, it will be all right",
    "introduce": "my name is Morgan",
    "ask": "where does the cook live",
    "tell": "the roof is leaking",
    "request": "please bring me a towel",
    "offer": "would you like some tea",
    "promise": "i promise to come back",
    "persuade": "you should support the mayor",
    "other": "hmm",
}


def test_the_weights_are_made_from_the_examples_as_they_stand():
    for weights, examples in courses().items():
        assert not is_stale(weights, examples), "Run python -m textworld.language.speech.training"


@pytest.mark.parametrize("use_encoder", [True, False])
def test_every_act_is_read(new_lobby, use_encoder):
    game = new_lobby(use_encoder=use_encoder)
    assert {act: game.read(PLAIN_CASES[act]).act for act in get_args(Act)} == {
        act: act for act in PLAIN_CASES
    }


@pytest.mark.parametrize("use_encoder", [True, False])
@pytest.mark.parametrize(
    "word", ["melon", "mormon", "idiom", "stupor", "tool", "batch", "duck", "shirt", "pitch"]
)
def test_a_word_that_is_spelt_like_abuse_is_harmless(new_lobby, use_encoder, word):
    game = new_lobby(use_encoder=use_encoder)
    for line in (f"fred, {word}", f"i like your {word}", f"do you have a {word}", f"that is a {word}"):
        assert game.read(line).act not in HOSTILE, line


@pytest.mark.parametrize(
    "line", ["i am so stupid", "my knees are killing me", "you are no idiot", "am i being a nuisance?"]
)
def test_harsh_words_that_are_not_aimed_at_the_hearer_are_harmless(hear, line):
    assert hear(line).main.act not in HOSTILE


@pytest.mark.parametrize(
    "line", ["i know where you live", "sleep with one eye open", "you have the face of a boot"]
)
def test_hostility_with_no_hostile_word_in_it_is_doubtful(hear, line):
    move = hear(line).main
    assert move.act in HOSTILE and move.doubtful


def test_abuse_that_rests_on_a_mended_typo_is_doubtful(hear):
    move = hear("you are an idoit").main
    assert (move.act, move.doubtful) == ("insult", True)


def test_plain_abuse_is_not_doubtful(hear):
    assert not hear("you are a stupid idiot").main.doubtful


@pytest.mark.parametrize(
    ("line", "tone"),
    [
        ("where is the cook", "plain"),
        ("could you tell me where the cook is, please", "polite"),
        ("where is the damn cook", "rude"),
        ("i think the cook may have left", "hedged"),
    ],
)
def test_tone(hear, line, tone):
    assert hear(line).main.tone == tone


@pytest.mark.parametrize(
    ("line", "acts"),
    [
        ("Thanks, Fred. Where's the cook?", ["thank", "ask"]),
        ("thanks fred wheres the cook", ["thank", "ask"]),
        ("hi im sam who are you", ["greet", "introduce", "ask"]),
        ("Sorry to bother you. Omar is in the kitchen. Goodbye.", ["apologise", "tell", "farewell"]),
        ("where is the cook you idiot", ["ask", "insult"]),
        ("Give me the key. Or I'll hurt you.", ["threaten"]),
        ("Thanks, you've been so helpful.", ["thank"]),
        ("do you know where the cook is", ["ask"]),
    ],
)
def test_a_line_is_cut_into_moves(hear, line, acts):
    assert [move.act for move in hear(line).moves] == acts


def test_a_long_line_loses_no_words(hear):
    places = ["attic", "cellar", "garden", "stable", "chapel", "dairy", "orchard"]
    heard = " ".join(move.text for move in hear(" ".join(f"Where is the {place}?" for place in places)).moves)
    assert all(place in heard for place in places)


@pytest.mark.parametrize(
    ("line", "acts"),
    [
        ("morning Fred, quiet day?", ["greet", "ask"]),
        ("good morning, your hair looks wonderful", ["greet", "praise"]),
        ("Forgive me, I spoke out of turn. Where is the cook?", ["apologise", "ask"]),
        ("no way, Lisa was in the kitchen", ["disagree", "tell"]),
    ],
)
def test_a_courtesy_or_protest_does_not_swallow_what_follows(lobby, line, acts):
    assert [move.act for move in lobby.reader.read(lobby.world, line).intent.moves] == acts
