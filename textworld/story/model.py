"""A whole story."""

from collections.abc import Collection, Iterator
from typing import Annotated

from msgspec import Meta

from textworld.story import town as town_tables
from textworld.story.claims import Claim, Clue
from textworld.story.deals import Favour
from textworld.story.extras import Extras
from textworld.story.fields import PLAYER, MotiveId, Value, Wordings
from textworld.story.life import Curves, MoodChange, Opportunity, PlaceId, Sequence
from textworld.story.mystery import Mystery
from textworld.story.people import Faction, Person, Player
from textworld.story.places import Room, Thing, Verb
from textworld.story.plot import Ending, Happening, Plot
from textworld.story.rules import Rules
from textworld.story.stock import stock_tables
from textworld.story.talk import Reply, Talker, Topic
from textworld.story.town import Question, Town


class Story(Talker, kw_only=True):
    """The top level of story.toml and of every scene file. Any table may be in any file."""

    title: str
    """The story's name."""
    blurb: str = ""
    """One line about it, for the title screen."""
    intro: Wordings = ()
    """What the player reads first."""
    motives: tuple[str, ...] = ()
    """What people in it care about."""
    motive_words: dict[MotiveId, tuple[str, ...]] = {}
    """Words and phrases that appeal to each motive, which help arguments to be recognised."""
    turn_minutes: Annotated[int, Meta(ge=1, le=240)] = 1
    """How long a turn is."""
    currency: tuple[str, str] = ("coin", "coins")
    """The unit of money, one and several."""
    vars: dict[str, Value] = {}
    """Variables for conditions and effects, with their starting values."""
    player: Player
    """The player."""
    rooms: dict[str, Room]
    """Rooms, by id."""
    things: dict[str, Thing] = {}
    """Things, by id."""
    verbs: dict[str, Verb] = {}
    """Actions of the story's own, by id."""
    people: dict[str, Person] = {}
    """People, by id."""
    factions: dict[str, Faction] = {}
    """Factions, by id."""
    voices: dict[str, Talker] = {}
    """Ways of speaking that people can share, by id."""
    topics: dict[str, Topic] = {}
    """Topics, by id."""
    claims: dict[str, Claim] = {}
    """Claims, by id."""
    clues: dict[str, Clue] = {}
    """Things that support or refute claims, by id."""
    mystery: Mystery | None = None
    """A deed done before the story opens, by a suspect whom the seed picks."""
    extras: dict[str, Extras] = {}
    """People to generate, by the id of each batch."""
    questions: dict[str, Question] = {}
    """Questions that divide opinion, by id."""
    town: Town | None = None
    """The crowd."""
    opportunities: dict[str, Opportunity] = {}
    """Things to do unprompted, by id."""
    sequences: dict[str, Sequence] = {}
    """Scripted steps, by id."""
    willingness: dict[str, Curves] = {}
    """The moods in which people will do each action, such as `go` or `take`."""
    surroundings: dict[PlaceId, MoodChange] = {}
    """How being in a room, or with a thing or a person, shifts the moods that people settle to."""
    favours: dict[str, Favour] = {}
    """What people ask of the player, by id."""
    plot: Plot = Plot()
    """The goal and the story's shape."""
    events: dict[str, Happening] = {}
    """What happens at a time or on a condition, by id."""
    endings: dict[str, Ending] = {}
    """Endings, by id. The first whose condition holds ends the story."""
    rules: Rules = Rules()
    """Constants."""

    def ids(self) -> dict[str, Collection[str]]:
        """The ids of each kind that a story may refer to."""
        return {
            "person": [*self.people, PLAYER],
            "room": self.rooms,
            "thing": self.things,
            "faction": self.factions,
            "voice": {**stock_tables("voices", Talker), **self.voices},
            "topic": self.topics,
            "claim": {**stock_tables("claims", Claim), **self.claims},
            "motive": self.motives,
            "variable": self.vars,
            "verb": {**stock_tables("verbs", Verb), **self.verbs},
            "opportunity": {**stock_tables("opportunities", Opportunity), **self.opportunities},
            "sequence": self.sequences,
            "favour": self.favours,
            "event": self.events,
            "ending": self.endings,
            "choice": self.plot.choices,
            "option": [id for choice in self.plot.choices.values() for id in choice.options],
            **town_tables.ids(self.town, self.questions),
        }

    def talkers(self) -> Iterator[tuple[str, Talker]]:
        """Everything that has words of its own, with the prefix of its keys in the story's files."""
        yield "", self
        for table in ("voices", "factions", "people"):
            yield from ((f"{table}.{id}.", talker) for id, talker in getattr(self, table).items())

    def all_replies(self) -> Iterator[tuple[str, Reply]]:
        for prefix, talker in self.talkers():
            yield from ((f"{prefix}replies.{id}", reply) for id, reply in talker.replies.items())

    def sayings(self) -> dict[str, tuple[str, ...]]:
        """The examples of each reply that listens for some, by the reply's key."""
        return {key: reply.heard for key, reply in self.all_replies() if reply.heard}
