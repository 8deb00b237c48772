"""The public API: words in, passages out."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Self

from textworld.narration.passages import Passage
from textworld.session import meta, turn
from textworld.session.line import CHOOSING, offer_at_ending, play_line
from textworld.session.notes import note
from textworld.session.playthrough import Playthrough
from textworld.session.recorder import Recorder
from textworld.session.response import (
    LONGEST_LINE,
    Response,
    Understanding,
    printable,
    printable_passages,
    understand,
)
from textworld.session.shelf import Shelf, blaming
from textworld.session.stories import load_story
from textworld.society.town import civics
from textworld.story.fields import PLAYER
from textworld.story.loader import find_story
from textworld.story.model import Story
from textworld.story.paths import CONTENT
from textworld.world.world import World

if TYPE_CHECKING:
    from textworld.language.reader import Reader

MAIN_STORY = "kingmaker"
DEBUG_SWITCH = "TEXTWORLD_DEBUG"


def _source(story: str | Path | Story) -> str:
    if isinstance(story, Story):
        return ""
    folder = find_story(story)
    return folder.name if folder.parent == CONTENT else str(folder)


class Game:
    """A game of a story: a bundled one's name, a folder, or a loaded `Story`.

    With `saves`, a folder, every turn is autosaved there. Without, saves last only as long as this object.
    """

    def __init__(
        self,
        story: str | Path | Story = MAIN_STORY,
        seed: int = 0,
        *,
        saves: str | Path | None = None,
        load: str | None = None,
        plain: bool = False,
        use_encoder: bool = True,
    ) -> None:
        self._autosaves = None if saves is None else Shelf(Path(saves))
        loaded = story if isinstance(story, Story) else load_story(story)
        self.playthrough = Playthrough(loaded, _source(story), seed, self._autosaves)
        self.world.plain = plain
        self._use_encoder = use_encoder
        self.recorder = Recorder()
        self.explains = False
        """Keep the reasons for each line's choices in `world.trace`."""
        self.raises = bool(os.environ.get(DEBUG_SWITCH))
        """After rolling back a turn that failed, raise its error in place of a note about it."""
        self.has_quit = False
        self.on_yes: Callable[[], list[Passage]] | None = None
        """What to do if the player agrees to what the game has just asked."""
        self._trouble_told = False
        self._scratch: TemporaryDirectory[str] | None = None
        passages = self.playthrough.opening
        if load is not None:
            self.load(load)
            passages = [passages[0], *meta.reorient(self, load), *offer_at_ending(self)]
        self.opening = self._respond(None, passages)

    @property
    def story(self) -> Story:
        return self.playthrough.story

    @property
    def world(self) -> World:
        """Undo, load and restart replace it, so ask again after each line."""
        return self.playthrough.world

    @cached_property
    def reader(self) -> Reader:
        # The opening needs no reading, so even the reader's own modules can load behind the first prompt.
        from textworld.language.reader import Reader

        return Reader(self.story, self._use_encoder)

    @cached_property
    def shelf(self) -> Shelf:
        if self._autosaves:
            return self._autosaves
        self._scratch = TemporaryDirectory()
        return Shelf(Path(self._scratch.name))

    def play(self, line: str) -> Response:
        """Plays one typed line. If that fails, the game is left as it was and the response says so."""
        self.world.trace = [] if self.explains else None
        if len(line) > LONGEST_LINE:
            return self._respond(line, [note(self.world, "too_long", most=LONGEST_LINE)], Understanding())
        try:
            passages, understood = play_line(self, printable(line).strip())
        except BaseException as error:
            self.playthrough.roll_back()
            if self.raises or not isinstance(error, Exception):
                raise
            return self._respond(line, [note(self.world, "error")], Understanding(), error)
        return self._respond(line, passages, understood)

    def read(self, line: str) -> Understanding:
        """How a line would be read, or the last part of one that has several. Changes nothing."""
        if len(line) > LONGEST_LINE:
            return Understanding()
        rest = printable(line).strip()
        if self.world.state.plot.posed and turn.decide(self.playthrough.copy_of_world(), rest, self.reader):
            return CHOOSING
        while (reading := self.reader.read(self.world, rest)).rest and len(reading.rest) < len(rest):
            rest = reading.rest
        return understand(self.world, reading)

    def save(self, name: str) -> None:
        """Replaces any save of that name. Raises `SaveError`."""
        self.playthrough.history.save_as(self.shelf.path(name))

    def load(self, name: str) -> None:
        """Raises `SaveError`, and then the game in hand goes on."""
        path = self.shelf.find(name, self.playthrough.is_of_this_story)
        with blaming(name):
            self.playthrough.load(path)

    def reopen(self) -> None:
        """Saves to a file of its own and loads that, to test that doing so changes nothing."""
        with TemporaryDirectory() as folder:
            self.playthrough.history.file.copy_to(path := Path(folder) / "game")
            self.playthrough.load(path)

    def change(self, edit: Callable[[World], Iterable[Passage]], name: str = "") -> Response:
        """Changes the world directly, as one step that is saved and can be undone."""
        try:
            passages = list(edit(self.world))
        except BaseException:
            self.playthrough.roll_back()
            raise
        self.playthrough.commit(name)
        return self._respond(name, passages)

    def swap_story(self, story: Story) -> None:
        """Carries on under an edited story. Raises `SaveError` if it lacks something that the game needs."""
        self.playthrough.swap_story(story)
        vars(self).pop("reader", None)

    def warm(self) -> None:
        """Loads what speech and the crowd need, ahead of time. Another thread may call this."""
        # Whatever fails here fails again in the turn that needs it, and is reported there.
        with suppress(Exception):
            self.reader.warm()
            civics.warm(self.world)

    def close(self) -> None:
        self.playthrough.history.close()
        if self._scratch:
            self._scratch.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _respond(
        self,
        line: str | None,
        passages: list[Passage],
        reading: Understanding | None = None,
        error: Exception | None = None,
    ) -> Response:
        world, trouble = self.world, self.playthrough.history.trouble
        if bool(trouble) != self._trouble_told:
            self._trouble_told = bool(trouble)
            passages = [
                *passages,
                note(world, "autosave.failed" if trouble else "autosave.back", cause=trouble),
            ]
        shown = printable_passages(passages)
        if not (reading and reading.action == "script"):
            try:
                self.recorder.add(line, shown)
            except OSError as failure:
                shown += (note(world, "script.failed", cause=failure.strerror),)
        state = world.state
        return Response(
            line, shown, reading, state.turn, world.here, world.carrying(PLAYER), state.plot.ending, error
        )
