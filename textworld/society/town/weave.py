"""The crowd's own ties: dense in a street, thinner in a district or a group, a few across town."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from textworld.society.town.layout import Block, Layout
from textworld.story.town import Town

Rows = NDArray[np.intp]
STRONGEST_TIE = 3
# Working a slice at a time keeps temporary arrays small enough to stay in the processor's cache.
ROWS_AT_ONCE = 8192


@dataclass(frozen=True)
class Weave:
    """Row r holds those who listen to resident r, and how much. A mover's effect is then one lookup."""

    listeners: NDArray[np.int32]
    weights: NDArray[np.int8]

    def to_bytes(self) -> bytes:
        return self.listeners.astype("<i4", copy=False).tobytes() + self.weights.tobytes()

    @classmethod
    def from_bytes(cls, blob: bytes, town: Town) -> Weave:
        count, shape = town.population * town.ties, (town.population, town.ties)
        listeners = np.frombuffer(blob, "<i4", count).reshape(shape)
        return cls(listeners, np.frombuffer(blob, np.int8, offset=listeners.nbytes).reshape(shape))


def generator(*purpose: object) -> np.random.Generator:
    """Random numbers that are the same for the same purpose, whenever they are drawn."""
    return np.random.default_rng(int.from_bytes(blake2b(repr(purpose).encode(), digest_size=8).digest()))


def rows_of(blocks: Sequence[Block]) -> Rows:
    return np.concatenate([np.arange(0), *(np.arange(block.start, block.stop) for block in blocks)])


def slices(start: int, stop: int) -> Iterator[slice]:
    return (slice(at, min(at + ROWS_AT_ONCE, stop)) for at in range(start, stop, ROWS_AT_ONCE))


def leaders(layout: Layout, group: str) -> Rows:
    """Spread evenly through their group, so that no street has them all."""
    if not (wanted := layout.groups[group].leaders):
        return np.arange(0)
    members = rows_of(layout.among([group]))
    return members[np.linspace(0, len(members), min(wanted, len(members)), endpoint=False, dtype=np.intp)]


def _others(rng: np.random.Generator, places: Rows, size: Rows | int, count: int) -> Rows:
    """For each place in a community of some size, `count` other places in it."""
    sizes = np.reshape(size, (-1, 1))
    onward: Rows = (rng.random((len(places), count)) * (sizes - 1)).astype(np.intp) + (places[:, None] + 1)
    onward -= sizes * (onward >= sizes)
    return onward


def _group_numbers(layout: Layout) -> NDArray[np.int16]:
    numbers = [list(layout.groups).index(block.group) for block in layout.blocks]
    return np.repeat(np.array(numbers, np.int16), [block.size for block in layout.blocks])


def weave(town: Town, layout: Layout, seed: int) -> Weave:
    rng = generator(seed, "ties")
    listeners = np.empty((town.population, town.ties), np.int32)
    weights = rng.integers(1, STRONGEST_TIE + 1, listeners.shape, np.int8)
    ends = np.minimum(np.round(np.cumsum(town.mixing) * town.ties), town.ties).astype(int)
    to_district, to_group, to_town, to_street = np.diff([0, *ends, town.ties])
    members = {group: rows_of(layout.among([group])) for group in layout.groups}
    for block in layout.blocks:
        district, group = layout.among(districts=[block.district]), members[block.group]
        first, district_size = district[0].start, district[-1].stop - district[0].start
        last_street = max(block.size // town.street - 1, 0) * town.street
        for part in slices(block.start, block.stop):
            rows = np.arange(part.start, part.stop)
            street = np.minimum((rows - block.start) // town.street * town.street, last_street)
            street_size = np.where(street == last_street, block.size - last_street, town.street)
            street += block.start
            communities = [
                _others(rng, rows - first, district_size, to_district) + first,
                group[_others(rng, np.searchsorted(group, rows), len(group), to_group)],
                _others(rng, rows, town.population, to_town),
                _others(rng, rows - street, street_size, to_street) + street[:, None],
            ]
            listeners[part] = np.hstack(communities)
            # Someone alone in a community has drawn themself.
            weights[part][listeners[part] == rows[:, None]] = 0
    for id, each in layout.groups.items():
        weights[leaders(layout, id)] *= each.leader_weight
    _add_contempt(layout, listeners, weights)
    return Weave(listeners, weights)


def _add_contempt(layout: Layout, listeners: NDArray[np.int32], weights: NDArray[np.int8]) -> None:
    group_of = _group_numbers(layout)
    for block in layout.blocks:
        signs = np.array(
            [-1 if block.group in each.despises else 1 for each in layout.groups.values()], np.int8
        )
        if signs.min() < 0:
            for part in slices(block.start, block.stop):
                weights[part] *= signs[group_of[listeners[part]]]


def cut_off(base: Weave, layout: Layout, groups: Collection[str]) -> Weave:
    """The same ties, but that these groups no longer listen to outsiders."""
    if not groups:
        return base
    weights, group_of = base.weights.copy(), _group_numbers(layout)
    for block in layout.blocks:
        open_to = np.array([id == block.group or id not in groups for id in layout.groups], np.int8)
        for part in slices(block.start, block.stop):
            weights[part] *= open_to[group_of[base.listeners[part]]]
    return Weave(base.listeners, weights)
