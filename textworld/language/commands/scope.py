"""Everything that a noun might mean to someone, with the words that they know it by."""

from dataclasses import dataclass, replace
from functools import cached_property

from textworld.language import english
from textworld.language.command import Detail, Noun
from textworld.language.commands.words import (
    Words,
    bare,
    keyed,
    listed,
    little_words,
    name_words,
    singulars,
    split,
)
from textworld.story.fields import PLAYER
from textworld.story.stock import stock
from textworld.world import physical, ways
from textworld.world.parsing import Snag
from textworld.world.refs import Ref, what, where, who
from textworld.world.world import World


class Unresolved(Exception):
    """A noun means nothing in scope, or more than one thing."""

    def __init__(self, snag: Snag) -> None:
        self.snag = snag


@dataclass(frozen=True)
class Entry:
    noun: Noun
    names: tuple[Words, ...]
    words: frozenset[str]
    heads: frozenset[str]
    """The words that say what it is, where the rest only say which."""
    trappings: frozenset[str] = frozenset()
    """The words of someone's looks that are for what they wear or carry."""


def _before_preposition(text: str) -> str:
    words = split(text)
    stops = (at for at, word in enumerate(words) if at and word in english.words("prepositions") | {","})
    return " ".join(words[: next(stops, None)])


def _entry(noun: Noun, names: list[str]) -> Entry:
    heads = {
        word for name in names for part in (name, _before_preposition(name)) for word in name_words(part)[-1:]
    }
    words = tuple(map(name_words, names))
    return Entry(noun, words, frozenset().union(*words), frozenset(heads))


def _thing(world: World, id: str) -> Entry:
    thing = world.story.things[id]
    kinds = {
        "door": physical.is_door(world, id),
        "food": thing.edible,
        "drink": thing.drinkable,
        "seat": thing.seat,
    }
    return _entry(what(id), [thing.name, *thing.words, *(kind for kind, is_one in kinds.items() if is_one)])


def _room(world: World, id: str) -> Entry:
    room = world.story.rooms[id]
    names = [room.name, room.called or room.name, *room.words]
    entry = _entry(where(id), names)
    # "Market" is enough for Market Square, but "Anne" is not Anne's Room.
    owners = {bare(word) for name in names for word in split(name) if bare(word) != word}
    return replace(entry, heads=entry.heads | (entry.words - owners - english.words("prepositions")))


def _person(world: World, id: str, is_named: bool, is_present: bool) -> Entry:
    person = world.person(id)
    names = [_before_preposition(person.looks), *person.labels]
    if is_present:
        names += stock("commands")["people"][person.pronouns]
    own_names = [person.name, english.short_name(person)] if is_named else []
    entry = _entry(who(id), names + own_names)
    heads = entry.heads.union(*map(name_words, own_names))
    return Entry(
        entry.noun, entry.names, entry.words, heads, frozenset(name_words(person.looks)) - entry.words
    )


def _scenery(world: World, room: str) -> list[Entry]:
    entries = []
    for key, text in world.story.rooms[room].scenery.items():
        names = [name.strip() for name in key.split(",")]
        entries.append(_entry(Detail(names[0].removeprefix("the "), "scenery", text), names))
    return entries


