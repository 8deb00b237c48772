"""The network in play. Its arrays are read from the state, and whatever is kept here is only a short cut."""

from collections.abc import Mapping, Sequence
from threading import Lock

import numpy as np
from msgspec import structs

from textworld.society.town import civics
from textworld.society.town.flow import Alignments, Dispositions, Flow, Ties, roll
from textworld.society.town.grapevine import Grapevine
from textworld.society.town.network import Network
from textworld.society.town.weave import Rows, Weave, cut_off, rows_of, weave
from textworld.story.town import FERVENT, Actor, TownEvent
from textworld.world.world import World

TIES_BLOB = "town.ties"


class Crowd:
    def __init__(self, world: World) -> None:
        self.world = world
        town = civics.town(world)
        groups = {
            id: structs.replace(group, motives=civics.group_motives(world, id))
            for id, group in town.groups.items()
        }
        actors = {id: self._actor(id) for id in world.story.people}
        self.network = Network(
            structs.replace(town, groups=groups), actors, civics.rules(world), world.state.seed
        )
        self.layout = self.network.layout
        self._rows = {place: rows_of(self.layout.of(place)) for place in ("", *town.groups, *town.districts)}
        self.grapevine = Grapevine(self)
        self._lock = Lock()
        self._woven: bytes | None = None
        self._starting = {question: self.network.starting(question) for question in world.story.questions}
        self._ties: tuple[object, Ties] | None = None
        self._cut: tuple[tuple[str, ...], Weave] | None = None
        self._flows: dict[str, Flow] = {}
        self._dispositions: dict[str, Dispositions] = {
            id: self.network.dispositions(question) for id, question in world.story.questions.items()
        }

    def _actor(self, id: str) -> Actor:
        person = self.world.person(id)
        actor = Actor(**{key: getattr(person, key) for key in Actor.__struct_fields__})
        # Whether someone holds firm can change in play, so `advance` sees to it.
        return structs.replace(actor, motives=civics.cares(self.world, id), fixed=False)

    def woven(self) -> bytes:
        with self._lock:
            if self._woven is None:
                self._woven = weave(self.network.town, self.layout, self.network.seed).to_bytes()
            return self._woven

    def _base(self) -> Weave:
        """Stored when first needed, so that a saved town never depends on a library's random numbers."""
        blobs = self.world.state.blobs
        if TIES_BLOB not in blobs:
            blobs[TIES_BLOB] = self.woven()
        return Weave.from_bytes(blobs[TIES_BLOB], self.network.town)

    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self.world.dice("town").bits())

    def weave(self) -> Weave:
        """The residents' own ties, less those that have been cut."""
        base, cuts = self._base(), tuple(self.world.state.town.cuts)
        if not self._cut or self._cut[0] != cuts:
            self._cut = cuts, cut_off(base, self.layout, cuts)
        return self._cut[1]

    def ties(self) -> Ties:
        world, network = self.world, self.network
        cuts = tuple(world.state.town.cuts)
        circles = {id: civics.ties(world, id) for id in world.story.people}
        trust = {id: round(source.weight * civics.trust(world, id)) for id, source in network.sources.items()}
        base, edits = self._base(), (cuts, circles, trust)
        if not self._ties or self._ties[0] != edits:
            self._ties = edits, network.ties(base, *edits)
        return self._ties[1]

    def residents(self, question: str) -> Alignments:
        blob = self.world.state.blobs.get(f"town.opinions.{question}")
        return (
            self._starting[question][: self.layout.population]
            if blob is None
            else np.frombuffer(blob, np.int8)
        )

    def _store(self, question: str, alignments: Alignments) -> None:
        self.world.state.blobs[f"town.opinions.{question}"] = alignments[: self.layout.population].tobytes()

    def among(self, question: str, place: str = "") -> Alignments:
        """The alignments of a district or a group or, with no place, of all residents."""
        everyone = self.residents(question)
        return everyone[self._rows[place]] if place else everyone

    def mean(self, question: str, place: str = "") -> float:
        alignments = self.among(question, place)
        return int(alignments.sum(dtype=np.int64)) / max(1, len(alignments))

    def town_seen_by(self, person: str, question: str) -> float:
        return float(self.residents(question)[self.network.acquaintances(person)].mean())

    def seen_by_resident(self, row: int, question: str) -> float:
        return self._flow(question, self.ties()).force(row) + int(self.residents(question)[row])

    def shift(self, question: str, rows: Rows, steps: int) -> int:
        """Moves distinct residents, all but the leaders. Returns the sum of their steps."""
        alignments, rows = self.residents(question).copy(), rows[~self.network.fixed[rows]]
        before = alignments[rows]
        alignments[rows] = np.clip(before + steps, -FERVENT, FERVENT)
        self._store(question, alignments)
        return int((alignments[rows] - before).sum())

    def sample(self, place: str, count: int, rng: np.random.Generator) -> Rows:
        rows = self._rows[place]
        return np.sort(rng.choice(rows, min(count, len(rows)), replace=False))

    def meet(self, place: str, count: int, rng: np.random.Generator) -> Rows:
        """Like `sample`, but quicker, since one resident may be met twice."""
        rows = self._rows[place] if len(self._rows[place]) else self._rows[""]
        return rows[rng.integers(len(rows), size=count)]

    def by_group(self, rows: Rows, values: Mapping[str, float]) -> np.ndarray:
        """A value for each resident, given one for each group."""
        blocks = self.layout.blocks
        return np.array([values[block.group] for block in blocks])[self.blocks_of(rows)]

    def blocks_of(self, rows: Rows) -> Rows:
        return np.searchsorted([block.stop for block in self.layout.blocks], rows, "right")

    def win(self, question: str, residents: Sequence[int] | Rows, sign: int) -> int:
        """Moves residents a step, and some of those who listen to them. Returns the sum of the steps."""
        crowd, rng, rows = self.weave(), self.rng(), np.asarray(residents, np.intp)
        listeners = crowd.listeners[rows][crowd.weights[rows] > 0]
        echoes = listeners[rng.random(len(listeners)) < self.network.rules.echo]
        return self.shift(question, np.union1d(rows, echoes), sign)

    def address(
        self, question: str, sign: int, district: str, count: int, chances: Mapping[str, float]
    ) -> int:
        """Wins over some of a gathering, by a chance for each group. A negative one drives them away."""
        rng = self.rng()
        rows = self.sample(district, count, rng)
        odds = self.by_group(rows, chances) * self.openness(question, rows, sign)
        moved = rng.random(len(rows)) < np.abs(odds)
        return self.win(question, rows[moved & (odds > 0)], sign) + self.win(
            question, rows[moved & (odds < 0)], -sign
        )

    def openness(self, question: str, rows: Rows, sign: int) -> np.ndarray:
        """The more firmly someone holds the other side, the less they will listen."""
        return np.minimum(1, 1 + self.residents(question)[rows] * sign / (FERVENT + 1))

    def push(self, event: TownEvent, question: str, sign: int) -> int:
        return self.shift(question, self.network.pushed(event, self.rng()), sign)

    def supporters(self, question: str, sign: int, place: str = "") -> int:
        return int(np.count_nonzero(self.among(question, place) * sign > 0))

    def _flow(self, question: str, ties: Ties) -> Flow:
        alignments = self._starting[question].copy()
        alignments[: self.layout.population] = self.residents(question)
        for person in self.world.story.people:
            alignments[self.network.row[person]] = civics.stance(self.world, person, question).alignment
        flow = self._flows.get(question)
        if flow is None or flow.ties is not ties:
            flow = self._flows[question] = Flow(ties, self._dispositions[question], alignments)
        flow.become(alignments)
        return flow

    def advance(self, question: str) -> dict[str, int]:
        """Runs a round for the residents, and returns the steps that it asks of named people."""
        flow, named = self._flow(question, self.ties()), slice(self.layout.population, None)
        before = flow.alignments[named].copy()
        flow.advance(roll(self.rng(), self.network.size))
        self._store(question, flow.alignments)
        steps = zip(self.network.actors, (flow.alignments[named] - before).tolist(), strict=True)
        return {person: step for person, step in steps if step and not civics.is_firm(self.world, person)}
