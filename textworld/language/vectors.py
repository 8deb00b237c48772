"""Examples' vectors at a byte to a number, and those that ship with the game to spare a first run the wait."""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from textworld.story.paths import STOCK

WIDTH = 384
SHIPPED = STOCK / "vectors.npy"
_ENTRY = np.dtype([("key", "<u8"), ("vector", np.int8, WIDTH)])

Vectors = NDArray[np.float32]
Packed = NDArray[np.int8]


def packed(rows: Vectors) -> Packed:
    scaled: Packed = (127 * rows / np.abs(rows).max(axis=1, keepdims=True)).round().astype(np.int8)
    return scaled


def unpacked(rows: Packed) -> Vectors:
    vectors = rows.astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def _keys(lines: Sequence[str]) -> NDArray[np.uint64]:
    digests = (blake2b(line.encode(errors="replace"), digest_size=8).digest() for line in lines)
    return np.frombuffer(b"".join(digests), "<u8")


@cache
def _shipped() -> tuple[NDArray[np.uint64], Packed]:
    entries = np.load(SHIPPED)
    return entries["key"].copy(), entries["vector"]


def look_up(lines: Sequence[str]) -> tuple[Packed, list[int]]:
    """A row for each line, and the numbers of those that are still to be filled in."""
    (keys, vectors), wanted = _shipped(), _keys(lines)
    places = keys.searchsorted(wanted) % len(keys)
    return vectors[places], np.flatnonzero(keys[places] != wanted).tolist()


def ship(lines: Sequence[str], rows: Vectors) -> None:
    entries = np.empty(len(lines), _ENTRY)
    entries["key"], entries["vector"] = _keys(lines), packed(rows)
    np.save(SHIPPED, entries[entries["key"].argsort()])
