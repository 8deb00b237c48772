import pytest


def said(game, *lines):
    return " ".join(speech.text for speech in [game.play(line) for line in lines][-1].speeches)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Fred, where's the cook?", "kitchen"),
        ("Fred, how do I get to the kitchen?", "east"),
        ("Fred, who is the tall guard?", "Thomas Quillfeather"),
        ("Fred, what do you do for a living?", "bellhop"),
        ("Fred, what time is it?", "nine"),
        ("Fred, who is here?", "Agnes"),
    ],
)
def test_questions_are_answered_from_the_world(lobby, line, expected):
    assert expected.lower() in said(lobby, line).lower()


def test_someone_who_does_not_know_suggests_who_might(lobby):
    answer = said(lobby, "Lisa, where is Omar?")
    assert "Fred" in answer and "kitchen" not in answer


def test_someone_seen_leaving_is_said_to_have_left(lobby):
    assert "kitchen" in said(lobby, "wait 15", "Agnes, where is Fred?")


def test_the_point_of_a_line_is_answered(lobby):
    lobby.play("Fred, what time is it?")
    answer = said(lobby, "Thanks, Fred. Where's the cook?")
    assert "kitchen" in answer and answer.count(".") == 1


def test_why_gets_the_reason_for_the_last_answer(lobby):
    answer = said(lobby, "Fred, where's the cook?", "how do you know?")
    assert "same every day" in answer or "most days" in answer


def test_asking_twice_is_noticed_and_still_answered(lobby):
    answer = said(lobby, "Fred, where's the cook?", "where is Omar?")
    assert "kitchen" in answer and any(
        phrase in answer for phrase in ("asked me", "told you", "hasn't changed")
    )


def test_i_meant_sends_the_line_to_someone_else(lobby):
    lobby.play("Fred, you are an idiot")
    assert lobby.play("I meant Lisa").speeches[0].speaker == "lisa"
    assert lobby.world.regard("lisa", "player") < lobby.world.regard("fred", "player")


def test_just_kidding_mends_part_of_an_insult(lobby):
    lobby.play("Fred, you are an idiot")
    hurt = lobby.world.regard("fred", "player")
    lobby.play("just kidding")
    assert hurt < lobby.world.regard("fred", "player") < 0.5


def test_flattery_wears_out(lobby):
    regards = []
    for _ in range(6):
        lobby.play("Agnes, you are very kind")
        regards.append(lobby.world.regard("agnes", "player"))
    assert regards[0] > 0.5 and regards[-1] < regards[2]


def test_a_miss_costs_no_time_and_a_second_offers_things_to_try(lobby):
    first, second = lobby.play("xqzzy flurb"), lobby.play("grmph wibblet")
    assert (first.turn, second.turn) == (0, 0)
    assert "You could try" not in first.text and "You could try" in second.text


EXCHANGE = """
    [topics.war]
    name = "the war"
    [lore]
    war = "It drags on."
    [people.lisa.lore]
    war = "I was in it."
    [people.agnes.replies.offer]
    about = "war"
    says = "Shall I tell you what I think?"
    resume = "Well, shall I?"
    [people.agnes.replies.yes]
    after = "offer"
    act = "agree"
    says = "It is wicked."
    [people.agnes.replies.key]
    shown = "brass_key"
    says = "That opens nothing."
    [people.fred.replies.any]
    act = "thank"
    says = "Any thanks will do."
    [people.fred.replies.early]
    act = "thank"
    when = "time < 09:05"
    says = "Early thanks are best."
"""


def test_lore_is_shared_with_personal_overrides(game_of):
    game = game_of(EXCHANGE, in_lobby=True)
    assert "It drags on." in said(game, "Fred, tell me about the war")
    assert "I was in it." in said(game, "Lisa, tell me about the war")


def test_an_exchange_is_interrupted_and_resumed(game_of):
    game = game_of(EXCHANGE, in_lobby=True)
    assert said(game, "Agnes, tell me about the war") == "Shall I tell you what I think?"
    assert said(game, "what time is it?").endswith("Well, shall I?")
    assert said(game, "yes") == "It is wicked."
    assert said(game, "yes") != "It is wicked."


def test_the_most_specific_reply_wins(game_of):
    game = game_of(EXCHANGE, in_lobby=True)
    assert said(game, "Thank you, Fred") == "Early thanks are best."
    assert said(game, "wait 5", "Thank you, Fred") == "Any thanks will do."


def test_a_reply_answers_a_thing_shown(game_of):
    game = game_of(EXCHANGE, in_lobby=True)
    assert said(game, "take brass key", "show it to Agnes") == "That opens nothing."


@pytest.mark.parametrize(
    "line", ["Agnes, here's your key", "I brought you the brass key, Agnes", "Agnes, this is for you"]
)
def test_words_hand_a_thing_over(lobby, line):
    said(lobby, "take brass key", line)
    assert lobby.world.carrying("agnes") == ("brass_key",)


@pytest.mark.parametrize(
    "line", ["Agnes, have a look at this key", "Agnes, look what I found!", "Agnes, do you recognise this?"]
)
def test_words_show_a_thing(game_of, line):
    game = game_of(EXCHANGE, in_lobby=True)
    assert said(game, "take brass key", line) == "That opens nothing."
    assert game.world.carrying("player") == ("brass_key",)


def test_a_promise_hands_nothing_over(lobby):
    said(lobby, "take brass key", "Agnes, I will give you the brass key tomorrow")
    assert lobby.world.carrying("player") == ("brass_key",)


def test_a_written_line_beats_a_shrug(game_of):
    game = game_of(
        '[people.agnes.lines]\n"self.past" = "I kept a lighthouse for thirty years."', in_lobby=True
    )
    assert "thirty years" in said(game, "Agnes, was it lonely in the lighthouse?")


def test_this_holds_a_thing_out_to_a_partner(game_of):
    game = game_of(EXCHANGE, in_lobby=True)
    assert said(game, "take brass key", "Agnes, hello", "have a look at this key") == "That opens nothing."


def test_an_insult_while_the_hearer_is_in_doubt_is_checked_first(lobby):
    answer = said(lobby, "face lisa", "hey Omar", "you are an idiot")
    assert answer.endswith("?") and lobby.world.regard("lisa", "player") == 0.5
