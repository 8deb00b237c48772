"""Every way in which a story's people, things, places, topics and factions can be named."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from textworld.language import english
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.senses import GRAMMAR, split, stem
from textworld.language.speech import lexicon as lx
from textworld.language.speech.cleaning import plain
from textworld.language.speech.spelling import CHAT
from textworld.story.model import Story
from textworld.story.people import Person
from textworld.world.refs import Kind, Ref, who

NAME, WHOLE, ROLE, PART = 4, 3, 2, 1
"""How well words fit: a personal name, a whole name of anything else, a trade or looks, a part of a name."""

LONGEST_NAME = 8

_AFTER_HEAD = re.compile(r" (?:in|with|wearing|of|who|at|from|on|to|behind|\w+ing (?:a|an|the)) ")
_ARTICLES = ("the", "a", "an", "some")
_DEFINITE = ("the", "that", "this")
_BEFORE_A_VERB = lx.SUBJECTS | lx.MODALS | {"not"}
_AFTER_A_VERB = lx.DETERMINERS | lx.OBJECTS | lx.POINTERS
_KINDS_OF_PERSON = {"he": ("man", "fellow", "guy", "chap", "gentleman"), "she": ("woman", "lady"), "they": ()}
_YOUNG = {"he": ("boy", "lad"), "she": ("girl", "lass"), "they": ("youth",)}
_AGED = lx.listed("old elderly aged ancient")

type Key = tuple[str, ...]
type Table = dict[Key, dict[Ref, int]]
type Choose = Callable[[Sequence[Ref]], Ref]


@dataclass(frozen=True)
class Names:
    """Tables of how well each name fits each thing: the story's, then one for each generated person."""

    tables: tuple[Table, ...]

    def fits(self, key: Key) -> dict[Ref, int]:
        return {ref: fit for table in self.tables for ref, fit in table.get(key, {}).items()}


@lru_cache(8192)
def words_of(text: str) -> Key:
    """An author's words, as a player's would be cleaned. A name is not slang, so "Wat" is not "what"."""
    for name in re.finditer(r"\b[A-Z][a-z]+\b(?:(['’]s)\b|(?!['’]))", text):
        if (word := re.sub("['’]s$", "", name[0].lower())) in CHAT:
            ending = ("'s",) * bool(name[1])
            return (*words_of(text[: name.start()]), word, *ending, *words_of(text[name.end() :]))
    return tuple(split(plain(text)))


@lru_cache(8192)
def key_of(words: Key) -> Key:
    """Articles and plurals make no difference to a name. Words of grammar are kept apart: "is" is no "bee"."""
    return tuple(
        word.upper() if word in GRAMMAR else stem(word) if word.endswith("s") else word.removesuffix("e")
        for word in words
        if word not in _ARTICLES
    )


def names_in(story: Story) -> Names:
    return Names((_table(_entries(story)),))


def names_of(id: str, person: Person) -> Table:
    return _table((who(id), words, fit) for words, fit in _of_person(id, person))


def _table(entries: Iterable[tuple[Ref, Key, int]]) -> Table:
    table: Table = {}
    for ref, words, fit in entries:
        if (key := key_of(words)) and (fit == NAME or not GRAMMAR.issuperset(words)):
            fits = table.setdefault(key, {})
            fits[ref] = max(fit, fits.get(ref, 0))
    return table


def _entries(story: Story) -> Iterator[tuple[Ref, Key, int]]:
    for id, person in story.people.items():
        yield from ((who(id), words, fit) for words, fit in _of_person(id, person))
    named: list[tuple[Kind, str, str, tuple[str, ...]]] = [
        *(("thing", id, thing.name, thing.words) for id, thing in story.things.items()),
        *(("room", id, room.name, (*room.words, room.called or "")) for id, room in story.rooms.items()),
        *(("topic", id, topic.name, topic.words) for id, topic in story.topics.items()),
        *(("faction", id, faction.name, faction.words) for id, faction in story.factions.items()),
    ]
    for kind, id, name, others in named:
        ref = Ref(kind, id)
        yield ref, words_of(name), WHOLE
        yield from ((ref, words_of(other), ROLE) for other in others)
        yield from ((ref, part, PART) for part in _shortened(name))


def _shortened(name: str) -> Iterator[Key]:
    """ "A tall guard with a pike" is also the tall guard, the guard, and the guard with a pike."""
    whole = tuple(word for word in words_of(name) if word not in _ARTICLES)
    head = tuple(_AFTER_HEAD.split(" ".join(whole))[0].split())
    for start in range(len(head)):
        if head[start] != "'s":
            yield from (head[start:], whole[start:], (head[start], head[-1]))


