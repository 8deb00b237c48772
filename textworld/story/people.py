"""The cast, their factions, and the player."""

from typing import Annotated, Literal

from msgspec import Meta

from textworld.story.claims import StartingBelief
from textworld.story.fields import (
    Compass,
    Count,
    FactionId,
    MotiveId,
    PersonId,
    Point,
    RoomId,
    Signed,
    Table,
    TimeOfDay,
    Unit,
    VoiceId,
    Weight,
    Wordings,
    refers,
)
from textworld.story.life import Stop, Temperament
from textworld.story.places import Responses
from textworld.story.talk import Talker

Pronouns = Literal["he", "she", "they"]
Tie = Annotated[int, Meta(ge=-100, le=100)]
Opinions = dict[Annotated[str, refers("question")], Annotated[int, Meta(ge=-3, le=3)]]


class Faction(Talker, kw_only=True):
    """People who share motives and a name."""

    name: str
    """How a sentence names it: "the hotel staff"."""
    words: tuple[str, ...] = ()
    """Other names for it."""
    motives: dict[MotiveId, Weight] = {}
    """How it weighs each motive, with signs, on any scale."""
    relations: dict[FactionId, Signed] = {}
    """How it stands to other factions, from rival (-1) to ally (1)."""


class Person(Talker, kw_only=True):
    """A character."""

    name: str
    """Their full name."""
    called: str | None = None
    """What people call them. Left out, their first name, or their whole name if it begins with a title."""
    looks: str = "a stranger"
    """How they appear to someone who doesn't know their name: "a tall guard"."""
    description: Wordings = ()
    """What examining them shows."""
    pronouns: Pronouns = "they"
    """Their pronouns."""
    labels: tuple[str, ...] = ()
    """Other words for them. The first is their trade or role."""
    known: bool = False
    """The player starts out knowing their name."""
    silent: bool = False
    """They never speak."""
    voice: VoiceId | None = None
    """The voice whose lines they use where they have none of their own."""
    faction: FactionId | None = None
    """Their faction."""
    loyalty: Unit = 0.3
    """The share of their priorities that comes from their faction."""
    motives: dict[MotiveId, Weight] = {}
    """How they weigh each motive, with signs, on any scale."""
    ties: dict[PersonId, Tie] = {}
    """How much they value each person's word. Contempt is negative."""
    regard: dict[PersonId, Unit] = {}
    """How well they think of each person at the start."""
    kin: dict[PersonId, str] = {}
    """What each relation is to them: `{ anne = "wife" }`."""
    beliefs: tuple[StartingBelief, ...] = ()
    """What they believe at the start."""
    discretion: Unit = 0.5
    """How well they keep a confidence."""
    honesty: Unit = 0.7
    """How unwilling they are to lie."""
    money: Count = 0
    """What is in their purse."""
    room: RoomId | None = None
    """Where they start. Left out, they are spoken of but not met until an effect moves them."""
    at: Point | None = None
    """Where in that room, in metres east and north of its south-west corner."""
    facing: Compass | None = None
    """Which way they face."""
    routine: tuple[Stop, ...] = ()
    """Where they go each day, and when."""
    on: Responses = {}
    """What happens for each action that the player does to them."""
    temperament: Temperament = Temperament()
    """How they are inclined to act."""
    opinions: Opinions = {}
    """Their alignment on each question, from -3 to 3."""
    fixed: bool = False
    """Their opinions never move."""
    radical: bool = False
    """Their opinions overshoot."""
    group: Annotated[str, refers("group")] | None = None
    """Their group in the town."""
    district: Annotated[str, refers("district")] | None = None
    """Their district in the town."""
    follows_town: Tie = 0
    """The weight of the crowd's opinion among their ties."""
    reach: Count = 0
    """How many residents listen to them."""


class Player(Table, kw_only=True):
    """Who the player is, and where and when they start."""

    room: RoomId
    """The first room."""
    at: Point | None = None
    """Where in it."""
    facing: Compass | None = None
    """Which way they face."""
    time: TimeOfDay = "09:00"
    """The time on day 1."""
    looks: str = "a stranger"
    """How others speak of them until they give a name."""
    recognised: bool = False
    """Everyone knows who they are, so nobody asks their name."""
    description: Wordings = ()
    """What examining themself shows."""
    pronouns: Pronouns = "they"
    """How others speak of them."""
    money: Count = 0
    """What is in their purse."""
