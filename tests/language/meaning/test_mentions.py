import pytest

from textworld.world.refs import what, who


@pytest.mark.parametrize(
    ("line", "about"),
    [
        ("tell me about the mill", ["mill"]),
        ("tell me about the merchant", ["hugo"]),
        ("tell me about Mr Lamb", ["hugo"]),
        ("tell me about the thin man", ["hugo"]),
        ("tell me about the Baron's wife", ["edith"]),
        ("tell me about Edith's husband", ["baron"]),
        ("tell me about your son", ["piers"]),
        ("tell me about the lamp", ["lantern"]),
        ("tell me about the weavers", ["guild"]),
        ("how are the crops doing", ["harvest"]),
        ("I am a merchant", []),
        ("I ate a lamb", []),
    ],
)
def test_what_a_line_is_about(mean, line, about):
    assert [ref.id for ref in mean(line).about] == about


def test_pronouns_are_the_last_to_fit(mean, village):
    village.world.mention(who("edith"), what("lantern"), who("hugo"))
    assert [mean(f"where is {word}?").question.subject.id for word in ("he", "she", "it")] == [
        "hugo",
        "edith",
        "lantern",
    ]


def test_of_two_things_with_one_name_the_one_at_hand_is_meant_until_the_other_is_spoken_of(mean, village):
    assert mean("whose is the key?").question.subject == what("cellar_key")
    village.world.mention(what("gate_key"))
    assert mean("whose is the key?").question.subject == what("gate_key")


def test_what_the_story_lacks_is_kept_as_words(mean):
    question = mean("have you seen the blacksmith?").question
    assert (question.kind, question.subject, question.unknown) == ("where", None, "the blacksmith")


def test_an_authors_examples_are_heard_in_like_words_only(mean):
    assert "replies.password" in mean("the owl flies at midnight, they say").sayings
    assert not mean("the baker sleeps at noon").sayings


def test_a_name_that_looks_like_slang_does_not_claim_the_word_it_stands_for(game_of):
    game = game_of('[people.wat]\nname = "Wat Cobb"\nknown = true', in_lobby=True)
    assert game.read("Fred, what is in the hat box?").about == ("box",)


def test_someones_belongings_are_not_they(mean):
    question = mean("where is Hugo's horse?").question
    assert (question.subject, question.unknown) == (None, "hugo's horse")


def test_a_verb_is_not_the_place_of_that_name(game_of):
    game = game_of('[rooms.tower]\nname = "Tower"\nwords = ["keep"]', in_lobby=True)
    assert game.read("Fred, Lisa will keep you safe").about == ("lisa",)
    assert game.read("Fred, where is the keep?").about == ("tower",)
