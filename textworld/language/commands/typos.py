"""Mends a mistyped verb, or a mistyped word for something in scope."""

import re
from collections.abc import Iterable
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from textworld.language.commands.patterns import directions_of, patterns_of
from textworld.language.commands.scope import Scope
from textworld.language.commands.words import bare, little_words, name_words, split
from textworld.language.speech import spelling
from textworld.world.world import World

SHORTEST_MENDED = 3


def replaced(text: str, word: str, by: str) -> str:
    """The text with its last use of a word changed."""
    found = list(re.finditer(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.IGNORECASE))
    return text[: found[-1].start()] + by + text[found[-1].end() :] if found else text


def _nearest(word: str, candidates: Iterable[str], *, even_if_real: bool = False) -> str | None:
    if word == "teh":
        return "the"
    if len(word) < SHORTEST_MENDED or not word.isalpha() or word in spelling.CHAT:
        return None
    slips = 2 if len(word) >= spelling.TWO_SLIPS_FROM else 1
    if spelling.is_word(word) and not even_if_real:
        return None
    near = process.extract(word, list(candidates), scorer=OSA.distance, score_cutoff=slips, limit=None)
    if not near:
        return None
    # Swapped letters are the likeliest slip, and a wrong first letter the least.
    return str(
        min(near, key=lambda each: (each[1], sorted(each[0]) != sorted(word), each[0][0] != word[0]))[0]
    )


def _common_verbs(world: World) -> list[str]:
    """The commoner words for all but the everyday verbs, and the directions."""
    verbs = [
        word
        for word, patterns in world.derived(patterns_of).items()
        if any(word in each.leading and each.verb.group != "everyday" for each in patterns)
    ]
    return [word for word in (*verbs, *world.derived(directions_of).values()) if len(word) >= SHORTEST_MENDED]


def _names(world: World) -> frozenset[str]:
    return frozenset(word for person in world.story.people.values() for word in name_words(person.name))


def with_verb_mended(scope: Scope, text: str) -> str:
    world, first = scope.world, split(text)[0]
    if first in world.derived(patterns_of) or first in world.derived(_names) or first in scope.vocabulary:
        return text
    verb = _nearest(first, world.derived(_common_verbs))
    if not verb or (verb[0] != first[0] and sorted(verb) != sorted(first)):
        return text
    return re.sub(re.escape(first), verb, text, count=1, flags=re.IGNORECASE)


def with_nouns_mended(scope: Scope, text: str) -> str:
    world, words = scope.world, [bare(word) for word in split(text)]
    patterns = world.derived(patterns_of).get(words[0], ())
    if not patterns or scope.vocabulary.issuperset(words[1:]):
        return text
    adjectives = {word for entry in scope.near for word in entry.words - entry.heads}
    if adjectives.isdisjoint(words) and all(spelling.is_word(word) or not word.isalpha() for word in words):
        return text
    particles = {word for pattern in patterns for part in pattern.parts[1:] for word in part.words}
    printed = {word for _, each in scope.sentences for word in each} - little_words()
    far = {word for entry in scope.far for word in entry.words}
    tiers = [scope.vocabulary, particles | {"the", "all", "and", "except", "until", "minutes"}, far, printed]
    tiers.insert(1, frozenset(world.derived(directions_of).values()))
    known = [word for tier in tiers for word in sorted(tier)]
    for before, word in pairwise(words):
        if word in known:
            continue
        # After "brass", even a real word such as "kay" must be a slip.
        partners = [
            each
            for entry in scope.near
            if before in entry.words - entry.heads
            for each in sorted(entry.heads)
        ]
        if meant := _nearest(word, partners, even_if_real=True) or _nearest(word, known):
            text = replaced(text, word, meant)
    return text
