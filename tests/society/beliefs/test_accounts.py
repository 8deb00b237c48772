"""Checking one story against another. In seed 22 Mungo and Ferrar were in the galley, Dunmore and Pip in the cupola,
and Kowal and Okoro in the engine room. Quill is guilty, and he and Kowal each claim the galley."""

import pytest

from textworld import Game
from textworld.session.stories import load_story
from textworld.society.beliefs.accounts import vouches
from textworld.society.beliefs.charges import alibi_broken, confessed

WITNESSES = ("go to Mungo", "who was with you?", "go to Okoro", "who was with you?")


@pytest.fixture(scope="module")
def after():
    story = load_story("station")

    def play(*lines):
        game = Game(story, 22)
        game.raises = True
        return game, [game.play(line).text for line in lines][-1]

    return play


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("hi doc, mungo says you two were hanging out in the galley at 11, that right?", "correct diagnosis"),
        ("Mungo tells me he spent the evening with you.", "correct diagnosis"),
        ("According to the cook, you and he were in the kitchen together. Correct?", "correct diagnosis"),
        ("The cook informs me that you kept him company.", "correct diagnosis"),
        ("Mungo gives you an alibi.", "correct diagnosis"),
        ("But you just said Mungo was with you.", "I did"),
        ("Was it just you and the cook?", "Yes"),
        ("can you confirm mungo was with u", "Yes"),
        ("Did you see Quill or Dunmore in the galley?", "No"),
        ("did quill come into the galley at any point", "No"),
        ("Did Quill stop by?", "No"),
        ("Quill claims he was alone in the galley. One of you is lying.", "Quill is confused"),
        ("Kowal claims to have been in the galley alone.", "Kowal is confused"),
        ("Mungo says he never saw you.", "eyes looked at"),
        ("Someone saw you in the hub around 11pm.", "misdiagnosis"),
        ("Didn't you say you were in the cupola?", "misheard|not what I said"),
    ],
)
def test_a_witness_holds_a_version_against_their_own(after, line, verdict):
    game, text = after("go to Ferrar", line)
    assert any(each in text for each in verdict.split("|")) and "a case of Mungo" in text
    assert not game.world.state.rumours and "What you have said" not in game.play("journal").text


@pytest.mark.parametrize(
    "line",
    ["Have you seen Quill?", "Were you angry with Quill?", "Did you see Quill argue with the Director?"],
)
def test_other_talk_of_people_is_no_version_of_the_night(after, line):
    assert "a case of" not in after("go to Ferrar", line)[1]


def test_nobody_speaks_for_a_room_that_they_were_not_in(after):
    assert "didn't attend" in after("go to Ferrar", "Pip says she was with Dunmore in the cupola.")[1]


@pytest.mark.parametrize(
    "line",
    [
        "hang on, the galley? thats a lie, okoro says you were right here with her",
        "Funny, Okoro puts you in the engine room.",
        "That's odd, because Mungo was in the galley and he didn't see you.",
        "If you were in the galley, why didn't Mungo see you?",
        "Okoro told me something different.",
        "Okoro says you were together.",
        "I have a witness who places you here.",
        "You weren't in the galley. Admit it.",
    ],
)
def test_a_lie_breaks_only_with_a_witness_against_it(after, line):
    game, _ = after(*WITNESSES, "go to Kowal", "where were you?", line)
    assert alibi_broken(game.world, "kowal") and not game.world.state.vars["complaints"]
    game, _ = after("go to Kowal", "where were you?", line)
    assert not alibi_broken(game.world, "kowal")


def test_a_liar_answers_a_mere_question_from_the_lie(after):
    game, text = after(
        *WITNESSES, "go to Kowal", "where were you?", "was okoro down here with you last night"
    )
    assert "No" in text and not alibi_broken(game.world, "kowal")


