"""What people are called, by grammars/address.lark, and whom it fits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from lark import Lark, Token, UnexpectedInput

from textworld.language.intent import Address
from textworld.language.speech import lexicon as lx
from textworld.language.speech.cleaning import Word, joined
from textworld.language.speech.picking import pick
from textworld.language.speech.vocabulary import Handles, Vocabulary
from textworld.story.paths import GRAMMARS
from textworld.world.world import World

LONGEST_LABEL = 8
NAME_FIT, ROLE_FIT, KIND_FIT = 1.0, 0.9, 0.6
MISFIT = 0.5
"""What is left of a fit when part of the label is wrong: "Fred Marsh", "the short guard"."""

_PRONOUNS = {"MAN": "he", "MEN": "he", "WOMAN": "she", "WOMEN": "she"}
_COUNTS = {"two": 2, "both": 2, "three": 3, "four": 4}
_AGES = {
    "little": {"little", "small", "boy", "girl"},
    "old": {"old", "elderly", "aged", "ancient"},
    "young": {"young", "youthful", "boy", "girl", "lad"},
}
_HEADS = lx.listed("NAME STRANGE_NAME ROLE ROLES MAN WOMAN ANYONE DEAR MEN WOMEN FOLK EVERYONE YOU ONE")
_LINKS = lx.listed("THE MY AND OF ON OVER WEARING FOND")
_NEVER_NAMES = lx.SLIGHTS | lx.OATHS | lx.INTERJECTIONS | lx.ORDERS | lx.SUBJECTS | lx.WH | lx.AUXILIARIES

type Part = tuple[str, tuple[str, ...]]
"""One label of a list: the grammar's rule for it, and the terminal of each word."""


@dataclass(frozen=True)
class Label:
    start: int
    end: int
    parts: tuple[Part, ...]

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(tag for _, tags in self.parts for tag in tags)


@cache
def grammar() -> Lark:
    return Lark.open(str(GRAMMARS / "address.lark"), keep_all_tokens=True)


@lru_cache(4096)
def _terminals(symbol: str) -> frozenset[str]:
    return frozenset(
        each.name for each in grammar().terminals if re.fullmatch(each.pattern.to_regexp(), symbol)
    )


@lru_cache(4096)
def _parts(symbols: tuple[str, ...]) -> tuple[Part, ...]:
    is_whole = _terminals(symbols[-1]) - _LINKS and symbols != ("you",)
    if not is_whole or not any(_terminals(symbol) & _HEADS for symbol in symbols):
        return ()
    try:
        tree = grammar().parse(" ".join(symbols))
    except UnexpectedInput:
        return ()
    return tuple(
        ("and", ("AND",))
        if isinstance(child, Token)
        else (str(child.data), tuple(token.type for token in child.children if isinstance(token, Token)))
        for child in tree.children
    )


def _symbol(word: Word, story: Vocabulary) -> str | None:
    text = word.text
    if text in story.names:
        return "<name>"
    if _terminals(text):
        return text
    if text in story.roles or (text in lx.TRADES and text not in story.looks):
        return "<role>"
    if text in story.looks:
        return "<look>"
    if text.removesuffix("s") in story.roles:
        return "<roles>"
    is_strange = text in lx.GIVEN_NAMES or text in story.strangers or (word.capital and text not in story.own)
    return "<strange>" if is_strange and text not in _NEVER_NAMES else None


def _is_a_place(before: list[str], word: Word) -> bool:
    """Any word is, after "people of"."""
    *_, crowd, link = ("", "", *(symbol for symbol in before if symbol != "the"))
    return link == "of" and word.text != "the" and bool(_terminals(crowd) & {"MEN", "WOMEN", "FOLK"})


