"""Finds who a line says, or asks, was where and with whom, and on whose word."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, groupby

from textworld.language.account import Placing
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.phrase import Parts, Phrase, Token
from textworld.story.stock import stock
from textworld.world.refs import Ref, where, who

_PRONOUNS = {"he": "he", "him": "he", "she": "she", "her": "she"}
_AND = Token("and")


def _shape(name: str) -> str:
    return str(stock("meaning/placings")["shapes"][name])


def _swapped(phrase: Phrase, pattern: str, *tokens: Token) -> Phrase:
    """Each run that fits the pattern becomes the tokens, which keep any room that it named."""
    done = Phrase()
    while found := phrase.around(pattern):
        before, _, after = found
        run = phrase[len(before) : len(phrase) - len(after)]
        done += before + Phrase(*(replace(each, ref=each.ref or run.ref("room")) for each in tokens))
        # What follows is no longer the start of a sentence.
        phrase = Phrase(Token("")) + after if "^" in pattern else after
    return Phrase(*(token for token in done + phrase if token.text))


def _group(people: Sequence[str]) -> list[Token]:
    return [each for person in people for each in (_AND, Token(person, who(person), is_named=True))][1:]


def _people(phrase: Phrase) -> list[str]:
    return [ref.id for ref in phrase.refs if ref.kind == "person"]


@dataclass
class Reading:
    """One line, a sentence at a time."""

    scene: Scene
    hearer: str
    named: list[list[str]] = field(default_factory=list)
    """The others whom it has named so far, in their groups."""
    room: str | None = None
    """The last that it named."""
    source: str | None = None
    is_challenge: bool = False

    def skeleton(self, phrase: Phrase) -> Phrase:
        table, tokens = stock("meaning/placings"), list[Token]()
        for room, run in groupby(
            phrase, lambda each: each.ref if each.ref and each.ref.kind == "room" else None
        ):
            tokens += [Token("ROOM", room)] if room else run
        here = where(self.scene.world.here)
        phrase = Phrase(*(replace(each, ref=here) if each.text == "here" else each for each in tokens))
        for name, pattern in table["classes"].items():
            if name == "TOGETHER":
                # Not before now, as the classes above are made of such words.
                phrase = phrase.without(table["padding"]).without(table["hour"])
            phrase = _swapped(phrase, pattern, *map(Token, name.split()))
        return self._peopled(_swapped(phrase, "or|nor", _AND))

    def _peopled(self, phrase: Phrase) -> Phrase:
        """With a PERSON for each that a word stands for. A pronoun is someone in the line, if it can be."""
        tokens: list[Token] = []
        for token in phrase:
            people = self._meant(token, phrase)
            is_new = token.is_named and token.text not in _PRONOUNS and token.person != self.hearer
            if (
                is_new
                and len(tokens) > 1
                and tokens[-1] == _AND
                and self.named[-1:]
                and tokens[-2].person in self.named[-1]
            ):
                self.named[-1] += people
            elif is_new or (token.text == "BOTH" and people):
                self.named.append(people)
            if Phrase(*tokens[-2:], token).fits("PERSON (SAYS to|DENIES being)"):
                # "Ann claims to have been" has Ann for its subject too.
                tokens += [tokens[-2]] if token.text == "to" else [tokens[-2], token]
                continue
            tokens += _group(people) or [token]
        return Phrase(*tokens)

    def _meant(self, token: Token, phrase: Phrase) -> list[str]:
        world = self.scene.world
        lately = [
            ref.id for ref in world.state.talk.subjects if ref.kind == "person" and ref.id != self.hearer
        ]
        if token.text in ("THEY", "BOTH"):
            return self.named[-1] if self.named else lately[:2] * (token.text == "BOTH")
        if token.text == "PAIR":
            later = (each.person for each in phrase if each.is_named)
            others = (*(group[0] for group in self.named), *later, *lately)
            other = next((each for each in others if each and each != self.hearer), None)
            return [self.hearer, other] if other else [self.hearer]
        if token.text == "you":
            return [self.hearer]
        fitting = (
            person
            for group in self.named
            for person in group
            if world.person(person).pronouns == _PRONOUNS.get(token.text)
        )
        person = next(fitting, token.person if token.is_named else None)
        return [person] if person else []

    def placings(self, skeleton: Phrase, is_asked: bool) -> list[Placing]:
        self.is_challenge |= skeleton.has("LIAR")
        is_asked &= not skeleton.has("CHECK $")
        if (parts := skeleton.fits(_shape("only_us"))) and (
            self.hearer in _people(parts["who"]) or skeleton.has("WITH")
        ):
            others = (each for each in _people(parts["who"]) if each != self.hearer)
            return [Placing(self.hearer, companion=each, is_asked=True) for each in others]
        if skeleton.has(_shape("unreal")):
            return []
        found: list[Placing] = []
        self.source, rest = None, skeleton
        while head := rest.around(_shape("head")):
            before, parts, after = head
            words, is_denied = rest[len(before) : len(rest) - len(after)], False
            if quote := before.around(_shape("quote")):
                self.source, is_denied = quote[1]["source"].id("person"), bool(quote[1]["denies"])
            is_denied ^= words.has("NOT|NEITHER") and not (parts["asked"] and not before.has("why|how come"))
            is_presumed = before.has(_shape("presumes")) and not is_denied
            clause = _Clause(self, parts, holds=not is_denied)
            rest = clause.read(after)
            is_wondered = is_asked or (before.has(_shape("wonders")) and not self.is_challenge)
            asked = (bool(parts["asked"]) and not is_denied) or (is_wondered and not self.source)
            found += (
                []
                if is_presumed
                else [replace(each, is_asked=asked and not parts["vouches"]) for each in clause.placings]
            )
        self.room = skeleton.id("room") or self.room
        # "Ann says the hall, and you say the study."
        sources = {each.source for each in found} - {None}
        self.is_challenge |= self.hearer in sources and len(sources) > 1
        return found or ([] if self.is_challenge else self._story_asked_after(skeleton, is_asked))

    def touches_on_the_night(self, phrase: Phrase, skeleton: Phrase) -> list[Placing]:
        """The hearer, placed with each suspect and in each room that a sentence of no known shape names."""
        mystery = self.scene.world.story.mystery
        assert mystery
        is_dated = phrase.has(stock("meaning/placings")["the_night"])
        people = [each for each in _people(skeleton) if each in mystery.suspects and each != self.hearer]
        rooms = [ref.id for ref in phrase.refs if ref.kind == "room" and ref.id in mystery.rooms]
        is_of_a_suspect = people and (is_dated or skeleton.has(_shape("of_a_suspect")))
        if not is_of_a_suspect and not (rooms and (is_dated or skeleton.has(_shape("of_a_room")))):
            return []
        return [
            *(Placing(self.hearer, companion=each, is_asked=True) for each in people),
            *(Placing(self.hearer, each, is_asked=True) for each in rooms),
        ]

    def _story_asked_after(self, skeleton: Phrase, is_asked: bool) -> list[Placing]:
        """ "Is Ann lying?" puts to the hearer what Ann has told the player."""
        found = skeleton.around(_shape("story_of"))
        teller = found and found[1]["who"].id("person")
        log = self.scene.world.state.society.testimony if teller and teller != self.hearer else []
        told = [each.fact for each in log if each.teller == each.fact.who == teller and each.fact.where]
        last = max(reversed(told), key=lambda fact: fact.when or 0, default=None)
        if not (found and teller and last and last.holds):
            return []
        if found[1]["lied"]:
            return [Placing(teller, last.where, holds=False, is_asked=is_asked)]
        return [Placing(teller, last.where, source=teller)]


class _Clause:
    def __init__(self, line: Reading, head: Parts, holds: bool) -> None:
        self.line, self.head, self.holds = line, head, holds
        self.doers, self.seen = _people(head["source" if head["own"] else "who"]), _people(head["whom"])
        self.source = head["source"].id("person") or line.source
        self.placings: list[Placing] = []

    def read(self, tail: Phrase) -> Phrase:
        """Takes in the words after the verb, and gives those that are left."""
        line, rest = self.line, tail.after(_shape("doing"))
        is_whole = tail.has(f"^ ({_shape('close')})")
        if self.head["vouches"] and self.source:
            self._add([line.hearer], companion=self.source)
        elif self.head["unseen"]:
            self.holds = True
            self._add(self.doers)
        elif self.head["joined"] and (is_whole or rest.has("^ PLACE")):
            self._add(self.doers, companion=line.hearer)
        elif self.head["saw"] and (is_whole or rest.has(f"^ ({_shape('detail')})")):
            self._sight()
        elif self.head["saw"]:
            return tail
        elif line.hearer in self.doers[:1] and self.doers[1:] and self.source and tail.fits("*ing [CHECK]"):
            # "Ann says you two were stargazing."
            self._add(self.doers, companion=line.hearer)
        elif is_whole and line.room and (not self.holds or self.doers == [line.hearer]):
            # "They were in the galley and you weren't."
            self._add(self.doers, room=line.room)
        while found := rest.around(f"^ ({_shape('detail')})"):
            _, parts, rest = found
            self._detail(parts)
        return rest

    def _sight(self) -> None:
        line = self.line
        line.is_challenge |= line.hearer in self.seen and not (self.holds and self.doers)
        if self.head["who"].has("NOBODY"):
            self._add(self.seen)
        elif self.doers and line.hearer in self.seen and not self.head["asked"]:
            self.source = self.source or self.doers[0]
        for doer in self.doers:
            self._add(self.seen, companion=doer)

    def _detail(self, parts: Parts) -> None:
        line, people = self.line, self.seen or self.doers
        if parts["denied"] or parts["instead"]:
            self.holds = not parts["denied"]
        elif parts["place"]:
            self._place(people, parts["place"].ref("room"))
        elif parts["alone"]:
            self._add(people if len(people) == 1 else [])
        for companion in _people(parts["company"]):
            self._add(people, companion=companion)
        if parts["together"] and people == [line.hearer] and line.named:
            self._add(people, companion=line.named[-1][0])
        if parts["together"]:
            for one, other in combinations(people, 2):
                self._add([one], companion=other)

    def _place(self, people: list[str], named: Ref | None) -> None:
        line = self.line
        line.room = named.id if named else line.room
        if line.room and not self.head["who"].has("NOBODY"):
            self._add(people, room=line.room)
        elif not line.room:
            # "There" is wherever the hearer claims to have been.
            self._add([each for each in people if each != line.hearer], companion=line.hearer)
            line.is_challenge |= line.hearer in people and not self.holds

    def _add(self, people: list[str], room: str | None = None, companion: str | None = None) -> None:
        others = (person for person in people if person != companion)
        self.placings += [Placing(each, room, companion, self.holds, self.source) for each in others]
