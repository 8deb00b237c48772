import re

import pytest

import textworld
from textworld.narration.rumours import travels
from textworld.society.beliefs.belief import believes, evidence_for, held, tell
from textworld.society.beliefs.regard import set_regard
from textworld.world.refs import Fact

THEFT = Fact("stole", "lisa")
CONFIDANTE = """
    [people.nora]
    name = "Nora Finch"
    pronouns = "she"
    known = true
    room = "lobby"
    beliefs = [
        { claim = "debt", who = "omar", secret = 0.7 },
        { claim = "drinks", who = "omar", confidence = 0.35, told_by = "agnes" },
    ]
"""


def play(game, *lines):
    return [game.play(line).text for line in lines][-1]


def test_a_secret_waits_for_trust(game_of):
    game = game_of(CONFIDANTE, in_lobby=True)
    assert "debt" not in play(game, "Nora, is Omar in debt?")
    assert game.world.state.talk.reason == "reason.untrusted"
    set_regard(game.world, "nora", "player", 0.75)
    assert "Omar is deep in debt" in play(game, "Nora, is Omar in debt?")


def test_weak_hearsay_is_hedged(game_of):
    game = game_of(CONFIDANTE, in_lobby=True)
    assert re.search("what to make|half do|what that's worth", play(game, "Nora, does Omar drink too much?"))


def test_a_question_is_not_taken_for_a_statement(lobby):
    play(lobby, "Fred, did Lisa steal the necklace?")
    assert held(lobby.world, "fred", THEFT) is None


def test_a_joke_taken_back_at_once_leaves_no_belief(lobby):
    play(lobby, "whisper to fred Lisa stole the necklace", "just kidding")
    assert not believes(lobby.world, "fred", THEFT)


def test_owning_up_later_turns_the_belief_round(lobby):
    play(lobby, "whisper to agnes Lisa stole the necklace", "wait 5 minutes", "Agnes, I lied about Lisa")
    assert believes(lobby.world, "agnes", THEFT.denied())


def test_amends_leave_a_little_owing(lobby):
    play(lobby, "Fred, Lisa stole the necklace")
    hurt = lobby.world.regard("lisa", "player")
    play(lobby, "Lisa, I'm sorry", "Fred, Lisa didn't steal the necklace")
    assert hurt + 0.05 < lobby.world.regard("lisa", "player") < 0.5


def test_a_name_travels_with_the_gossip_and_a_second_one_is_noticed(lobby):
    play(
        lobby, "whisper to fred my name is Sam", "whisper to fred Lisa stole the necklace", "wait 40 minutes"
    )
    assert lobby.world.state.minds["omar"].player_name == "Sam"
    assert "Sam" in play(lobby, "east", "Omar, my name is Alex")


def test_a_theft_is_cried_out_on_only_if_seen(story_named):
    game = textworld.Game(story_named("manor"), 0)
    play(game, "north", "take pen")
    assert held(game.world, "ada", Fact("theft", "player", what="pen")) is None
    game.play("south")
    assert game.play("take watch").speeches[0].speaker == "ada"


def test_the_journal_and_rumours_show_nothing_that_the_player_did_not_learn(lobby):
    tell(lobby.world, "agnes", "omar", Fact("debt", "fred"))
    play(lobby, "whisper to fred Lisa stole the necklace", "wait 40 minutes")
    assert believes(lobby.world, "omar", THEFT)
    assert "Omar" not in play(lobby, "rumours")
    assert not re.search("debt|Quillfeather", play(lobby, "journal"))
    assert "Omar" in "".join(passage.text for passage in travels(lobby.world))


def test_rumours_are_in_words_for_those_who_want_no_drawings(lobby):
    play(lobby, "whisper to fred Lisa stole the necklace")
    lobby.world.plain = True
    assert "You told Fred." in play(lobby, "rumours")


@pytest.mark.parametrize("seed", range(3))
def test_a_whodunit_is_solved_by_asking_who_saw_whom(story_named, seed):
    game = textworld.Game(story_named("manor"), seed)
    names = [suspect.title() for suspect in game.world.story.mystery.suspects]
    vouched = set()
    for name in names:
        said = game.play(f"{name}, who did you see at eleven?").speeches[0].text
        vouched |= {other for other in names if other in said}
    (culprit,) = set(names) - vouched
    assert "I poisoned" not in play(game, f"{culprit}, did you kill the judge?")
    room = re.search(r"in the (\w+)", play(game, f"{culprit}, where were you at eleven?"))[1]
    for name in vouched:
        game.play(f"{name}, was {culprit} in the {room} at eleven?")
    assert f"I wasn't in the {room}" in play(game, f"{culprit}, you are lying")
    assert "I poisoned the judge" in play(game, f"{culprit}, you killed the judge")


def test_naming_a_source_afterwards_is_not_a_new_rumour(lobby):
    play(lobby, "whisper to fred Lisa stole the necklace", "whisper to fred Omar told me")
    assert evidence_for(lobby.world, "fred", THEFT).cited == "omar"
    assert not lobby.world.state.rumours


def test_whom_they_told_is_not_who_told_them(lobby):
    answer = play(lobby, "whisper to Fred Lisa stole the necklace", "Have you told anyone?")
    assert re.search("not told a soul|Nobody's had it from me", answer)
