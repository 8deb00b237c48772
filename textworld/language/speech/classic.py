"""The forms that parser games have taught (ask, tell, say, whisper), as the words that would be spoken."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from textworld.language.intent import Address, Volume
from textworld.language.speech import lexicon as lx
from textworld.language.speech.cleaning import Word, joined, spelt
from textworld.language.speech.forms import CALL, FORMS, GESTURES, NEEDS_A_HEARER, OPENING, ORATIONS, VOLUMES
from textworld.language.speech.hearers import ONESELF
from textworld.language.speech.labels import address_of, labels_at
from textworld.language.speech.picking import pick
from textworld.language.speech.reported import direct_question, turned_to
from textworld.language.speech.vocabulary import Vocabulary
from textworld.story.speech import Act
from textworld.world.world import World


@dataclass(frozen=True)
class Framed:
    """The words to be spoken, with whatever the form has settled about them."""

    words: list[Word] = field(default_factory=list)
    address: Address | None = None
    act: Act | None = None
    volume: Volume = "say"
    oration: bool = False


_PRONOUNS = {"him": "he", "her": "she", "them": "they"}
_TRANSFERS = lx.inflected("give gave talk speak spoke lie send sell sold owe marry belong listen go hand")
_ENDS_A_HEARER = lx.WH | lx.listed("about for to if whether that of")


class Classic:
    def __init__(self, world: World, story: Vocabulary) -> None:
        self.world, self.story = world, story

    def frame(self, words: list[Word]) -> Framed | None:
        """None if the line is itself what is said: "tell me about the mill", "say that again"."""
        opening = OPENING.match(joined(words))
        if not opening:
            return None
        verb, rest = opening[1], words[len(opening[0].split()) :]
        if rest and rest[0].text in ("me", "us", "you") and not self._hearer(rest)[0]:
            return None
        if re.fullmatch(CALL, verb):
            return self._called(rest)
        if verb in VOLUMES:
            return self._spoken(rest, VOLUMES[verb])
        if ORATIONS.fullmatch(verb):
            return _oration(rest)
        for pattern, (act, said) in GESTURES.items():
            if re.fullmatch(pattern, verb):
                address, left = self._hearer(rest[1:])
                return None if left else Framed(spelt(said), address, act)
        return self._rewritten(verb, rest)

    def _rewritten(self, verb: str, rest: list[Word]) -> Framed | None:
        if (
            joined(rest[:1]) == "them"
            and verb == "tell"
            and (self.world.partner or any(word.mark == "," for word in rest))
        ):
            return None  # Advice to someone: "tell them the truth, Lisa".
        address, rest = self._hearer(rest)
        if verb in ("stop", "accost") and (rest or not (address and address.fits)):
            return None
        if not address and (NEEDS_A_HEARER.fullmatch(verb) or joined(rest[:1]) in ("later", "soon")):
            return None
        if address and address.fits and not any(map(self._is_here, address.fits)):
            if verb in ("accuse", "arrest"):
                return Framed(spelt(f"i accuse {address.text}") + rest, act="accuse")
            if self.world.partner and rest and verb in ("ask", "tell", "warn", "remind"):
                return None  # An errand for the partner: "tell Omar that I am here".
        rewrites = next(rewrites for verbs, rewrites in FORMS.items() if re.fullmatch(verbs, verb))
        for pattern, act, template in rewrites:
            if match := re.fullmatch(pattern, " ".join(word.text for word in rest)):
                kept = rest[len(rest) - len("".join(match.groups()).split()) :]
                is_of_another = len(kept) == 1 and act in ("ask", "tell")
                if act in ("ask", "praise", "tell", None) and address and not is_of_another:
                    kept = self._turned_to(address, kept)
                if act == "ask" and template == "{}":
                    kept = direct_question(kept, self.story)
                is_to_a_crowd = bool(address and address.text.endswith(("crowd", "townsfolk")))
                return Framed(spelt(template.removesuffix("{}")) + kept, address, act, oration=is_to_a_crowd)
        return None

    def _spoken(self, rest: list[Word], volume: Volume) -> Framed | None:
        if volume == "say" and joined(rest).startswith(
            ("that again", "something", "the question", "it again")
        ):
            return None
        if joined(rest[:1]) == "for" and (called := self._called(rest[1:])):
            return called
        address = None
        if joined(rest[:1]) in ("to", "at"):
            address, after = self._hearer(rest[1:])
            rest = after if address else rest
        for at in range(len(rest) - 2, 0, -1):
            is_closed = rest[at - 1].mark or _TRANSFERS.isdisjoint(word.text for word in rest[:at])
            if not address and rest[at].text in ("to", "at") and is_closed:
                hearer, after = self._hearer(rest[at + 1 :])
                if hearer and not after and (hearer.fits or hearer.group is not None):
                    address, rest = hearer, rest[:at]
        return Framed(_without_that(rest), address, volume=volume)

    def _called(self, rest: list[Word]) -> Framed | None:
        """ "Call Omar" and "shout for help", but not "call me Sam" or "call a doctor"."""
        if joined(rest) in ("help", "for help"):
            return Framed(spelt("help me"), act="request", volume="shout")
        address, left = self._hearer(rest)
        if left or not (address and address.fits):
            return None
        return Framed(address=address, volume="say" if any(map(self._is_here, address.fits)) else "shout")

    def _hearer(self, words: list[Word]) -> tuple[Address | None, list[Word]]:
        """Who the words begin by naming, and what is left."""
        if not words:
            return None, words
        if pronouns := _PRONOUNS.get(words[0].text):
            return self._referent(words[0].text, pronouns), words[1:]
        if words[0].text in ("someone", "somebody", "anyone", "anybody"):
            return self._nearest(words[0].text), words[1 + (joined(words[1:2]) in ("here", "nearby")) :]
        for label in labels_at(words, 0, self.story):
            if joined(words[label.end : label.end + 1]) != "'s":
                address = address_of(self.world, label, words, self.story)
                if words[0].text == "a" and (anyone := self._nearest(address.text, address.fits)).fits:
                    address = anyone
                return address, words[label.end :]
        end = next((at for at, word in enumerate(words) if word.text in _ENDS_A_HEARER), len(words))
        is_described = (
            end in (2, 3) and words[0].text == "the" and words[1].text not in ("time", "way", "truth")
        )
        if is_described or (
            end == 1 and (not words[0].known or words[0].text in (*self.story.things, *ONESELF))
        ):
            return Address(joined(words[:end]), is_name=True), words[end:]
        return None, words

    def _referent(self, text: str, pronouns: str) -> Address:
        world = self.world
        fitting = [
            id for id, each in self.story.people.items() if each.pronouns == pronouns and self._is_here(id)
        ]
        lately = [world.partner, *(subject.id for subject in world.state.talk.subjects)]
        if meant := next((id for id in lately if id in fitting), None):
            return Address(text, {meant: 1.0})
        return Address(text, dict.fromkeys(fitting, 1.0), 0 if text == "them" and not fitting else None)

    def _nearest(self, text: str, among: Collection[str] = ()) -> Address:
        """For "someone" and "a guard", where any will do. "A stranger" is one whose name is not known."""
        if text.endswith("stranger"):
            among = [id for id, each in self.story.people.items() if not each.names]
        return Address(
            text, dict.fromkeys(pick(self.world, "nearest", list(among or self.story.people)), 1.0)
        )

    def _is_here(self, person: str) -> bool:
        return self.world.room_of(person) == self.world.here

    def _turned_to(self, address: Address, words: list[Word]) -> list[Word]:
        """Pronouns mean the hearer, unless the talk is of someone else whom they fit."""
        people = self.story.people
        kinds = {people[id].pronouns for id in address.fits}
        if len(kinds) != 1:
            return words
        rivals = [id for id, each in people.items() if each.pronouns in kinds and id not in address.fits]
        if any(subject.id in rivals for subject in self.world.state.talk.subjects[:1]):
            return words
        return turned_to(
            kinds.pop(), words, {word for id in rivals for word in people[id].names | people[id].roles}
        )


def _without_that(words: list[Word]) -> list[Word]:
    is_conjunction = len(words) > 2 and words[0].text == "that" and words[1].text not in lx.AUXILIARIES
    return words[1:] if is_conjunction else words


def _oration(rest: list[Word]) -> Framed:
    if match := re.match(r"to (?:the \w+|everyone|everybody)", joined(rest)):
        rest = rest[len(match[0].split()) :]
    sides = {"for|supporting|praising|in (?:favou?r|support) of": "", "against|opposing|denouncing": "not"}
    for pattern, denial in sides.items():
        if match := re.match(rf"(?:{pattern}) ", joined(rest)):
            side = rest[len(match[0].split()) :]
            return Framed(spelt(f"you should {denial} support") + side, act="persuade", oration=True)
    return Framed(_without_that(rest[joined(rest[:1]) == "saying" :]), oration=True)
