import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textworld.language.speech.cleaning import clean, joined, plain

OWN = dict.fromkeys(["fred", "lisa", "necklace", "kitchen", "quillfeather"])


def cleaned(text):
    return joined(clean(text, OWN))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Where's the cook?", "where is the cook"),
        ("WHERES THE COOK", "where is the cook"),
        ("she didn’t take it", "she did not take it"),
        ("he doesnt know", "he does not know"),
        ("it hasn't come", "it has not come"),
        ("idk wat u mean", "i do not know what you mean"),
        ("ur a liar", "you are a liar"),
        ("ur hat", "your hat"),
        ("ill tell them", "i will tell them"),
        ("she is ill", "she is ill"),
        ("lisa's coat", "lisa's coat"),
        ("lisa's a thief", "lisa is a thief"),
        ("hellooooo", "hello"),
        ("yes,please.thanks :)", "yes please thanks"),
    ],
)
def test_chat_reads_like_clean_text(typed, meant):
    assert cleaned(typed) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("frde", "fred"),
        ("lsia", "lisa"),
        ("neckalce", "necklace"),
        ("quilfether", "quillfeather"),
        ("becuase", "because"),
    ],
)
def test_a_typo_is_mended_towards_the_story_first(typed, meant):
    assert cleaned(typed) == meant


@pytest.mark.parametrize(
    "word", ["fried", "free", "red", "list", "visa", "kitten", "melon", "neighbour", "colour"]
)
def test_a_real_word_is_never_changed(word):
    assert cleaned(word) == word


def test_an_authors_name_is_not_read_as_slang():
    assert plain("Aye, it's Wat Cobb") == "yes it is wat cobb"


def test_a_name_that_the_player_gives_is_kept():
    assert cleaned("my name is Wher") == "my name is wher"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(max_size=30))
def test_any_text_comes_to_words_without_spaces(text):
    assert all(word.text and " " not in word.text for word in clean(text, OWN))
