"""The commands for authors. Each imports its tool when called, so that playing never waits for them."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from textworld.session.response import printable
from textworld.session.stories import load_story
from textworld.story.errors import StoryError
from textworld.story.loader import find_story

if TYPE_CHECKING:
    from textworld.authoring.playtest import Report

StoryName = Annotated[str, typer.Argument(help="A bundled story's name, or a folder.")]
MOST_LISTED = 20


class Graph(StrEnum):
    map = "map"
    network = "network"


def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="An empty or new folder.")]) -> None:
    """Make a small working story, with a test."""
    from textworld.authoring.starter import new_story

    new_story(folder)
    print(printable(f'Made a story in {folder}. Play it with: textworld play "{folder}" --author'))


def check(story: StoryName) -> None:
    """List every fault in a story, with its file and key."""
    from textworld.authoring.check import check as faults_of

    if faults := faults_of(story):
        raise StoryError(faults)
    print("No faults.")


def schema() -> None:
    """Print the JSON Schema of story files, for an editor."""
    from textworld.authoring.reference import schema

    print(json.dumps(schema(), indent=1))


def reference() -> None:
    """Print the reference for every key, condition and effect."""
    from textworld.authoring.reference import reference

    print(reference(), end="")


def export(
    story: StoryName, graph: Annotated[Graph, typer.Argument(help="What to draw.")] = Graph.map
) -> None:
    """Print the map or the social network for Graphviz."""
    from textworld.authoring.export import map_of, network_of

    print(printable((map_of if graph == Graph.map else network_of)(load_story(story))), end="")


def _print_section(title: str, entries: list[str], is_whole: bool, count: str = "") -> None:
    shown = entries if is_whole else entries[:MOST_LISTED]
    rest = [f"and {len(entries) - len(shown)} more; --all lists them"] * (len(shown) < len(entries))
    print(printable("\n  ".join([f"\n{title}: {count or len(entries)}", *shown, *rest])))


def _print_unseen(report: Report, is_whole: bool) -> None:
    keys = [key for keys in report.unseen.values() for key in keys]
    count = f"{len(keys):,} of {report.texts.total():,}"
    if len(keys) > MOST_LISTED and not is_whole:
        tables = sorted(report.unseen, key=lambda table: -len(report.unseen[table]) / report.texts[table])
        keys = [f"{table}: {len(report.unseen[table])} of {report.texts[table]}" for table in tables]
        count += ", by table (--all gives each key)"
    _print_section("Lines never seen", keys, is_whole, count)


def _print_report(report: Report, is_whole: bool) -> None:
    print(f"{report.games} games, {report.lines:,} lines typed.")
    reached = []
    for ending in filter(None, dict.fromkeys([*report.endings, *report.transcripts])):
        players = f"{report.endings[ending]} of {report.endings.total()} simple players"
        ways = [players] * (ending in report.endings) + report.transcripts.get(ending, [])
        reached.append(f"{ending} ({', '.join(ways)})")
    _print_section("Endings reached", reached, is_whole)
    _print_section("Endings not reached", report.unreached, is_whole)
    _print_section("Crashes", [f"{error} at {place}" for error, place in report.crashes.items()], is_whole)
    _print_section("Rooms never visited", report.unvisited, is_whole)
    _print_unseen(report, is_whole)
    dead = [f"{noun} (read in {room})" for noun, room in report.dead_nouns.items()]
    _print_section("Nouns that can't be examined or asked about", dead, is_whole)


def playtest(
    story: StoryName,
    seeds: Annotated[int, typer.Option(min=1, max=10_000, help="How many simple players to run.")] = 8,
    lines: Annotated[
        int, typer.Option(min=1, max=100_000, help="The most lines that a player makes up.")
    ] = 150,
    is_whole: Annotated[bool, typer.Option("--all", help="Don't shorten long lists.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Run simple players, and report endings, unseen lines, crashes and dead nouns."""
    from textworld.authoring.playtest import playtest, transcripts_in

    loaded, transcripts = load_story(story), transcripts_in(find_story(story))
    games = seeds + len(transcripts) + 1
    with typer.progressbar(length=games, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        report = playtest(loaded, seeds, lines, transcripts, lambda: bar.update(1))
    if as_json:
        print(json.dumps(vars(report)))
    else:
        _print_report(report, is_whole)
    if report.crashes:
        raise typer.Exit(1)


COMMANDS = (new, check, playtest, export, schema, reference)