def labels_at(words: Sequence[Word], start: int, story: Vocabulary) -> list[Label]:
    """Each label that begins at a word, longest first."""
    symbols: list[str] = []
    for at, word in enumerate(words[start : start + LONGEST_LABEL], start):
        is_joined = symbols and joined(words[at - 1 : at + 1]) in story.joins
        if not (
            symbol := "<role>"
            if is_joined
            else "<place>"
            if _is_a_place(symbols, word)
            else _symbol(word, story)
        ):
            break
        symbols.append(symbol)
        if word.mark not in ("", ","):
            break
    spans = ((end, _parts(tuple(symbols[:end]))) for end in range(len(symbols), 0, -1))
    labels = [Label(start, start + end, parts) for end, parts in spans if parts]
    return [
        label for label in labels if _is_one_phrase(label, words) and not _is_two_people(label, words, story)
    ]


def _is_one_phrase(label: Label, words: Sequence[Word]) -> bool:
    """Labels run on only in a list with an "and" in it, so "Fred, Lisa stole it" has two."""
    has_comma = any(word.mark for word in words[label.start : label.end - 1])
    return "AND" in label.tags or not (has_comma or len(label.parts) > 1)


def address_of(world: World, label: Label, words: Sequence[Word], story: Vocabulary) -> Address:
    fits: dict[str, float] = {}
    count: int | None = None
    at, is_nobody = label.start, False
    listed = [rule for rule, _ in label.parts if rule != "and"]
    for rule, tags in label.parts:
        tagged = [(tag, word.text) for tag, word in zip(tags, words[at:], strict=False)]
        at += len(tags)
        if rule == "group":
            count = next((_COUNTS[text] for tag, text in tagged if tag == "COUNT"), 0)
        part = {id: _fit(tagged, handles) for id, handles in story.people.items()}
        if called := {text for tag, text in tagged if tag == "STRANGE_NAME"}:
            part = {
                id: NAME_FIT for id in world.people_in(world.here) if called <= story.unlearnt.get(id, set())
            }
        best = max(part.values(), default=0.0)
        # A near fit counts only when there is no true one.
        part = {id: fit for id, fit in part.items() if fit > best * MISFIT}
        for word in (text for tag, text in tagged if tag in ("PICK", "NUMBER")):
            picked = pick(world, word, list(part or story.people))
            part = dict.fromkeys(picked, ROLE_FIT)
            is_nobody = is_nobody or not picked
        is_nobody = is_nobody or ("ROLE" in tags and not part)
        fits |= {id: max(fit, fits.get(id, 0)) for id, fit in part.items()}
    if len(listed) > 1:
        count = 0 if "group" in listed else len(listed)
    is_name = is_nobody or "named" in listed
    return Address(joined(words[label.start : label.end]), fits, count, is_name)


def _fit(tagged: Sequence[tuple[str, str]], person: Handles) -> float:
    """How well one label fits. Zero also for a label that says nothing about anyone, such as "friend"."""
    fit, misses = 0.0, 0
    for tag, text in tagged:
        if tag == "ROLE" and text in lx.PREPOSITIONS | lx.PARTICLES:
            continue
        if tag == "NAME":
            gain, is_right = NAME_FIT, text in person.names
        elif tag in ("ROLE", "ROLES", "LOOK") or text in person.roles:
            forms = {text, text.removesuffix("s")}
            gain, is_right = ROLE_FIT, bool(forms & (person.roles | person.looks))
        elif text in _AGES:
            gain, is_right = ROLE_FIT, bool(_AGES[text] & person.looks)
        elif tag in _PRONOUNS:
            if person.pronouns not in (_PRONOUNS[tag], "they"):
                return 0.0
            gain, is_right = KIND_FIT, True
        else:
            continue
        fit, misses = (max(fit, gain), misses) if is_right else (fit, misses + 1)
    if any(tag in ("NAME", "STRANGE_NAME") for tag, _ in tagged) and fit < NAME_FIT:
        return 0.0
    return fit * MISFIT**misses


def _is_two_people(label: Label, words: Sequence[Word], story: Vocabulary) -> bool:
    """Two names side by side that are nobody's together, as in "fred lisa stole it"."""
    names = [words[label.start + at].text for at, tag in enumerate(label.tags) if tag == "NAME"]
    if len(names) < 2 or "AND" in label.tags:
        return False
    return not any(handles.names.issuperset(names) for handles in story.people.values())
