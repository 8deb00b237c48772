"""`textworld simulate`: runs an experiment, and shows how its means moved."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from textworld.narration.chart import chart
from textworld.story.errors import TextworldError
from textworld.story.town import MOST_RESIDENTS, MOST_ROUNDS

if TYPE_CHECKING:
    from textworld.authoring.simulate import Experiment

Means = Mapping[str, Sequence[float]]
CHART_ROWS = 13


def simulate(
    experiment: Annotated[str, typer.Argument(help="baron, books-and-battles, schism, or a TOML file.")],
    population: Annotated[int | None, typer.Option(min=1, help="How many residents.")] = None,
    rounds: Annotated[int | None, typer.Option(min=0, max=MOST_ROUNDS, help="How many rounds.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same run.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    plot: Annotated[Path | None, typer.Option(help="Also draw the chart to this image file.")] = None,
) -> None:
    """Run opinion flow with no player."""
    # These bring in NumPy, which the other commands start without.
    from textworld.authoring import simulate as lab

    if population and population > MOST_RESIDENTS:
        raise typer.BadParameter(
            f"a town may have at most {MOST_RESIDENTS:,} residents", param_hint="--population"
        )
    if plot:
        _check_plot(plot)
    try:
        design = lab.resized(lab.load_experiment(experiment), population, rounds)
    except lab.NoSuchExperimentError as error:
        raise typer.BadParameter(str(error), param_hint="EXPERIMENT") from None

    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Rounds", total=design.rounds * (1 + design.control))
        outcome = lab.run(design, seed, lambda: progress.advance(task))
        control = (
            lab.run(lab.without_events(design), seed, lambda: progress.advance(task))
            if design.control
            else None
        )

    means = {name: outcome.mean[name] for name in design.watch if name in outcome.mean} or dict(outcome.mean)
    if control:
        first = next(iter(means))
        means[f"{first} (control)"] = control.mean[first]
    if plot:
        _plot(design, means, plot)
    if as_json:
        print(json.dumps(asdict(outcome) | ({"control": control.mean} if control else {})), flush=True)
        return
    console = Console(highlight=False, markup=False, emoji=False)
    console.print(Text(design.title or experiment, "bold"))
    _show(console, design, means)
    console.print(
        f"{outcome.population:,} actors took {outcome.moves:,} steps in {design.rounds:,} rounds. "
        f"Setting up took {outcome.setup_seconds:.3f} s, and the rounds {outcome.rounds_seconds:.3f} s."
    )


def _show(console: Console, design: Experiment, means: Means) -> None:
    top, bottom = (side.name for side in design.question.sides)
    if console.encoding.startswith("utf"):
        for line in chart(
            means, (top, bottom), ("0", str(design.rounds)), min(console.width, 100), CHART_ROWS
        ):
            console.print(line, no_wrap=True)
    for event in design.town.events.values():
        if (event.round or 0) < design.rounds:
            console.print(f"After round {event.round}: {event.name}")
    for name, series in means.items():
        console.print(f"{name}: {series[0]:+.2f} at the start, {series[-1]:+.2f} at the end")


def _check_plot(file: Path) -> None:
    """Before the run, so that a long one is not wasted."""
    if not find_spec("matplotlib"):
        raise TextworldError('--plot needs matplotlib: install it, or this package\'s "plot" extra')
    from matplotlib.backend_bases import FigureCanvasBase

    kinds = FigureCanvasBase.get_supported_filetypes()
    if file.suffix.lower().removeprefix(".") not in kinds:
        raise typer.BadParameter(f"the name must end in one of: {', '.join(kinds)}", param_hint="--plot")
    if not file.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {file.parent}", param_hint="--plot")


def _plot(design: Experiment, means: Means, file: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    # An author's dollar signs are not mathematics.
    with rc_context({"text.parse_math": False}):
        figure = Figure(figsize=(9, 5), layout="constrained")
        top, bottom = (side.name for side in design.question.sides)
        axes = figure.add_subplot(title=design.title, xlabel="round", ylabel=f"← {bottom}      {top} →")
        axes.axhline(0, color="0.8", linewidth=1)
        for name, series in means.items():
            axes.plot(series, label=name)
        for event in design.town.events.values():
            if (at := event.round or 0) < design.rounds:
                axes.axvline(at, color="0.6", linestyle=":")
                axes.text(at, 0.02, f" {event.name}", transform=axes.get_xaxis_transform(), color="0.3")
        axes.legend()
        try:
            figure.savefig(file)
        except (OSError, RuntimeError) as error:
            raise TextworldError(f"can't write {file}: {getattr(error, 'strerror', None) or error}") from None
