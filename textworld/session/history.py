"""A playthrough's latest state and the steps that led to it, kept on disk whenever the disk allows."""

import os
import time
from contextlib import suppress
from pathlib import Path

from msgspec import structs

from textworld.session.records import Changes, Records, SaveError, changed, changes_between
from textworld.session.savefile import Label, SaveFile, Step
from textworld.session.shelf import Shelf

STEPS_BETWEEN_RETRIES = 5


class History:
    def __init__(self, file: SaveFile, shelf: Shelf | None) -> None:
        """`shelf` is where it autosaves."""
        self.file = file
        self.shelf = shelf
        self.label = file.label()
        self.records = file.records()
        self.trouble: str | None = None
        """Why autosaving has stopped, while it has."""
        self.is_saved_by_name = False

    @classmethod
    def begin(cls, title: str, source: str, shelf: Shelf | None) -> History:
        """It reaches the disk with its first step, so that merely starting a game leaves no file."""
        file = SaveFile.in_memory()
        file.write(Label(os.urandom(8).hex(), title, source), {}, {})
        return cls(file, shelf)

    def refresh(self) -> None:
        """Reads the file again, in case a write was interrupted after it took effect."""
        with suppress(SaveError):
            self.label, self.records = self.file.label(), self.file.records()

    def _reverse(self, changes: Changes) -> Changes:
        return {key: self.records.get(key) for key in changes}

    def advance(self, line: str, changes: Changes, label: Label) -> None:
        """A step that can be undone."""
        number = self.label.step + 1
        step = Step(line, self._reverse(changes))
        self._write(structs.replace(label, step=number), changes, {number: step}, is_new_step=True)
        self.is_saved_by_name = False
        if not self.trouble or number % STEPS_BETWEEN_RETRIES == 0:
            self.move_to_disk()

    def amend(self, changes: Changes, label: Label) -> None:
        """A change that is no step of its own. Undo and redo both take it back."""
        if changes:
            steps = {
                number: Step(step.line, self._reverse(changes) | step.other_side)
                for number in (label.step, label.step + 1)
                if (step := self.file.step(number))
            }
            self._write(label, changes, steps)

    def neighbour(self, backwards: bool) -> tuple[str, Records] | None:
        """The line that undo or redo would cross, and the records beyond it."""
        step = self.file.step(self.label.step + (not backwards))
        return (step.line, changed(self.records, step.other_side)) if step else None

    def cross(self, backwards: bool, line: str, records: Records, label: Label) -> None:
        changes, number = changes_between(self.records, records), self.label.step + (not backwards)
        label = structs.replace(label, step=number - backwards)
        self._write(label, changes, {number: Step(line, self._reverse(changes))})
        self.is_saved_by_name = False

    def touch(self) -> None:
        """Makes this the latest save."""
        self._write(self.label, {}, {})

    def _write(
        self, label: Label, changes: Changes, steps: dict[int, Step], is_new_step: bool = False
    ) -> None:
        label = structs.replace(label, written=time.time_ns())
        try:
            self.file.write(label, changes, steps, is_new_step)
        except SaveError as error:
            self.trouble = str(error)
            self._move_to_memory()
            self.file.write(label, changes, steps, is_new_step)
        self.label, self.records = label, changed(self.records, changes)

    def _move_to_memory(self) -> None:
        failed = self.file
        try:
            self.file = failed.copy_to_memory()
        except SaveError:
            self.file = SaveFile.in_memory()
            self.file.write(self.label, dict(self.records), {})
        failed.close()

    def move_to_disk(self) -> None:
        if self.file.path or not self.shelf:
            return
        path = self.shelf.new_autosave()
        try:
            self.file.copy_to(path)
            on_disk = SaveFile.open(path)
        except SaveError as error:
            self.trouble = str(error)
            return
        if on_disk.claim():
            self.file.close()
            self.file, self.trouble = on_disk, None
            self.shelf.make_room()
        else:
            on_disk.close()
            self.trouble = "the autosave can't be written to"

    def save_as(self, path: Path) -> None:
        self.touch()
        self.file.copy_to(path)
        self.is_saved_by_name = True

    def secure(self) -> bool:
        """Tries the disk again if autosaving has stopped. False if leaving now would lose play."""
        if self.trouble:
            self.move_to_disk()
        return not self.trouble or self.is_saved_by_name

    def close(self) -> None:
        self.secure()
        self.file.release()
