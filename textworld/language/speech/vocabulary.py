"""The story's own words, as far as the player has learnt them."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from textworld.language import english
from textworld.language.speech import lexicon as lx
from textworld.world.world import World

_GRAMMAR = (
    lx.DETERMINERS
    | lx.PREPOSITIONS
    | lx.PARTICLES
    | lx.CONJUNCTIONS
    | lx.WH
    | {"wearing", "s", "too", "very"}
)
_AFTER_HEAD = re.compile(r",| (?:in|with|wearing|of|who|at|from|on|behind|\w+ing (?:a|an|the)) ")


@dataclass(frozen=True)
class Handles:
    """The words that fit one person."""

    names: frozenset[str]
    roles: frozenset[str]
    looks: frozenset[str]
    pronouns: str
    joins: frozenset[str]
    """Pairs of words that a hyphen joins in a label: "passer by"."""


@dataclass(frozen=True)
class Vocabulary:
    people: dict[str, Handles]
    names: frozenset[str]
    roles: frozenset[str]
    looks: frozenset[str]
    joins: frozenset[str]
    things: frozenset[str]
    unlearnt: dict[str, frozenset[str]]
    """The names of strangers. Each answers to their own, but no typo is mended into one."""
    own: dict[str, None]
    """All of these and more, in the order in which a typo is tried against them."""

    @cached_property
    def strangers(self) -> frozenset[str]:
        return frozenset().union(*self.unlearnt.values())


def words_in(*phrases: str) -> list[str]:
    found = re.findall(r"[^\W\d_]+(?:'[^\W\d_]{2,})?", " ".join(phrases).lower())
    return [word for word in found if word not in _GRAMMAR]


def vocabulary(world: World) -> Vocabulary:
    """A stranger's name is left out, so that neither asking after it nor mistyping it gives it away."""
    return world.derived(_vocabulary, tuple((person, world.knows_name(person)) for person in world.cast()))


def _vocabulary(world: World, cast: tuple[tuple[str, bool], ...]) -> Vocabulary:
    people, unlearnt = {}, {}
    for id, is_known in cast:
        person = world.person(id)
        name, rest = f"{person.name} {person.called or ''}", (person.labels, person.looks, person.pronouns)
        people[id] = _handles(name if is_known else "", *rest)
        if not is_known:
            unlearnt[id] = _handles(name, *rest).names
    names = frozenset().union(*(handles.names for handles in people.values()))
    roles = frozenset().union(*(handles.roles for handles in people.values()))
    looks = frozenset().union(*(handles.looks for handles in people.values()))
    things, others = world.derived(_nouns)
    own = dict.fromkeys([*sorted(names), *sorted(roles), *things, *others, *sorted(looks)])
    joins = frozenset().union(*(handles.joins for handles in people.values()))
    return Vocabulary(people, names, roles, looks, joins, frozenset(things), unlearnt, own)


@lru_cache(1024)
def _handles(name: str, labels: tuple[str, ...], looks: str, pronouns: str) -> Handles:
    titles = [word for word in words_in(name) if word in english.words("titles")]
    heads = [word for label in (*labels, looks) for word in words_in(_AFTER_HEAD.split(label)[0])[-1:]]
    # In "Bram the Baker", what follows the article is a trade.
    proper, _, trade = name.partition(" the ")
    names = frozenset(words_in(proper)) - frozenset(titles)
    roles = frozenset([*titles, *heads, *words_in(trade)]) - names
    # "The miller's wife" is no miller.
    described = frozenset(words_in(re.sub(r"\w+['’]s ", "", " ".join([looks, *labels]))))
    joins = [
        " ".join(pair)
        for label in labels
        for word in label.lower().split()
        for pair in pairwise(word.split("-"))
    ]
    return Handles(names, roles, described, pronouns, frozenset(joins))


def _nouns(world: World) -> tuple[list[str], list[str]]:
    story = world.story
    things = [phrase for thing in story.things.values() for phrase in (thing.name, *thing.words)]
    things += [names for room in story.rooms.values() for names in room.scenery]
    others = [phrase for room in story.rooms.values() for phrase in (room.name, *room.words)]
    others += [phrase for topic in story.topics.values() for phrase in (topic.name, *topic.words)]
    others += [phrase for faction in story.factions.values() for phrase in (faction.name, *faction.words)]
    others += [
        re.sub(r"{.*?}", "", phrase)
        for claim in story.claims.values()
        for phrase in (claim.text, *claim.also)
    ]
    return words_in(*things), words_in(*others, *story.currency)
