"""The forms that parser games have taught (ask, tell, say, whisper), as the words that would be spoken."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from textworld.language.english import is_past
from textworld.language.intent import Address, Volume
from textworld.language.speech import lexicon as lx
from textworld.language.speech.cleaning import Word, joined
from textworld.language.speech.labels import address_of, labels_at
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


_VOLUMES: dict[str, Volume] = {
    **dict.fromkeys(("say", "reply", "answer", "respond", "exclaim"), "say"),
    **dict.fromkeys(("whisper", "murmur", "mutter"), "whisper"),
    **dict.fromkeys(("shout", "yell", "scream", "holler", "bellow"), "shout"),
}
_ORATIONS = re.compile(
    r"announce|proclaim|declare|preach|orate|(?:make|give|deliver) an? (?:speech|announcement)"
    r"|address the (?:crowd|room|town|people)"
)
_GESTURES: dict[str, tuple[Act, str]] = {
    "nod(?: (?:my |your )?head)?(?: yes)?": ("agree", "yes"),
    "shake (?:my |your )?head(?: no)?": ("disagree", "no"),
    "shrug(?: (?:my |your )?shoulders)?": ("unsure", "i do not know"),
}

# For each verb, what may follow the hearer, and the act and the words that it comes to.
# An act of None leaves the words to be judged as free speech.
Rewrite = tuple[str, Act | None, str]
_TALK: list[Rewrite] = [("", "greet", "hello"), ("(?:about|of) (.+)", "ask", "tell me about {}")]
_ASK: list[Rewrite] = [
    ("", "greet", "excuse me"),
    ("(?:about|after|regarding) (?:him|her|them|your)self", "ask", "tell me about yourself"),
    ("(?:about|after|regarding) (.+)", "ask", "tell me about {}"),
    ("(?:for )?(?:his|her|their) (name|age|job|opinion .+)", "ask", "what is your {}"),
    ("(?:for )?the time", "ask", "what time is it"),
    ("(?:for )?(?:directions|the way) to (.+)", "ask", "how do i get to {}"),
    ("for (?:some )?advice", "ask", "what should i do"),
    ("for (?:some )?(?:news|gossip)", "ask", "what is the news"),
    ("for (?:some )?help", "request", "help me"),
    ("for (.+)", "request", "give me {}"),
    ("not to (.+)", "request", "do not {}"),
    ("to (.+)", "request", "{}"),
    ("out", "flirt", "will you go out with me"),
    ("(.+)", "ask", "{}"),
]
_TELL: list[Rewrite] = [
    ("", "greet", "excuse me"),
    ("(?:about|of) (?:me|myself)", "introduce", "let me introduce myself"),
    ("(?:about|of) (.+)", "tell", "about {}"),
    ("not to (.+)", "request", "do not {}"),
    ("to (.+)", "request", "{}"),
    ("(?:that (?!is ))?(.+)", None, "{}"),
]
_PRAISE: list[Rewrite] = [("", "praise", "you are wonderful"), ("(?:on|for) (.+)", "praise", "i admire {}")]
_PERSUADE: list[Rewrite] = [
    ("not to (.+)", "persuade", "you should not {}"),
    ("to (.+)", "persuade", "you should {}"),
    ("(?:that )?(.+)", None, "{}"),
    ("", "persuade", "listen to reason"),
]
_FORMS: dict[str, list[Rewrite]] = {
    "ask|question|query|interrogate|quiz|beg|inquire(?: of)?|enquire(?: of)?": _ASK,
    "tell|inform|warn|remind|order|instruct": _TELL,
    "(?:talk|speak|chat|converse)(?: to| with)?": _TALK,
    "greet|hail": [("", "greet", "hello")],
    "thank": [("(for .+|)", "thank", "thank you {}")],
    "apologi[sz]e(?: to)?": [("(for .+|)", "apologise", "i am sorry {}")],
    "compliment|praise|flatter|congratulate": _PRAISE,
    "insult|mock|taunt|swear at": [("", "insult", "you are a fool")],
    "threaten|intimidate": [("", "threaten", "you will regret this"), ("(?:with|that) (.+)", "threaten", "{}")],
    "accuse": [("(of .+|)", "accuse", "i accuse you {}")],
    "comfort|console|reassure": [("", "comfort", "it will be alright")],
    "flirt(?: with)?|woo": [("", "flirt", "you are lovely")],
    "introduce (?:myself|self|me)(?: to)?": [("", "introduce", "let me introduce myself"), ("as (.+)", "introduce", "i am {}")],
    "persuade|convince|urge": _PERSUADE,
    "promise": [("not to (.+)", "promise", "i promise not to {}"), ("(?:that )?((?:to|i) .+)", "promise", "i promise {}")],
    "bribe": [("", "offer", "i can pay you"), ("(?:with )?(.+)", "offer", "i will give you {}")],
    "offer": [("(.+ (?:for|if) .+|.+ to (?:tell|vote|support|back|keep|help) .+)", "offer", "i will give you {}")],
    "agree with": [("", "agree", "i agree")],
    "disagree with": [("", "disagree", "i disagree")],
}  # fmt: skip
_NEEDS_A_HEARER = re.compile(
    "tell|inform|warn|remind|order|instruct|beg|question|thank|promise|offer|hail|praise"
)
_VERB = "|".join([*_VOLUMES, _ORATIONS.pattern, *_GESTURES, *_FORMS])
OPENING = re.compile(rf"(?:(?:please|now|then|i (?:want|would like) to) )?({_VERB})\b(?!')", re.IGNORECASE)
"""Matches a line that may be in a classic form."""
VERBS = dict.fromkeys(
    ["ask", "tell", "talk", "say", "whisper", "shout", "greet", "accuse", "threaten", "announce"]
)
"""Those that a typo at the start of a line is tried against."""

_PRONOUNS = {"him": "he", "her": "she", "them": "they"}
_TRANSFERS = lx.inflected("give talk speak lie send sell owe marry belong listen go hand") | {
    "gave",
    "sold",
    "spoke",
}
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
        if verb in _VOLUMES:
            return self._spoken(rest, _VOLUMES[verb])
        if _ORATIONS.fullmatch(verb):
            return _oration(rest)
        for pattern, (act, said) in _GESTURES.items():
            if re.fullmatch(pattern, verb):
                address, left = self._hearer(rest[1:])
                return None if left else Framed(_words(said), address, act)
        return self._rewritten(verb, rest)

    def _rewritten(self, verb: str, rest: list[Word]) -> Framed | None:
        address, rest = self._hearer(rest)
        if not address and (_NEEDS_A_HEARER.fullmatch(verb) or joined(rest[:1]) in ("later", "soon")):
            return None
        if address and address.fits and not any(map(self._is_here, address.fits)):
            if verb == "accuse":
                return Framed(_words(f"i accuse {address.text}") + rest, act="accuse")
            if self.world.partner and rest and verb in ("ask", "tell", "warn", "remind"):
                return None  # An errand for the partner: "tell Omar that I am here".
        rewrites = next(rewrites for verbs, rewrites in _FORMS.items() if re.fullmatch(verbs, verb))
        for pattern, act, template in rewrites:
            if match := re.fullmatch(pattern, " ".join(word.text for word in rest)):
                kept = rest[len(rest) - len("".join(match.groups()).split()) :]
                if act in ("ask", "praise", "tell") and address:
                    kept = self._turned_to(address, kept)
                if act == "ask" and template == "{}":
                    kept = _direct_question(kept, self._subject_length)
                return Framed(_words(template.removesuffix("{}")) + kept, address, act)
        return None

    def _spoken(self, rest: list[Word], volume: Volume) -> Framed | None:
        if volume == "say" and joined(rest).startswith(
            ("that again", "something", "the question", "it again")
        ):
            return None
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

    def _hearer(self, words: list[Word]) -> tuple[Address | None, list[Word]]:
        """Who the words begin by naming, and what is left."""
        if not words:
            return None, words
        if pronouns := _PRONOUNS.get(words[0].text):
            return self._referent(words[0].text, pronouns), words[1:]
        for label in labels_at(words, 0, self.story):
            if joined(words[label.end : label.end + 1]) != "'s":
                return address_of(label, words, self.story), words[label.end :]
        end = next((at for at, word in enumerate(words) if word.text in _ENDS_A_HEARER), len(words))
        is_described = (
            end in (2, 3) and words[0].text == "the" and words[1].text not in ("time", "way", "truth")
        )
        if is_described or (end == 1 and (not words[0].known or words[0].text in self.story.things)):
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

    def _is_here(self, person: str) -> bool:
        return self.world.room_of(person) == self.world.here

    def _turned_to(self, address: Address, words: list[Word]) -> list[Word]:
        """ "Ask Fred where he lives" is put to him as "you", unless the words name someone else."""
        if (
            any(word.text in self.story.names | self.story.roles for word in words)
            or joined(words[-1:]) == "her"
        ):
            return words
        forms = {"he": ("he", "his"), "she": ("she", "her"), "they": ("they", "their")}
        turned = {
            form: second
            for id in address.fits
            for form, second in zip(forms[self.story.people[id].pronouns], ("you", "your"), strict=True)
        }
        return [replace(word, text=turned.get(word.text, word.text)) for word in words]

    def _subject_length(self, words: list[Word]) -> int:
        if words and words[0].text in lx.SUBJECTS | lx.INDEFINITES | {"there"}:
            return 1
        if labels := labels_at(words, 0, self.story):
            return labels[0].end
        if words and words[0].text in lx.DETERMINERS:
            return next((at for at, word in enumerate(words) if word.text in lx.AUXILIARIES), 0)
        return 0


def _words(text: str) -> list[Word]:
    return [Word(word) for word in text.split()]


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
            return Framed(_words(f"you should {denial} support") + side, act="persuade", oration=True)
    return Framed(_without_that(rest[joined(rest[:1]) == "saying" :]), oration=True)


def _direct_question(words: list[Word], subject_length: Callable[[list[Word]], int]) -> list[Word]:
    """ "Where Lisa is" becomes "where is Lisa", and "if you know her" becomes "do you know her"."""
    first = words[0].text
    if first not in lx.WH | {"if", "whether"}:
        return words if first in lx.AUXILIARIES | {"tell"} else _words("tell me about") + words
    start = 2 if first in ("how", "what", "which") and len(words) > 3 and not subject_length(words[1:]) else 1
    length = subject_length(words[start:])
    subject, predicate = words[start : start + length], words[start + length :]
    opening = words[:start] if first in lx.WH else []
    if opening and opening[-1].text in lx.AUXILIARIES:
        return words
    verb, is_hearer = joined(predicate[:1]), joined(subject) == "you"
    if length and verb in lx.AUXILIARIES and (verb not in ("did", "does", "do") or len(predicate) > 2):
        agreed = (
            {"is": "are", "was": "were", "has": "have", "does": "do"}.get(verb, verb) if is_hearer else verb
        )
        return opening + _words(agreed) + subject + predicate[1:]
    if length and verb.endswith("s") and not is_past(verb):
        bare = re.sub(r"(?<=o|h)es$|s$", "", verb)
        return opening + _words("do" if is_hearer else "does") + subject + _words(bare) + predicate[1:]
    if length and is_past(verb) and opening:
        return opening + _words("did") + subject + predicate
    return words if opening else _words("is it true that") + words[1:]
