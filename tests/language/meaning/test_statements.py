import pytest

from textworld.language.intent import Argument, Identity
from textworld.world.refs import Fact, who


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("Hugo torched the barn", Fact("arson", "hugo")),
        ("the barn was not burned down by Hugo", Fact("arson", "hugo", holds=False)),
        ("I don't think Hugo is a spy", Fact("spy", "hugo", holds=False)),
        ("you forged the will", Fact("forged", "marta")),
        ("I never forged the will", Fact("forged", "player", holds=False)),
        ("Edith is sleeping with Hugo", Fact("affair", "edith", "hugo")),
        ("Hugo is illiterate", Fact("unlettered", "hugo")),
        ("Hugo can read", Fact("unlettered", "hugo", holds=False)),
        ("there is a ghost in the mill", Fact("haunted")),
        ("Hugo pinched the lantern", Fact("theft", "hugo", what="lantern")),
        ("Hugo was at the bridge at 8 am", Fact("was_at", "hugo", where="bridge", when=480)),
        ("did Hugo burn the barn?", None),
        ("if Hugo burned the barn he should hang", None),
        ("I don't know whether Hugo is a spy", None),
    ],
)
def test_the_fact_that_a_line_asserts(mean, line, fact):
    assert mean(line).fact == fact


def test_a_source_and_a_confidence_are_noted(mean):
    move = mean("don't tell anyone, but Piers says Hugo is a spy")
    assert (move.fact, move.source, move.in_confidence) == (Fact("spy", "hugo"), "piers", True)


def test_did_it_is_the_claim_last_spoken_of(mean, village):
    village.world.state.talk.fact = Fact("forged", "hugo")
    assert mean("Edith did it").fact == Fact("forged", "edith")
    assert mean("it wasn't me").fact == Fact("forged", "player", holds=False)


@pytest.mark.parametrize(
    ("line", "text", "holds"),
    [
        ("Edith poisoned her father", "{who} poisoned {who.their} father", True),
        ("Hugo didn't poison the well", "{who} poisoned the well", False),
        ("Hugo doesn't love his mother", "{who} loves {who.their} mother", False),
        ("Hugo stole my horse", "{who} stole {whom}'s horse", True),
        ("I am a murderer", "{who} is a murderer", True),
        ("the bridge has collapsed", "the bridge has collapsed", True),
    ],
)
def test_a_new_statement_becomes_a_rumour_that_anyone_can_retell(mean, line, text, holds):
    move = mean(line)
    assert (move.rumour.text, move.fact.holds) == (text, holds)


def test_a_rumour_counts_against_the_doer_and_not_the_victim(mean):
    rumour = mean("Hugo poisoned his father").rumour
    assert rumour.repute < 0 and rumour.motives["family"] < 0
    assert mean("Hugo was poisoned").rumour.repute == 0


def test_a_rumour_is_found_again_in_other_words(mean, village):
    first = mean("Hugo murdered his father").fact
    village.play("Marta, Hugo murdered his father")
    again = mean("Hugo killed his dad")
    assert (again.fact, again.rumour) == (first, None)
    assert mean("Hugo killed his horse").fact.claim != first.claim


@pytest.mark.parametrize("line", ["I am tired", "Edith is lovely", "the mill is nice", "I'm in your debt"])
def test_an_opinion_or_a_courtesy_is_no_rumour(mean, line):
    assert mean(line).fact is None


@pytest.mark.parametrize(
    ("line", "side", "motive"),
    [
        ("John will send your sons to war", -1, "family"),
        ("John will keep your sons out of the war", 1, "family"),
        ("John will lower the taxes", 1, "money"),
        ("John will raise the taxes", -1, "money"),
        ("Richard doesn't care about the church", 1, "faith"),
        ("you shouldn't support Richard", 1, None),
    ],
)
def test_an_argument_has_a_side_and_a_motive(mean, line, side, motive):
    assert mean(line).argument == Argument("succession", side, motive)


@pytest.mark.parametrize(
    ("line", "act"),
    [("Hugo is an idiot", "insult"), ("don't listen to Hugo", "insult"), ("you should trust Hugo", "praise")],
)
def test_a_remark_on_another_is_aimed_at_them(mean, line, act):
    move = mean(line)
    assert (move.act, move.target) == (act, "hugo")


@pytest.mark.parametrize(
    ("line", "identity"),
    [
        ("I'm Alex Carter, a merchant from the south", Identity("Alex Carter", "merchant")),
        ("I'm not Sam, I'm Alex", Identity("Alex")),
        ("I work for Richard", Identity(allegiance=Argument("succession", -1))),
        ("I'm hungry", None),
    ],
)
def test_who_the_speaker_says_they_are(mean, line, identity):
    assert mean(line).identity == identity


def test_the_opposite_of_a_claims_word_denies_it(game_of):
    game = game_of('[claims.lift]\ntext = "the lift is unsafe"', in_lobby=True)
    fact = game.reader.read(game.world, "Fred, the lift is perfectly safe").intent.main.fact
    assert fact == Fact("lift", holds=False)


def test_my_master_is_whoever_stands_for_the_players_side(mean, village):
    village.world.state.town.allegiance["succession"] = -1
    assert mean("my master will protect your family").argument == Argument("succession", -1, "family")


@pytest.mark.parametrize(
    "line",
    [
        "John will raise your wages",
        "John will bring trade and raise your income",
        "John will keep the peace and your sons will stay home from the war",
    ],
)
def test_a_line_in_someones_favour_is_not_taken_for_a_slander_with_like_words(mean, line):
    move = mean(line)
    assert (move.fact, move.argument.side) == (None, 1)


def test_calling_a_story_a_lie_denies_it_of_its_subject_and_not_of_its_source(mean, village):
    village.world.state.talk.last_heard = {"marta": "I hear from Hugo that Prince John will raise the taxes."}
    village.world.mention(who("hugo"), who("john"))
    assert mean("the talk about him raising taxes is a lie").fact == Fact("taxes", "john", holds=False)


def test_a_claim_that_is_only_guessed_at_is_doubtful(mean, village):
    if not village.reader.uses_encoder:
        pytest.skip("Only the encoder guesses.")
    guess, plain = mean("Hugo spends every sermon snoring"), mean("Hugo sleeps in church")
    assert (guess.fact.claim, guess.doubtful) == ("snores", True)
    assert (plain.fact.claim, plain.doubtful) == ("snores", False)


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("did the old mill flood?", "the old mill flooded"),
        ("has Hugo ever been arrested?", "{who} has been arrested"),
    ],
)
def test_a_question_of_no_known_claim_is_worded_as_a_statement_and_asserts_nothing(mean, line, text):
    move = mean(line)
    assert (move.rumour.text, move.question.kind, move.fact) == (text, "whether", None)
