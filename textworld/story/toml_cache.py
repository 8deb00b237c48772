"""Parsing the shipped TOML is a tenth of the wait for the first prompt, so its tables are kept between runs."""

import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from msgspec import DecodeError, msgpack
from platformdirs import user_cache_path

from textworld.story.paths import CONTENT


@cache
def _folder() -> Path:
    return user_cache_path("textworld-hearsay") / "content"


def tables_of(file: Path, text: str) -> dict[str, Any]:
    """`text` is what the file holds. An entry is used only if it was made from the same text."""
    if not file.is_relative_to(CONTENT):
        return tomllib.loads(text)
    entry = _folder() / f"{crc32(bytes(file)):08x}"
    with suppress(OSError, DecodeError, UnicodeError):
        made_from, tables = msgpack.decode(entry.read_bytes(), type=tuple[str, dict[str, Any]])
        if made_from == text:
            return tables
    tables = tomllib.loads(text)
    with suppress(OSError, OverflowError):
        packed = msgpack.encode((text, tables))
        # A date or a time would come back as a string.
        if msgpack.decode(packed)[1] == tables:
            entry.parent.mkdir(parents=True, exist_ok=True)
            entry.write_bytes(packed)
    return tables
