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
    assert author.play("/test time == 14:30").text == "true"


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


def edit(author, toml):
    (author.folder / "scenes" / "extra.toml").write_text(toml)


def test_replay_applies_an_edit_to_how_things_start(author):
    edit(author, '[things.cup]\nname = "cup"\nroom = "lobby"')
    for line in ("take the brass key", "save mine", "/goto kitchen", "take cup"):
        author.play(line)
    edit(author, '[things.cup]\nname = "cup"\nroom = "kitchen"')
    assert "things.cup.room" in author.play("/show").text
    response = author.play("/replay")
    assert "3 line(s)" in response.text and set(response.carrying) == {"brass_key", "cup"}


def test_replay_takes_an_edit_that_removes_something(author):
    edit(author, '[things.cup]\nname = "cup"\nroom = "lobby"')
    author.play("take cup")
    edit(author, "")
    assert "/replay" in author.play("east").text
    response = author.play("/replay")
    assert (response.room, response.carrying) == ("kitchen", ())


def test_people_and_things_go_by_their_names(author):
    author.play("take the brass key")
    assert "holder=player" in author.play("/show the brass key").text
    assert author.play("/mind Marsh").text.startswith("lisa is in lobby")


def test_replies_say_what_holds_them_back(author):
    edit(author, '[people.fred.replies.late]\nwhen = "time > 12:00"\nact = "greet"\nsays = "Afternoon."')
    assert "people.fred.replies.late: waits for time > 12:00 (act=greet)" in author.play("/replies fred").text
    author.play("/time 13:00")
    assert "people.fred.replies.late: ready" in author.play("/replies fred").text


def test_undo_names_the_authors_command(author):
    author.play("/goto kitchen")
    response = author.play("undo")
    assert "/goto kitchen" in response.text and response.room == "lobby"


def test_an_ending_is_shown_while_playing_as_someone_else(author):
    edit(author, '[endings.gone]\ntitle = "Lisa Has Left"\nwhen = "at(lisa, kitchen)"')
    author.play("/as lisa")
    assert "Lisa Has Left" in author.play("east").text
    assert "over" in author.play("/time 14:00").text
