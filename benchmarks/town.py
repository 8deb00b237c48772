"""Opinion flow beside a plain SciPy loop on the same network. Run it with `python -m benchmarks.town`."""

import tracemalloc
from collections.abc import Callable
from time import process_time

import numpy as np
from scipy import sparse

from textworld.authoring.simulate import Experiment, Simulation, load_experiment, resized, without_events

ROUNDS = 150


def plain_loop(simulation: Simulation) -> Callable[[], object]:
    """One sparse product a round, in single precision. Building its matrix is not timed."""
    crowd, k = simulation.base, simulation.experiment.question.k
    size, ties = crowd.listeners.shape
    starts = np.arange(0, size * ties + 1, ties, dtype=np.int32)
    shares = (
        crowd.weights.astype(np.float32) / simulation.flow.ties.totals.astype(np.float32)[crowd.listeners]
    )
    matrix = sparse.csc_array((shares.ravel(), crowd.listeners.ravel(), starts), (size, size)).tocsr()
    start = simulation.flow.alignments.astype(np.float32)

    def loop() -> None:
        rng, alignments = np.random.default_rng(0), start.copy()
        for _ in range(ROUNDS):
            force = matrix @ alignments - alignments
            alignments += np.sign(force) * (rng.random(size, np.float32) < k * np.abs(force))

    return loop


def seconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


def measure(experiment: Experiment) -> tuple[float, float, float]:
    """Processor seconds to set up, for the engine's rounds, and for the plain loop's."""
    started = process_time()
    simulation = Simulation(experiment, seed=0)
    setup = process_time() - started
    plain = seconds(plain_loop(simulation))
    return setup, seconds(lambda: [simulation.advance(passed) for passed in range(ROUNDS)]), plain


def peak_megabytes(experiment: Experiment) -> float:
    """The first round has the most movers, so it needs the most memory."""
    tracemalloc.start()
    Simulation(experiment, seed=0).advance(0)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 10**6


def report() -> None:
    print(f"Opinion flow: 20 ties each, {ROUNDS} rounds, k = 0.1, processor seconds")
    print(
        f"{'actors':>10} {'events':>7} {'set-up':>8} {'rounds':>8} {'plain loop':>11} {'speed-up':>9} {'peak MB':>8}"
    )
    for population, repeats in ((10_000, 9), (100_000, 3), (1_000_000, 1)):
        pushed = resized(load_experiment("books-and-battles"), population)
        for events, experiment in (("no", without_events(pushed)), ("yes", pushed)):
            setup, rounds, plain = np.min([measure(experiment) for _ in range(repeats)], axis=0)
            times = f"{setup:>8.3f} {rounds:>8.3f} {plain:>11.3f} {plain / rounds:>8.1f}×"
            print(f"{population:>10,} {events:>7} {times} {peak_megabytes(experiment):>8.0f}")


if __name__ == "__main__":
    report()