@pytest.mark.parametrize(
    ("line", "confesses"),
    [
        ("come on, admit it, you spaced him", True),
        ("I think you shoved him in the airlock and pulled the lever", True),
        ("He found out about the pensions so you got rid of him.", True),
        ("You have no alibi, and you had a motive. Confess.", True),
        ("why'd you do it quill", True),
        ("murderer!", True),
        ("I don't think you killed him.", False),
        ("So nobody can vouch for you.", False),
    ],
)
def test_a_charge_counts_in_any_words(after, line, confesses):
    game, _ = after(*WITNESSES, "go to Quill", "where were you?", "you're lying", line)
    assert confessed(game.world) == confesses


@pytest.mark.parametrize(
    "line",
    [
        "hey okoro, quick q, what were you up to at 11 and who with",
        "Don't be nervous. Just tell me where you were at eleven and who with.",
        "Where were you last night and can anybody confirm it?",
    ],
)
def test_both_halves_of_a_question_are_answered_once(after, line):
    text = after("go to Okoro", line)[1]
    assert text.count("engine room") == 1 and "Kowal" in text


@pytest.mark.parametrize("taking", ["take cloth", "wait"])
def test_evidence_counts_in_words(after, taking):
    lines = (
        "go to airlock",
        "x lever",
        taking,
        "go to Quill",
        "found a bit of grey cloth in the airlock. yours?",
    )
    assert "on-brand" in after(*lines)[1]


def test_a_companion_is_vouched_for(after):
    game, text = after("go to Pip", "did dunmore do it")
    assert "together" in text or "I was with her" in text
    assert vouches(game.world, "okoro", "kowal") and not vouches(game.world, "kowal", "okoro")


def test_the_journal_marks_solitude_hearsay_and_a_clash_between_liars(after):
    asked = (
        "go to Kowal",
        "who was with you?",
        "go to Quill",
        "who was with you?",
        "go to Pip",
        "where was Quill?",
    )
    entry = next(
        line for line in after(*asked, "journal")[1].splitlines() if "Quill was in the galley" in line
    )
    assert "alone, by his own account" in entry and "only heard it" in entry and "disputed" in entry


def test_the_ending_explains_the_innocent_liar(after):
    assert "Kowal lied too" in after("I accuse Quill", "yes")[1]


@pytest.mark.parametrize(
    "line", ["whoa says who", "Huh! Where'd you hear that?", "From whom did you hear that?"]
)
def test_a_rumour_is_traced_in_any_words(after, line):
    assert "Kowal" in after("go to Okoro", "ok who do u think", line)[1]


def test_a_wrong_guess_breaks_nobody(after):
    game, _ = after(*WITNESSES, "go to Kowal", "where were you?", "Someone told me you were in the airlock.")
    assert not alibi_broken(game.world, "kowal") and not game.world.state.vars["complaints"]


def test_the_journal_strikes_out_a_broken_alibi(after):
    journal = after(*WITNESSES, "go to Kowal", "who was with you?", "liar", "journal")[1]
    assert "taken back" in journal and "disputed" not in journal


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("where u at 11", "galley"),
        ("w who", "Mungo"),
        ("see quill?", "No"),
        ("kowal says galley", "confused"),
    ],
)
def test_a_terse_detective_is_understood(after, line, said):
    assert said in after("go to Ferrar", line)[1]


@pytest.mark.parametrize(
    "line",
    [
        "Mungo tells me the two of you shared a pot of tea last night.",
        "You're Mungo's alibi, apparently.",
        "How many people were in the galley?",
        "If Quill had been there, you'd have seen him?",
    ],
)
def test_talk_of_the_night_in_no_known_shape_gets_their_account_and_no_verdict(after, line):
    game, text = after("go to Ferrar", line)
    assert "a case of Mungo" in text and "diagnosis" not in text and not game.world.state.rumours


def test_the_culprit_explains_after_confessing(after):
    assert "whole fund" in after(*WITNESSES, "go to Quill", "alibi?", "liar", "you did it", "why?")[1]


def test_repeating_gossip_to_its_subject_brings_no_complaint(after):
    assert not after("go to Pip", "people are saying that you did it")[0].world.state.vars["complaints"]
