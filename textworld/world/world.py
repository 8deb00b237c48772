"""A story and its state together, with the questions and changes that every layer needs."""

from bisect import insort
from collections import defaultdict, deque
from collections.abc import Callable
from typing import Any

from textworld.story.claims import Claim
from textworld.story.fields import MINUTES_A_DAY, PLAYER, Wordings, day_of, minutes
from textworld.story.model import Story
from textworld.story.people import Person
from textworld.story.stock import stock_tables
from textworld.story.talk import Talker
from textworld.world.dice import Dice
from textworld.world.events import Event, Prose, Slot
from textworld.world.lives import Life
from textworld.world.minds import Mind
from textworld.world.refs import Kind, Ref, who
from textworld.world.state import PERSONAL_TABLES, Body, State
from textworld.world.talk import Acquaintance, Sighting
from textworld.world.things import ThingState

SIGHTINGS_KEPT = 40
SUBJECTS_KEPT = 8


class World:
    """Undo, load and reload each make a new World, so its indexes never outlive the state they describe."""

    def __init__(self, story: Story, state: State) -> None:
        self.story = story
        self.state = state
        self.plain = False
        """The player wants words in place of drawings."""
        self.width = 80
        """The columns that a drawing must fit in."""
        self.unobserved: deque[Event] = deque()
        self.untold: list[Event] = []
        self.is_skipping = False
        """Several turns are passing before the player is next told anything."""
        self.is_passing = False
        """The player is only crossing this room, on the way to another."""
        self.trace: list[str] | None = None
        """Reasons for this turn's choices, kept only in author mode."""
        player = story.player
        self._player = Person(
            name="",
            known=True,
            **{
                key: getattr(player, key)
                for key in player.__struct_fields__
                if key not in ("time", "recognised")
            },
        )
        self._derived: dict[Any, Any] = {}
        self._occupants: dict[str | None, list[str]] = defaultdict(list)
        for person in sorted(state.bodies):
            self._occupants[state.bodies[person].room].append(person)
        self._contents: dict[Ref | None, list[str]] = defaultdict(list)
        for thing in sorted(state.things):
            self._contents[state.things[thing].holder].append(thing)

    @classmethod
    def empty(cls, story: Story, seed: int) -> World:
        """A world with nobody in it yet: `society.pulse.populate` brings them on."""
        return cls(story, State(seed=seed, now=minutes(story.player.time)))

    def derived[T](self, make: Callable[..., T], *arguments: Any) -> T:
        """`make(self, *arguments)`, worked out once. Only for what can't change during play."""
        key = (make, arguments)
        if key not in self._derived:
            self._derived[key] = make(self, *arguments)
        made: T = self._derived[key]
        return made

    def dice(self, purpose: str) -> Dice:
        """Each purpose has its own dice, so that a change of wording never changes a consequence."""
        if purpose not in self.state.dice:
            self.state.dice[purpose] = Dice.seeded(self.state.seed, purpose)
        return self.state.dice[purpose]

    def explain(self, reason: str) -> None:
        if self.trace is not None:
            self.trace.append(reason)

    @property
    def now(self) -> int:
        return self.state.now

    @property
    def day(self) -> int:
        return day_of(self.now)

    @property
    def time_of_day(self) -> int:
        return self.now % MINUTES_A_DAY

    @property
    def deadline(self) -> int | None:
        due = self.story.plot.deadline
        return minutes(due.time, due.day) if due else None

    def turns_in(self, minutes: int) -> int:
        """The fewest turns that last this long."""
        return -(-minutes // self.story.turn_minutes)

    def person(self, id: str) -> Person:
        return self._player if id == PLAYER else self.story.people.get(id) or self.state.people[id]

    def cast(self) -> list[str]:
        """Everyone but the player."""
        return sorted(person for person in self.state.bodies if person != PLAYER)

    def claim(self, id: str) -> Claim:
        return self.story.claims.get(id) or self.state.rumours.get(id) or stock_tables("claims", Claim)[id]

    def ref(self, id: str) -> Ref | None:
        """What an id points at, where its kind is not given."""
        story = self.story
        tables: dict[Kind, Any] = {"person": self.state.bodies, "thing": story.things, "room": story.rooms}
        tables |= {"topic": story.topics, "faction": story.factions}
        return next((Ref(kind, id) for kind, table in tables.items() if id in table), None)

    def talkers(self, person: str) -> dict[str, Talker]:
        """Where someone's words come from, most personal first, by the prefix of their keys."""
        own = self.person(person)
        layers: dict[str, Talker] = {f"people.{person}.": own}
        if own.voice:
            voice = self.story.voices.get(own.voice) or stock_tables("voices", Talker)[own.voice]
            layers[f"voices.{own.voice}."] = voice
        if own.faction:
            layers[f"factions.{own.faction}."] = self.story.factions[own.faction]
        return layers | {"": self.story}

    def body(self, person: str) -> Body:
        return self.state.bodies[person]

    def room_of(self, person: str) -> str | None:
        return self.state.bodies[person].room

    @property
    def here(self) -> str:
        """The player's room."""
        return self.room_of(PLAYER) or self.story.player.room

    def people_in(self, room: str | None) -> tuple[str, ...]:
        return tuple(self._occupants.get(room, ())) if room else ()

    def headcount(self, room: str | None) -> int:
        return len(self._occupants.get(room, ())) if room else 0

    def company(self, person: str) -> tuple[str, ...]:
        """The others in someone's room."""
        return tuple(other for other in self.people_in(self.room_of(person)) if other != person)

    def gatherings(self) -> dict[str, tuple[str, ...]]:
        """Who is in each room that holds more than one person."""
        rooms = sorted(room for room, people in self._occupants.items() if room and len(people) > 1)
        return {room: self.people_in(room) for room in rooms}

    def exits(self, room: str) -> dict[str, str]:
        """The room in each direction, whether or not the way is open."""
        return {way: to if isinstance(to, str) else to.to for way, to in self.story.rooms[room].exits.items()}

    def contents(self, holder: Ref) -> tuple[str, ...]:
        return tuple(self._contents.get(holder, ()))

    def carrying(self, person: str) -> tuple[str, ...]:
        return self.contents(who(person))

    def regard(self, holder: str, other: str) -> float:
        regard = self.state.minds[holder].regard.get(other)
        if regard is None:
            return self.person(holder).regard.get(other, self.story.rules.beliefs.starting_regard)
        return regard

    def knows_name(self, person: str) -> bool:
        return self.person(person).known or person in self.state.knowledge.names

    def learn_name(self, person: str) -> None:
        self.state.knowledge.names.setdefault(person, self.now)

    def has_met(self, person: str) -> bool:
        """Whether they and the player have spoken."""
        return self.state.acquaintances[person].last_spoke is not None

    def notice(self, thing: str) -> None:
        """The player now knows of a thing."""
        self.state.knowledge.things.setdefault(thing, self.now)

    @property
    def partner(self) -> str | None:
        """Who the player is in conversation with."""
        talk = self.state.talk
        if talk.partner not in self.people_in(self.here):
            return None
        return talk.partner if self.state.turn - talk.turn <= self.story.rules.talk.lapse else None

    def mention(self, *subjects: Ref) -> None:
        """Makes these what pronouns next refer to, the first most of all."""
        latest = [subject for subject in subjects if subject != who(PLAYER)]
        self.state.talk.subjects = list(dict.fromkeys([*latest, *self.state.talk.subjects]))[:SUBJECTS_KEPT]

    def add_person(self, id: str, generated: Person | None = None) -> None:
        """Gives someone a body, off stage, and a mind. `society.pulse.bring_on` is the whole entrance."""
        state = self.state
        if id in state.bodies:
            self.remove_person(id)
        if generated:
            state.people[id] = generated
        state.bodies[id] = Body(money=self.person(id).money)
        state.minds[id], state.lives[id], state.acquaintances[id] = Mind(), Life(), Acquaintance()
        state.sightings[id] = []
        insort(self._occupants[None], id)

    def remove_person(self, id: str) -> None:
        """Only for someone to whom nothing else in the state refers: see `world.traces`."""
        self._occupants[self.room_of(id)].remove(id)
        for table in PERSONAL_TABLES:
            getattr(self.state, table).pop(id, None)
        self.forget_derived(id)

    def forget_derived(self, id: str) -> None:
        self._derived = {key: made for key, made in self._derived.items() if id not in key[1]}

    def move(self, person: str, room: str | None) -> None:
        """Puts someone in a room, unannounced. `space.enter` also finds them somewhere to stand."""
        body = self.body(person)
        if body.room == room:
            return
        for other in self.company(person):
            assert body.room
            since = max(body.arrived, self.body(other).arrived)
            self._saw(other, Sighting(person, body.room, since, self.now, room))
            self._saw(person, Sighting(other, body.room, since, self.now))
        if body.room:
            self._saw(person, Sighting(person, body.room, body.arrived, self.now, room))
        self._occupants[body.room].remove(person)
        insort(self._occupants[room], person)
        body.came_from, body.room, body.arrived = body.room, room, self.now
        body.posture, body.seat = "standing", None

    def _saw(self, witness: str, sighting: Sighting) -> None:
        if not self.body(witness).asleep:
            seen = self.state.sightings[witness]
            seen.append(sighting)
            del seen[:-SIGHTINGS_KEPT]

    def add_thing(self, id: str) -> None:
        self.state.things[id] = thing = ThingState.starting(self.story.things[id])
        insort(self._contents[thing.holder], id)

    def put(self, thing: str, holder: Ref | None) -> None:
        self._contents[self.state.things[thing].holder].remove(thing)
        insort(self._contents[holder], thing)
        self.state.things[thing].holder = holder

    def emit(self, kind: str, actor: str | None, /, **slots: Slot) -> Event:
        """Something that everyone awake in the actor's room, or with no actor the player's, can see."""
        room = self.room_of(actor) if actor else self.here
        awake = tuple(person for person in self.people_in(room) if not self.body(person).asleep)
        event = Event(kind, actor, room, slots, awake)
        self.unobserved.append(event)
        self.untold.append(event)
        return event

    def inform(self, kind: str, actor: str = PLAYER, /, **slots: Slot) -> Event:
        """Something that only the actor perceives."""
        event = self.emit(kind, actor, **slots)
        event.witnesses = (actor,)
        return event

    def narrate(self, wordings: Wordings, /, **slots: Slot) -> Event:
        """An author's prose, for the player wherever they are."""
        event = self.inform("narrated", **slots)
        event.actor, event.wordings = None, wordings
        return event

    def say(self, speaker: str, line: str | Prose, /, to: str | None = PLAYER, **slots: Slot) -> Event:
        """Someone speaks a line, given by its key or in an author's words."""
        if isinstance(line, Prose):
            event = self.emit("said", speaker, **(line.slots | slots))
            event.wordings = line.wordings
        else:
            event = self.emit(line, speaker, **slots)
        event.is_speech, event.hearer = True, to
        return event
