"""A folder of TOML to a Story, with every fault of form that it has."""

import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, cast

import msgspec

from textworld.story.draft import MAIN_FILE, Draft, dotted
from textworld.story.errors import Fault, StoryError, TextworldError, unknown
from textworld.story.model import Story
from textworld.story.paths import CONTENT
from textworld.story.shapes import Key, repair
from textworld.story.toml_cache import tables_of

MAX_FILE_BYTES = 10_000_000
MOST_SLIPS = 50
"""A file with more faults of syntax is not TOML at all, and only its first is worth telling."""


class NoSuchStoryError(TextworldError):
    pass


def bundled_stories() -> list[str]:
    return sorted(file.parent.name for file in CONTENT.glob(f"*/{MAIN_FILE}"))


def find_story(name: str | Path) -> Path:
    """The folder of a story, given that folder, its main file or a bundled story's name."""
    path = Path(name).expanduser()
    for folder in (path, path.parent if path.name == MAIN_FILE else CONTENT / path):
        if (folder / MAIN_FILE).is_file():
            return folder.resolve()
    if path.is_dir():
        raise NoSuchStoryError(f"{path} has no {MAIN_FILE}")
    bundled = bundled_stories()
    raise NoSuchStoryError(f"{unknown('story', str(name), bundled)} (bundled: {', '.join(bundled)})")


def story_files(folder: Path) -> list[Path]:
    scenes = (file for file in (folder / "scenes").rglob("*.toml") if not file.name.startswith("."))
    return [folder / MAIN_FILE, *sorted(scenes, key=Path.as_posix)]


def _text_of(file: Path) -> str:
    if file.stat().st_size > MAX_FILE_BYTES:
        raise ValueError(f"a story file may be at most {MAX_FILE_BYTES // 10**6} MB")
    return unicodedata.normalize("NFC", file.read_text("utf-8-sig"))


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    try:
        yield
        return
    except UnicodeDecodeError:
        message = "it is not UTF-8 text; save it as UTF-8"
    except RecursionError:
        message = "its values are nested too deeply"
    except OSError as error:
        message = error.strerror or str(error)
    except ValueError as error:
        message = str(error)
    raise StoryError([Fault(file, "", message)])


def read_toml(file: Path, shown_as: str) -> dict[str, Any]:
    with _blaming(shown_as):
        return tables_of(file, _text_of(file))


def _readable_part(file: Path, name: str, draft: Draft) -> dict[str, Any]:
    text = _text_of(file)
    draft.texts[name] = text
    try:
        return tables_of(file, text)
    except tomllib.TOMLDecodeError:
        survey = draft.survey(name)
        if not survey.slips or len(survey.slips) > MOST_SLIPS:
            raise
    for key, line, message in survey.slips:
        draft.faults.append(Fault(name, dotted(key), message, line))
        if not message.startswith("duplicate"):
            draft.leave_out(key)
    draft.leave_out((), " ".join(survey.lost))
    return survey.tables


def _merge(whole: dict[str, Any], part: dict[str, Any], file: str, draft: Draft, at: Key = ()) -> None:
    for name, value in part.items():
        key = (*at, name)
        if name not in whole:
            whole[name] = value
            draft.origins[key] = file
        elif isinstance(value, dict) and isinstance(whole[name], dict):
            for earlier in whole[name]:
                draft.origins.setdefault((*key, earlier), draft.origins[key])
            _merge(whole[name], value, file, draft, key)
        else:
            first = draft.origins[key]
            draft.fault(key, f"duplicate: it is also in {first}, line {draft.line_of(key, first)}", file)


def _repaired(tables: dict[str, Any], draft: Draft) -> Story | None:
    def report(key: Key, message: str) -> None:
        draft.fault(key, message)
        value: Any = None
        with suppress(LookupError, TypeError):
            value = reduce(getitem, key, cast(Any, tables))
        is_salvaged = "did you mean" in message and message.startswith("unknown key")
        draft.leave_out(key, "" if is_salvaged else f"{key[-1:]} {value}")

    return repair(tables, Story, report)


def read_story(folder: Path) -> Draft:
    draft = Draft()
    tables: dict[str, Any] = {}
    unreadable: list[Fault] = []
    for file in story_files(folder):
        name = file.relative_to(folder).as_posix()
        try:
            with _blaming(name):
                _merge(tables, _readable_part(file, name, draft), name, draft)
        except StoryError as error:
            unreadable += error.faults
    if unreadable:
        # With a file missing, every id in it would be reported as unknown.
        draft.faults += unreadable
        return draft
    try:
        draft.story = msgspec.convert(tables, Story)
    except msgspec.ValidationError:
        draft.story = _repaired(tables, draft)
    return draft
