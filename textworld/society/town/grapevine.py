"""Rumours among the residents. Each is a list of who heard it from whom, so any telling can be traced."""

from collections.abc import Sequence
from math import sqrt
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from textworld.society.town import bearing, civics, record
from textworld.society.town.weave import STRONGEST_TIE, Rows
from textworld.story.fields import PLAYER
from textworld.world.bounds import clamp
from textworld.world.refs import Fact
from textworld.world.town import Rumour, Start, Why, rumour_id

if TYPE_CHECKING:
    from textworld.society.town.crowd import Crowd

Tellings = NDArray[np.int32]
"""Pairs of hearer and teller, in order of hearing. A teller of ~n stands for the rumour's nth start."""
ORDINARY_TIE = (1 + STRONGEST_TIE) / 2
MOST_TRUST = 2.0


class Grapevine:
    def __init__(self, crowd: Crowd) -> None:
        self.crowd, self.world = crowd, crowd.world
        self._nobody = np.zeros(crowd.layout.population, bool)
        self._knowing: dict[str, tuple[bytes, NDArray[np.bool_]]] = {}

    def _tellings(self, fact: Fact) -> Tellings:
        blob = self.world.state.blobs.get(f"town.rumour.{rumour_id(fact)}", b"")
        return np.frombuffer(blob, "<i4").reshape(-1, 2)

    def knowing(self, fact: Fact) -> NDArray[np.bool_]:
        id = rumour_id(fact)
        blob = self.world.state.blobs.get(f"town.rumour.{id}")
        if blob is None:
            return self._nobody
        if id not in self._knowing or self._knowing[id][0] is not blob:
            self._knowing[id] = blob, self._nobody.copy()
            self._knowing[id][1][self._tellings(fact)[:, 0]] = True
        return self._knowing[id][1]

    def repeating(self, rumour: Rumour) -> Rows:
        """Those who heard it lately, unless they have had a more credible denial."""
        rows = self._tellings(rumour.fact)[rumour.heard - rumour.tellers :, 0].astype(np.intp)
        is_refuted = rumour.fact.holds and self._credit(rumour.fact.denied()) >= rumour.credit
        return rows[~self.knowing(rumour.fact.denied())[rows]] if is_refuted else rows

    def _credit(self, fact: Fact) -> float:
        rumour = self.world.state.town.rumours.get(rumour_id(fact))
        return rumour.credit if rumour else 0.0

    def route(self, rumour: Rumour, row: int) -> tuple[list[int], Start] | None:
        """A resident who has heard it, then each teller before them, and where it began."""
        tellings, rows = self._tellings(rumour.fact), []
        while row >= 0:
            found = np.flatnonzero(tellings[:, 0] == row)
            if not len(found):
                return None
            rows.append(row)
            row = int(tellings[found[0], 1])
        return rows, rumour.starts[~row]

    def chats(self, places: Sequence[str], count: int) -> list[list[tuple[Rumour, int]]]:
        """For a visitor to each place, what a few residents met by chance repeat, and which of them does."""
        rng = self.crowd.rng()
        met = np.array([self.crowd.meet(place, count, rng) for place in places], np.intp).reshape(
            len(places), count
        )
        heard: list[list[tuple[Rumour, int]]] = [[] for _ in places]
        for rumour in self.world.state.town.rumours.values():
            repeats = np.zeros(self.crowd.layout.population, bool)
            repeats[self.repeating(rumour)] = True
            for visitor, resident in zip(*repeats[met].nonzero(), strict=True):
                heard[visitor].append((rumour, int(met[visitor, resident])))
        return heard

    def tell_gathering(self, fact: Fact, start: Start, credit: float, place: str, count: int) -> None:
        self.tell(fact, start, credit, self.crowd.sample(place, count, self.crowd.rng()).tolist())

    def pass_on(self, fact: Fact, start: Start, credit: float, row: int) -> None:
        """A resident goes home with news, and tells those closest to them."""
        crowd = self.crowd.weave()
        self.tell(fact, start, credit, [row])
        closest = np.unique(crowd.listeners[row][crowd.weights[row] >= STRONGEST_TIE]).astype(np.intp)
        closest = closest[~self.knowing(fact)[closest]]
        if len(closest):
            self._hear(self._kept(fact), closest, np.full(len(closest), row))

    def broadcast(self, fact: Fact, start: Start, credit: float, source: str) -> None:
        audience = self.crowd.network.listening(source, self.world.state.town.cuts)
        self.tell(fact, start, credit * civics.trust(self.world, source), audience.tolist())
        if rumour := self.world.state.town.rumours.get(rumour_id(fact)):
            rumour.aired.append(source)

    def tell(self, fact: Fact, start: Start, credit: float, hearers: list[int]) -> None:
        """Someone with a name tells some residents."""
        rows = np.array(hearers, np.intp)
        rows = rows[~self.knowing(fact)[rows]]
        if not len(rows):
            return
        rumour = self._kept(fact)
        # Whoever reaches the most people does most to settle how far it is believed, and how fresh it is.
        rumour.credit = round(
            (rumour.credit * rumour.heard + credit * len(rows)) / (rumour.heard + len(rows)), 4
        )
        rumour.age = round(rumour.age * rumour.heard / (rumour.heard + len(rows)))
        places = [(each.teller, each.room) for each in rumour.starts]
        if (start.teller, start.room) not in places:
            places.append((start.teller, start.room))
            rumour.starts.append(start)
        self._hear(rumour, rows, np.full(len(rows), ~places.index((start.teller, start.room))))

    def _kept(self, fact: Fact) -> Rumour:
        state = self.world.state
        rumours = state.town.rumours
        if rumour_id(fact) not in rumours:
            if len(rumours) >= self.crowd.network.rules.most_rumours:
                self.drop(min(rumours, key=lambda id: (rumours[id].tellers, rumours[id].heard, id)))
            rumours[rumour_id(fact)] = Rumour(fact)
        return rumours[rumour_id(fact)]

    def drop(self, id: str) -> None:
        del self.world.state.town.rumours[id], self.world.state.blobs[f"town.rumour.{id}"]
        self._knowing.pop(id, None)

    def advance(self, rumour: Rumour) -> None:
        """One waking round of retelling."""
        rules, crowd, rng = self.crowd.network.rules, self.crowd.weave(), self.crowd.rng()
        tellers = self.repeating(rumour)
        rumour.age += 1
        rumour.tallies = [*(rumour.tallies or [0]), rumour.heard][-rules.telling_rounds :]
        urge = rules.gossip * sqrt(rumour.credit) * 0.5 ** (rumour.age / rules.stale_rounds) / ORDINARY_TIE
        relish = {
            id: urge * bearing.relish(self.world, rumour.fact, civics.group_motives(self.world, id))
            for id in self.crowd.layout.groups
        }
        chances = crowd.weights[tellers] * self.crowd.by_group(tellers, relish).astype(np.float32)[:, None]
        teller, tie = (rng.random(chances.shape, np.float32) < chances).nonzero()
        hearers, first = np.unique(crowd.listeners[tellers[teller], tie], return_index=True)
        is_new = ~self.knowing(rumour.fact)[hearers]
        if is_new.any():
            self._hear(rumour, hearers[is_new].astype(np.intp), tellers[teller[first[is_new]]])

    def _hear(self, rumour: Rumour, rows: Rows, tellers: Rows) -> None:
        fact, crowd = rumour.fact, self.crowd
        tellings = np.vstack([self._tellings(fact), np.column_stack([rows, tellers])])
        self.world.state.blobs[f"town.rumour.{rumour_id(fact)}"] = tellings.astype("<i4").tobytes()
        counts = np.bincount(crowd.blocks_of(rows), minlength=len(crowd.layout.blocks)).tolist()
        for block, count in zip(crowd.layout.blocks, counts, strict=True):
            if count:
                rumour.reach[block.district] = rumour.reach.get(block.district, 0) + count
        # In whichever order the two are heard, a denial takes its share off what the claim does.
        contrary = self.knowing(fact.denied())[rows] * min(1.0, self._credit(fact.denied()))
        credit = rumour.credit * (1 - contrary if fact.holds else -contrary)
        self._sway(rumour, rows, credit)
        self._tarnish(fact, rows, credit)

    def _sway(self, rumour: Rumour, rows: Rows, credit: NDArray[np.float64]) -> None:
        world, crowd, starter = self.world, self.crowd, rumour.starts[0].origin
        rules, key = crowd.network.rules, rumour.fact.key
        facts = [each.fact for each in world.state.town.rumours.values()]
        others = [fact for fact in facts if fact.who == rumour.fact.who and fact.holds and fact.key != key]
        jaded = sum((self.knowing(fact)[rows] for fact in others), np.zeros(len(rows)))
        freshness = credit * rules.crowd_sway * rules.scandal_wear**jaded
        for question in world.story.questions:
            worth = {
                id: bearing.worth(world, rumour.fact, question, civics.group_motives(world, id))
                for id in crowd.layout.groups
            }
            odds, rolls = crowd.by_group(rows, worth) * freshness, crowd.rng().random(len(rows))
            for sign in (1, -1):
                moved = rows[rolls < sign * odds * crowd.openness(question, rows, sign)]
                if len(moved):
                    why, is_known = (
                        Why("rumour", starter, fact=rumour.fact),
                        starter == PLAYER or rumour.overheard,
                    )
                    record.note(
                        world, None, question, why, crowd.shift(question, moved, sign), bool(is_known)
                    )

    def _tarnish(self, fact: Fact, rows: Rows, credit: NDArray[np.float64]) -> None:
        """What its audience hears of the person behind a source changes how far they trust it."""
        world, crowd = self.world, self.crowd
        for source in civics.voice_of(world, fact.who) if fact.who in world.story.people else ():
            audience = crowd.network.audiences[source]
            impacts = {
                id: bearing.impact(world, fact, civics.group_motives(world, id)) for id in crowd.layout.groups
            }
            felt = (crowd.by_group(rows, impacts) * credit)[np.isin(rows, audience)].sum() / max(
                1, len(audience)
            )
            trust = civics.trust(world, source) + float(felt) * crowd.network.rules.discredit
            world.state.town.trust[source] = round(clamp(trust, 0.0, MOST_TRUST), 4)
