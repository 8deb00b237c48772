"""Rooms, the ways between them, and the things in them."""

from typing import Annotated, Literal

from msgspec import Meta

from textworld.story.fields import (
    Amount,
    Condition,
    Count,
    Effect,
    PersonId,
    RoomId,
    Table,
    Text,
    ThingId,
    TimeOfDay,
    Wordings,
    refers,
)

Length = Annotated[float, Meta(ge=1, le=1000)]


class Response(Table, kw_only=True):
    """What happens when the player uses a verb, in place of what usually would."""

    text: Wordings = ()
    """What the player reads. With none, the usual thing happens first, as with `after`."""
    when: Condition | None = None
    """When it applies. The first that applies is used. `thing` and `target` are the command's nouns."""
    do: Effect | tuple[Effect, ...] = ()
    """Its effects."""
    after: bool = False
    """The usual thing happens first, and this follows if it succeeds."""
    once: bool = False
    """It applies only the first time."""


Responses = dict[Annotated[str, refers("verb")], Response | tuple[Response, ...]]


class Exit(Table, kw_only=True):
    """A way out that is not always open. A plain one is just the room's id."""

    to: RoomId
    """Where it leads."""
    door: ThingId | None = None
    """The door in the way. It serves the way back too."""
    when: Condition | None = None
    """When the player may pass."""
    otherwise: Text | None = None
    """What the player is told when they may not."""
    hidden: bool = False
    """The player is not told of it while they may not pass."""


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
    """When it opens and closes. The player can't walk in while it is closed."""
    owner: PersonId | None = None
    """Whose it is."""
    known: bool = False
    """The player can `go to` it before they have seen it or heard of it."""
    on: Responses = {}
    """What happens for each action that is done here to nothing in particular, or to scenery."""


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
    scenery: bool = False
    """The room's description speaks of it, so it is not listed. It can't be carried."""
    initial: Wordings = ()
    """A sentence that stands for it in the room until it is moved."""
    hidden: bool = False
    """It is unseen until its room, or what it is in, is searched."""
    openable: bool | None = None
    """It opens and closes. Left out, doors and containers do."""
    closed: bool | None = None
    """It starts closed. Left out, doors and locked things do."""
    locked: bool = False
    """It starts locked."""
    key: ThingId | None = None
    """What locks and unlocks it."""
    wearable: bool = False
    """It can be put on."""
    worn: bool = False
    """Its holder starts out wearing it."""
    edible: bool = False
    """It can be eaten."""
    drinkable: bool = False
    """It can be drunk. One that is fixed never runs dry."""
    restocked: bool = False
    """Once it is eaten or drunk there is another where it began, to be bought again."""
    switchable: bool = False
    """It can be switched on and off, or lit and put out."""
    money: Count = 0
    """Taking it adds this to the purse, in place of the thing."""
    text: Wordings = ()
    """What reading it shows."""
    on: Responses = {}
    """What happens for each action that is done to it, or with it."""


Preference = Literal[
    "any", "loose", "held", "worn", "wearable", "person", "closed", "open", "locked", "key",
    "holder", "seat", "food", "drink", "text", "ware", "switch", "place",
]  # fmt: skip


class Verb(Table, kw_only=True):
    """An action and how it is typed. With the id of a stock verb, it adds ways to type that one."""

    words: tuple[str, ...]
    """How it is typed: "ring", or patterns such as "tie/fasten {thing} to {target}"."""
    text: Wordings = ()
    """What happens where nothing has a response to it."""
    thing: Preference = "any"
    """What its first noun most likely means, and what "all" covers."""
    target: Preference = "any"
    """What its second noun most likely means."""
    group: Literal["core", "everyday", "meta"] = "core"
    """An everyday verb changes nothing by itself, and a meta verb is about the game."""
