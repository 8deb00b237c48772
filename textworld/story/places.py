"""Rooms, the ways between them, and the things in them."""

from typing import Annotated

from msgspec import Meta

from textworld.story.fields import (
    Amount,
    Condition,
    Effect,
    PersonId,
    RoomId,
    Table,
    Text,
    ThingId,
    TimeOfDay,
    Wordings,
)

Length = Annotated[float, Meta(ge=1, le=1000)]


class Exit(Table, kw_only=True):
    """A way out that is not always open. A plain one is just the room's id."""

    to: RoomId
    """Where it leads."""
    door: ThingId | None = None
    """The door in the way."""
    when: Condition | None = None
    """When the player may pass."""
    otherwise: Text | None = None
    """What the player is told when they may not."""


class Room(Table, kw_only=True):
    """A place."""

    name: str
    """Its title."""
    called: str | None = None
    """How a sentence names it. Left out, "the" and its title in lower case."""
    description: Wordings = ()
    """What `look` shows."""
    words: tuple[str, ...] = ()
    """Other names for it."""
    size: tuple[Length, Length] = (8.0, 8.0)
    """Metres from west to east, and from south to north."""
    exits: dict[str, RoomId | Exit] = {}
    """Where each direction leads."""
    scenery: dict[str, Wordings] = {}
    """What examining shows of nouns that are not things. A key is names with commas between."""
    outdoors: bool = False
    """It is under the sky."""
    hours: tuple[TimeOfDay, TimeOfDay] | None = None
    """When it opens and closes."""
    owner: PersonId | None = None
    """Whose it is."""


class Response(Table, kw_only=True):
    """What happens when a verb is used, in place of what usually would."""

    text: Wordings = ()
    """What the player reads."""
    when: Condition | None = None
    """When it applies. The first that applies is used."""
    do: Effect | tuple[Effect, ...] = ()
    """Its effects."""


class Thing(Table, kw_only=True):
    """An object. It starts in a room, in or on another thing, with someone, or nowhere."""

    name: str
    """Its name, with no article."""
    description: Wordings = ()
    """What examining it shows."""
    words: tuple[str, ...] = ()
    """Other names for it."""
    room: RoomId | None = None
    """The room that it starts in."""
    inside: ThingId | None = None
    """The container or surface that it starts in or on."""
    holder: PersonId | None = None
    """Who starts with it."""
    owner: PersonId | None = None
    """Whose it is. Taking it is theft."""
    price: Amount | None = None
    """What its owner sells it for: a number, or a sum written as a condition is."""
    container: bool = False
    """Things go in it."""
    surface: bool = False
    """Things go on it."""
    seat: bool = False
    """People sit on it."""
    fixed: bool = False
    """It can't be carried."""
    proper: bool = False
    """Its name takes no article."""
    plural: bool = False
    """It is "they", and "some"."""
    text: Wordings = ()
    """What reading it shows."""
    on: dict[str, Response | tuple[Response, ...]] = {}
    """What happens for each action that is done to it."""


class Verb(Table, kw_only=True):
    """An action of the story's own."""

    words: tuple[str, ...]
    """How it is typed."""
    text: Wordings = ()
    """What happens where no thing has a response to it."""
