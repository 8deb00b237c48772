"""A folder of TOML to a Story, with every fault of form that it has."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from textworld.story.errors import Fault, StoryError, TextworldError, unknown
from textworld.story.model import Story
from textworld.story.paths import CONTENT
from textworld.story.shapes import Key, repair
from textworld.story.toml_cache import tables_of

MAX_FILE_BYTES = 10_000_000
MAIN_FILE = "story.toml"


class NoSuchStoryError(TextworldError):
    pass


@dataclass
class Draft:
    """A story as far as it could be read. Faulty keys are left out, so that other checks can go on."""

    story: Story | None = None
    faults: list[Fault] = field(default_factory=list)
    origins: dict[Key, str] = field(default_factory=dict)

    def fault(self, key: Key, message: str) -> None:
        prefixes = (key[:length] for length in range(len(key), 0, -1))
        file = next((self.origins[prefix] for prefix in prefixes if prefix in self.origins), MAIN_FILE)
        self.faults.append(Fault(file, dotted(key), message))


def dotted(key: Key) -> str:
    def step(part: str | int) -> str:
        if isinstance(part, int):
            return f"[{part + 1}]"
        return f".{part}" if re.fullmatch(r"[\w-]+", part) else f'."{part}"'

    return "".join(map(step, key)).removeprefix(".")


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


def read_toml(file: Path, shown_as: str) -> dict[str, Any]:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise ValueError(f"a story file may be at most {MAX_FILE_BYTES // 10**6} MB")
        return tables_of(file, unicodedata.normalize("NFC", file.read_text("utf-8-sig")))
    except UnicodeDecodeError:
        message = "it is not UTF-8 text; save it as UTF-8"
    except RecursionError:
        message = "its values are nested too deeply"
    except OSError as error:
        message = error.strerror or str(error)
    except ValueError as error:
        message = str(error)
    raise StoryError([Fault(shown_as, "", message)])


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
            draft.faults.append(Fault(file, dotted(key), f"duplicate: it is also in {draft.origins[key]}"))


def read_story(folder: Path) -> Draft:
    draft = Draft()
    tables: dict[str, Any] = {}
    unreadable: list[Fault] = []
    for file in story_files(folder):
        name = file.relative_to(folder).as_posix()
        try:
            _merge(tables, read_toml(file, name), name, draft)
        except StoryError as error:
            unreadable += error.faults
    if unreadable:
        # With a file missing, every id in it would be reported as unknown.
        draft.faults += unreadable
        return draft
    try:
        draft.story = msgspec.convert(tables, Story)
    except msgspec.ValidationError:
        draft.story = repair(tables, Story, draft.fault)
    return draft
