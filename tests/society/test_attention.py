import pytest


def after(game, *lines):
    return [game.play(line) for line in lines][-1]


def test_an_unlabelled_greeting_falls_between_the_two_ahead(lobby):
    response = lobby.play("Hello, how are you!")
    assert set(response.reading.respondents) == {"fred", "lisa"}
    assert len(response.speeches) == 1 and response.speeches[0].speaker in ("fred", "lisa")
    assert "each other" in response.text or "exchange a look" in response.text


@pytest.mark.parametrize("line", ["Hey Fred!", "excuse me bellhop"])
def test_a_name_or_a_role_picks_one(lobby, line):
    response = lobby.play(line)
    assert response.reading.respondents == ("fred",)
    assert [speech.speaker for speech in response.speeches] == ["fred"]


def test_a_label_that_fits_two_goes_to_the_one_in_view(lobby):
    response = lobby.play("Excuse me, ma'am")
    assert (response.reading.respondents, response.reading.glancing) == (("lisa",), ("agnes",))
    assert "Agnes glances up" in response.text


def test_someone_named_from_behind_is_not_puzzled(lobby):
    reading = lobby.play("Agnes, good morning").reading
    assert (reading.respondents, reading.confused) == (("agnes",), False)


def test_a_mention_is_not_a_label(lobby):
    assert after(lobby, "face lisa", "have you seen Fred?").reading.respondents == ("lisa",)


def test_a_wrong_name_makes_the_one_looked_at_ask(lobby):
    response = after(lobby, "face lisa", "hey Bob")
    assert (response.reading.respondents, response.reading.confused) == (("lisa",), True)
    assert "mean me?" in response.text


def test_speaking_to_the_wall_makes_someone_ask(lobby):
    response = after(lobby, "face west", "hello")
    assert response.reading.confused and response.speeches[0].text.endswith("?")


def test_yes_has_the_puzzled_hearer_answer_the_line_that_waited(lobby):
    lobby.play("face west")
    asker = lobby.play("what time is it?").speeches[0].speaker
    answer = lobby.play("yes").speeches[0]
    assert answer.speaker == asker and "nine" in answer.text.lower()


def test_a_partner_is_kept_until_another_is_named(lobby):
    assert after(lobby, "Agnes, hello", "what time is it?").reading.respondents == ("agnes",)
    assert lobby.play("Fred, what time is it?").reading.respondents == ("fred",)


def test_everyone_addresses_all_in_earshot(lobby):
    assert set(lobby.play("Good morning, everyone").reading.respondents) == {"fred", "lisa", "agnes", "tom"}


def test_the_only_person_in_a_room_is_never_puzzled(lobby):
    reading = after(lobby, "east", "turn around", "hello").reading
    assert (reading.respondents, reading.confused) == (("omar",), False)


def test_a_shout_fetches_someone_named_from_next_door(lobby):
    lobby.play("shout Omar, hello!")
    assert lobby.world.room_of("omar") == "lobby"
