"""A folder of saves: their names, and which is the latest."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote

from platformdirs import user_data_path

from textworld.session.records import SaveError
from textworld.session.savefile import Label, SaveFile
from textworld.story.errors import unknown
from textworld.story.paths import IS_CHECKOUT, ROOT

SUFFIX = ".sqlite"
LONGEST_NAME = 50
AUTOSAVE = "autosave"
ROOM_FOR_AUTOSAVES = 500_000_000
AUTOSAVES_ALWAYS_KEPT = 10
"""Of each story. Older ones go only when the folder has more bytes than there is room for."""
_AUTOSAVE_NAME = re.compile(rf"{AUTOSAVE}(?: (\d+))?")
# What some file system would take for a path, a hidden file or a device.
_UNSAFE = re.compile(r'[\x00-\x1f%/\\:*?"<>|]|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)).')

type Wanted = Callable[[Label], bool]


def default_folder() -> Path:
    return ROOT / "saves" if IS_CHECKOUT else user_data_path("textworld-hearsay") / "saves"


def tidy_name(name: str) -> str:
    """Names that differ only in case, spacing or quotation marks are one name on every system."""
    name = " ".join(unicodedata.normalize("NFC", name).lower().strip(" \"'“”‘’").split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise SaveError(f"a name must have from 1 to {LONGEST_NAME} characters")
    return name


def file_name(name: str) -> str:
    return _UNSAFE.sub(lambda match: f"%{ord(match[0]):02x}", tidy_name(name))


@contextmanager
def blaming(name: str) -> Iterator[None]:
    try:
        yield
    except SaveError as error:
        raise SaveError(f'"{name}" can\'t be loaded: {error}') from None


def label_at(path: Path) -> Label:
    with closing(SaveFile.open(path)) as file:
        return file.label()


def _remove_if_idle(path: Path) -> bool:
    with closing(SaveFile.open(path)) as file:
        if is_idle := file.claim():
            file.discard()
    return is_idle


@dataclass(frozen=True)
class Entry:
    name: str
    path: Path
    label: Label | None
    """None if it can't be read. Loading it gives the cause."""
    written: int


def _latest_first(paths: Iterable[Path], wanted: Wanted) -> list[Entry]:
    entries = []
    for path in paths:
        try:
            if wanted(label := label_at(path)):
                entries.append(Entry(unquote(path.stem), path, label, label.written))
        except SaveError:
            with suppress(OSError):
                entries.append(Entry(unquote(path.stem), path, None, path.stat().st_mtime_ns))
    return sorted(entries, key=lambda entry: -entry.written)


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.expanduser().absolute()
        self._autosaves = self.folder / "autosaves"

    def path(self, name: str) -> Path:
        if _AUTOSAVE_NAME.fullmatch(tidy_name(name)):
            raise SaveError("that name is kept for autosaves")
        return self.folder / (file_name(name) + SUFFIX)

    def new_autosave(self) -> Path:
        return self._autosaves / (os.urandom(6).hex() + SUFFIX)

    def is_autosave(self, path: Path) -> bool:
        return path.parent == self._autosaves

    def _files(self, folder: Path) -> list[Path]:
        return sorted(folder.glob(f"*{SUFFIX}")) if os.path.isdir(folder) else []

    def named(self, wanted: Wanted = bool) -> list[Entry]:
        return _latest_first(self._files(self.folder), wanted)

    def autosaves(self, wanted: Wanted = bool) -> list[Entry]:
        """The latest is called "autosave", the one before "autosave 2", and so on."""
        return [
            replace(entry, name=f"{AUTOSAVE} {place}" if place > 1 else AUTOSAVE)
            for place, entry in enumerate(_latest_first(self._files(self._autosaves), wanted), 1)
        ]

    def make_room(self) -> None:
        """Removes the oldest autosaves, if they have outgrown their room. Never one in play, or unreadable."""
        with suppress(OSError, SaveError):
            sizes = {path: path.stat().st_size for path in self._files(self._autosaves)}
            excess = sum(sizes.values()) - ROOM_FOR_AUTOSAVES
            for path in self._oldest_to_spare() if excess > 0 else ():
                if excess > 0 and _remove_if_idle(path):
                    excess -= sizes.get(path, 0)

    def _oldest_to_spare(self) -> list[Path]:
        counts: Counter[str] = Counter()
        spare = []
        for entry in self.autosaves():
            if entry.label:
                counts[entry.label.title] += 1
                if counts[entry.label.title] > AUTOSAVES_ALWAYS_KEPT:
                    spare.append(entry.path)
        return spare[::-1]

    def find(self, name: str, wanted: Wanted = bool) -> Path:
        name = tidy_name(name)
        if _AUTOSAVE_NAME.fullmatch(name):
            paths = {entry.name: entry.path for entry in self.autosaves(wanted)}
        else:
            paths = {unquote(path.stem).lower(): path for path in self._files(self.folder)}
        if name not in paths:
            raise SaveError(unknown("save", name, paths))
        return paths[name]

    def story_of(self, name: str) -> str:
        """The bundled name or the folder of a save's story."""
        path = self.find(name)
        with blaming(name):
            return label_at(path).source
