"""The questions that divide a town, and the crowd that makes up its mind about them."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from msgspec import Meta

from textworld.story.fields import (
    Condition,
    Count,
    FactionId,
    MotiveId,
    PersonId,
    RoomId,
    Signed,
    Table,
    Text,
    TimeOfDay,
    Unit,
    Weight,
    refers,
)

MOST_RESIDENTS = 5_000_000
MOST_ROUNDS = 1_000_000
FERVENT = 3
"""Alignment runs from minus this to plus this."""

QuestionId = Annotated[str, refers("question")]
SideId = Annotated[str, refers("side")]
GroupId = Annotated[str, refers("group")]
DistrictId = Annotated[str, refers("district")]

Alignment = Annotated[int, Meta(ge=-FERVENT, le=FERVENT)]
Leaning = Annotated[float, Meta(ge=-FERVENT, le=FERVENT)]
TieWeight = Annotated[int, Meta(ge=-100, le=100)]
Share = Annotated[float, Meta(gt=0, le=1e9)]
Positive = Annotated[int, Meta(ge=1, le=10**6)]
Factor = Annotated[float, Meta(ge=0, le=1000)]
Tactic = Literal["canvass", "lobby", "deny", "pursue"]


class Side(Table, kw_only=True):
    """One answer to a question."""

    id: str
    """Its name in conditions and effects. No two sides in a story share one."""
    name: str
    """What the prose calls it: "John", "the new bridge"."""
    words: tuple[str, ...] = ()
    """Other ways in which players name it."""
    person: PersonId | None = None
    """Who stands for it. What is said of them counts for or against it."""
    motives: dict[MotiveId, Signed] = {}
    """What it serves or harms. Those whose motives it serves adopt it more easily."""


class Question(Table, kw_only=True):
    """A matter on which everyone has an alignment, from -3 to +3."""

    name: str
    """What the prose calls it: "the succession"."""
    sides: tuple[Side, Side]
    """The positive side, then the negative."""
    words: tuple[str, ...] = ()
    """Other ways in which players name it."""
    k: Unit = 0.1
    """The chance of moving a step in a round, for each unit of force. Small for a deep question."""

    def side(self, sign: float) -> Side:
        return self.sides[0 if sign > 0 else 1]


class Actor(Table, kw_only=True):
    """Someone named, as a row of the network."""

    opinions: dict[QuestionId, Alignment] = {}
    """Their alignment on each question at the start."""
    ties: dict[PersonId, TieWeight] = {}
    """How much they value each person's word. Contempt is negative."""
    motives: dict[MotiveId, Weight] = {}
    """What they care about."""
    fixed: bool = False
    """Their opinions never move."""
    radical: bool = False
    """Their opinions overshoot."""
    group: GroupId | None = None
    """Their group."""
    district: DistrictId | None = None
    """Their district."""
    follows_town: TieWeight = 0
    """The weight of the crowd's opinion among their ties."""
    reach: Count = 0
    """How many residents listen to them."""


class Group(Table, kw_only=True):
    """A kind of resident: a trade, a class, a faith."""

    name: str = ""
    """What the prose calls them: "the weavers". Left out, it is made from the id."""
    words: tuple[str, ...] = ()
    """Other ways in which players name them."""
    share: Share = 1
    """Their number, relative to the other groups'."""
    faction: FactionId | None = None
    """The faction of those who are met."""
    trades: tuple[str, ...] = ()
    """What those who are met do for a living."""
    motives: dict[MotiveId, Weight] = {}
    """What they care about. Left out, their faction's motives."""
    opinions: dict[QuestionId, Leaning] = {}
    """Their mean alignment at the start, added to the town's and the district's."""
    despises: tuple[GroupId, ...] = ()
    """Groups whose word pushes them the other way."""
    radicals: Unit | None = None
    """The share of them who overshoot. Left out, the town's."""
    leaders: Count = 0
    """How many of them have a vested interest, and never move."""
    leaders_hold: dict[QuestionId, Alignment] = {}
    """What those leaders hold."""
    leader_weight: Annotated[int, Meta(ge=1, le=12)] = 4
    """How many times an ordinary resident's word a leader's is worth."""


class District(Table, kw_only=True):
    """A part of town, whose residents mostly know each other."""

    name: str = ""
    """What the prose calls it: "the docks". Left out, it is made from the id."""
    words: tuple[str, ...] = ()
    """Other ways in which players name it."""
    share: Share = 1
    """Its size, relative to the other districts'."""
    groups: dict[GroupId, Share] = {}
    """Who lives here, in what proportions. Left out, every group by its own share."""
    rooms: dict[RoomId, Annotated[int, Meta(ge=0, le=5000)]] = {}
    """Its public rooms, each with the number of residents about by day."""
    opinions: dict[QuestionId, Leaning] = {}
    """Added to the starting alignment of those who live here."""


class Source(Table, kw_only=True):
    """A news source: an actor whom many residents listen to."""

    name: str = ""
    """What the prose calls it: "the broadsheet". Left out, its person's name."""
    person: PersonId | None = None
    """Who speaks through it. It holds what they hold, and is trusted as they are."""
    opinions: dict[QuestionId, Alignment] = {}
    """What it holds, if nobody speaks through it."""
    audience: Unit = 0.3
    """The share who listen, of those in its groups and districts."""
    weight: Annotated[int, Meta(ge=1, le=100)] = 4
    """Its weight with each of them. An acquaintance weighs 1 to 3."""
    groups: tuple[GroupId, ...] = ()
    """Only these listen. Left out, any."""
    districts: tuple[DistrictId, ...] = ()
    """Only those who live here listen. Left out, any."""


