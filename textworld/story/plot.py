"""What happens to the story as a whole."""

from textworld.story.fields import Condition, Effect, Table, TimeOfDay, Wordings


class Happening(Table, kw_only=True):
    """Something that happens once its time has come and its condition holds."""

    time: TimeOfDay | None = None
    """The earliest time."""
    day: int = 1
    """The day of that time."""
    when: Condition | None = None
    """Its condition."""
    text: Wordings = ()
    """What the player reads."""
    do: Effect | tuple[Effect, ...] = ()
    """Its effects."""


class Ending(Table, kw_only=True):
    """A way for the story to end."""

    title: str
    """Its heading."""
    when: Condition | None = None
    """When it comes. Left out, only the effect `end` brings it."""
    text: Wordings = ()
    """What the player reads."""


class Plot(Table, kw_only=True):
    """The player's goal and the story's shape."""

    goal: Wordings = ()
    """What the player is trying to do."""
