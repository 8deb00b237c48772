"""The kinds of value in a story. The loader checks each by its mark, wherever it is used."""

from functools import cache
from typing import Annotated, Literal, dataclass_transform

from msgspec import Meta, Struct, field

PLAYER = "player"
MINUTES_A_DAY = 24 * 60


# msgspec passes `frozen` on to subclasses, which a type checker must be told.
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A TOML table. The string after each field is its entry in the author's reference."""


def refers(*kinds: str) -> Meta:
    """Marks an id of one of `kinds`, as `Story.ids` lists them."""
    return Meta(extra={"refers": kinds})


def written_in(language: str) -> Meta:
    return Meta(extra={"language": language})


PersonId = Annotated[str, refers("person")]
RoomId = Annotated[str, refers("room")]
ThingId = Annotated[str, refers("thing")]
FactionId = Annotated[str, refers("faction")]
ClaimId = Annotated[str, refers("claim")]
MotiveId = Annotated[str, refers("motive")]
VoiceId = Annotated[str, refers("voice")]
VariableId = Annotated[str, refers("variable")]
SubjectId = Annotated[str, refers("person", "thing", "room", "topic", "faction")]

Condition = Annotated[str, written_in("condition")]
Effect = Annotated[str, written_in("effect")]
Text = Annotated[str, written_in("text")]
TimeOfDay = Annotated[str, written_in("time")]

Unit = Annotated[float, Meta(ge=0, le=1)]
Signed = Annotated[float, Meta(ge=-1, le=1)]
Weight = Annotated[float, Meta(ge=-1e6, le=1e6)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Metres = Annotated[float, Meta(ge=0, le=1000)]
Point = tuple[Metres, Metres]
Value = bool | int | float | str
Amount = Annotated[str, written_in("condition")] | Count
Compass = Literal["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"]


class Variant(Table, kw_only=True):
    """A wording for some occasions only. While it applies, it beats those with no condition."""

    when: Condition
    """When it applies."""
    text: Text
    """The wording."""


Wordings = Text | tuple[Text | Variant, ...]
Lines = Annotated[dict[str, Wordings], written_in("lines")]


def several[T](value: T | tuple[T, ...] | None) -> tuple[T, ...]:
    """A key that takes one value or a list of them, as a list."""
    return value if isinstance(value, tuple) else () if value is None else (value,)


def options(wordings: Wordings) -> tuple[str | Variant, ...]:
    return (wordings,) if isinstance(wordings, str) else wordings


@cache
def minutes(time: str, day: int = 1) -> int:
    """Minutes since the midnight that begins day 1."""
    hours, past = time.split(":")
    return (day - 1) * MINUTES_A_DAY + int(hours) * 60 + int(past)


def day_of(moment: int) -> int:
    """The story's first day is day 1."""
    return moment // MINUTES_A_DAY + 1
