"""The paper's three experiments, and an author's own."""

import pytest
from msgspec import structs

from textworld.authoring.simulate import NoSuchExperimentError, load_experiment, resized, run, without_events
from textworld.story.errors import StoryError

QUESTION = '[questions.q]\nname = "q"\nsides = [{ id = "a", name = "A" }, { id = "b", name = "B" }]\n'


@pytest.mark.parametrize("seed", range(10))
def test_winning_the_hairdresser_moves_the_baron_and_nothing_else_does(seed):
    experiment = load_experiment("baron")
    won, control = run(experiment, seed).mean, run(without_events(experiment), seed).mean
    assert won["hairdresser"][-1] == 3
    assert won["baron"][-1] > won["baron"][0]
    assert set(control["baron"]) == {won["baron"][0]}


@pytest.mark.parametrize("seed", range(3))
def test_the_treatise_and_the_castle_each_turn_the_mean(seed):
    mean = run(load_experiment("books-and-battles"), seed).mean["all"]
    assert len(mean) == 151
    assert abs(mean[50]) < 0.1
    assert mean[100] > 0.3
    assert mean[150] < -0.3


@pytest.mark.parametrize("population", [1000, 10_000, 50_000])
def test_alphas_and_betas_part(population):
    mean = run(resized(load_experiment("schism"), population), 1).mean
    assert mean["alphas"][300] > 0.1 > -0.1 > mean["betas"][300]


def test_without_contempt_there_is_no_schism():
    schism = load_experiment("schism")
    groups = {id: structs.replace(group, despises=()) for id, group in schism.town.groups.items()}
    mean = run(structs.replace(schism, town=structs.replace(schism.town, groups=groups)), 1).mean
    assert mean["alphas"][300] > mean["betas"][300] > 0


def test_the_seed_decides_the_run():
    experiment = resized(load_experiment("books-and-battles"), 500, 20)
    assert run(experiment, -1).mean == run(experiment, -1).mean != run(experiment, 2).mean


def test_a_leader_who_cuts_outside_ties_keeps_the_flock(tmp_path):
    file = tmp_path / "sect.toml"
    file.write_text(f"""{QUESTION}
        [town]
        population = 2000
        groups.sect.opinions.q = 2
        groups.rest = {{ share = 9, opinions.q = -2 }}
        events.walls = {{ name = "walls", round = 0, cuts = ["sect"] }}""")
    experiment = load_experiment(str(file))
    assert run(experiment, 0).mean["sect"][-1] > 1.5
    assert run(without_events(experiment), 0).mean["sect"][-1] < 0


def test_every_fault_is_listed_with_its_key(tmp_path):
    file = tmp_path / "bad.toml"
    file.write_text(
        f'{QUESTION}[town]\npopulation = 6000000\ntise = 3\nevents.e = {{ name = "e", side = "c" }}'
    )
    with pytest.raises(StoryError) as raised:
        load_experiment(str(file))
    keys = [fault.key for fault in raised.value.faults]
    assert keys == ["town.events.e.round", "town.events.e.side", "town.population", "town.tise"]


def test_a_misspelt_experiment_gets_a_suggestion():
    with pytest.raises(NoSuchExperimentError, match='did you mean "schism"'):
        load_experiment("scism")
