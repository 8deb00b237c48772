import pytest


@pytest.mark.parametrize(
    ("classic", "free"),
    [
        ("ask fred about lisa", "fred, tell me about lisa"),
        ("aks fred abuot lisa", "fred, tell me about lisa"),
        ("ask fred where lisa is", "fred, where is lisa"),
        ("ask fred where he lives", "fred, where do you live"),
        ("ask fred what he thinks of lisa", "fred, what do you think of lisa"),
        ("ask fred what he saw", "fred, what did you see"),
        ("ask lisa if she knows fred", "lisa, do you know fred"),
        ("ask the guard his name", "guard, what is your name"),
        ("ask fred for the brass key", "fred, give me the brass key"),
        ("tell fred to go north", "fred, go north"),
        ("tell fred that lisa stole the necklace", "fred, lisa stole the necklace"),
        ("tell fred omar says he is late", "fred, omar says he is late"),
        ("tell lisa she is beautiful", "lisa, you are beautiful"),
        ("tell fred i love him", "fred, i love you"),
        ("talk to fred", "hello fred"),
        ('say "good morning" to agnes', "good morning agnes"),
        ("say to agnes good morning", "good morning agnes"),
        ("thank fred", "thank you fred"),
        ("nod at fred", "yes fred"),
        ("shake my head", "no"),
    ],
)
def test_a_classic_form_is_the_same_as_free_speech(hear, classic, free):
    one, other = hear(classic), hear(free)
    assert (one.moves, one.address.fits) == (other.moves, other.address.fits)


@pytest.mark.parametrize(
    ("line", "volume", "people"),
    [
        ("whisper to fred Lisa stole the necklace", "whisper", ["fred"]),
        ('whisper "lisa stole the necklace" to fred', "whisper", ["fred"]),
        ("whisper lisa stole the necklace", "whisper", []),
        ("shout lisa stole the necklace", "shout", []),
        ("say lisa stole the necklace", "say", []),
    ],
)
def test_a_verb_of_speaking_sets_the_volume(hear, line, volume, people):
    speech = hear(line)
    assert (speech.volume, list(speech.address.fits), speech.main.text) == (
        volume,
        people,
        "lisa stole the necklace",
    )


def test_calling_someone_in_another_room_is_a_shout(hear):
    assert [hear(f"call {name}").volume for name in ("omar", "fred")] == ["shout", "say"]


@pytest.mark.parametrize(
    "line", ["announce that lisa is a thief", "make a speech for john", "tell the crowd that it is over"]
)
def test_orations(hear, line):
    assert hear(line).oration


@pytest.mark.parametrize(
    "line", ["say that again", "call me sam", "promise me you will come", "tell me the time"]
)
def test_a_line_that_only_begins_like_a_classic_form_is_said_as_it_stands(hear, line):
    assert hear(line).main.text == line


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("ask omar about lisa", "Omar isn't here"),
        ("talk to the cook", "any cook here"),
        ("talk to the waiter", "any waiter here"),
        ("talk to the fourth guard", "any fourth guard here"),
        ("tell bob that it is late", "anyone or anything called"),
        ("talk to the box", "no answer from the box"),
        ("ask the clock about lisa", "no answer from the clock"),
        ("talk to myself", "yourself"),
    ],
)
def test_naming_a_hearer_who_is_not_here_says_so_and_takes_no_time(lobby, line, told):
    response = lobby.play(line)
    assert told in response.text.replace("’", "'")
    assert (response.turn, response.speeches) == (0, ())


def test_oops_mends_a_hearer(lobby):
    lobby.play("ask bob about lisa")
    assert [speech.speaker for speech in lobby.play("oops fred").speeches] == ["fred"]


@pytest.mark.parametrize(("line", "person"), [("talk to a stranger", "tom"), ("talk to a woman", "agnes")])
def test_where_anyone_will_do_it_is_the_nearest(lobby, line, person):
    assert lobby.read(line).respondents == (person,)
