"""The public API: words in, passages out."""

from collections.abc import Callable, Iterable
from pathlib import Path

from textworld.language.reader import Reader
from textworld.narration.passages import Passage
from textworld.session import turn
from textworld.session.response import Response, Understanding, printable, printable_passages, understand
from textworld.session.stories import load_story
from textworld.society import pulse
from textworld.story.fields import PLAYER
from textworld.story.model import Story
from textworld.world.world import World

MAIN_STORY = "kingmaker"


class Game:
    """One playthrough of a story: a bundled one's name, a folder, or a loaded `Story`."""

    def __init__(
        self,
        story: str | Path | Story = MAIN_STORY,
        seed: int = 0,
        *,
        saves: str | Path | None = None,
        plain: bool = False,
        use_encoder: bool = True,
    ) -> None:
        self.story = story if isinstance(story, Story) else load_story(story)
        self.use_encoder = use_encoder
        self.reader = Reader(self.story, use_encoder)
        self.explains = False
        """Keep the reasons for each line's choices in `world.trace`."""
        self.has_quit = False
        self.world, passages = turn.begin(self.story, seed)
        self.world.plain = plain
        self.opening = self._respond(None, passages)

    def play(self, line: str) -> Response:
        """Plays one typed line."""
        passages: list[Passage] = []
        self.world.trace = [] if self.explains else None
        rest = printable(line).strip()
        while True:
            reading = self.reader.read(self.world, rest)
            understood = understand(self.world, reading)
            played = turn.play(self.world, reading)
            passages += played.passages
            rest = reading.rest
            if not rest or not played.goes_on:
                return self._respond(line, passages, understood)

    def read(self, line: str) -> Understanding:
        """How a line would be read. Changes nothing."""
        return understand(self.world, self.reader.read(self.world, printable(line).strip()))

    def change(self, edit: Callable[[World], Iterable[Passage]]) -> Response:
        """Changes the world directly, as one step that is saved and can be undone."""
        return self._respond(None, edit(self.world))

    def swap_story(self, story: Story) -> None:
        """Carries on under an edited story. Raises `SaveError` if it lacks something that the game needs."""
        self.story, self.reader = story, Reader(story, self.use_encoder)
        self.world = World(story, self.world.state)
        pulse.populate(self.world)

    def _respond(
        self, line: str | None, passages: Iterable[Passage], reading: Understanding | None = None
    ) -> Response:
        world = self.world
        return Response(
            line,
            printable_passages(passages),
            reading,
            world.state.turn,
            world.here,
            world.carrying(PLAYER),
            world.state.plot.ending,
        )
