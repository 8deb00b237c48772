"""A town's tables made into arrays: who starts where, who listens to whom, and who is pushed by what."""

from collections.abc import Collection, Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

from textworld.society.town.appeal import appeal, stakes
from textworld.society.town.flow import Alignments, Audience, Circles, Dispositions, Ties
from textworld.society.town.layout import Layout
from textworld.society.town.weave import Rows, Weave, cut_off, generator, leaders, rows_of
from textworld.story.town import FERVENT, Actor, Question, Source, Town, TownEvent
from textworld.story.town_rules import TownRules

ACQUAINTANCES = 200
"""Someone who follows the town has a tie to this many residents, who share its weight between them."""


class Network:
    """Residents are the first rows, then come the named actors, then sources that nobody speaks through."""

    def __init__(self, town: Town, actors: Mapping[str, Actor], rules: TownRules, seed: int) -> None:
        self.town, self.rules, self.seed = town, rules, seed
        self.layout = Layout(town)
        self.actors = dict(sorted(actors.items()))
        self.sources: dict[str, Source] = {}
        """Each has a person: one is made up for a source that nobody speaks through."""
        for id, actor in self.actors.items():
            if actor.reach and town.population:
                share = min(1.0, actor.reach / town.population)
                self.sources[id] = Source(person=id, audience=share, weight=rules.reach_weight)
        for id, source in sorted(town.sources.items()):
            self.sources[id] = source
            if not source.person:
                self.actors[f"source.{id}"] = Actor(opinions=source.opinions, fixed=True)
        self.row = {id: row for row, id in enumerate(self.actors, town.population)}
        self.size = town.population + len(self.actors)
        self.audiences = {id: self._audience(id, source) for id, source in self.sources.items()}
        self.acquaintances = cache(self._acquaintances)
        """The residents from whom someone takes the town's mood: half are of their own group and district."""
        self.fixed: NDArray[np.bool_] = np.zeros(self.size, bool)
        self.fixed[town.population :] = [actor.fixed for actor in self.actors.values()]
        for group in self.layout.groups:
            self.fixed[leaders(self.layout, group)] = True

    def _audience(self, id: str, source: Source) -> Rows:
        rows = rows_of(self.layout.among(source.groups, source.districts))
        return rows[generator(self.seed, "audience", id).random(len(rows)) < source.audience]

    def speaker(self, source: str) -> str:
        return self.sources[source].person or f"source.{source}"

    def starting(self, question: str) -> Alignments:
        rng, layout = generator(self.seed, "opinions", question), self.layout
        alignments = np.zeros(self.size, np.int8)
        for block in layout.blocks:
            tables = (self.town, layout.groups[block.group], layout.districts[block.district])
            mean = sum(table.opinions.get(question, 0) for table in tables)
            alignments[block.rows] = (
                rng.normal(mean, self.town.spread, block.size).round().clip(-FERVENT, FERVENT)
            )
        for id, group in layout.groups.items():
            if question in group.leaders_hold:
                alignments[leaders(layout, id)] = group.leaders_hold[question]
        alignments[layout.population :] = [actor.opinions.get(question, 0) for actor in self.actors.values()]
        return alignments

    def appeals(self, values: Mapping[str, float]) -> NDArray[np.float32]:
        """How far something serves each actor's motives."""
        appeals = np.zeros(self.size, np.float32)
        for block in self.layout.blocks:
            appeals[block.rows] = appeal(self.layout.groups[block.group].motives, values)
        appeals[self.layout.population :] = [appeal(actor.motives, values) for actor in self.actors.values()]
        return appeals

    def dispositions(self, question: Question) -> Dispositions:
        rng, radical = generator(self.seed, "radicals"), np.zeros(self.size, np.int8)
        for block in self.layout.blocks:
            share = self.layout.groups[block.group].radicals
            radical[block.rows] = rng.random(block.size) < (self.town.radicals if share is None else share)
        radical[self.layout.population :] = [actor.radical for actor in self.actors.values()]
        unmoved = self.fixed.copy()
        unmoved[: self.layout.population] |= rng.random(self.layout.population) < self.town.steadfast
        return Dispositions(
            k=np.where(unmoved, np.float32(0), np.float32(question.k)),
            expedience=self.appeals(stakes(question)) * np.float32(self.rules.expedience),
            overshoot=radical * np.int8(self.rules.overshoot),
        )

    def _acquaintances(self, actor: str) -> Rows:
        own, rng = self.actors[actor], generator(self.seed, "acquaintances", actor)
        near = self.layout.among([own.group] if own.group else (), [own.district] if own.district else ())
        neighbours = rng.choice(rows_of(near or self.layout.blocks), ACQUAINTANCES // 2)
        return np.concatenate([neighbours, rng.integers(self.layout.population, size=ACQUAINTANCES // 2)])

    def listening(self, source: str, cuts: Collection[str]) -> Rows:
        """A source's audience, less the groups that are cut off from it."""
        rows, speaker = self.audiences[source], self.actors[self.speaker(source)]
        for block in self.layout.blocks:
            if block.group in cuts and block.group not in (speaker.group, *self.sources[source].groups):
                rows = rows[(rows < block.start) | (rows >= block.stop)]
        return rows

    def ties(
        self,
        base: Weave,
        cuts: Collection[str] = (),
        circles: Mapping[str, Mapping[str, int]] | None = None,
        trust: Mapping[str, int] | None = None,
    ) -> Ties:
        """`circles` and `trust` lie over the actors' own ties and the sources' own weights."""
        audiences = [
            Audience(
                self.row[self.speaker(id)], self.listening(id, cuts), (trust or {}).get(id, source.weight)
            )
            for id, source in self.sources.items()
        ]
        edges: list[tuple[int, int, int]] = []
        for id, actor in self.actors.items():
            for other, weight in (circles or {}).get(id, actor.ties).items():
                if other in self.row:
                    edges.append((self.row[id], self.row[other], weight * ACQUAINTANCES))
            if actor.follows_town and self.layout.population:
                edges += [(self.row[id], row, actor.follows_town) for row in self.acquaintances(id).tolist()]
        listeners, speakers, weights = np.array(edges, np.intp).reshape(-1, 3).T
        crowd = cut_off(base, self.layout, cuts)
        return Ties(self.size, crowd, audiences, Circles(listeners, speakers, weights.astype(np.int32)))

    def pushed(self, event: TownEvent, rng: np.random.Generator) -> Rows:
        """The residents whom an event moves a step in one round."""
        found = [np.arange(0)]
        for block in self.layout.among(event.groups, event.districts):
            chance = event.share * (1 + appeal(self.layout.groups[block.group].motives, event.motives))
            count = rng.binomial(block.size, min(chance, 1))
            found.append(block.start + np.sort(rng.choice(block.size, count, replace=False, shuffle=False)))
        rows = np.concatenate(found)
        return rows[~self.fixed[rows]]
