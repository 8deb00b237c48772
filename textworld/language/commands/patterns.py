"""The ways of typing each verb, and fitting a command's words to them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from textworld.language.commands.words import Words, keyed
from textworld.story.places import Verb
from textworld.story.stock import stock, stock_tables
from textworld.world.world import World

type Spans = dict[str, tuple[int, int]]
"""Where in the words each slot's filling starts and stops."""


@dataclass(frozen=True)
class Part:
    words: frozenset[str] = frozenset()
    is_optional: bool = False
    slot: str = ""


@dataclass(frozen=True)
class Pattern:
    action: str
    verb: Verb
    parts: tuple[Part, ...]
    leading: Words
    """The commonest words that it begins with, which typos are mended to."""

    def fits(self, words: Words, part: int = 0, at: int = 0) -> Iterator[Spans]:
        """Each way that the words fit. A slot at the very end may be empty, as in "look at"."""
        if part == len(self.parts):
            if at == len(words):
                yield {}
            return
        this = self.parts[part]
        if this.slot:
            is_last = part == len(self.parts) - 1
            for stop in [len(words)] if is_last else range(at + 1, len(words) + 1):
                yield from ({this.slot: (at, stop), **rest} for rest in self.fits(words, part + 1, stop))
            return
        if at < len(words) and words[at] in this.words:
            yield from self.fits(words, part + 1, at + 1)
        if this.is_optional:
            yield from self.fits(words, part + 1, at)


def _part(text: str) -> Part:
    if text.startswith("{"):
        return Part(slot=text.strip("{}"))
    return Part(frozenset(text.removesuffix("?").lower().split("/")), text.endswith("?"))


def _by_first_word(action: str, verb: Verb, forms: list[str]) -> Iterator[tuple[str, Pattern]]:
    for form in forms:
        if parts := tuple(map(_part, form.split())):
            pattern = Pattern(action, verb, parts, tuple(form.split()[0].split("/")[:3]))
            yield from ((word, pattern) for word in sorted(parts[0].words) or [""])


@cache
def stock_patterns() -> dict[str, list[Pattern]]:
    patterns = defaultdict(list)
    for action, verb in stock_tables("verbs", Verb).items():
        for word, pattern in _by_first_word(action, verb, list(verb.words)):
            patterns[word].append(pattern)
    return dict(patterns)


def _spelt_out(form: str) -> list[str]:
    """An author's plain "ring" also stands for "ring the bell" and "ring it with the hammer"."""
    return (
        [form]
        if "{" in form
        else [form, f"{form} {{thing}}", f"{form} {{thing}} with/to/on/at/in {{target}}"]
    )


def patterns_of(world: World) -> dict[str, list[Pattern]]:
    """Patterns by their first word, the story's own before the stock ones. Use it through `World.derived`."""
    patterns = dict(stock_patterns())
    for action, verb in reversed(world.story.verbs.items()):
        forms = [each for form in verb.words for each in _spelt_out(form)]
        own = list(_by_first_word(action, stock_tables("verbs", Verb).get(action, verb), forms))
        for word, pattern in reversed(own):
            patterns[word] = [pattern, *patterns.get(word, ())]
    return patterns


def directions_of(world: World) -> dict[str, str]:
    """The direction that each word or phrase means, the story's own names for exits among them."""
    own = [way.lower() for room in world.story.rooms.values() for way in room.exits]
    return {way: way for way in (*own, *stock("commands")["directions"])} | keyed("directions")


@cache
def action_groups() -> dict[str, str]:
    """Each stock action's group: "core", "everyday" or "meta"."""
    return {action: verb.group for action, verb in stock_tables("verbs", Verb).items()}
