from textworld.session.turn import begin
from textworld.society.beliefs.claims import past_time
from textworld.society.beliefs.disclosure import concerning, professed
from textworld.world.refs import Fact


def _statements(world, person):
    pattern = Fact("was_at", when=past_time(world, "23:00"))
    said = (professed(world, person, belief) for belief in concerning(world, person, pattern=pattern))
    return [fact for fact in said if fact and fact.holds]


def test_on_every_seed_the_culprit_alone_has_no_witness_and_is_not_the_only_liar(story_named):
    story, culprits = story_named("manor"), set()
    for seed in range(100):
        world = begin(story, seed)[0]
        said = {person: _statements(world, person) for person in story.mystery.suspects}
        seen = {fact for person, facts in said.items() for fact in facts if fact.who != person}
        alibis = {fact for person, facts in said.items() for fact in facts if fact.who == person}
        assert set(said) - {fact.who for fact in seen} == {world.state.vars["killer"]}
        assert len(alibis) == 6
        assert len(alibis - seen) == 2
        culprits.add(world.state.vars["killer"])
    assert len(culprits) == 6
