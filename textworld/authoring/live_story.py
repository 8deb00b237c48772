"""A story's folder, kept in step with the game that is playing it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from textworld.authoring.inspection import listing
from textworld.narration.passages import Passage
from textworld.session.game import Game
from textworld.session.records import SaveError
from textworld.session.stories import load_story
from textworld.story.errors import TextworldError
from textworld.story.loader import story_files
from textworld.story.model import Story
from textworld.story.rules import Rules
from textworld.story.shapes import repair

type Constants = dict[tuple[str, str], Any]

# The keys that only set a game up, so that editing them changes nothing in one under way.
_STARTING = {
    "people": ("room", "at", "beliefs", "regard", "money", "opinions", "known"),
    "things": ("room", "inside", "holder", "owner", "locked", "closed", "hidden", "worn"),
}


def _with_constants(story: Story, constants: Constants) -> Story:
    tables = msgspec.to_builtins(story.rules)
    for (model, name), value in constants.items():
        tables[model][name] = value

    def refuse(key: object, message: str) -> None:
        raise TextworldError(message)

    return msgspec.structs.replace(story, rules=repair(tables, Rules, refuse))


def _changed_starts(old: Story, new: Story) -> Iterator[str]:
    for name in ("room", "time", "money"):
        if getattr(old.player, name) != getattr(new.player, name):
            yield f"player.{name}"
    yield from (f"vars.{name}" for name, value in new.vars.items() if old.vars.get(name, value) != value)
    for table, names in _STARTING.items():
        for id, entry in getattr(new, table).items():
            before = getattr(old, table).get(id, entry)
            yield from (
                f"{table}.{id}.{name}" for name in names if getattr(before, name) != getattr(entry, name)
            )


class LiveStory:
    def __init__(self, game: Game, folder: Path) -> None:
        self._game, self._folder = game, folder
        self._stamps = self._file_stamps()
        self._constants: Constants = {}

    def _file_stamps(self) -> dict[Path, tuple[int, int]]:
        stats = {file: file.stat() for file in story_files(self._folder) if file.exists()}
        return {file: (stat.st_mtime_ns, stat.st_size) for file, stat in stats.items()}

    def _load(self) -> Story:
        self._stamps = self._file_stamps()
        return _with_constants(load_story(self._folder), self._constants)

    def reload(self) -> list[Passage]:
        """Takes up any edits, and says what came of them."""
        if self._file_stamps() == self._stamps:
            return []
        before = self._game.story
        try:
            self._game.swap_story(self._load())
        except SaveError as error:
            return [
                Passage.of(f"This game can't take the edit: {error}. /replay starts one that can.", "note")
            ]
        except TextworldError as error:
            note = Passage.of("The story was not reloaded, and plays on as it was.", "note")
            return [note, listing([str(error)], "bad")]
        starts = ", ".join(_changed_starts(before, self._game.story))
        advice = f" These apply only from the start, so /replay to see them: {starts}." * bool(starts)
        return [Passage.of(f"The story has been reloaded.{advice}", "note")]

    def restart(self) -> None:
        """Begins again, with the story as its files now have it."""
        story, playthrough = self._load(), self._game.playthrough
        playthrough.story = story
        playthrough.restart()
        self._game.swap_story(story)

    def set_constant(self, model: str, name: str, value: Any) -> None:
        constants = self._constants | {(model, name): value}
        self._game.swap_story(_with_constants(self._game.story, constants))
        self._constants = constants
