"""The Kingmaker's offers, choices and turns of plot, in a player's own words."""

import pytest

from textworld import Game
from textworld.session.stories import load_story
from textworld.world.script import apply


@pytest.fixture(scope="module")
def begin():
    story = load_story("kingmaker")
    reader = Game(story).reader

    def game_at(room, *effects, lines=()):
        game = Game(story, 11)
        game.reader, game.raises = reader, True
        game.play("John")
        apply(game.world, (f"place(player, {room})", *effects), {})
        for line in lines:
            game.play(line)
        return game

    return game_at


def spent(game, *lines):
    before = game.world.body("player").money
    for line in lines:
        game.play(line)
    return before - game.world.body("player").money


@pytest.mark.parametrize(
    ("lines", "cost"),
    [
        (["Cry John's praises all over town. Fine, ten shillings, it's a bargain."], 10),
        (["I accept your offer."], 10),
        (["here you go"], 10),
        (["give Barnaby ten shillings", "yes"], 10),
        (["Ten is steep. Would you do it for six?", "you drive a hard bargain, but fine"], 10),
        (["where is the mill?", "ok, deal"], 10),
        (["south", "north", "Barnaby, I'll take you up on that offer"], 10),
        (["No, I mean I'd pay you six shillings to praise John."], 0),
        (["can't afford that, maybe later", "yes"], 0),
        (["okay so where is the inn?"], 0),
        (["ok, but what do I get?"], 0),
        (["do you have nine children?"], 0),
    ],
)
def test_an_offer_is_answered_in_any_words(begin, lines, cost):
    assert spent(begin("market", lines=["Barnaby, what's your fee?"]), *lines) == cost


def test_bidding_the_price_closes_an_offer_that_was_never_made(begin):
    assert spent(begin("market"), "pay Barnaby ten shillings to praise John") == 10


@pytest.mark.parametrize(("line", "cost"), [("fine, be careless", 12), ("don't be careless", 0)])
def test_an_echo_of_the_question_answers_it(begin, line, cost):
    game = begin("inn", lines=["landlord, could you lend me the spare key?"])
    assert spent(game, line) == cost
    assert ("parlour_key" in game.world.carrying("player")) == bool(cost)


def test_a_yes_with_a_but_ends_no_story(begin):
    game = begin("inn", lines=["Crake, make me an offer"])
    assert not game.play("ok, but what about my ring").ending


@pytest.mark.parametrize(
    ("line", "cost"), [("I'll have one, please.", 1), ("go on then", 1), ("I'll have a think", 0)]
)
def test_wares_are_ordered_in_speech(begin, line, cost):
    assert spent(begin("gate", lines=["ma'am, how much are your pies?"]), line) == cost


@pytest.mark.parametrize(
    ("event", "line", "option"),
    [
        ("printer_calls", "tell her i'll pay the twenty", "pay"),
        ("printer_calls", "let her know I'll come and help", "work"),
        ("printer_calls", "I'll go and see the printer", None),
        ("printer_calls", "give Nell twenty shillings", None),
        ("castle_falls", "i'll give up the ring to get perkin back", "ransom"),
        ("castle_falls", "the people must eat, buy the bread", "bread"),
        ("castle_falls", "I can't spare the money, Nell", "neither"),
        ("castle_falls", "don't worry Nell, your son will be fine", None),
        ("castle_falls", "I'm sorry about your son", None),
        ("castle_falls", "I'll talk to Nell first", None),
        ("castle_falls", "I'd like a haircut, Nell", None),
    ],
)
def test_a_choice_is_answered_by_a_resolve_and_not_by_a_mention(begin, event, line, option):
    game = begin("salon", f"trigger({event})")
    if not game.reader.uses_encoder:
        pytest.skip("needs the sentence encoder")
    game.play(line)
    chosen = game.world.state.plot.chosen
    assert (chosen.get("press") or chosen.get("mercy")) == option


LETTER = ("grant(letter, player)", "learn(player, seize_bridge, richard)")


@pytest.mark.parametrize(
    ("room", "effects", "line", "reply"),
    [
        ("garden", LETTER, "Let me read you this letter from Richard.", "He may keep the pigeons"),
        ("garden", LETTER, "you should see what Richard writes", "He may keep the pigeons"),
        ("garden", (), "John is cold, but he listens when he's told he's wrong.", "the one thing that I ask"),
        ("garden", (), "Will you tell the Baron to choose John?", "believe it first"),
        (
            "garden",
            (*LETTER, "place(chancellor, garden)"),
            "Chancellor, here it is. Is this his hand?",
            "That is Richard's hand",
        ),
        ("counting_house", ("grant(weight, player)",), "Hob has been cheating you", "Eleven years"),
        ("counting_house", (), "the miller is using a light stone", "Bring me the weight"),
        ("counting_house", ("trigger(crake_promises)",), "he can't even pay crake's wages", "rules a line"),
        (
            "counting_house",
            LETTER,
            "Crake says it's forged. Can you compare the handwriting?",
            "pen snaps|Chancellor Pell",
        ),
        ("inn", (), "Crake, the only one who matters is the Marshal", "How very careless"),
        ("inn", (), "Crake, I'm spending all day working on the bishop", "counted the chairs"),
        ("salon", (), "if i get perkin sent home, will you back john?", "till I drop"),
    ],
)
def test_the_plot_turns_on_the_right_idea(begin, room, effects, line, reply):
    text = begin(room, *effects).play(line).text
    assert any(each in text for each in reply.split("|")), text


def test_a_promise_of_silence_is_not_of_the_players_own_news(begin):
    game = begin("garden", lines=["Richard poisoned the old king", "Your secret is safe with me."])
    assert not game.world.state.dealings.pledges
