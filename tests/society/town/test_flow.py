"""The fast path, against the rule written out in full."""

import numpy as np
import pytest

from textworld.society.town.flow import FACES, Flow, roll
from textworld.society.town.network import ACQUAINTANCES, Network
from textworld.society.town.weave import weave
from textworld.story.town import Actor, District, Group, Question, Side, Source, Town
from textworld.story.town_rules import TownRules

QUESTION = Question(
    name="q", k=0.25, sides=(Side(id="a", name="A", motives={"gain": 1}), Side(id="b", name="B"))
)
TOWN = Town(
    population=160,
    ties=8,
    street=10,
    radicals=0.1,
    steadfast=0.1,
    groups={
        "rich": Group(motives={"gain": 1}, despises=("poor",), leaders=3, leaders_hold={"q": 3}),
        "poor": Group(share=3, opinions={"q": -1}),
    },
    districts={"hill": District(), "quay": District()},
    sources={"paper": Source(opinions={"q": 2}), "pulpit": Source(person="priest", groups=("poor",))},
)
ACTORS = {
    "priest": Actor(opinions={"q": -3}, follows_town=2, ties={"lord": -3}),
    "lord": Actor(opinions={"q": 2}, ties={"priest": 4, "hermit": 1}, reach=30, radical=True),
    "hermit": Actor(opinions={"q": 1}),
}


def listening(network, ties):
    """For each actor, every (speaker, weight) that they listen to."""
    heard = [[] for _ in range(network.size)]
    for speaker, (listeners, weights) in enumerate(
        zip(ties.crowd.listeners, ties.crowd.weights, strict=True)
    ):
        for listener, weight in zip(listeners.tolist(), weights.tolist(), strict=True):
            heard[listener].append((speaker, weight))
    for audience in ties.audiences:
        for listener in audience.listeners:
            heard[listener].append((audience.speaker, audience.weight))
    for id, actor in network.actors.items():
        heard[network.row[id]] += [(network.row[other], weight) for other, weight in actor.ties.items()]
        heard[network.row[id]] += [
            (row, actor.follows_town / ACQUAINTANCES) for row in network.acquaintances(id)
        ]
    return heard


def reference_round(held, heard, dispositions, rolls):
    after = []
    for actor, own in enumerate(held):
        total = sum(abs(weight) for _, weight in heard[actor])
        force = sum(weight * held[other] for other, weight in heard[actor]) / total - own if total else 0
        way = int(np.sign(round(force, 9)))
        chance = dispositions.k[actor] * abs(force) * (1 + dispositions.expedience[actor] * way)
        step = way * (1 + int(dispositions.overshoot[actor]) * (way * own >= 0))
        after.append(max(-3, min(3, own + step)) if rolls[actor] / FACES < chance else own)
    return after


@pytest.mark.parametrize("cuts", [(), ("poor",)])
@pytest.mark.parametrize("seed", range(4))
def test_the_fast_path_takes_the_same_steps_as_the_rule(seed, cuts):
    network = Network(TOWN, ACTORS, TownRules(), seed)
    ties, dispositions = network.ties(weave(TOWN, network.layout, seed), cuts), network.dispositions(QUESTION)
    flow, heard = Flow(ties, dispositions, network.starting("q")), listening(network, ties)
    held, rng, steps = network.starting("q").tolist(), np.random.default_rng(seed), 0
    for _ in range(25):
        rolls = roll(rng, network.size)
        held = reference_round(held, heard, dispositions, rolls)
        steps += flow.advance(rolls)
        assert flow.alignments.tolist() == held
    assert steps > 200
    assert held[network.row["hermit"]] == 1


def test_neighbours_form_communities():
    town = Town(population=4000, districts={"hill": District(), "quay": District()})
    crowd = weave(town, Network(town, {}, TownRules(), 0).layout, 0)
    speakers = np.arange(town.population)[:, None]
    assert np.mean(crowd.listeners // town.street == speakers // town.street) > 0.45
    assert 0.8 < np.mean(crowd.listeners // 2000 == speakers // 2000) < 0.9
    assert not np.any((crowd.listeners == speakers) & (crowd.weights != 0))
