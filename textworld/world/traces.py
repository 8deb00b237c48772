"""Finds what the state no longer refers to, so that what was made up in play can be let go safely."""

from collections.abc import Collection

from msgspec import msgpack, structs

from textworld.world.state import PERSONAL_TABLES
from textworld.world.world import World


def _ids_in(value: object, ids: Collection[str]) -> set[str]:
    """Searching the encoded value finds references in any field, including those that are added later."""
    encoded = msgpack.encode(value)
    return {id for id in ids if msgpack.encode(id) in encoded}


def untraced(world: World, ids: Collection[str]) -> list[str]:
    """Those of some people or rumours that only their own entries, or each other's, refer to."""
    if not ids:
        return []
    state, own_tables = world.state, (*PERSONAL_TABLES, "rumours")
    rest: dict[str, object] = structs.asdict(state) | {
        "blobs": None,
        "town": structs.replace(state.town, faces={}),
    }
    for table in own_tables:
        rest[table] = [entry for id, entry in getattr(state, table).items() if id not in ids]
    kept = found = _ids_in([rest, world.untold], ids)
    while found:
        entries = [getattr(state, table).get(id) for id in found for table in own_tables]
        found = _ids_in(entries, ids) - kept
        kept = kept | found
    return [id for id in ids if id not in kept]
