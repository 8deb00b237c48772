"""One game in one SQLite database: its records, its undo history and a label."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec import Struct, msgpack

from textworld.session.records import Changes, Records, SaveError

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Hsay")
STEPS_ALWAYS_KEPT = 100
ROOM_FOR_HISTORY = 16_000_000
"""Older steps are kept while the file has fewer bytes than this, which bounds the time to save and load."""
_MAGIC = b"SQLite format 3\0"
_TABLES = (
    "CREATE TABLE label (value BLOB NOT NULL)",
    "CREATE TABLE records (key TEXT PRIMARY KEY, checksum INTEGER NOT NULL, value BLOB NOT NULL)",
    "CREATE TABLE steps (number INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, value BLOB NOT NULL)",
)
_PUT_RECORDS = """INSERT INTO records VALUES {}
    ON CONFLICT (key) DO UPDATE SET checksum = excluded.checksum, value = excluded.value"""
_ROWS_AT_ONCE = 60
_DRAFT_SECONDS = 3600


class Label(Struct, frozen=True):
    """What can be told of a save without loading it."""

    playthrough: str
    title: str
    source: str
    """The story's bundled name, or its folder."""
    place: str = ""
    now: int = 0
    ending: str | None = None
    step: int = 0
    """The last step of its history that stands. Later ones were undone."""
    written: int = 0
    """Nanoseconds by the wall clock, to find the latest save. It never reaches the game."""


class Step(Struct, frozen=True):
    line: str
    other_side: Changes
    """The changes that undo it or, once it is undone, that redo it."""


@contextmanager
def _as_save_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError((error.strerror or str(error)).lower()) from None
    except sqlite3.OperationalError as error:
        raise SaveError(str(error).replace("database or disk", "the disk")) from None
    except (sqlite3.Error, msgspec.DecodeError, TypeError, UnicodeError) as error:
        raise SaveError(f"it is damaged ({error})") from None


def _check_maker(application: int, version: int) -> None:
    if application != APPLICATION_ID:
        raise SaveError("it is not a save of this game")
    if version > FORMAT:
        raise SaveError(
            f"it was made by a newer version of the game (format {version}, and this reads {FORMAT})"
        )


def _check_header(path: Path) -> None:
    with path.open("rb") as file:
        header = file.read(100)
    if not _MAGIC.startswith(header[: len(_MAGIC)]):
        raise SaveError("it is not a save of this game")
    if len(header) < 100:
        raise SaveError("it is damaged (the file is cut off)")
    _check_maker(application=int.from_bytes(header[68:72]), version=int.from_bytes(header[60:64]))
    if path.stat().st_size < int.from_bytes(header[16:18]) * int.from_bytes(header[28:32]):
        raise SaveError("it is damaged (the file is cut off)")


def _clear_old_drafts(folder: Path) -> None:
    """Those left by games that were killed while saving."""
    with suppress(OSError):
        for draft in folder.glob(f".{'[0-9a-f]' * 12}.draft"):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()


def _checked(checksum: int, value: bytes) -> bytes:
    if crc32(value) != checksum:
        raise SaveError("it is damaged (a record does not match its checksum)")
    return value


