"""Where people and exits lie from the player, in the terms that prose uses."""

from textworld.story.fields import PLAYER
from textworld.story.stock import stock
from textworld.world import physical, space, ways
from textworld.world.events import Line, Slot
from textworld.world.refs import what, where
from textworld.world.world import World

# The most metres, and the most degrees off the line of sight, that each word covers.
DISTANCES = ((1.3, "beside"), (2.5, "close"), (5.0, "near"), (9.0, "far"))
ANGLES = ((18, "ahead"), (65, "ahead_{}"), (115, "{}"), (160, "behind_{}"))


def placement(world: World, person: str) -> Line:
    """Where someone is from the player: "close, ahead and to your left"."""
    metres, angle = space.distance(world, PLAYER, person), space.angle_off(world, PLAYER, person)
    distance = next((word for most, word in DISTANCES if metres <= most), "distant")
    side = next((word for most, word in ANGLES if abs(angle) <= most), "behind")
    parts: dict[str, Slot] = {
        "distance": Line(f"figure.distance.{distance}"),
        "side": Line(f"figure.side.{side.format('right' if angle > 0 else 'left')}"),
    }
    return Line("figure.placement", parts)


def exit_lines(world: World) -> tuple[Line, ...]:
    """Each way out that the player can see: "north through the gate to the lane"."""
    lines = []
    for direction, to in ways.apparent_exits(world, world.here).items():
        door = physical.door_between(world, world.here, to)
        is_usual = direction in stock("commands")["directions"]
        key = "exit.door" if door and is_usual else "exit.item" if is_usual else "exit.named"
        lines.append(
            Line(key, {"direction": direction, "room": where(to), "door": what(door) if door else None})
        )
    return tuple(lines)


def nearest_first(world: World) -> list[str]:
    """The others in the player's room."""
    return sorted(world.company(PLAYER), key=lambda person: round(space.distance(world, PLAYER, person), 1))
