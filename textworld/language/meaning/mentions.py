"""Finds who and what a line's words point at."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from textworld.language import english
from textworld.language.encoder import Encoder
from textworld.language.meaning.glossary import Glossary, glossary
from textworld.language.meaning.names import ROLE, Names, Table, key_of, marked, names_of, words_of
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.senses import GRAMMAR, split, stem
from textworld.story.fields import PLAYER
from textworld.story.stock import stock
from textworld.world.refs import Fact, Ref, who
from textworld.world.world import World

_THIRD = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she", "they": "they", "them": "they"}
_SPEAKER = ("i", "me", "my", "myself")
_HEARER = ("you", "your", "yourself")


def _names_of(world: World, id: str) -> Table:
    return names_of(id, world.person(id))


@dataclass(frozen=True)
class Scene:
    """Who is speaking to whom, and what has lately been said."""

    world: World
    hearer: str | None
    encoder: Encoder | None
    earlier: tuple[Ref, ...] = ()
    """What the line has named before this move."""
    matter: Fact | None = None
    """The claim that it has touched on."""

    @property
    def glossary(self) -> Glossary:
        return glossary(self.world.story, self.encoder)

    @property
    def in_the_air(self) -> set[str]:
        """The claims that have just been spoken of."""
        talk = self.world.state.talk
        return {fact.claim for fact in (self.matter, talk.fact, talk.asked_fact) if fact}

    @property
    def opponents(self) -> set[str]:
        """Who stands for the side that the player is against, and their agent."""
        rival = self._claimant(-1)
        return set(filter(None, [rival, self._relative(rival, "agent")])) if rival else set()

    @property
    def names(self) -> Names:
        """Of those generated in play, only the ones at hand, lately spoken of or known by name can be named."""
        world = self.world
        near = [
            *world.people_in(world.here),
            *(ref.id for ref in world.state.talk.subjects),
            *world.state.knowledge.names,
        ]
        generated = [id for id in dict.fromkeys(near) if id in world.state.people]
        return Names((*self.glossary.names.tables, *(world.derived(_names_of, id) for id in generated)))

    def read(self, text: str) -> Phrase:
        tokens: list[Token] = []
        named = marked(split(text), self.names, self.likeliest).tokens
        if afterthought := Phrase(*named).fits("{before} (he|she) {after} (this|that) {who:PERSON}"):
            named = (afterthought["before"] + afterthought["who"] + afterthought["after"]).tokens
        for at, token in enumerate(named):
            is_pronoun = not token.ref and token.text in (*_THIRD, *_SPEAKER, *_HEARER)
            tokens += self._pronoun(token.text, Phrase(*named[at + 1 :]), tokens) if is_pronoun else [token]
        return self._with_kin(tokens)

    def likeliest(self, refs: Sequence[Ref]) -> Ref:
        """Of several that fit: one lately spoken of, then one at hand, then one that the player knows."""
        world, lately = self.world, self.world.state.talk.subjects
        known = world.state.knowledge
        at_hand = {
            *world.people_in(world.here),
            *world.carrying(PLAYER),
            *world.contents(Ref("room", world.here)),
        }

        def rank(ref: Ref) -> tuple[object, ...]:
            is_known = ref.id in known.people or ref.id in known.things or ref.id in known.rooms
            recency = lately.index(ref) if ref in lately else len(lately)
            return (
                ref.kind == "person" and ref.id == self.hearer,
                recency,
                ref.id not in at_hand,
                not is_known,
            )

        return min(refs, key=rank) if len(refs) > 1 else refs[0]

    def latest(self) -> Ref | None:
        """What "it" is."""
        return next(
            (ref for ref in (*self.earlier, *self.world.state.talk.subjects) if ref.kind != "person"), None
        )

    def _pronoun(self, word: str, rest: Phrase, earlier: list[Token]) -> list[Token]:
        following = rest.tokens[0].text if rest else ""
        if word in _SPEAKER:
            return [Token(word, who(PLAYER))]
        if word in _HEARER:
            return [Token(word, who(self.hearer) if self.hearer else None)]
        is_possessive = word == "his" or (
            word == "her" and following not in GRAMMAR - {"own"} and bool(following)
        )
        named = [
            token.ref
            for token in Phrase(*earlier).without("unlike PERSON")
            if token.ref and (token.is_named or not token.person)
        ]
        # In one clause, "him" is not whoever has just been named.
        clause = Phrase(*earlier).after(
            "(… (and|but|because|so|that|if|<says> (?=<p>)|i (mean|meant) PERSON))+"
        )
        is_object = word in ("him", "her", "them") and not is_possessive
        others = [token.ref for token in clause if token.ref and token.is_named and is_object]
        is_done_to = is_object and english.is_past(clause[-1:].first)
        likely = None if any(token.is_named for token in earlier) else self._promised_by(word, rest)
        ref = likely or self._referent(_THIRD[word], named, others, is_done_to)
        return [Token(word, ref, is_named=bool(ref) and not is_possessive)]

    def _promised_by(self, word: str, rest: Phrase) -> Ref | None:
        """In "he will bring back the trade", he is a claimant, whoever else has lately been spoken of."""
        master = self._master()
        if not master or word != self.world.person(master).pronouns or not rest.has("^ (will|would)"):
            return None
        if any(ref.kind == "person" for ref in self.earlier) or not rest.has("<governing>"):
            return None
        claimants = who(master), who(self._claimant(-1) or master)
        said, heard = self._last_exchange()
        return next((ref for ref in (*said.refs, *heard.refs) if ref in claimants), claimants[0])

    def _referent(
        self, pronouns: str, named: list[Ref], other_than: list[Ref], is_done_to: bool
    ) -> Ref | None:
        world, mystery = self.world, self.world.story.mystery

        def fitting(refs: Sequence[Ref]) -> list[Ref]:
            people = [ref for ref in refs if ref.kind == "person" and ref.id not in (PLAYER, self.hearer)]
            return [
                ref for ref in people if world.person(ref.id).pronouns == pronouns and ref not in other_than
            ]

        in_the_line = [*named, *self.earlier]
        if found := fitting(in_the_line):
            return found[0]
        said, heard = self._last_exchange()
        # The player goes on speaking of whoever they were, though the answer named another.
        goes_on = fitting(said.refs) or any(_THIRD.get(token.text) == pronouns for token in said)
        if not goes_on and (found := fitting([ref for ref in heard.refs if not self._was_only_cited(ref)])):
            return found[0]
        if is_done_to and not goes_on:
            # "This is your dog. I found her at the mill."
            if any(ref.kind in ("thing", "topic") for ref in in_the_line) and not mystery:
                return None
            if mystery and mystery.victim and (found := fitting([who(mystery.victim)])):
                return found[0]
        master = self._master()
        lately = sorted(world.state.talk.subjects, key=self._was_only_cited)
        spoken_of = fitting([*lately, *([who(master)] if master else [])])
        present = fitting([who(person) for person in world.people_in(world.here)])
        return spoken_of[0] if spoken_of else present[0] if len(present) == 1 and pronouns != "they" else None

    def _last_exchange(self) -> tuple[Phrase, Phrase]:
        """What the player last said, and what the hearer last said to them."""
        talk = self.world.state.talk
        said, heard = talk.last_said, talk.last_heard.get(self.hearer or "", "")
        return marked(words_of(said), self.names, self.likeliest), marked(
            words_of(heard), self.names, self.likeliest
        )

    def _was_only_cited(self, ref: Ref) -> bool:
        """They came into the last words heard as a source, or as someone to ask, and not as their subject."""
        if ref.kind != "person":
            return False
        person = self.world.person(ref.id)
        name = f"(?:{re.escape(person.name)}|{re.escape(english.short_name(person))})"
        heard = " ".join(self.world.state.talk.last_heard.values())
        return bool(
            re.search(
                rf"\b(?:from|[Aa]sk|[Tt]ry|[Aa]ccording to) {name}|{name} (?:says|said|tells|told|may know)",
                heard,
            )
        )

    def _with_kin(self, tokens: list[Token]) -> Phrase:
        """Makes one person of "the Baron's wife" or "your son", where the story says who that is."""
        merged: list[Token] = []
        for token in Phrase(*tokens).without("own (?=<relative>|agent|man|envoy)"):
            length = 2 if merged[-1:] and merged[-1].text == "'s" else 1
            owner = merged[-length] if len(merged) >= length else Token("")
            is_owned = length == 2 or owner.text in ("my", "your", "his", "her")
            is_owned &= not Phrase(*merged[:-length]).has("i am [not] $")
            relative = self._relative(owner.person, token.text) if is_owned and owner.person else None
            if relative:
                text = Phrase(*merged[-length:], token).text
                merged[-length:] = [Token(text, who(relative), is_named=True)]
            else:
                merged.append(token)
        return Phrase(*merged)

    def _master(self) -> str | None:
        return self._claimant(1)

    def _claimant(self, ours: int) -> str | None:
        """Who stands for the player's side, given 1, or for the other, given -1."""
        allegiance, questions = self.world.state.town.allegiance, self.world.story.questions
        return next((questions[id].side(sign * ours).person for id, sign in allegiance.items() if sign), None)

    def _relative(self, person: str, word: str) -> str | None:
        kin = stock("meaning/words")["kin"]
        if person == PLAYER:
            return self._master() if word in kin["masters"] else None
        word = kin["familiar"].get(word, word)
        for other, relation in self.world.person(person).kin.items():
            if word in (relation.split()[-1], kin["general"].get(relation)):
                return other
        if word in kin["agents"] and person != self._master():
            agents = {
                ref: fit for each in kin["agents"] for ref, fit in self.names.fits(key_of((each,))).items()
            }
            is_a_claimant = any(
                side.person == person for each in self.world.story.questions.values() for side in each.sides
            )
            return next(
                (
                    ref.id
                    for ref, fit in agents.items()
                    if is_a_claimant and ref.kind == "person" and fit == ROLE
                ),
                None,
            )
        # The story may give the tie from one side only.
        pronouns, converses = kin["converse"].get(word, ("", ()))
        for other in self.world.cast() if converses else ():
            each = self.world.person(other)
            if each.kin.get(person) in converses and pronouns in ("", each.pronouns):
                return other
        return None


def is_kin_word(word: str) -> bool:
    kin = stock("meaning/words")["kin"]
    return any(stem(word) == stem(each) for each in (*kin["converse"], *kin["familiar"], *kin["others"]))
