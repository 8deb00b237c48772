"""A world and its history, kept in step through turns, undo, saves and edits to the story."""

from contextlib import closing
from pathlib import Path

from msgspec import structs

from textworld.narration.passages import Passage
from textworld.session import turn
from textworld.session.history import History
from textworld.session.records import SaveError, changes_between, records_of, world_of
from textworld.session.savefile import Label, SaveFile
from textworld.session.shelf import Shelf
from textworld.story.model import Story
from textworld.world.world import World

# A line that changes only these has done nothing that a player would want to undo.
_BOOKKEEPING = ("wording", "dice", "talk", "parsing", "knowledge", "story")


class Playthrough:
    def __init__(self, story: Story, source: str, seed: int, autosaves: Shelf | None) -> None:
        self.story = story
        self.source = source
        self._autosaves = autosaves
        self.world, self.opening = turn.begin(story, seed)
        self.history = self._new_history()

    def _new_history(self) -> History:
        self.history = History.begin(self.story.title, self.source, self._autosaves)
        self.history.amend({**records_of(self.world)}, self._label())
        return self.history

    def _label(self) -> Label:
        world = self.world
        return structs.replace(
            self.history.label,
            title=self.story.title,
            source=self.source,
            place=self.story.rooms[world.here].name,
            now=world.now,
            ending=world.state.plot.ending,
        )

    def _enter(self, world: World) -> None:
        world.plain, world.width, world.trace = self.world.plain, self.world.width, self.world.trace
        self.world = world

    def is_of_this_story(self, label: Label) -> bool:
        """An author may change the title or move the folder, but seldom both at once."""
        return label.title == self.story.title or (bool(label.source) and label.source == self.source)

    def commit(self, line: str, is_aside: bool = False) -> None:
        """Keeps what a line did. An aside, such as reading the journal, is never a step to undo."""
        changes = changes_between(self.history.records, records_of(self.world))
        if is_aside or all(key.partition("/")[0] in _BOOKKEEPING for key in changes):
            self.history.amend(changes, self._label())
        else:
            self.history.advance(line, changes, self._label())

    def copy_of_world(self) -> World:
        """As it was last committed."""
        return world_of(self.story, self.history.records)

    def roll_back(self) -> None:
        self.history.refresh()
        self._enter(self.copy_of_world())

    def travel(self, backwards: bool) -> str | None:
        """Undoes or redoes a step, and gives its line. None if there is none."""
        if not (neighbour := self.history.neighbour(backwards)):
            return None
        line, records = neighbour
        self._enter(world_of(self.story, records))
        self.history.cross(backwards, line, records, self._label())
        return line

    def restart(self) -> list[Passage]:
        world, opening = turn.begin(self.story, self.world.state.seed)
        self._enter(world)
        self.history.close()
        self._new_history()
        return opening

    def swap_story(self, story: Story) -> None:
        self._enter(world_of(story, records_of(self.world)))
        self.story = story
        self.commit("", is_aside=True)

    def load(self, path: Path) -> None:
        """Raises `SaveError` with the game in hand untouched."""
        if path == self.history.file.path:
            return
        file = self._own_copy(path)
        try:
            history = History(file, self._autosaves)
            if not self.is_of_this_story(history.label):
                raise SaveError(f'it is a save of another story, "{history.label.title}"')
            self._enter(world_of(self.story, history.records))
        except BaseException:
            file.release()
            raise
        left, self.history = self.history, history
        history.is_saved_by_name = not (self._autosaves and self._autosaves.is_autosave(path))
        history.touch()
        history.move_to_disk()
        if left.is_saved_by_name and not history.trouble:
            left.file.discard()
        else:
            left.close()

    def _own_copy(self, path: Path) -> SaveFile:
        """An autosave is carried on in place, unless another game is still playing it."""
        if self._autosaves and self._autosaves.is_autosave(path):
            file = SaveFile.open(path)
            if file.claim():
                return file
            file.close()
        with closing(SaveFile.open(path)) as file:
            return file.copy_to_memory()
