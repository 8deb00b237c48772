"""Opinion flow with no player: an experiment's TOML, run on the engine that stories use."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Annotated

import numpy as np
from msgspec import Meta, structs

from textworld.society.town.flow import Flow, roll
from textworld.society.town.network import Network
from textworld.society.town.weave import Weave, generator, weave
from textworld.story import town as tables
from textworld.story.draft import dotted
from textworld.story.errors import Fault, StoryError, TextworldError, unknown
from textworld.story.fields import Table, refers
from textworld.story.loader import read_toml
from textworld.story.paths import CONTENT
from textworld.story.shapes import Key, marked, repair
from textworld.story.town import MOST_ROUNDS, Actor, Question, Town
from textworld.story.town_rules import TownRules

EXPERIMENTS = CONTENT / "experiments"
EVERYONE = "all"


class NoSuchExperimentError(TextworldError):
    pass


class Experiment(Table, kw_only=True):
    """A file for `textworld simulate`."""

    title: str = ""
    """What the chart is headed."""
    rounds: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 150
    """How many rounds to run."""
    questions: Annotated[dict[str, Question], Meta(min_length=1, max_length=1)]
    """The one question that is followed."""
    town: Town = Town()
    """The crowd, its sources and its events, as in a story. Events come at a `round`."""
    people: dict[str, Actor] = {}
    """Named actors, by id."""
    motives: tuple[str, ...] = ()
    """What they all care about."""
    watch: tuple[Annotated[str, refers("person", "group", "district")], ...] = ()
    """The people, groups and districts whose means are reported. Left out, every group and person."""
    control: bool = False
    """Run it again without its events, and report that too."""
    rules: TownRules = TownRules()
    """Constants."""

    @property
    def question(self) -> Question:
        return next(iter(self.questions.values()))


@dataclass
class Outcome:
    population: int
    setup_seconds: float
    rounds_seconds: float
    moves: int
    mean: dict[str, list[float]]
    """Before the first round, then after each."""


def bundled_experiments() -> list[str]:
    return sorted(file.stem for file in EXPERIMENTS.glob("*.toml"))


def load_experiment(name: str) -> Experiment:
    bundled = bundled_experiments()
    file = EXPERIMENTS / f"{name}.toml" if name in bundled else Path(name).expanduser()
    if not file.is_file():
        raise NoSuchExperimentError(f"{unknown('experiment', name, bundled)} (bundled: {', '.join(bundled)})")
    faults: list[Fault] = []

    def report(key: Key, message: str) -> None:
        faults.append(Fault(file.name, dotted(key), message))

    experiment = repair(read_toml(file, file.name), Experiment, report)
    if experiment:
        _check(experiment, report)
    if faults or not experiment:
        raise StoryError(faults)
    return experiment


def _check(experiment: Experiment, report: Callable[[Key, str], None]) -> None:
    ids: dict[str, Collection[str]] = {"person": experiment.people, "motive": experiment.motives}
    ids |= tables.ids(experiment.town, experiment.questions)
    for key, marks, value in marked(experiment):
        if kinds := marks.get("refers"):
            known = [id for kind in kinds for id in ids.get(kind, ())]
            if value not in known:
                report(key, unknown(" or ".join(kinds), value, known))
    for key, message in tables.faults(experiment.town, experiment.questions):
        report(key, message)
    for id, event in experiment.town.events.items():
        if event.round is None:
            report(("town", "events", id, "round"), "an experiment has no clock, so this key is required")


def resized(experiment: Experiment, population: int | None = None, rounds: int | None = None) -> Experiment:
    town = experiment.town if population is None else structs.replace(experiment.town, population=population)
    return structs.replace(experiment, town=town, rounds=experiment.rounds if rounds is None else rounds)


def without_events(experiment: Experiment) -> Experiment:
    return structs.replace(experiment, town=structs.replace(experiment.town, events={}))


class Simulation:
    def __init__(self, experiment: Experiment, seed: int) -> None:
        self.experiment = experiment
        self.network = network = Network(experiment.town, experiment.people, experiment.rules, seed)
        self.base: Weave = weave(experiment.town, network.layout, seed)
        self.cuts: list[str] = []
        self.dispositions = network.dispositions(experiment.question)
        self.flow = Flow(network.ties(self.base), self.dispositions, network.starting(*experiment.questions))
        self.rng = generator(seed, "rounds")
        self.watched = self._watched()

    def _watched(self) -> dict[str, list[slice]]:
        experiment, network, layout = self.experiment, self.network, self.network.layout
        watched = {EVERYONE: [slice(0, layout.population or network.size)]}
        for id in experiment.watch or (*experiment.town.groups, *experiment.people):
            if id in experiment.people:
                watched[id] = [slice(network.row[id], network.row[id] + 1)]
            elif blocks := layout.of(id):
                watched[id] = [block.rows for block in blocks]
        return watched

    def mean(self, parts: list[slice]) -> float:
        total = sum(int(self.flow.alignments[part].sum(dtype=np.int32)) for part in parts)
        return total / max(1, sum(part.stop - part.start for part in parts))

    def advance(self, passed: int) -> int:
        """Runs the round that follows `passed` others. Returns the steps taken."""
        network, moves = self.network, 0
        for event in self.experiment.town.events.values():
            since = passed - (event.round or 0)
            if since == 0 and event.cuts:
                self.cuts += event.cuts
                self.flow = Flow(network.ties(self.base, self.cuts), self.dispositions, self.flow.alignments)
            if event.side and 0 <= since < event.lasts:
                named = sorted({network.row[person] for person in event.people})
                rows = np.concatenate([network.pushed(event, self.rng), np.array(named, np.intp)])
                _, sign = tables.sides(self.experiment.questions)[event.side]
                moves += self.flow.move(rows, np.full(len(rows), sign, np.int32))
        return moves + self.flow.advance(roll(self.rng, network.size))


def run(experiment: Experiment, seed: int, on_round: Callable[[], None] = lambda: None) -> Outcome:
    started = perf_counter()
    simulation = Simulation(experiment, seed)
    ready = perf_counter()
    mean = {name: [simulation.mean(parts)] for name, parts in simulation.watched.items()}
    moves = 0
    for passed in range(experiment.rounds):
        moves += simulation.advance(passed)
        for name, parts in simulation.watched.items():
            mean[name].append(simulation.mean(parts))
        on_round()
    population = experiment.town.population or len(experiment.people)
    return Outcome(population, ready - started, perf_counter() - ready, moves, mean)
