import pytest

SECOND_GUARD = """
    [people.wat]
    name = "Wat Tyler"
    looks = "a stout guard with a red beard"
    pronouns = "he"
    labels = ["guard"]
    room = "lobby"
    at = [3.0, 3.0]
"""


@pytest.mark.parametrize(
    ("line", "people"),
    [
        ("Hey Fred!", ["fred"]),
        ("excuse me bellhop", ["fred"]),
        ("Mr Okafor, a word", ["fred"]),
        ("miss marsh are you well", ["lisa"]),
        ("Excuse me, ma'am", ["agnes", "lisa"]),
        ("young man, where is the kitchen", ["fred"]),
        ("you in the green coat, who are you", ["lisa"]),
        ("good morning agnes", ["agnes"]),
        ("hi frde", ["fred"]),
        ("fred lisa stole the necklace", ["fred"]),
        ("lisa stole the necklace fred", ["fred"]),
        ("have you seen fred, lisa?", ["lisa"]),
        ("fred and lisa, listen to me", ["fred", "lisa"]),
        ("what are you looking for fred", ["fred"]),
        ("i agree fred", ["fred"]),
        ("right sir", ["fred", "omar", "tom"]),
    ],
)
def test_a_form_of_address_fits(hear, line, people):
    assert sorted(hear(line).address.fits) == people


@pytest.mark.parametrize(
    "line",
    [
        "have you seen Fred?",
        "fred is late",
        "fred and lisa are friends",
        "where is the bellhop",
        "i gave fred the key",
        "my friend, Fred, says so",
        "fred's hat is here",
        "and fred?",
        "i don't like fred",
        "lisa blackmailed fred",
        "we should banish fred",
        "long live fred",
        "what have you got against fred",
        "what can you tell me about fred",
        "maybe fred",
        "lisa is fred's aunt",
        "miss marsh is a spy",
        "the thief isn't fred",
        "you're wrong, fred didn't steal it",
        "i don't know omar",
    ],
)
def test_a_mention_is_no_form_of_address(hear, line):
    assert not hear(line).address.fits


@pytest.mark.parametrize(
    "line", ["tell me about the mill", "tell us a story", "ask me anything", "talk to me"]
)
def test_the_speaker_is_never_taken_for_someone_whose_name_begins_alike(hear, game_of, line):
    merchant = '[people.mel]\nname = "Mel Usher"\nlooks = "a merchant"\nknown = true\nroom = "lobby"'
    assert not hear(line, game_of(merchant, in_lobby=True)).address.text


@pytest.mark.parametrize(
    ("line", "count"),
    [("hello everyone", 0), ("hey you two", 2), ("ladies, hello", 0), ("good people of Bath, hear me", 0)],
)
def test_groups(hear, line, count):
    assert hear(line).address.group == count


@pytest.mark.parametrize("line", ["hey Bob", "Zelda, go east", "oswald ladle, sit down", "waiter, a word"])
def test_a_wrong_name_is_a_name_that_fits_nobody(hear, line):
    address = hear(line).address
    assert address.is_name and not address.fits


def test_a_stranger_answers_to_their_true_name_but_nothing_leads_to_it(hear, lobby):
    assert list(hear("hello Thomas").address.fits) == ["tom"]
    assert not hear("hello Quilfeather").address.fits
    lobby.play("east")
    assert not hear("hello Thomas").address.fits


@pytest.mark.parametrize("line", ["So you're Lisa. How much do you earn?", "you must be lisa"])
def test_recognising_someone_turns_to_them(lobby, line):
    lobby.play("hello fred")
    assert lobby.read(line).respondents == ("lisa",)


@pytest.mark.parametrize("line", ["Listen everyone! Omar is lying.", "listen up folks, he is lying"])
def test_calling_for_attention_addresses_the_room(hear, line):
    assert hear(line).address.group == 0


@pytest.mark.parametrize(
    ("line", "text"), [("wat stole the key", "wat stole the key"), ("wat is that", "what is that")]
)
def test_a_name_that_is_also_a_chat_spelling(hear, game_of, line, text):
    assert hear(line, game_of(SECOND_GUARD, in_lobby=True)).main.text == text


@pytest.mark.parametrize("form", ["talk to the {}", "ask the {} about lisa", "hey {}", "{}, who are you?"])
@pytest.mark.parametrize(
    ("label", "person"),
    [
        ("tall guard", "tom"),
        ("stout guard", "wat"),
        ("guard with the red beard", "wat"),
        ("first guard", "tom"),
        ("second guard", "wat"),
        ("guard on the left", "wat"),
        ("guard on the right", "tom"),
        ("nearest guard", "wat"),
    ],
)
def test_either_of_two_guards_can_be_addressed(game_of, form, label, person):
    assert game_of(SECOND_GUARD, in_lobby=True).read(form.format(label)).respondents == (person,)


@pytest.mark.parametrize(("first", "other"), [("tall", "wat"), ("stout", "tom")])
def test_the_other_guard_is_the_one_not_being_talked_to(game_of, first, other):
    game = game_of(SECOND_GUARD, in_lobby=True)
    game.play(f"talk to the {first} guard")
    assert game.read("talk to the other guard").respondents == (other,)


def test_a_bare_name_calls_its_owner_unless_it_answers_a_question(hear, lobby):
    assert list(hear("Lisa").address.fits) == ["lisa"]
    lobby.play("fred, where is she?")
    assert lobby.world.state.talk.expecting
    answer = hear("Lisa")
    assert not answer.address.fits and [ref.id for ref in answer.main.about] == ["lisa"]


@pytest.mark.parametrize(
    ("line", "is_meant"),
    [("hey passer-by, hello", True), ("stop a passer by", True), ("hello miller", False)],
)
def test_labels_of_several_words(hear, game_of, line, is_meant):
    wife = '[people.joan]\nname = "Joan"\nlooks = "a miller\'s wife"\nlabels = ["passer-by"]\nroom = "lobby"'
    assert ("joan" in hear(line, game_of(wife, in_lobby=True)).address.fits) == is_meant


def test_a_label_that_answers_which_do_you_mean_is_not_called_out(game_of):
    game = game_of(SECOND_GUARD, in_lobby=True)
    assert "Which" in game.play("approach guard").text
    assert game.read("stout guard").kind == "command"