class SaveFile:
    def __init__(self, address: str, path: Path | None = None) -> None:
        self.path = path
        self._db = sqlite3.connect(address, uri=True, timeout=2, check_same_thread=False)

    @classmethod
    def in_memory(cls) -> SaveFile:
        file = cls(":memory:")
        pragmas = (f"PRAGMA application_id = {APPLICATION_ID}", f"PRAGMA user_version = {FORMAT}")
        file._db.executescript(";".join([*pragmas, *_TABLES, "INSERT INTO label VALUES (x'')"]))
        return file

    @classmethod
    def open(cls, path: Path) -> SaveFile:
        with _as_save_errors():
            # With a log beside it the file alone is not the whole save, and may be open in this process,
            # whose locks would be dropped by closing another handle.
            has_log = Path(f"{path}-wal").exists()
            if not has_log:
                _check_header(path)
            is_frozen = not has_log and not os.access(path.parent, os.W_OK)
            file = cls(f"{path.resolve().as_uri()}?{'immutable=1' if is_frozen else 'mode=rw'}", path)
            try:
                file._check_schema()
            except BaseException:
                file.close()
                raise
        return file

    def _check_schema(self) -> None:
        _check_maker(self._number("application_id"), self._number("user_version"))
        # A view or a trigger would be someone else's code.
        found = self._db.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
        if sorted(sql for (sql,) in found) != sorted(_TABLES):
            raise SaveError("it is not a save of this game")

    def close(self) -> None:
        self._db.close()

    def claim(self) -> bool:
        """Readies it for a write each turn, unless it is read-only or another game is writing to it."""
        try:
            # With a write-ahead log, a connection that has read holds a shared lock until it closes.
            self._db.executescript(
                """PRAGMA busy_timeout = 100; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
                SELECT * FROM label; PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT;"""
            )
        except sqlite3.Error:
            return False
        finally:
            with suppress(sqlite3.Error):
                self._db.executescript(
                    "PRAGMA locking_mode = NORMAL; SELECT * FROM label; PRAGMA busy_timeout = 2000"
                )
        return bool(self._db.execute("PRAGMA journal_mode").fetchone() == ("wal",))

    def release(self) -> None:
        """Closes a claimed file, leaving it whole in itself."""
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA journal_mode = DELETE")
        self.close()

    def discard(self) -> None:
        """Closes a claimed file, and removes it."""
        self.release()
        if self.path:
            with suppress(OSError):
                self.path.unlink()

    def label(self) -> Label:
        with _as_save_errors():
            return msgpack.decode(self._db.execute("SELECT value FROM label").fetchone()[0], type=Label)

    def records(self) -> Records:
        with _as_save_errors():
            rows = self._db.execute("SELECT * FROM records")
            return {key: _checked(checksum, value) for key, checksum, value in rows}

    def step(self, number: int) -> Step | None:
        with _as_save_errors():
            row = self._db.execute("SELECT checksum, value FROM steps WHERE number = ?", (number,)).fetchone()
            return msgpack.decode(_checked(*row), type=Step) if row else None

    def write(
        self, label: Label, changes: Changes, steps: dict[int, Step], is_new_step: bool = False
    ) -> None:
        """All in one transaction. A new step ends redo, and may push out the oldest."""
        db = self._db
        with _as_save_errors(), db:
            db.execute("UPDATE label SET value = ?", (msgpack.encode(label),))
            rows = [(key, crc32(value), value) for key, value in changes.items() if value is not None]
            # One statement for many rows: each statement hands the interpreter to any other thread.
            for start in range(0, len(rows), _ROWS_AT_ONCE):
                batch = rows[start : start + _ROWS_AT_ONCE]
                db.execute(_PUT_RECORDS.format(", ".join(["(?, ?, ?)"] * len(batch))), list(chain(*batch)))
            db.executemany(
                "DELETE FROM records WHERE key = ?", [(key,) for key in changes if changes[key] is None]
            )
            for number, step in steps.items():
                value = msgpack.encode(step)
                db.execute("REPLACE INTO steps VALUES (?, ?, ?)", (number, crc32(value), value))
            if is_new_step:
                db.execute("DELETE FROM steps WHERE number > ?", (label.step,))
                self._forget_steps(before=label.step - STEPS_ALWAYS_KEPT + 1)

    def _forget_steps(self, before: int) -> None:
        oldest = "DELETE FROM steps WHERE number = (SELECT min(number) FROM steps) AND number < ?"
        while self._bytes_used() > ROOM_FOR_HISTORY and self._db.execute(oldest, (before,)).rowcount:
            pass

    def _bytes_used(self) -> int:
        return (self._number("page_count") - self._number("freelist_count")) * self._number("page_size")

    def _number(self, pragma: str) -> int:
        return int(self._db.execute(f"PRAGMA {pragma}").fetchone()[0])

    def copy_to_memory(self) -> SaveFile:
        copy = SaveFile(":memory:")
        with _as_save_errors():
            self._db.backup(copy._db)
        return copy

    def copy_to(self, path: Path) -> None:
        """The copy appears complete or not at all, so a kill or a full disk leaves any earlier file as it was."""
        draft = path.with_name(f".{os.urandom(6).hex()}.draft")
        try:
            with _as_save_errors():
                path.parent.mkdir(parents=True, exist_ok=True)
                _clear_old_drafts(path.parent)
                draft.touch()
                with closing(sqlite3.connect(draft)) as copy:
                    copy.execute("PRAGMA journal_mode = OFF")
                    self._db.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")
                draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()
