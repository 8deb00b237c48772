"""What players say in the bundled stories: most claims nothing, and the rest must be of the right person."""

import re
import tomllib
from pathlib import Path

import pytest

from textworld import Game
from textworld.world.refs import Fact, who

LINES = tomllib.loads((Path(__file__).parent / "ordinary.toml").read_text("utf-8"))


def started(story):
    game = Game(story, 1)
    if not game.reader.uses_encoder:
        pytest.skip("The encoder is not to be had.")
    if story == "kingmaker":
        game.play("John")
    return game


@pytest.fixture(scope="module")
def town():
    return started("kingmaker")


def moves(game, line):
    return getattr(game.reader.read(game.world, line).intent, "moves", ())


def facts(game, line):
    return [move.fact for move in moves(game, line) if move.fact]


@pytest.mark.parametrize("story", LINES)
def test_ordinary_speech_makes_no_claim_and_no_rumour(story):
    game = started(story)
    lines = re.split(r"\s*[|\n]\s*", LINES[story].strip())
    assert {line: found for line in lines if (found := facts(game, line))} == {}


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("Richard hasn't paid Crake in a year", Fact("unpaid", "rival")),
        ("Richard doesn't even pay Crake's wages", Fact("unpaid", "rival")),
        ("Richard never pays his own agent", Fact("unpaid", "rival")),
        ("the Baron does whatever the Marshal says", Fact("has_ear", "marshal")),
        ("the miller's weight is plugged with cork", Fact("short_weight", "miller")),
        ("John will grant a charter if he's crowned", Fact("charter", "john")),
        ("can you spread it around that Richard will tax flour?", Fact("taxes", "richard")),
        ("that's a lie, Crake is a spy", Fact("spy", "rival")),
        ("I kid you not, Maud wears a wig", Fact("wig", "wife")),
        ("Richard is a coward, not a hero", Fact("coward", "richard")),
        ("Crake says John is mad. It's a lie.", Fact("mad", "john", holds=False)),
        ("Crake says Richard is a coward", Fact("coward", "richard")),
    ],
)
def test_a_claim_has_the_right_subject_and_sense(town, line, fact):
    assert facts(town, line) == [fact]


@pytest.mark.parametrize("line", ["Crake says John is mad", "Crake is telling everyone that John is mad"])
def test_what_the_other_side_puts_about_is_asked_after_and_not_asserted(town, line):
    (move,) = moves(town, line)
    assert (move.fact, move.argument, move.question.fact) == (None, None, Fact("mad", "john"))


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("Oswin is a werewolf", "{who} is a werewolf"),
        ("did you know that Oswin keeps a goat?", "{who} keeps a goat"),
        ("Crake hanged a priest at Orrin", "{who} hanged a priest at Orrin"),
    ],
)
def test_scandal_or_what_is_offered_as_news_becomes_a_rumour(town, line, text):
    assert [move.rumour.text for move in moves(town, line)] == [text]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("So can I count on your support for John?", "side"),
        ("Which prince do you like?", "side"),
        ("What matters most to you in a king?", "about"),
        ("What do you need from me to back John?", "objection"),
        ("What holds you back from supporting John?", "objection"),
        ("what's your fee?", "price"),
        ("has Crake been in here?", "where"),
        ("who's Crake been meeting with?", "other"),
        ("Is this Richard's hand?", "other"),
        ("whoa says who", "source"),
    ],
)
def test_the_kind_of_a_question(town, line, kind):
    assert moves(town, line)[-1].question.kind == kind


def test_a_question_to_the_hearer_is_not_the_same_one_about_the_town(town):
    assert "replies.worries" not in moves(town, "What do you care about?")[0].sayings


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("I'm Tom Ashby, John's agent.", "Tom Ashby"),
        ("I come from Prince John.", None),
        ("I'm here on Prince John's behalf.", None),
        ("I'm campaigning for John", None),
    ],
)
def test_an_introduction_gives_a_side(town, line, name):
    identity = moves(town, line)[0].identity
    assert (identity.name, identity.allegiance.side) == (name, 1)


@pytest.mark.parametrize(
    ("said", "heard", "line", "meant"),
    [
        ("who does the Baron's accounts?", "Mistress Sallow.", "got any dirt on her?", ["steward"]),
        ("where is Crake?", "With the Marshal.", "what does he want?", ["rival"]),
        ("Crake cheats", "What would your prince do?", "he'll open the river to trade", ["john"]),
        ("hello", "Good day.", "This is your pigeon. I found her at the mill.", []),
        ("hello", "Good day.", "Nell says you were rude to her", ["hairdresser"]),
    ],
)
def test_a_pronoun_is_whoever_the_talk_has_made_likeliest(said, heard, line, meant):
    game = started("kingmaker")
    game.world.mention(who("rival"), who("miller"), who("ward"))
    talk = game.world.state.talk
    talk.partner, talk.last_said, talk.last_heard = "piewife", said, {"piewife": heard}
    assert [ref.id for ref in moves(game, line)[-1].about if ref.kind == "person"] == meant
