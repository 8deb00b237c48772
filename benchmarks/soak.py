"""People left to themselves, beside people who choose at random. Run it with `python -m benchmarks.soak`."""

import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from pathlib import Path
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

from msgspec import structs

from textworld.language.command import Command
from textworld.language.reading import Reading
from textworld.narration.narrator import narrate
from textworld.session import turn
from textworld.session.stories import load_story
from textworld.society import pulse
from textworld.society.lives import bonds, choosing, offers
from textworld.story.model import Story
from textworld.world.refs import who
from textworld.world.world import World

LOBBY = Path(__file__).parents[1] / "tests" / "stories" / "lobby"
TURNS, SEEDS = 5000, 5
# Acts this far apart in intimacy, one warm and one cold, are a kiss and a kick.
SWING = 0.8
SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|(?<=[.!?]”)\s+(?=[A-Z“])")


class Act(NamedTuple):
    id: str
    offerer: str
    intimacy: float
    follows: float | None
    """The intimacy of what they last did to the same person, which may have been the answer to a shock."""


@dataclass
class Soak:
    acts: int = 0
    towards_people: int = 0
    swings: int = 0
    unprovoked_swings: int = 0
    jumps: list[float] = field(default_factory=list)
    stays: int = 0
    longest_idle: int = 0
    longest_run: int = 0
    largest_step: float = 0.0
    flips: int = 0

    def count(self, acts: list[Act], people: list[str]) -> None:
        """Adds all that one person did."""
        self.acts += len(acts)
        self.stays += sum(one.offerer == other.offerer for one, other in pairwise(acts))
        runs = (len(list(run)) for _, run in groupby(acts, lambda act: (act.id, act.offerer)))
        self.longest_run = max([self.longest_run, *runs])
        for other in people:
            towards = [act for act in acts if act.offerer == other]
            self.towards_people += len(towards)
            for last, act in pairwise(towards):
                jump = abs(act.intimacy - last.intimacy)
                is_swing = act.intimacy * last.intimacy < 0 and jump >= SWING
                self.jumps.append(jump)
                self.swings += is_swing
                self.unprovoked_swings += is_swing and act.follows == last.intimacy

    def row(self) -> dict[str, str]:
        return {
            "acts chosen": f"{self.acts:,}",
            "longest idle spell in sight, in turns": str(self.longest_idle),
            "longest run of one act": str(self.longest_run),
            "acts on the same object as the last": f"{self.stays / self.acts:.0%}",
            "kiss-to-kick swings": str(self.swings),
            "of those, with no shock between": str(self.unprovoked_swings),
            "mean change of intimacy between acts": f"{sum(self.jumps) / len(self.jumps):.2f}",
            "largest step of affection in a turn": f"{self.largest_step:.3f}",
            "attitude flips in 100 acts towards people": f"{100 * self.flips / self.towards_people:.1f}",
        }


def with_feelings(story: Story) -> Story:
    """The lobby's people are strangers. Friends and enemies put the extreme acts within reach too."""
    regard = {"lisa": {"agnes": 0.85, "tom": 0.2}, "agnes": {"lisa": 0.8}, "tom": {"lisa": 0.25}}
    people = {id: structs.replace(each, regard=regard.get(id, {})) for id, each in story.people.items()}
    return structs.replace(story, people=people)


def at_random(world: World, person: str, may_move: bool = True) -> choosing.Choice:
    """Any opportunity that is on offer and whose condition holds."""
    possible = [
        choosing.Choice(id, each, offerer)
        for offerer in offers.offerers(world, person)
        for id, each in offers.offered(world, person, offerer)
    ]
    return next(
        each
        for each in world.dice("autonomy").shuffled(possible)
        if choosing.is_possible(world, person, each.offerer, each.opportunity, may_move)
    )


def soak(story: Story, seed: int, turns: int, totals: Soak) -> None:
    world, _ = turn.begin(story, seed)
    cast, table = world.cast(), offers.opportunities(world)
    pairs = [(one, other) for one in cast for other in cast if one != other]
    taken: dict[str, list[Act]] = {person: [] for person in cast}
    idle = dict.fromkeys(cast, 0)

    def feelings() -> list[tuple[float, float]]:
        return [
            (bonds.affection(world, one, who(other)), bonds.bond(world, one, who(other)).attitude)
            for one, other in pairs
        ]

    after = feelings()
    for _ in range(turns):
        before, recent = after, {person: world.state.lives[person].recent for person in cast}
        latest = {(one, other): bonds.bond(world, one, who(other)).intimacy for one, other in pairs}
        pulse.pass_time(world, 1)
        narrate(world)
        after = feelings()
        for (affection, attitude), (new_affection, new_attitude) in zip(before, after, strict=True):
            totals.largest_step = max(totals.largest_step, abs(new_affection - affection))
            totals.flips += (attitude > 0) != (new_attitude > 0)
        for person in cast:
            life = world.state.lives[person]
            is_idle = life.acted != world.state.turn and world.room_of(person) == world.here
            idle[person] = idle[person] + 1 if is_idle else 0
            totals.longest_idle = max(totals.longest_idle, idle[person])
            if life.recent is not recent[person] and life.focus:
                id, offerer = life.recent[-1], life.focus.id
                taken[person].append(Act(id, offerer, table[id].intimacy, latest.get((person, offerer))))
    for person, acts in taken.items():
        totals.count(acts, [other for other in cast if other != person])


def sentences_in_an_hour(story: Story, seed: int) -> Counter[str]:
    """What the player reads in 60 turns of waiting, but for the words of the waiting itself."""
    world, _ = turn.begin(story, seed)
    about_people = re.compile(r"\b(Fred|Lisa|Agnes|Omar|Thomas|guard|[Ss]?[Hh]e)\b")
    said: Counter[str] = Counter()
    for _ in range(60):
        for passage in turn.play(world, Reading(Command("wait"))).passages:
            said.update(filter(about_people.search, SENTENCE_BREAK.split(passage.text)))
    return said


def main(turns: int = TURNS, seeds: int = SEEDS) -> None:
    lobby = load_story(LOBBY)
    chosen, random = Soak(), Soak()
    started = process_time()
    for seed in range(seeds):
        soak(with_feelings(lobby) if seed % 2 else lobby, seed, turns, chosen)
    each_turn = (process_time() - started) / (turns * seeds)
    with patch.object(choosing, "choose", at_random), patch.object(choosing, "tedium", lambda *_: 0.0):
        for seed in range(seeds):
            soak(with_feelings(lobby) if seed % 2 else lobby, seed, turns, random)
    print(f"{turns:,} turns on each of {seeds} seeds, at {each_turn * 1000:.2f} ms a turn with the measuring")
    print("| Measure | Model | At random |\n|---|---|---|")
    for (name, ours), theirs in zip(chosen.row().items(), random.row().values(), strict=True):
        print(f"| {name.capitalize()} | {ours} | {theirs} |")
    hours = [sentences_in_an_hour(lobby, seed) for seed in range(4 * seeds)]
    print(
        f"60 turns of waiting, on {len(hours)} seeds: at least {min(map(len, hours))} different sentences "
        f"about people, and none more than {max(max(hour.values()) for hour in hours)} times"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