class TownEvent(Table, kw_only=True):
    """Something that pushes opinion, or cuts a group off: a book, a castle taken."""

    name: str
    """What the prose calls it: "the treatise"."""
    round: Count | None = None
    """It comes after this many rounds."""
    day: Positive = 1
    """The day of `at`."""
    at: TimeOfDay | None = None
    """It comes at this time. With no time, round or `when`, only an effect sets it off."""
    when: Condition | None = None
    """It waits until this holds."""
    side: SideId | None = None
    """The side that it favours."""
    share: Unit = 0.1
    """The chance that someone takes a step that way, in each round that it lasts."""
    lasts: Positive = 1
    """For how many rounds it pushes."""
    motives: dict[MotiveId, Signed] = {}
    """What it appeals to. Those who care are likelier to be moved."""
    groups: tuple[GroupId, ...] = ()
    """Only these are pushed. Left out, any."""
    districts: tuple[DistrictId, ...] = ()
    """Only those who live here are pushed. Left out, any."""
    people: tuple[PersonId, ...] = ()
    """Named people who take a step too, in each round that it lasts."""
    cuts: tuple[GroupId, ...] = ()
    """Groups that stop listening to outsiders."""


class Agent(Table, kw_only=True):
    """Someone who works on the town for a side, and counters what they learn of."""

    side: SideId | None = None
    """Whom they work for. Left out, the side that they lean to at the time."""
    when: Condition | None = None
    """They work only while this holds."""
    every: Positive = 4
    """Rounds between their efforts."""
    listeners: Count = 60
    """How many residents hear them when they canvass."""
    motives: tuple[MotiveId, ...] = ()
    """What they argue by. Left out, whatever suits their hearers."""
    tactics: tuple[Tactic, ...] = ("canvass", "lobby", "deny")
    """What they do: canvass in public, lobby whomever they meet, deny rumours that hurt their side.

    With `pursue` they also leave their routine to find whomever they learn that the player has lobbied.
    """


class Resource(Table, kw_only=True):
    """Something that a side gathers from its supporters: coin, recruits, grain."""

    side: SideId
    """Whose it is."""
    per_thousand: Factor = 1
    """How much a thousand supporters give in a round."""
    groups: tuple[GroupId, ...] = ()
    """Only these give. Left out, any."""


class Town(Table, kw_only=True):
    """The crowd: residents who are rows of a network until they are met."""

    name: str = ""
    """What the prose calls it. Left out, it is just the town."""
    population: Annotated[int, Meta(ge=0, le=MOST_RESIDENTS)] = 0
    """How many residents there are."""
    ties: Annotated[int, Meta(ge=1, le=50)] = 20
    """How many ties a resident has, on average."""
    street: Annotated[int, Meta(ge=2, le=10_000)] = 50
    """The size of the smallest community: neighbours of one group."""
    mixing: tuple[Unit, Unit, Unit] = (0.2, 0.15, 0.15)
    """The shares of ties across the district, the group and the town. The rest stay in the street."""
    opinions: dict[QuestionId, Leaning] = {}
    """Mean alignment at the start."""
    spread: Annotated[float, Meta(ge=0, le=10)] = 1.3
    """The standard deviation of alignment at the start."""
    radicals: Unit = 0.0
    """The share of residents who overshoot."""
    steadfast: Unit = 0.0
    """The share whom no neighbour moves, though news and argument can. They keep opinion varied."""
    groups: dict[str, Group] = {}
    """Kinds of resident, by id."""
    districts: dict[str, District] = {}
    """Parts of town, by id."""
    sources: dict[str, Source] = {}
    """News sources, by id."""
    events: dict[str, TownEvent] = {}
    """What pushes opinion, by id."""
    agents: dict[PersonId, Agent] = {}
    """Who works on the town."""
    resources: dict[str, Resource] = {}
    """What support turns into, by id."""
    moods: dict[SideId, tuple[Text, ...]] = {}
    """Signs, seen in public rooms, that the district leans to a side. They join the stock ones."""


def ids(town: Town | None, questions: Mapping[str, Question]) -> dict[str, tuple[str, ...]]:
    """The kinds of id that this module declares."""
    town = town or Town()
    return {
        "question": tuple(questions),
        "side": tuple(side.id for question in questions.values() for side in question.sides),
        "group": tuple(town.groups),
        "district": tuple(town.districts),
        "source": tuple(town.sources),
        "town_event": tuple(town.events),
        "resource": tuple(town.resources),
    }


def sides(questions: Mapping[str, Question]) -> dict[str, tuple[str, Literal[-1, 1]]]:
    """The question and the sign of each side."""
    signs: tuple[Literal[-1, 1], ...] = (1, -1)
    return {
        side.id: (key, sign)
        for key, question in questions.items()
        for side, sign in zip(question.sides, signs, strict=True)
    }


def faults(town: Town | None, questions: Mapping[str, Question]) -> Iterator[tuple[tuple[str, ...], str]]:
    """What is wrong between keys that are each sound, with the key to blame."""
    taken: list[str] = []
    for key, question in questions.items():
        for side in question.sides:
            if side.id in taken:
                yield ("questions", key, "sides"), f'duplicate: another side is called "{side.id}"'
            taken.append(side.id)
    if not town:
        return
    if sum(town.mixing) > 1 + 1e-9:
        yield ("town", "mixing"), "these shares add up to more than 1"
    for id in town.groups:
        if id in town.districts:
            yield ("town", "groups", id), "duplicate: a district has this id too"
    for id, event in town.events.items():
        if not event.side and not event.cuts:
            yield ("town", "events", id), "it does nothing: give it a side or cuts"
        if event.at and event.round is not None:
            yield ("town", "events", id), "give it a round or a time, not both"
