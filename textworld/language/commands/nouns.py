"""Works out what each noun phrase means."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from textworld.language.command import Detail, Noun
from textworld.language.commands.phrases import Nouns, Phrase
from textworld.language.commands.preferences import suits
from textworld.language.commands.pronouns import referents
from textworld.language.commands.scope import Entry, Scope, Unresolved
from textworld.language.commands.words import Words, listed, name_words, singulars
from textworld.story.fields import PLAYER
from textworld.story.places import Preference
from textworld.world import physical
from textworld.world.parsing import Snag
from textworld.world.refs import Ref, where


@dataclass(frozen=True)
class Match:
    entry: Entry
    names_it: bool
    """A word typed says what it is, and not only which."""
    is_exact: bool
    is_plural: bool


def matches(scope: Scope, entries: Iterable[Entry], phrase: Phrase) -> list[Match]:
    found, typed = [], name_words(" ".join(phrase.words))
    for entry in entries:
        forms = [
            next((form for form in (word, *singulars(word), f"{word}s") if form in entry.words), "")
            for word in typed
        ]
        unplaced = {word for word in phrase.context if word not in entry.words | entry.trappings}
        if forms and all(forms) and (not unplaced or unplaced <= scope.surroundings(entry.noun)):
            is_plural = any(form in singulars(word) for word, form in zip(typed, forms, strict=True))
            found.append(Match(entry, not entry.heads.isdisjoint(forms), typed in entry.names[:1], is_plural))
    return found


def _is_named_in(entry: Entry, sentence: str) -> bool:
    printed = set(name_words(sentence))
    return printed.issuperset(entry.names[0]) or (
        entry.noun.kind == "person" and printed.issuperset(entry.names[-1])
    )


class Resolver:
    """Resolves the nouns of one slot. `source` is what they are to be taken from, or kept apart from."""

    def __init__(
        self,
        scope: Scope,
        preference: Preference,
        settled: dict[str, tuple[Ref, ...]],
        source: Noun | None = None,
    ) -> None:
        self.scope, self.world, self.actor = scope, scope.world, scope.actor
        self.preference, self.settled, self.source = preference, settled, source
        self.sum: int | None = None

    def resolve(self, slot: str, words: Words, nouns: Nouns) -> tuple[Noun, ...]:
        # "Bread and cheese" may be one thing.
        if len(nouns.wanted) > 1:
            for entry in (*self.scope.near, *self.scope.scenery, *self.scope.rooms):
                if name_words(" ".join(words)) in entry.names:
                    return (entry.noun,)
        found: list[Noun] = []
        for index, phrase in enumerate(nouns.wanted):
            found += self.settled.get(f"{slot}.{index}") or self._one(f"{slot}.{index}", phrase)
        for phrase in nouns.excepted:
            left_out = (
                self._pronoun("", phrase)
                if phrase.pronoun
                else [each.entry.noun for each in self._candidates(phrase)]
            )
            if not left_out:
                raise Unresolved(Snag("unseen", " ".join(phrase.words)))
            found = [noun for noun in found if noun not in left_out]
        if not found:
            raise Unresolved(Snag("nothing"))
        return tuple(dict.fromkeys(found))

    def _one(self, slot: str, phrase: Phrase) -> Sequence[Noun]:
        if phrase.pronoun:
            return self._pronoun(slot, phrase)
        if phrase.ordinal_word and phrase.words:
            named = replace(phrase, words=(phrase.ordinal_word, *phrase.words), ordinal=None, ordinal_word="")
            phrase = named if self._candidates(named) else phrase
        if not phrase.words and phrase.count is None:
            if "ALL" not in phrase.marks:
                raise Unresolved(Snag("vague"))
            return self._everything(phrase)
        found = self._candidates(phrase)
        is_sum = self.scope.is_money(phrase.words) and self.preference == "held"
        if is_sum and (not found or (phrase.count or 0) > len(found)):
            return [self._money(phrase)]
        if found:
            # Scenery of several names goes by the one that was typed.
            chosen = self._chosen(slot, phrase, found)
            return [
                replace(each, id=" ".join(phrase.words)) if isinstance(each, Detail) else each
                for each in chosen
            ]
        if len(phrase.words) > 1 and phrase.words[-1].isdecimal():
            return self._one(slot, replace(phrase, words=phrase.words[:-1], ordinal=int(phrase.words[-1])))
        return self._beyond_things(slot, phrase)

    def _money(self, phrase: Phrase) -> Detail:
        is_single = phrase.words[-1:] in (("coin",), (self.world.story.currency[0],))
        self.sum = self.world.body(self.actor).money if "ALL" in phrase.marks else phrase.count
        if self.sum is None and is_single:
            self.sum = 1
        return Detail("money", "money")

    def _candidates(self, phrase: Phrase) -> list[Match]:
        """What the words name, or failing that what they only describe. The nearest tier wins."""
        scope, fallback = self.scope, list[Match]()
        tiers = [scope.near, scope.scenery, scope.rooms]
        if self.preference == "place":
            tiers.insert(0, [entry for entry in scope.rooms if entry.noun.id != scope.room])
        elif not phrase.context and " ".join(phrase.words) in listed("here"):
            # "The room" is this one, whatever others have the word in their names.
            tiers.pop()
        for tier in tiers:
            found = matches(scope, tier, phrase)
            if named := [match for match in found if match.names_it]:
                is_room = tier is scope.rooms and self.preference != "place"
                return [] if is_room and self._is_only_mentioned(named, phrase) else named
            fallback = fallback or found
        # "The baron" is the Baron, who is elsewhere, and not the baron's wife, who is here.
        return [] if fallback and self._absentees(phrase) else fallback

    def _is_only_mentioned(self, rooms: list[Match], phrase: Phrase) -> bool:
        """The words are those of a distant room, but also of something in a description here."""
        room = self.scope.room
        in_sight = (room, *self.world.exits(room).values()) if room else ()
        is_distant = all(match.entry.noun.id not in in_sight for match in rooms)
        return is_distant and self.scope.detail(phrase.words, phrase.context) is not None

    def _absentees(self, phrase: Phrase) -> list[Match]:
        people = (entry for entry in self.scope.far if entry.noun.kind == "person")
        return [match for match in matches(self.scope, people, phrase) if match.names_it]

    def _beyond_things(self, slot: str, phrase: Phrase) -> Sequence[Noun]:
        if self.scope.room and not phrase.context and " ".join(phrase.words) in listed("here"):
            return [where(self.scope.room)]
        if phrase.context and (elsewhere := self._candidates(replace(phrase, context=()))):
            if elsewhere[0].entry.noun.kind == "detail":
                # A story doesn't say whose its scenery is, or where.
                return self._one(slot, replace(phrase, context=()))
            raise Unresolved(Snag("not_there", " ".join(phrase.words)))
        detail = self.scope.detail(phrase.words, phrase.context) if phrase.words else None
        seeks = self.preference == "place" or self.actor != PLAYER
        far = [match for match in matches(self.scope, self.scope.far, phrase) if match.names_it]
        if (
            detail
            and detail.source == "prose"
            and any(_is_named_in(match.entry, str(detail.text)) for match in far)
        ):
            # The sentence tells of someone or something that has since gone.
            detail = None
        if far and detail and detail.source == "body" and not phrase.context:
            # "The body" is the corpse in the next room before it is the player's own.
            detail = None
        if self.preference == "person" and self._absentees(phrase):
            detail = None
        if detail and not seeks:
            return [detail]
        if far and seeks:
            return self._chosen(slot, phrase, far)
        if detail or (phrase.words and self.scope.is_money(phrase.words) and not far):
            return [detail or self._money(phrase)]
        words = " ".join(phrase.words) or str(phrase.count)
        if len(far) == 1 and isinstance(absent := far[0].entry.noun, Ref):
            raise Unresolved(Snag("absent", words, subject=absent))
        raise Unresolved(Snag("unknown_place" if self.preference == "place" else "unseen", words))

    def _suited(self, nouns: Sequence[Noun]) -> list[Noun]:
        return [
            noun
            for noun in nouns
            if suits(self.world, self.actor, noun, self.preference) and noun != self.source
        ]

    def _is_in_source(self, noun: Noun) -> bool:
        return noun.kind == "thing" and physical.holder_of(self.world, noun.id) == self.source

    def _chosen(self, slot: str, phrase: Phrase, found: list[Match]) -> Sequence[Noun]:
        nouns = [match.entry.noun for match in found]
        if phrase.ordinal is not None:
            if phrase.ordinal > len(nouns) or not phrase.ordinal:
                raise Unresolved(Snag("too_few"))
            return [nouns[phrase.ordinal - (phrase.ordinal > 0)]]
        if "OTHER" in phrase.marks:
            latest = next((ref for ref in self.world.state.talk.subjects if ref in nouns), None)
            nouns = [noun for noun in nouns if noun != latest] or nouns
        if self.source and self.preference == "loose":
            nouns = list(filter(self._is_in_source, nouns)) or nouns
        nouns = self._suited(nouns) or nouns
        if phrase.count is not None:
            if phrase.count > len(nouns):
                raise Unresolved(Snag("too_few"))
            return nouns[: phrase.count]
        if "ALL" in phrase.marks or all(match.is_plural for match in found):
            return nouns
        nouns = [match.entry.noun for match in found if match.is_exact and match.entry.noun in nouns] or nouns
        return nouns[:1] if "ANY" in phrase.marks else self._single(slot, " ".join(phrase.words), nouns)

    def _single(self, slot: str, words: str, nouns: Sequence[Noun]) -> Sequence[Noun]:
        refs = tuple(noun for noun in nouns if isinstance(noun, Ref))
        names = {self.world.story.things[ref.id].name if ref.kind == "thing" else ref.id for ref in refs}
        are_doors = any(ref.kind == "thing" and physical.is_door(self.world, ref.id) for ref in refs)
        if len(names) > 1 or (are_doors and len(refs) > 1):
            raise Unresolved(Snag("which", words, refs, slot))
        return nouns[:1]

    def only_candidate(self) -> Noun | None:
        """What a verb with no noun must mean, if just one thing suits it."""
        if self.preference not in ("food", "drink", "text", "loose", "closed", "open", "wearable"):
            return None
        suited = self._everything(Phrase())
        return suited[0] if len(suited) == 1 else None

    def _everything(self, phrase: Phrase) -> list[Noun]:
        world = self.world
        seen = physical.within_reach(world, self.actor)
        nouns = [
            entry.noun for entry in self.scope.near if entry.noun.kind == "person" or entry.noun.id in seen
        ]
        nouns = [
            noun for noun in self._suited(nouns) if self.scope.surroundings(noun).issuperset(phrase.context)
        ]
        if "PEOPLE" in phrase.marks:
            return [entry.noun for entry in self.scope.near if entry.noun.kind == "person"]
        if self.preference == "any":
            return [noun for noun in nouns if noun.kind == "thing"] or nouns
        if self.preference != "loose" or phrase.context:
            return nouns
        if self.source and self.source.kind == "thing":
            return [noun for entry in self.scope.near if self._is_in_source(noun := entry.noun)]

        def is_lying_about(thing: str) -> bool:
            holders = physical.holders_of(world, thing)
            return not physical.seller_of(world, thing) and all(
                each.kind == "room" or (each.kind == "thing" and not physical.is_portable(world, each.id))
                for each in holders
            )

        return [noun for noun in nouns if is_lying_about(noun.id)]

    def _pronoun(self, slot: str, phrase: Phrase) -> Sequence[Noun]:
        word, detail = phrase.pronoun, self.world.state.parsing.detail
        is_detail = word in ("it", "that", "this") or (
            word in ("them", "these", "those") and detail.endswith("s")
        )
        if detail and is_detail and self.actor == PLAYER:
            return self._one(slot, Phrase(tuple(detail.split())))
        meant = referents(self.scope, word, self.preference, self.source)
        return self._single(slot, word, meant) if word in ("him", "her") else meant
