"""Who lives where. Residents are numbered by district, then by group, so no array is needed to say so."""

from bisect import bisect_right
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from textworld.story.town import District, Group, Town


@dataclass(frozen=True)
class Block:
    """The members of one group in one district. Either id is empty in a town that declares none."""

    district: str
    group: str
    start: int
    stop: int

    @property
    def rows(self) -> slice:
        return slice(self.start, self.stop)

    @property
    def size(self) -> int:
        return self.stop - self.start


def _fractions(shares: Mapping[str, float]) -> dict[str, float]:
    whole = sum(shares.values())
    return {key: shares[key] / whole for key in sorted(shares)}


class Layout:
    def __init__(self, town: Town) -> None:
        self.population = town.population
        self.groups = town.groups or {"": Group()}
        self.districts = town.districts or {"": District()}
        everywhere = {id: group.share for id, group in self.groups.items()}
        self.blocks: list[Block] = []
        housed, start = 0.0, 0
        for district, size in _fractions({id: each.share for id, each in self.districts.items()}).items():
            for group, share in _fractions(self.districts[district].groups or everywhere).items():
                housed += size * share
                stop = round(housed * town.population)
                if stop > start:
                    self.blocks.append(Block(district, group, start, stop))
                start = stop

    def among(self, groups: Collection[str] = (), districts: Collection[str] = ()) -> list[Block]:
        """The blocks of these groups in these districts. Naming none means any."""
        return [
            block
            for block in self.blocks
            if (not groups or block.group in groups) and (not districts or block.district in districts)
        ]

    def of(self, place: str) -> list[Block]:
        """The blocks of a group or a district or, with no place, all of them."""
        return [block for block in self.blocks if not place or place in (block.group, block.district)]

    def block_of(self, row: int) -> Block:
        return self.blocks[bisect_right(self.blocks, row, key=lambda block: block.stop)]