class Scope:
    def __init__(self, world: World, actor: str) -> None:
        self.world, self.actor = world, actor
        self.room = world.room_of(actor)

    def entry(self, ref: Ref) -> Entry:
        world = self.world
        if ref.kind == "person":
            is_named = self.actor != PLAYER or world.knows_name(ref.id)
            return world.derived(_person, ref.id, is_named, world.room_of(ref.id) == self.room)
        return world.derived(_thing if ref.kind == "thing" else _room, ref.id)

    @cached_property
    def near(self) -> list[Entry]:
        things = physical.within_reach(self.world, self.actor, remembered=True)
        people = [person for person in self.world.company(self.actor) if person != PLAYER]
        return [self.entry(ref) for ref in (*map(what, things), *map(who, people))]

    @cached_property
    def scenery(self) -> list[Entry]:
        return self.world.derived(_scenery, self.room) if self.room else []

    @cached_property
    def rooms(self) -> list[Entry]:
        rooms = ways.known_rooms(self.world) if self.actor == PLAYER else self.world.story.rooms
        return [self.entry(where(room)) for room in rooms]

    @cached_property
    def far(self) -> list[Entry]:
        """The people and things that are known of, but not here."""
        world, knowledge, is_player = self.world, self.world.state.knowledge, self.actor == PLAYER
        people = [
            id for id in world.cast() if not is_player or world.knows_name(id) or id in knowledge.people
        ]
        things = [id for id in world.story.things if not is_player or id in knowledge.things]
        near = {entry.noun for entry in self.near}
        return [self.entry(ref) for ref in (*map(who, people), *map(what, things)) if ref not in near]

    @cached_property
    def sentences(self) -> list[tuple[str, frozenset[str]]]:
        """What the player has read here, with the words of each sentence."""
        parsing = self.world.state.parsing
        return [(text, frozenset(name_words(text))) for text in (*parsing.scene, *parsing.prose)]

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        entries = (*self.near, *self.scenery, *self.rooms)
        return frozenset().union(*(entry.words | entry.trappings for entry in entries))

    def surroundings(self, noun: Noun) -> frozenset[str]:
        """The words for whatever has or holds a thing, and for where a door leads."""
        if noun.kind != "thing":
            return frozenset()
        around = physical.holders_of(self.world, noun.id)
        if owner := physical.owner_of(self.world, noun.id):
            around.append(who(owner))
        words: set[str] = {"his", "her", "their", "its", "it", "here"}
        if not self.world.state.things[noun.id].moved:
            # "A ballad is nailed to the cross" says where it is.
            words.update(name_words(str(self.world.story.things[noun.id].initial or "")))
        if self.room and (beyond := physical.doors_of(self.world, self.room).get(noun.id)):
            around.append(where(beyond))
            words |= {way for way, to in self.world.exits(self.room).items() if to == beyond}
        for ref in around:
            if ref.kind == "person" and ref.id in (PLAYER, self.actor):
                words.add("my" if ref.id == PLAYER else "your")
            else:
                words |= self.entry(ref).words | (
                    {"floor", "ground"} if ref == around[0] and ref.kind == "room" else set()
                )
        return frozenset(words)

    def _owners(self, people: list[Entry], context: Words) -> list[Entry]:
        """Whose it is said to be. For "his" and "her", whoever was spoken of last comes first."""
        pronouns = {"his": "he", "her": "she", "their": "they"}.get(" ".join(context))
        if not pronouns:
            return [entry for entry in people if context and entry.words.issuperset(context)]
        lately = [*self.world.state.talk.subjects, *(entry.noun for entry in people)]
        fitting = [entry for entry in people if self.world.person(entry.noun.id).pronouns == pronouns]
        return sorted(fitting, key=lambda entry: lately.index(entry.noun))

    def detail(self, words: Words, context: Words) -> Detail | None:
        """What words mean that name no thing, person or scenery."""
        name, head = " ".join(words), {words[-1], *singulars(words[-1])}
        people = [entry for entry in self.near if isinstance(entry.noun, Ref) and entry.noun.kind == "person"]
        owners = self._owners(people, context)
        for entry in owners or people:
            doing = self.world.state.lives[entry.noun.id].doing or ""
            trappings = entry.trappings.union(name_words(doing)[1:])
            if trappings.issuperset(words) and words[-1] not in little_words():
                return Detail(name, "looks", of=who(entry.noun.id))
        is_body = not head.isdisjoint(listed("body")) and {"left", "right", "own"}.issuperset(words[:-1])
        if is_body and (owners or "my" in context):
            return Detail(name, "body", of=who(owners[0].noun.id if owners else PLAYER))
        if words[-1] not in little_words():
            forms = [{bare(word), f"{word}s", f"{word}es", *singulars(word)} for word in words]
            forms += [{word} for word in context if word not in ("my", "his", "her", "their", "its")]
            for sentence, printed in self.sentences:
                if all(not printed.isdisjoint(each) for each in forms):
                    return Detail(name, "prose", sentence)
        for entry in owners or people:
            described = self.world.person(entry.noun.id).description
            is_in_sight = isinstance(described, str) and set(name_words(described)).issuperset(words)
            if is_in_sight and not is_body and words[-1] not in little_words():
                return Detail(name, "looks", of=who(entry.noun.id))
        if is_body and not context and "body" not in head:
            return Detail(name, "body", of=who(self.actor))
        is_outdoors = self.room and self.world.story.rooms[self.room].outdoors
        key = keyed("outdoors" if is_outdoors else "indoors").get(name)
        return Detail(name, "stock", key) if key else None

    def is_money(self, words: Words) -> bool:
        return all(
            word in listed("money") or word in split(" ".join(self.world.story.currency)) for word in words
        )
