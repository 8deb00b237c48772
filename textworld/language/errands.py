"""Reads what someone is asked to do. Unlike a command, it may name what is out of sight."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from textworld.language import commands, meaning
from textworld.language.asking import phrase_of
from textworld.language.command import Command
from textworld.language.intent import Move
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.senses import GRAMMAR
from textworld.language.speech import lexicon as lx
from textworld.story.fields import PLAYER
from textworld.story.stock import stock
from textworld.world import physical
from textworld.world.refs import Ref, what, where, who
from textworld.world.world import World

MOST_CLAUSES = 8
# With more words than this beside its name, a place is only being mentioned.
MOST_SPARE_WORDS = 2


@dataclass(frozen=True)
class Order:
    """One clause of an errand. Its kind is a table of `content/stock/errands.toml`, `command` or `unclear`."""

    kind: str
    things: tuple[Ref, ...] = ()
    person: Ref | None = None
    place: Ref | None = None
    """Where to go, where to put something, or where to fetch it from."""
    message: Move | None = None
    command: Command | None = None
    words: str = ""
    """A command's text, or what could not be understood."""

    @property
    def refs(self) -> tuple[Ref, ...]:
        named = (*self.things, self.person, self.place, *(self.command.refs if self.command else ()))
        return tuple(ref for ref in named if ref)


@dataclass(frozen=True)
class _Errand(Scene):
    """Of several things with one name, means the one that the errand points to."""

    places: tuple[Ref, ...] = ()
    meant: Ref | None = None
    rivals: list[Ref] = field(default_factory=list)

    def likeliest(self, refs: Sequence[Ref]) -> Ref:
        if len(refs) > 1 and all(ref.kind == "thing" for ref in refs):
            world = self.world
            in_sight = physical.within_reach(world, PLAYER)
            placed = [ref for ref in refs if set(self.places) & set(physical.holders_of(world, ref.id))]
            for likelier in ([self.meant], placed, list(map(what, in_sight))):
                refs = [ref for ref in refs if ref in likelier] or refs
            if len(refs) > 1 and refs[0].id in in_sight and not self.rivals:
                self.rivals.extend(refs)
        return super().likeliest(refs)


def _words(key: str) -> str:
    pattern: str = stock("errands")["words"][key]
    return pattern


def _plain_verb(word: str) -> str | None:
    """After "would you mind", the verbs are "fetching" and "giving"."""
    stems = (word[:-3], f"{word[:-3]}e", word[:-4]) if word.endswith("ing") else ()
    return next((each for each in (word, *stems) if each in _words("verbs").split()), None)


def _as_imperative(phrase: Phrase) -> Phrase:
    tokens = list(phrase.without(_words("padding")))
    for at, token in enumerate(tokens):
        opens_clause = at == 0 or tokens[at - 1].text in ("and", "then")
        if opens_clause and not token.is_named and (verb := _plain_verb(token.text)):
            tokens[at] = Token(verb)
    return Phrase(*tokens)


def is_imperative(text: str) -> bool:
    """A quick test of whether words could be an errand at all."""
    words = phrase_of(text)
    phrase = words.without(_words("padding"))
    is_verb = _plain_verb(phrase.first) if words.has("you mind") else phrase.first in _words("verbs").split()
    return bool(is_verb) or words.has("^ [actually] (do not|no need|you (can|may))")


def is_soothing(text: str) -> bool:
    """Words that are comfort when said to someone afraid, whatever else they might be."""
    return not text.endswith("?") and phrase_of(text).has(_words("soothing"))


def asks_for(text: str) -> str:
    """What a question that is carried to someone is after: a key of the table `wanted`, or else `belief`."""
    words = phrase_of(text)
    return next(
        (kind for kind, pattern in stock("errands")["wanted"].items() if words.has(pattern)), "belief"
    )


def _clauses(phrase: Phrase) -> Iterator[Phrase]:
    """Splits where a new verb begins. A message runs to the end, or to the coming back."""
    tokens, verbs = phrase.tokens, _words("verbs").split()
    cuts, is_message = [0], phrase.first in _words("telling").split()
    for at in range(1, len(tokens)):
        is_joined = tokens[at - 1].text in ("and", "then")
        after_name = tokens[at - 1].ref is not None and tokens[at].text in _words("sure_verbs").split()
        is_verb = (is_joined or after_name) and tokens[at].text in verbs and not tokens[at].ref
        if is_verb and (not is_message or phrase[at:].fits("(come back|return|report back) …")):
            cuts.append(at)
            is_message = tokens[at].text in _words("telling").split()
    for start, end in pairwise([*cuts, len(tokens)]):
        if clause := phrase[start:end].without(_words("padding")):
            yield clause


def _quotable(words: str) -> str:
    """Nothing, for a scrap of grammar that was only taken for a noun: "me them", "on spill"."""
    return "" if words.partition(" ")[0] in GRAMMAR - lx.DETERMINERS else words


