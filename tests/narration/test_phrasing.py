import pytest

from textworld.narration.phrasing import Phraser
from textworld.world.events import Clock
from textworld.world.refs import Fact, what, who


@pytest.mark.parametrize(
    ("actor", "speaker", "text"),
    [
        ("fred", None, "Fred takes the brass key and shakes his head."),
        ("player", None, "You take the brass key and shake your head."),
        ("fred", "fred", "I take the brass key and shake my head."),
        ("tom", None, "The tall guard takes the brass key and shakes his head."),
    ],
)
def test_one_wording_fits_any_mouth(lobby, actor, speaker, text):
    wording = "{actor} takes {thing} and {actor:shakes} {actor.their} head."
    assert Phraser(lobby.world, speaker).prose(wording, actor=who(actor), thing=what("brass_key")) == text


@pytest.mark.parametrize(
    ("fact", "clause"),
    [
        (Fact("stole", "lisa", holds=False), "Lisa never stole the necklace"),
        (Fact("debt", "player"), "you are deep in debt"),
        (Fact("drinks", "fred", holds=False), "I don't drink too much"),
        (Fact("stole"), "someone stole the necklace"),
    ],
)
def test_facts_are_worded_from_the_speakers_side(lobby, fact, clause):
    assert Phraser(lobby.world, "fred").clause(fact) == clause


@pytest.mark.parametrize(
    ("minutes", "words"), [(540, "nine o'clock"), (718, "noon"), (885, "a quarter to three")]
)
def test_times_are_said_as_people_say_them(lobby, minutes, words):
    assert Phraser(lobby.world).slot(Clock(minutes)) == words


def test_a_slots_text_is_never_a_template(lobby):
    assert Phraser(lobby.world).prose("Hello, {subject} {{x}}.", subject="{fred}") == "Hello, {fred} {x}."


def test_two_strangers_who_look_alike_are_told_apart(inn):
    text = Phraser(inn.world).prose("{hal} nods to {wat}, who ignores {hal}.")
    assert text == "The guard nods to the other guard, who ignores the guard."
