"""Shortest walks between rooms, by whichever ways the caller counts as open."""

from collections import deque
from collections.abc import Callable

type Leg = tuple[str, str]
"""A direction, and the room that it leads to."""


class Walks:
    """From one room to every other, or with a `goal` only as far as it takes to find that."""

    def __init__(
        self,
        start: str,
        exits: Callable[[str], dict[str, str]],
        goal: str | None = None,
        is_open: Callable[[str, str], bool] = lambda room, direction: True,
    ) -> None:
        self._start = start
        self._entered = {start: (start, "")}
        frontier = deque([start])
        while frontier and goal not in self._entered:
            room = frontier.popleft()
            for direction, beyond in exits(room).items():
                if beyond not in self._entered and is_open(room, direction):
                    self._entered[beyond] = (room, direction)
                    frontier.append(beyond)

    def to(self, room: str) -> list[Leg] | None:
        if room not in self._entered:
            return None
        legs = []
        while room != self._start:
            before, direction = self._entered[room]
            legs.append((direction, room))
            room = before
        return legs[::-1]
