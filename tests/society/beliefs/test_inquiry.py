import re

import pytest

from benchmarks import station
from textworld import Game
from textworld.session.stories import load_story
from textworld.session.turn import begin
from textworld.society.beliefs.belief import believes
from textworld.society.beliefs.mystery import alibi_of
from textworld.world.refs import Fact


@pytest.fixture(scope="module")
def story():
    return load_story("station")


def _with(story, suspect, seed=1):
    game = Game(story, seed)
    game.play(f"go to {suspect}")
    return game


def test_every_suspect_is_sometimes_guilty_and_nobody_blames_their_own_companion(story):
    culprits = set()
    for seed in range(40):
        world = begin(story, seed)[0]
        culprit, suspects = world.state.vars["killer"], story.mystery.suspects
        rooms = {each.who: each.where for each in world.state.society.night if each.holds}
        liars = [each for each in suspects if alibi_of(world, each)]
        blames = [
            (a, b) for a in suspects for b in suspects if a != b and believes(world, a, Fact("killed", b))
        ]
        assert culprit in liars and len(liars) == 2
        assert len(blames) == 3
        assert all(rooms[a] != rooms[b] and b != culprit for a, b in blames)
        culprits.add(culprit)
    assert culprits == set(story.mystery.suspects)


@pytest.mark.parametrize(("player", "ending"), [("witnesses", "confession"), ("hearsay", "case_holds")])
@pytest.mark.parametrize("seed", range(3))
def test_a_solver_that_only_reads_the_text_wins(story, player, ending, seed):
    assert station.play(story, player, seed)[:2] == (True, ending)


def test_the_right_name_without_evidence_loses(story):
    game = Game(story, 1)
    game.play(f"arrest {game.world.state.vars['killer']}")
    assert game.play("yes").ending == "not_proven"


def test_calling_everyone_a_murderer_closes_the_case(story):
    assert station.play(story, "accusing-everyone", 0)[1] == "complaints"


@pytest.mark.parametrize(
    "line",
    [
        "who were you with?",
        "can anyone vouch for you?",
        "anyone see you there?",
        "with who?",
        "were you on your own?",
    ],
)
def test_asking_for_company_names_the_companion(story, line):
    assert "Quill" in _with(story, "Mungo").play(line).text


@pytest.mark.parametrize(
    "line", ["I accuse Pip", "Pip is under arrest", "It was Pip", "I think Pip killed him"]
)
def test_a_name_given_to_the_judge_offers_the_warrant(story, line):
    assert "warrant for Pip Nakamura?" in Game(story, 1).play(line).text


def test_a_name_given_to_a_suspect_is_only_gossip(story):
    assert "warrant" not in _with(story, "Mungo").play("Pip killed him").text


def test_he_is_the_victim_even_when_another_man_was_just_spoken_of(story):
    game = _with(story, "Kowal")
    game.play("tell me about Mungo")
    assert "Cheap" in game.play("what did you think of him?").text


def test_the_victim_cannot_be_charged(story):
    assert "Sign your" not in Game(story, 1).play("I accuse the Director").text


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("I'll need your whereabouts for last night", "Saturn and I|complaining of the hum|toast|thinking"),
        ("what about an hour earlier", "ten o'clock"),
        ("Pip tells a different story", "not a reputable authority"),
        ("where's the Director's black book?", "desk|office"),
    ],
)
def test_a_question_is_taken_in_other_words(story, line, said):
    assert re.search(said, _with(story, "dunmore").play(line).text)


def test_no_two_people_share_an_answer(story):
    for id, reply in story.replies.items():
        assert not isinstance(reply.says, str), id
        answers = [each.text for each in reply.says]
        assert len(set(answers)) == len(answers) >= len(story.mystery.suspects), id


def test_a_witness_who_bears_someone_out_is_no_challenge(story):
    assert "That's right" in _with(story, "kowal").play("Pip says she saw you").text
    assert "Pip's wrong" in _with(story, "kowal").play("Pip says she never saw you").text
