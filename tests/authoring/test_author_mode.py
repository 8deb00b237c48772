import pytest

from textworld import Game
from textworld.authoring.author_mode import AuthorMode


@pytest.fixture
def author(write_story):
    folder = write_story("", in_lobby=True)
    return AuthorMode(Game(folder), folder)


def test_an_edit_reaches_the_running_game(author):
    author.play("take the brass key")
    (author.folder / "scenes" / "extra.toml").write_text('[people.fred.lore]\nlisa = "She tips well."')
    response = author.play("Fred, tell me about Lisa")
    assert "She tips well" in response.text and response.carrying == ("brass_key",)


def test_a_faulty_edit_is_named_and_the_game_goes_on(author):
    (author.folder / "scenes" / "extra.toml").write_text('[people.fred]\nvoise = "wry"')
    response = author.play("east")
    assert 'did you mean "voice"' in response.text and response.room == "kitchen"


def test_why_shows_the_reading_the_scores_and_the_choice(author):
    author.play("Excuse me, ma'am, where is Fred?")
    text = author.play("/why").text
    assert "kind=where" in text and "gaze" in text and "glances" in text and "say_where" in text


def test_beliefs_show_their_route(author):
    author.play("whisper to fred Lisa stole the necklace")
    assert "by way of player" in author.play("/beliefs fred").text


def test_regard_has_a_word_beside_its_colour(author):
    author.play("/do offend(lisa, 0.5)")
    (passage,) = author.play("/regard").passages
    assert [span.text.split()[::2] for span in passage.spans if span.style == "bad"] == [
        ["lisa", "unfavourable"]
    ]


def test_jumps_in_place_and_time(author):
    assert author.play("/goto kitchen").room == "kitchen"
    author.play("/time 14:30")
    assert author.play("/test time == 14:30").text == "True"


def test_a_constant_changes_play(author):
    author.play("/set attention.speech_range 0.5")
    assert author.play("Hello, Fred").speeches == ()
    assert "expected a number" in author.play('/set talk.warm "hot"').text


def test_playing_as_someone_else(author):
    author.play("/as lisa")
    author.play("take the brass key")
    author.play("go east")
    world = author.game.world
    assert (world.carrying("lisa"), world.room_of("lisa"), world.here) == (("brass_key",), "kitchen", "lobby")


@pytest.mark.parametrize(
    ("line", "hint"), [("/belifs", '"beliefs"'), ("/goto kitchn", '"kitchen"'), ("/time soon", "14:30")]
)
def test_a_slip_gets_a_hint(author, line, hint):
    assert hint in author.play(line).text