def _of_person(id: str, person: Person) -> Iterator[tuple[Key, int]]:
    whole = words_of(person.name)
    proper, _, trade = " ".join(whole).partition(" the ")
    titles = [word for word in proper.split() if word in english.words("titles")]
    names = [word for word in proper.split() if word not in titles and word not in ("of", "de", "'s")]
    is_proper = whole[:1] != ("the",)
    yield from (
        (words, WHOLE if words[:1] == ("the",) else NAME) for words in (whole, words_of(person.called or ""))
    )
    if is_proper:
        for name in [*names, *lx.GIVEN_NAMES & {id}]:
            yield (name,), NAME
            yield from (
                ((title, name), NAME) for title in (*titles, "mr", "mrs", "miss", "master", "mistress")
            )
        yield tuple(names), NAME
    yield from (((title,), ROLE) for title in titles if title not in _AGED | {"young", "mr", "mrs", "master"})
    for label in filter(None, (*person.labels, trade)):
        yield words_of(label), ROLE
        # A pie seller is also the pie lady.
        wares = words_of(label)[:-1]
        yield from (((*wares, noun), PART) for noun in _KINDS_OF_PERSON[person.pronouns] if len(wares) == 1)
        yield from (((*words_of(label), name), NAME) for name in names)
        yield from (((name, *words_of(label)), NAME) for name in names)
    yield from ((part, ROLE if len(part) > 1 else PART) for part in _shortened(person.looks))
    yield from ((words, PART) for words in _by_looks(person))


def _by_looks(person: Person) -> Iterator[Key]:
    """ "The tall man", "the old lady", "the woman in green"."""
    looks = " ".join(word for word in words_of(person.looks) if word not in _ARTICLES)
    head = _AFTER_HEAD.split(looks)[0].split()
    adjectives = {*head[:-1], *(_AGED if _AGED.intersection(head) else ())}
    worn = looks.split()[len(head) :]
    for noun in (
        *_KINDS_OF_PERSON[person.pronouns],
        *_YOUNG[person.pronouns] * ("young" in head),
        *head[-1:],
        "one",
    ):
        yield from ((adjective, noun) for adjective in sorted(adjectives))
        if worn:
            for joint in (worn[0], "in", "with", "wearing"):
                yield from ((noun, joint, *words) for words in (worn[1:], worn[1:2], worn[-1:]))


def marked(words: Sequence[str], names: Names, choose: Choose = min) -> Phrase:
    """The words with what each names. Pronouns are left as they are."""
    tokens: list[Token] = []
    at = 0
    while at < len(words):
        length, ref = _named_at(words, at, names, choose)
        span = words[at : at + length]
        if ref and ref.kind == "person":
            article = [tokens.pop().text] if tokens and tokens[-1].text in ("the", "our", "your") else []
            tokens.append(Token(" ".join([*article, *span]), ref, is_named=True))
        else:
            tokens += [Token(word, ref) for word in span]
        at += length
    return Phrase(*tokens)


def _named_at(words: Sequence[str], at: int, names: Names, choose: Choose) -> tuple[int, Ref | None]:
    if words[at] in _ARTICLES:
        return 1, None
    for end in range(min(len(words), at + LONGEST_NAME), at, -1):
        fits = names.fits(key_of(tuple(words[at:end])))
        if not fits or words[end - 1] in _ARTICLES:
            continue
        fits = {ref: fit for ref, fit in fits.items() if _can_name(words, at, end, ref, fit)}
        if fits:
            best = max(fits.values())
            return end - at, choose([ref for ref, fit in fits.items() if fit == best])
    return 1, None


def _can_name(words: Sequence[str], start: int, end: int, ref: Ref, fit: int) -> bool:
    """Whether the words stand where a name could: not in "ring the bell", "will you" or "can you cook"."""
    before, word, after = words[start - 1] if start else "", words[start], "".join(words[end : end + 1])
    if ref.kind == "topic" and fit == PART and before in ("a", "as", "next", "new", "future", "be", "for"):
        return False
    if ref.kind != "person":
        return end - start > 1 or (
            before not in ("i", "we", "they")
            and not (word in lx.ORDERS and before not in lx.DETERMINERS and after in _AFTER_A_VERB)
            # In "Tom keeps a goat" there is no castle keep.
            and not (word.endswith("s") and before not in GRAMMAR | {""} and after in lx.DETERMINERS)
            and not (before in _BEFORE_A_VERB and (fit == PART or word in lx.ORDERS))
        )
    if fit == NAME:
        if end - start == 1 and word in GRAMMAR:
            return before in lx.PREPOSITIONS | lx.BE or (not before and after in lx.BE | {"has", "'s"})
        return end - start > 1 or before not in ("the", "a", "an")
    if " ".join(words[:start]).endswith(("kind of", "sort of", "type of")) or before == "no":
        return False
    if before in _DEFINITE or (before in ("our", "your") and fit >= ROLE):
        return True
    is_after_a_pronoun = (
        before in _BEFORE_A_VERB - {"not"} or before in lx.DETERMINERS or before in ("'s", "own")
    )
    is_described = bool(before) and before not in GRAMMAR and before not in lx.TAKE_A_PERSON
    return not is_after_a_pronoun and not is_described and not (before == "to" and after)
