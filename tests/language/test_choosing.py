import pytest

from textworld.language.choosing import pick_option
from textworld.story.plot import Option

CLAIMANTS = {"john": Option(label="John", words=("scholar",)), "richard": Option(label="Richard")}
TERMS = {
    "pay": Option(label="Pay", words=("twenty",), answer="yes"),
    "work": Option(label="Work", words=("work the press",)),
    "refuse": Option(label="Refuse", answer="no"),
}


@pytest.mark.parametrize(
    "line",
    [
        "Richard",
        "RICHARD!",
        "richrd",
        "2",
        "the second one",
        "the latter",
        "I choose Richard.",
        "I'm Richard's man",
        "let's go with King Richard",
        "Richard, please",
        "not John",
        "anyone but John",
        "Richard, not John",
        "I'd rather serve Richard than John",
        "I think Richard would be the better king",
        "Long live Richard!",
        "can I play as Richard?",
    ],
)
def test_any_natural_wording_picks(line):
    assert pick_option(line, CLAIMANTS) == "richard"


@pytest.mark.parametrize(
    "line",
    [
        "",
        "look",
        "3",
        "who is Richard?",
        "should I pick John?",
        "tell me about John",
        "x richard",
        "John or Richard",
        "Richard is a coward",
        "John poisoned the old king",
        "Excuse me, ma'am, have you seen John?",
        "yes",
    ],
)
def test_questions_commands_and_mentions_pick_nothing(line):
    assert pick_option(line, CLAIMANTS) is None


@pytest.mark.parametrize(
    ("line", "picked"),
    [
        ("I'll work the press", "work"),
        ("yes", "pay"),
        ("No, thank you", "refuse"),
        ("one", "pay"),
        ("I won't pay", "refuse"),
        ("go to work", None),
        ("pay Nell", None),
        ("nice work", None),
        ("pay the crier ten shillings", None),
        ("give twenty shillings to the miller", None),
    ],
)
def test_three_options(line, picked):
    assert pick_option(line, TERMS) == picked


def test_a_bare_yes_is_left_for_whoever_asked_since():
    assert pick_option("yes", TERMS, takes_yes_or_no=False) is None
