from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from textworld.session.turn import begin
from textworld.society import pulse
from textworld.society.beliefs import trust
from textworld.society.beliefs.belief import believes, confidence, held, learn, route, tell
from textworld.society.beliefs.regard import set_regard
from textworld.world.refs import Fact

THEFT = Fact("stole", "lisa")
OTHERS = ["fred", "omar", "agnes", "tom"]


def test_a_belief_keeps_the_route_by_which_it_came(world):
    tell(world, "player", "fred", THEFT)
    tell(world, "fred", "omar", THEFT)
    assert route(world, "omar", THEFT) == ("player", "fred")
    assert 0 < confidence(world, "omar", THEFT) < confidence(world, "fred", THEFT) < 1


def test_a_trusted_teller_is_believed_more(world):
    learn(world, "fred", THEFT)
    for hearer in ("omar", "agnes"):
        tell(world, "fred", hearer, THEFT)
    assert confidence(world, "omar", THEFT) > confidence(world, "agnes", THEFT)


def test_independent_witnesses_add_up_but_one_story_by_two_routes_counts_once(world):
    learn(world, "fred", THEFT)
    tell(world, "fred", "agnes", THEFT)
    once = confidence(world, "agnes", THEFT)
    tell(world, "fred", "omar", THEFT)
    tell(world, "omar", "agnes", THEFT)
    assert confidence(world, "agnes", THEFT) == once
    learn(world, "tom", THEFT)
    tell(world, "tom", "agnes", THEFT)
    assert confidence(world, "agnes", THEFT) > once


def test_people_believe_ill_of_enemies_and_not_of_friends(world):
    set_regard(world, "fred", "lisa", 0.95)
    set_regard(world, "omar", "lisa", 0.1)
    for hearer in ("fred", "omar"):
        tell(world, "player", hearer, THEFT)
    assert not believes(world, "fred", THEFT)
    assert confidence(world, "omar", THEFT) > 0.8


def test_a_known_agent_is_discounted(world, monkeypatch):
    monkeypatch.setattr(trust.serves_side, "matching", lambda: [lambda *question: True])
    world.state.minds["omar"].player_side = ("crown", 1)
    for hearer in ("fred", "omar"):
        tell(world, "player", hearer, THEFT)
    assert confidence(world, "omar", THEFT) == approx(0.6 * confidence(world, "fred", THEFT))


def test_rival_beliefs_compete(world):
    lisa, tom = (Fact("theft", thief, what="coin") for thief in ("lisa", "tom"))
    tell(world, "agnes", "fred", lisa)
    assert believes(world, "fred", lisa)
    learn(world, "fred", tom)
    assert believes(world, "fred", lisa.denied())


def test_a_change_of_mind_restores_a_name(world):
    tell(world, "player", "fred", THEFT)
    assert world.regard("fred", "lisa") < 0.45
    learn(world, "fred", THEFT.denied())
    assert world.regard("fred", "lisa") == approx(0.5)


def test_a_witness_exposes_a_liar_whose_other_stories_then_weigh_less(world):
    drink = Fact("drinks", "tom")
    for fact in (drink, THEFT):
        tell(world, "player", "fred", fact)
    before = confidence(world, "fred", drink)
    learn(world, "fred", THEFT.denied())
    assert world.state.minds["fred"].lies == {"player": [THEFT]}
    assert confidence(world, "fred", drink) < before


def test_passing_on_honest_hearsay_is_no_lie(world):
    tell(world, "agnes", "player", THEFT)
    tell(world, "player", "fred", THEFT)
    learn(world, "fred", THEFT.denied())
    assert "player" not in world.state.minds["fred"].lies


def test_small_hearsay_is_forgotten_and_scandal_is_not(world):
    trifle = Fact("generosity", "tom", "agnes")
    for fact in (trifle, THEFT):
        tell(world, "player", "omar", fact)
    for other in ("agnes", "fred", "lisa", "tom"):
        world.move(other, None)
    pulse.pass_time(world, 14 * 60)
    assert held(world, "omar", trifle) is None
    assert believes(world, "omar", THEFT)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.permutations(OTHERS), st.lists(st.floats(0.2, 1), min_size=4, max_size=4))
def test_a_rumour_going_round_in_a_circle_gains_no_strength(story_named, circle, regards):
    world = begin(story_named("lobby"), 0)[0]
    links = list(zip(circle, circle[1:] + circle[:1], strict=True))
    for (teller, hearer), regard in zip(links, regards, strict=True):
        set_regard(world, hearer, teller, regard)
    tell(world, "player", circle[0], THEFT)
    first = confidence(world, circle[0], THEFT)
    laps = []
    for _ in range(4):
        for teller, hearer in links:
            tell(world, teller, hearer, THEFT)
        laps.append([confidence(world, person, THEFT) for person in circle])
    assert laps[-1] == laps[0]
    assert max(laps[-1]) == first
