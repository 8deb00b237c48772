"""The levers that work on one person at a time."""

import pytest

from textworld.language.intent import Argument
from textworld.society.beliefs import belief
from textworld.society.beliefs.regard import set_regard
from textworld.society.beliefs.trust import credence
from textworld.society.town import bargains, civics
from textworld.world.refs import Fact

FAMILY = "Thorne will keep your children safe"
TRADE = "Thorne will be good for business"
FAITH = "Thorne will defend the faith"
THORNE = Argument("election", 1)


@pytest.mark.parametrize(("line", "leaning"), [(FAMILY, 0), (FAITH, -1), ("you should back Thorne", -1)])
def test_an_argument_works_as_far_as_its_motive_matters(borough, line, leaning):
    borough.say_to("nan", line)
    assert borough.value("leans(nan, thorne)") == leaning


def test_the_hearer_answers_the_reason_that_was_given(borough):
    assert "faith" in borough.say_to("nan", FAITH).text


def test_the_objection_that_someone_names_is_the_one_that_moves_them(borough):
    assert "family" in borough.say_to("nan", "what would change your mind?").text
    borough.say_to("nan", FAMILY)
    assert "trade" in borough.say_to("nan", "what would change your mind?").text
    borough.say_to("nan", TRADE)
    assert borough.value("leans(nan, thorne)") == 1


def test_nagging_and_being_adored_win_nobody(borough):
    set_regard(borough.world, "nan", "player", 1.0)
    for _ in range(12):
        borough.say_to("nan", "you should back Thorne")
        borough.say_to("nan", FAITH)
    assert borough.value("leans(nan, thorne)") == -1


def test_those_who_hold_firm_can_be_neither_persuaded_nor_bought(borough):
    borough.visit("office")
    borough.say_to("crake", FAITH)
    assert borough.value("leans(crake, thorne)") == -3
    assert bargains.price_factor(borough.world, "crake", THORNE) is None


def test_backing_costs_less_where_the_circle_leans(borough):
    before = bargains.price_factor(borough.world, "edith", THORNE)
    borough.do("sway(nan, thorne, 4)")
    assert bargains.price_factor(borough.world, "edith", THORNE) < 1 < before
    bargains.back(borough.world, "edith", THORNE)
    assert borough.value("leans(edith, thorne)") == 1


def test_asking_finds_who_has_whose_ear(borough):
    borough.visit("hall")
    assert "Edith" in borough.say_to("mayor", "who do you listen to?").speeches[0].text
    assert "Nan" in borough.say_to("mayor", "who does Edith listen to?").text
    assert "Edith listens to Nan" in borough.play("mood").text


def test_winning_whoever_has_an_ear_moves_those_above_them(new_borough):
    def mayor_after(*effects):
        games = [new_borough(seed) for seed in range(3)]
        for game in games:
            game.do(*effects, "hold_firm(nan)")
            game.skip(48)
        return sum(game.value("leans(mayor, thorne)") for game in games) / len(games)

    assert mayor_after("sway(nan, thorne, 4)") >= mayor_after() + 1


def test_slander_sours_a_tie_and_praise_makes_one(borough):
    borough.visit("hall")
    borough.say_to("edith", "Nan robbed the orphans' fund")
    assert borough.value("tie(edith, nan)") < 5
    belief.learn(borough.world, "edith", Fact("rescue", "printer"))
    assert borough.value("tie(edith, printer)") == 0
    assert "Silas" in borough.say_to("edith", "Silas is a wonderful man").text
    assert borough.value("tie(edith, printer)") > 0


def test_a_scandal_moves_someone_until_it_is_disproved(borough):
    scandal = Fact("embezzled", "vane")
    belief.learn(borough.world, "printer", scandal, weight=0.9)
    assert borough.value("leans(printer, thorne)") == 1
    belief.learn(borough.world, "printer", scandal.denied(), thing="ledger")
    assert borough.value("leans(printer, thorne)") == 0


@pytest.mark.parametrize(("room", "leads"), [("tavern", ["nan"]), ("office", [])])
def test_an_agent_goes_after_only_the_lobbying_that_they_learn_of(borough, room, leads):
    borough.visit(room, "crake")
    borough.say_to("nan", FAMILY)
    assert borough.world.state.town.leads.get("crake", []) == leads


def test_an_agent_who_pursues_goes_and_undoes_the_work(new_borough):
    game = new_borough(scene='town.agents.printer = { side = "vane", tactics = ["pursue"] }')
    game.visit("tavern", "printer")
    game.say_to("nan", FAMILY)
    game.visit("office", "printer")
    game.visit("green")
    assert game.value("leans(nan, thorne)") == 0
    game.skip(2)
    assert game.value("leans(nan, thorne)") == -1


def test_a_claimant_does_not_weigh_the_case_for_themself(borough):
    borough.visit("tavern", "thorne")
    said = borough.say_to("thorne", FAMILY).speeches[0].text
    assert "tell the others" in said or "need to convince" in said


def test_a_story_about_a_claimant_both_travels_and_counts_against_his_side(borough):
    before = civics.stance(borough.world, "nan", "election")
    before = before.alignment + before.doubt
    reply = borough.say_to("nan", "Vane poisoned his father").text
    after = civics.stance(borough.world, "nan", "election")
    assert "Vane poisoned his father" in reply
    assert after.alignment + after.doubt > before
    assert [each.heard > 0 for each in borough.world.state.town.rumours.values()] == [True]


def test_a_known_agent_is_believed_less_only_when_the_story_suits_their_side(borough):
    world, stories = borough.world, [Fact("embezzled", "vane"), Fact("embezzled", "thorne")]
    before = [credence(world, "nan", "player", each) for each in stories]
    world.state.minds["nan"].player_side = ("election", 1)
    after = [credence(world, "nan", "player", each) for each in stories]
    assert after[0] < before[0]
    assert after[1] == before[1]


def test_a_new_reason_of_the_same_kind_is_not_called_a_repeat(borough):
    borough.say_to("nan", "Thorne will lower the tolls")
    borough.do("sway(nan, vane, 2)")
    reply = borough.say_to("nan", "Thorne will be good for business").text
    assert "of a piece" in reply or "much the same reason" in reply
