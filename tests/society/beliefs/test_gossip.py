from itertools import pairwise

import pytest

from textworld.session.turn import begin
from textworld.society import pulse
from textworld.society.beliefs.belief import believes, convictions, held, learn, route, tell
from textworld.society.beliefs.eavesdropping import let_overhear
from textworld.society.beliefs.gossip import meet
from textworld.world.refs import Fact, what, who

THEFT = Fact("stole", "lisa")
TWO_ISLANDS = """
    rules.beliefs.mutation = 0.5
    rooms.north = { name = "North" }
    rooms.south = { name = "South" }
    [extras.northerners]
    count = 8
    rooms = ["north"]
    [extras.southerners]
    count = 8
    rooms = ["south"]
    beliefs = [{ claim = "debt", who = "tom" }]
    [people.spite]
    name = "Spite"
    room = "north"
    honesty = 0.1
    regard = { agnes = 0.1 }
"""


def test_what_is_whispered_to_fred_reaches_omar_by_0940(story_named):
    reached = 0
    for seed in range(40):
        world = begin(story_named("lobby"), seed)[0]
        tell(world, "player", "fred", THEFT)
        pulse.pass_time(world, 9)
        assert held(world, "omar", THEFT) is None
        pulse.pass_time(world, 31)
        reached += believes(world, "omar", THEFT) and route(world, "omar", THEFT) == ("player", "fred")
    assert reached >= 39


def test_a_confidence_is_kept_by_some_and_not_by_others(story_named):
    leaks = 0
    for seed in range(30):
        world = begin(story_named("lobby"), seed)[0]
        tell(world, "player", "fred", THEFT, hushed=True)
        pulse.pass_time(world, 40)
        leaks += believes(world, "omar", THEFT)
    assert 3 <= leaks <= 20


@pytest.fixture(params=range(4))
def islands(request, world_of):
    world = world_of(TWO_ISLANDS, request.param)
    learn(world, "northerners_1", Fact("assault", "fred", "omar"))
    tell(world, "player", "northerners_2", THEFT)
    pulse.pass_time(world, 300)
    return world


def _beliefs(world, batch):
    people = [person for person in world.cast() if person.startswith(batch)]
    return [belief for person in people for belief in world.state.minds[person].beliefs.values()]


def test_no_news_crosses_between_people_who_never_met(islands):
    north, south = ({each.fact.claim for each in _beliefs(islands, batch)} for batch in ("north", "south"))
    assert {"stole", "assault"} <= north
    assert not {"stole", "assault"} & south
    assert not any(each.fact == Fact("debt", "tom") for each in _beliefs(islands, "north"))


def test_every_belief_leads_back_to_a_witness_a_liar_or_the_start(islands):
    pieces = [piece for belief in _beliefs(islands, "") for piece in belief.evidence]
    assert any(len(piece.route) > 1 for piece in pieces)
    for piece in pieces:
        assert piece.route[:1] in ((), (piece.origin,))
        assert len(set(piece.route)) == len(piece.route)
        mouths = [mouth for mouth in piece.route if mouth != "player"]
        rooms = [islands.room_of(mouth).replace("kitchen", "lobby") for mouth in mouths]
        assert all(one == other for one, other in pairwise(rooms))
    assert {piece.origin for piece in pieces if piece.basis == "word"} <= {"player", "spite"}
    assert "northerners_1" in {piece.origin for piece in pieces if piece.basis == "saw"}


def test_retelling_changes_one_detail(world_of):
    world = world_of(TWO_ISLANDS)
    deed = Fact("assault", "fred", "omar")
    tell(world, "player", "northerners_1", deed)
    pulse.pass_time(world, 300)
    versions = {each.fact for each in _beliefs(world, "north") if each.fact.claim == "assault"}
    assert len(versions) > 1
    assert {fact.who for fact in versions} == {"fred"}


def test_a_theft_is_news_only_to_those_who_saw_it(world):
    world.emit("took", "fred", thing=what("coin"), owner=who("omar"))
    pulse.react(world)
    theft = Fact("theft", "fred", what="coin")
    assert believes(world, "agnes", theft)
    assert held(world, "omar", theft) is None


def test_a_thief_who_was_not_seen_tells_nobody(world):
    world.emit("took", "omar", thing=what("coin"), owner=who("fred"))
    pulse.react(world)
    pulse.pass_time(world, 120)
    assert held(world, "fred", Fact("theft", "omar", what="coin")) is None


def test_the_unscrupulous_slander_those_they_hate(world_of):
    world = world_of(TWO_ISLANDS)
    for _ in range(300):
        meet(world, "spite", "northerners_1")
    (story,) = convictions(world, "northerners_1")
    assert story.who == "agnes"
    assert not believes(world, "spite", story)


PARLOUR = """
    rules.life.pace = 0
    rules.life.unseen_pace = 0
    rules.beliefs.mutation = 0
    rooms.parlour = { name = "Parlour", size = [30.0, 4.0] }
    people.ann = { name = "Ann", room = "parlour", at = [1.0, 1.0], discretion = 0.0 }
    people.near = { name = "Near", room = "parlour", at = [2.0, 1.0] }
    people.far = { name = "Far", room = "parlour", at = [28.0, 1.0] }
"""


def test_news_goes_first_to_whoever_the_teller_is_with(world_of):
    first = []
    for seed in range(20):
        world = world_of(PARLOUR, seed)
        learn(world, "ann", THEFT)
        while not (told := [each for each in ("near", "far") if held(world, each, THEFT)]):
            pulse.pass_time(world, 1)
        first += told
    assert first.count("near") > 2 * first.count("far")


@pytest.mark.parametrize(("secret", "is_overheard"), [(None, True), (0.1, False)])
def test_those_nearby_overhear_gossip_unless_it_is_a_secret(world_of, secret, is_overheard):
    world = world_of(PARLOUR)
    learn(world, "ann", THEFT)
    held(world, "ann", THEFT).secret = secret
    for _ in range(20):
        let_overhear(world, "ann", "fred", THEFT, None)
    assert bool(held(world, "near", THEFT)) == is_overheard
    assert held(world, "far", THEFT) is None