class _Reader:
    def __init__(self, scene: _Errand, hearer: str) -> None:
        self.scene, self.world, self.hearer = scene, scene.world, hearer
        self.it: tuple[Ref, ...] = ()

    def things(self, phrase: Phrase) -> tuple[Ref, ...]:
        named = tuple(ref for ref in phrase.refs if ref.kind == "thing")
        if named or not phrase.fits("it|them|this|that|these|those|both"):
            return named
        latest, held = self.scene.latest(), self.world.carrying(PLAYER)
        if phrase.first == "this" and held and not (latest and latest.id in held):
            return (what(held[0]),) if len(held) == 1 else ()
        return self.it or ((latest,) if latest and latest.kind == "thing" else ())

    def place(self, phrase: Phrase) -> Ref | None:
        if phrase.fits("[(back|over)] here"):
            return where(self.world.here)
        exits = self.world.exits(self.world.room_of(self.hearer) or self.world.here)
        words = (token.text.removesuffix("stairs") for token in phrase)
        way = next((word for word in words if word in exits), None)
        if sum(token.ref is None for token in phrase.without("the|a|an|in|at|to|on")) > MOST_SPARE_WORDS:
            return None
        named = phrase.without("my|i").ref("room", "thing", "person")
        return (named if named != who(self.hearer) else None) or (where(exits[way]) if way else None)

    def by_form(self, kind: str, parts: dict[str, Phrase]) -> Order:
        order = Order(kind)
        if "thing" in parts:
            order = replace(order, things=self.things(parts["thing"]))
            if not order.things and kind == "fetch" and (person := parts["thing"].ref("person")):
                return Order("summon", person=person)
        if "person" in parts:
            order = replace(order, person=parts["person"].ref("person"))
        if "place" in parts:
            order = replace(order, place=self.place(parts["place"]))
        for part, found in (("thing", order.things), ("person", order.person), ("place", order.place)):
            if part in parts and not found:
                return Order("unclear", words=_quotable(parts[part].text))
        if "message" in parts:
            told = meaning.interpret(self.world, Move("tell", parts["message"].text), self.hearer, None)
            order = replace(order, message=told)
        if "claim" in parts or "query" in parts:
            order = replace(order, message=self.question(parts, order.person))
        return order

    def question(self, parts: dict[str, Phrase], asked: Ref | None) -> Move:
        """A question at one remove, as whoever carries it will put it."""
        hearer = asked.id if asked else self.hearer
        if "claim" in parts:
            text = f"is it true that {parts['claim'].text}?"
        else:
            text = re.sub("^about ", "what do you know about ", parts["query"].text) + "?"
        move = meaning.interpret(self.world, Move("ask", text), hearer, None)
        named = (parts.get("claim") or parts["query"]).refs
        return replace(move, about=tuple(ref for ref in (*named, *move.about) if ref != asked))

    def order(self, clause: Phrase) -> Order:
        unclear = None
        for kind, forms in stock("errands")["forms"].items():
            for form in forms:
                if (parts := clause.fits(form)) is not None:
                    order = self.by_form(kind, parts.captured)
                    if order.kind != "unclear":
                        self.it = order.things or self.it
                        return order
                    unclear = unclear or order
        if parts := clause.fits("give {person:<p>} a {deed:hug|kiss|wave|smile}"):
            clause = parts["deed"] + parts["person"]
        return self.as_command(clause, unclear)

    def as_command(self, clause: Phrase, unclear: Order | None) -> Order:
        it = self.world.story.things[self.it[0].id].name if self.it else "it"
        text = " ".join(it if token.text == "it" else token.text for token in clause)
        reading = commands.parse(self.world, text, actor=self.hearer)
        command = reading.intent if reading else None
        if not isinstance(command, Command) or command.action in stock("errands")["actions"]["no_errand"]:
            return unclear or Order("unclear")
        nouns = [noun for noun in (*command.objects, command.target) if noun]
        if not command.snag and len(command.refs) == len(nouns):
            self.it = tuple(ref for ref in command.refs if ref.kind == "thing")[:1] or self.it
            return Order("command", command=command, words=text)
        if things := self.things(clause):
            # It can be read in full only once they are there.
            return Order("command", place=things[0], command=Command(command.action, things[:1]), words=text)
        return unclear or Order("unclear", words=_quotable(command.missing))


def read_errand(
    world: World, text: str, hearer: str, meant: Ref | None = None
) -> tuple[list[Order], tuple[Ref, ...]]:
    """The orders in a request, and the things in sight that one of its nouns fits equally well."""
    named = Scene(world, hearer, None).read(text)
    places = [ref for ref in named.refs if ref.kind == "room"]
    if named.has("(this|my)"):
        places.append(who(PLAYER))
    elif named.has("(give|hand|pass|drop|put|show|return|deliver)") and not named.has(
        "(fetch|get|pick|take)"
    ):
        places += [who(PLAYER), who(hearer)]
    scene = _Errand(world, hearer, None, places=tuple(places), meant=meant)
    phrase = _as_imperative(scene.read(text))
    reader = _Reader(scene, hearer)
    return [reader.order(clause) for clause in list(_clauses(phrase))[:MOST_CLAUSES]], tuple(scene.rivals)
