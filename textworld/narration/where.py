"""The room from above: who stands where, which way the player faces, and who can hear."""

import math
from string import ascii_uppercase

from textworld.narration.canvas import Canvas
from textworld.narration.narrator import views
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.society.attention import earshot
from textworld.story.fields import PLAYER, Point
from textworld.world import space
from textworld.world.events import Line, Slot
from textworld.world.placement import nearest_first
from textworld.world.refs import who
from textworld.world.ways import apparent_exits
from textworld.world.world import World

MOST_COLUMNS, MOST_ROWS = 44, 13
COLUMNS_A_METRE = 4
_ARROWS = "↑↗→↘↓↙←↖"
# Someone within this many degrees of the line of sight is who the player is facing.
_FACING_DEGREES = 10


def _eighth(degrees: float) -> int:
    return round(degrees / 45) % 8


def _compass(world: World) -> str:
    return list(space.BEARINGS)[_eighth(world.body(PLAYER).facing)]


def heading(world: World) -> Slot:
    """Whom the player is looking at, or else which way."""
    ahead = [
        each for each in nearest_first(world) if abs(space.angle_off(world, PLAYER, each)) <= _FACING_DEGREES
    ]
    return who(ahead[0]) if ahead else _compass(world)


class _Plan:
    """A character is about twice as tall as it is wide, so a metre takes half as many rows as columns."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.size = width, depth = world.story.rooms[world.here].size
        scale = min(COLUMNS_A_METRE, (min(MOST_COLUMNS, world.width) - 2) / width, 2 * MOST_ROWS / depth)
        self.columns, self.rows = max(5, int(width * scale)), max(3, round(depth * scale / 2))
        self.floor = {
            (column, row): ((column + 0.5) / self.columns * width, (1 - (row + 0.5) / self.rows) * depth)
            for row in range(self.rows)
            for column in range(self.columns)
        }
        self.canvas = Canvas()

    def _take(self, point: Point) -> tuple[int, int] | None:
        """The free cell nearest to a point, so that nobody hides another."""
        cell = min(self.floor, key=lambda cell: math.dist(self.floor[cell], point), default=None)
        if cell:
            del self.floor[cell]
        return cell

    def _walls(self) -> None:
        for row, (left, fill, right) in ((-1, "┌─┐"), (self.rows, "└─┘")):
            self.canvas.write(-1, row, left + fill * self.columns + right, "faint")
        for row in range(self.rows):
            self.canvas.write(-1, row, f"│{' ' * self.columns}│", "faint")
        for way in apparent_exits(self.world, self.world.here):
            if way in space.BEARINGS:
                column = -1 if "west" in way else self.columns if "east" in way else self.columns // 2
                row = -1 if "north" in way else self.rows if "south" in way else self.rows // 2
                self.canvas.write(column, row, "#")

    def draw(self, letters: dict[str, str]) -> Passage:
        world = self.world
        self._walls()
        centre = space.position(world, PLAYER)
        for (column, row), point in self.floor.items():
            if column % 2 == 0 and math.dist(point, centre) <= world.story.rules.attention.speech_range:
                self.canvas.write(column, row, "·", "faint")
        for person, mark in {PLAYER: _ARROWS[_eighth(world.body(PLAYER).facing)], **letters}.items():
            if cell := self._take(space.position(world, person)):
                self.canvas.write(*cell, mark, "strong")
        return self.canvas.passage()


def _letters(world: World, people: list[str]) -> dict[str, str]:
    """The initial of a name that the player knows, and otherwise a small letter that gives nothing away."""
    letters: dict[str, str] = {}
    for person in people:
        initial = Phraser(world).name(who(person))[:1].upper() if world.knows_name(person) else ""
        spare = (
            each for each in (initial, *ascii_uppercase.lower()) if each and each not in letters.values()
        )
        letters[person] = next(spare, "+")
    return letters


@views("where")
def show_where(world: World, text: str) -> list[Passage]:
    phraser, people = Phraser(world), nearest_first(world)
    letters, hearers = _letters(world, people), earshot(world, PLAYER)
    whisper_hearers = earshot(world, PLAYER, "whisper")
    rows = [phraser.line("where.you", room=world.story.rooms[world.here].name, heading=_compass(world))]
    for person in people:
        hears = "whisper" if person in whisper_hearers else "speech" if person in hearers else "shout"
        metres = max(1, round(space.distance(world, PLAYER, person)))
        row = phraser.line(
            "where.person",
            name=phraser.name(who(person)),
            distance=Line("where.metre" if metres == 1 else "where.metres", {"count": metres}),
            side=Line(f"where.side.{_eighth(space.angle_off(world, PLAYER, person))}"),
            hears=Line(f"where.hears.{'nothing' if world.body(person).asleep else hears}"),
        )
        rows.append(row if world.plain else f"{letters[person]}  {row}")
    words = Passage.of("\n".join(rows if people else [*rows, phraser.line("where.alone")]), "list")
    if world.plain:
        ways = tuple(apparent_exits(world, world.here))
        return [words, Passage.of(phraser.line("where.ways", ways=ways))]
    return [_Plan(world).draw(letters), words, Passage.of(phraser.line("where.key"), "note")]
