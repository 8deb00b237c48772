"""What people do unprompted."""

from textworld.story.fields import RoomId, Table, Text, TimeOfDay


class Stop(Table, kw_only=True):
    """A step in someone's daily round."""

    time: TimeOfDay
    """When they set off."""
    room: RoomId
    """Where they go."""
    day: int | None = None
    """The only day on which they do."""
    doing: Text | None = None
    """What they are doing there: "kneading dough"."""


class Temperament(Table, kw_only=True):
    """How someone is inclined to act."""

    enthusiasm: float = 0.0
    """How much warmer than their affection their acts are."""


class Opportunity(Table, kw_only=True):
    """Something that a thing or a person invites others to do."""

    text: Text
    """How it is told."""


class Sequence(Table, kw_only=True):
    """Steps that someone can be set to carry out."""

    steps: tuple[str, ...]
    """The steps."""


class LifeRules(Table, kw_only=True):
    """Constants of mood and unprompted action."""
