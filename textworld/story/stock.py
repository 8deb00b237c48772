"""The words that all stories share."""

from functools import cache
from typing import Any, cast

import msgspec

from textworld.story.fields import Wordings
from textworld.story.paths import STOCK
from textworld.story.toml_cache import tables_of


@cache
def stock(name: str) -> dict[str, Any]:
    """The file `content/stock/NAME.toml`."""
    file = STOCK / f"{name}.toml"
    return tables_of(file, file.read_text("utf-8"))


@cache
def _typed(name: str, kind: Any) -> Any:
    return msgspec.convert(stock(name), dict[str, kind])


def stock_tables[T](name: str, kind: type[T]) -> dict[str, T]:
    """A stock file of tables by id, typed as a story's would be."""
    return cast(dict[str, T], _typed(name, cast(type, kind)))


@cache
def stock_lines() -> dict[str, Wordings]:
    """Every line in `content/stock/lines`, by key."""
    files = sorted((STOCK / "lines").glob("*.toml"))
    return {key: line for file in files for key, line in _typed(f"lines/{file.stem}", Wordings).items()}
