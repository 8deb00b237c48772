import pytest
from pytest import approx

from textworld.society.beliefs.impressions import pass_on_impression
from textworld.society.beliefs.motives import pick_motive, priorities, scaled
from textworld.society.beliefs.regard import faction_regard, impress, known_for, nudge, set_regard

EXACT = """
    rules.beliefs.noise = 0.0
    [factions.guests]
    name = "the guests"
    relations = { staff = -1.0 }
    [people]
    teller = { name = "Tess", motives = { science = 14, war = 86 } }
    hearer = { name = "Hal", motives = { science = 12, war = 88 } }
    third = { name = "Theo", motives = { science = 100 } }
    fourth = { name = "Fay", motives = { science = 100 } }
    guest = { name = "Gus", faction = "guests", motives = { war = 1 } }
"""


@pytest.fixture
def exact(world_of):
    return world_of(EXACT)


def test_weights_are_scaled_so_that_their_sizes_sum_to_one():
    shares = scaled({"a": 0.765, "b": 0.356, "c": 0.981, "d": -0.773})
    assert list(shares.values()) == approx([0.266, 0.124, 0.341, -0.269], abs=0.001)


def test_priorities_blend_with_the_factions_by_loyalty(world):
    assert priorities(world, "fred")["family"] == approx(0.7 * 0.1 + 0.3 * 0.4)
    assert priorities(world, "tom")["war"] == approx(-0.2)


def test_an_impact_of_a_tenth_raises_regard_to_055(exact):
    assert impress(exact, "lisa", "player", {"family": 1.0}) == approx(0.10)
    assert exact.regard("lisa", "player") == approx(0.55)
    assert known_for(exact, "lisa") == ("family", approx(0.10))


def test_regard_falls_in_proportion_and_does_not_stick_at_zero(world):
    nudge(world, "lisa", "fred", -0.1)
    assert world.regard("lisa", "fred") == approx(0.45)
    set_regard(world, "lisa", "fred", 0)
    nudge(world, "lisa", "fred", 0.1)
    assert world.regard("lisa", "fred") == approx(0.1)


def test_tone_shades_an_impact(exact):
    rude, plain, polite = (
        impress(exact, "lisa", "player", {"family": 1.0}, tone=tone) for tone in ("rude", "plain", "polite")
    )
    assert 0 < rude < plain < polite


def test_an_impression_is_weighed_again_by_its_hearer(exact):
    assert impress(exact, "teller", "player", {"science": 1.0}) == approx(0.14)
    pass_on_impression(exact, "teller", "hearer")
    assert exact.state.minds["hearer"].tally["player"]["science"] == approx(0.0168)


def test_an_impression_is_told_to_each_person_once_and_goes_two_retellings(exact):
    impress(exact, "teller", "player", {"science": 1.0})
    for teller, hearer in [("teller", "hearer")] * 2 + [("hearer", "third"), ("third", "fourth")]:
        pass_on_impression(exact, teller, hearer)
    assert exact.regard("hearer", "player") == approx(0.5 + 0.0168 / 2)
    assert exact.regard("third", "player") > 0.5
    assert exact.regard("fourth", "player") == 0.5


def test_a_factions_regard_is_its_members(world):
    set_regard(world, "fred", "player", 0.8)
    assert faction_regard(world, "staff") == approx(0.6)


def test_standing_with_a_faction_sours_its_rival_once_they_hear(exact):
    impress(exact, "fred", "player", {"money": 1.0})
    assert exact.regard("guest", "player") == 0.5
    pass_on_impression(exact, "fred", "guest")
    assert exact.regard("guest", "player") < 0.5


def test_subjects_come_up_in_proportion_to_priority(world):
    picks = [pick_motive(world, "lisa") for _ in range(1000)]
    assert picks.count("war") / 1000 == approx(0.6, abs=0.05)
