"""Signs that a line is speech, or that it is nothing at all. The first three need no model loaded."""

import re
from collections.abc import Sequence

from textworld.language.speech import lexicon as lx
from textworld.language.speech.cleaning import Word
from textworld.language.speech.utterance import Utterance
from textworld.language.speech.vocabulary import Vocabulary
from textworld.world.world import World

LIKELY_ACT = 0.5
LIKELY_DEED = 0.4
POSSIBLE_DEED = 0.08
"""The chance from which words that make no sentence are taken for a command with a verb that the game lacks."""

_IDIOM_FORMS = (
    "take (?:care|it easy|heart|that back|it back|your|my word|a hike|me |no notice)",
    "(?:see|catch) (?:you|ya|u)",
    "talk (?:to (?:you|ya|u|me)|soon|later)",
    "sleep (?:well|tight)",
    "go (?:on$|ahead|away|to hell|for it|(?:and )?(?:fuck|die|screw))",
    "get (?:lost|stuffed|bent|fucked|well|a life|real|out of my)",
    "drop dead|kill (?:yourself|urself)|eat (?:shit|my)",
    "shut (?:up|it$|the (?:fuck|hell)|your)",
    "(?:fuck|piss|sod|bugger|back|buzz|clear) off",
    "(?:kiss|bite|blow|suck|lick|fuck|screw|marry|follow|help|trust|excuse|forgive|show|give|leave|call|hug)"
    " (?:me|us|my (?:ass|arse|dick|cock|balls))",
    "cheer up|calm down|(?:hold|hang|come|carry) on$|come (?:here|with|back|along)",
    "wait (?:here|for me|a (?:sec|second|moment)|what)",
    "(?:look|listen|wait|see), (?:i|you|we|it|that|there)",
    "(?:yes|no|okay|ok|sure|right|sorry|thanks|hello|hi|hey|bye|goodbye|later|peace|maybe|what|why|who|really)$",
)
_IDIOMS = re.compile(rf"(?:(?:please|just|oh|now),? )?(?:{'|'.join(_IDIOM_FORMS)})\b")
_TALKATIVE = lx.HEARER - {"yourself"} | lx.listed(
    "u ur i i'm im i'll i've we us you're youre it's that's thats is are was were am not don't dont can't will"
)
_SENTENCE_WORDS = lx.AUXILIARIES | lx.SUBJECTS - {"it"} | lx.WH | lx.HEARER | {"me", "us"}
_NO_VERBS = (
    lx.DETERMINERS | lx.PREPOSITIONS | lx.INTERJECTIONS - {"please"} | lx.SUBJECTS | lx.WH | lx.AUXILIARIES
) | (lx.POINTERS | lx.ADVERBS | lx.CONJUNCTIONS | lx.INDEFINITES)
_GLUE = lx.DETERMINERS | lx.PREPOSITIONS - {"like"}
_POLITE_OPENING = re.compile(
    r"^(?:i(?: want| would like|'d like| need|'ll| will| try)(?: to)?|let'?s|let me|can i) "
)


def _words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower())


def is_idiom(text: str) -> bool:
    """It begins as a command does, but people say it: "take care", "go to hell"."""
    return bool(_IDIOMS.match(text.lower().rstrip(" .!?")))


def is_talkative(text: str) -> bool:
    """It has words that belong to sentences and not to commands."""
    words = _words(_POLITE_OPENING.sub("", text.lower()))
    return len(words) > 1 and not (_TALKATIVE.isdisjoint(words) and lx.OBSCENITIES.isdisjoint(words))


def may_address(text: str, story: Vocabulary) -> bool:
    """It names someone where a command would not: "open the box, Fred"."""
    words = _words(text)
    people = story.names | story.roles | {"sir", "ma'am", "madam", "everyone"}
    if words and words[0] in story.names:
        return True
    is_set_off = re.search(r",\s*[\w']+\W*$", text) and words[-1] in people
    is_extra = len(words) > 2 and words[-1] in story.names and words[-2] not in lx.PREPOSITIONS | story.names
    return bool(is_set_off or is_extra)


def blamed_word(world: World, words: Sequence[Word], said: Utterance, story: Vocabulary) -> str | None:
    """Why a line that is no command is not speech either: the word at fault, or "" if no one word is."""
    address, first, texts = said.speech.address, words[0], [word.text for word in words]
    is_social = said.speech.main.act not in ("other", "tell", "ask", "request") and said.chance >= LIKELY_ACT
    if address.fits or address.group is not None:
        # "Tickle Fred" is no remark to Fred.
        is_object = len(words) == 2 and texts[1] == address.text and not first.mark
        is_verb = first.text not in _NO_VERBS | lx.ORDERS and not is_social
        return first.typed if is_object and is_verb else None
    if world.state.talk.expecting and len(words) == 1:
        return None
    if (word := _garbled(words, is_social)) is not None:
        return word
    if world.partner and (first.text in lx.ORDERS or len(words) == 1):
        return None
    if all(text in _GLUE or not text.isalpha() or len(text) == 1 for text in texts) and not is_social:
        return ""
    is_verb_first = first.text not in _NO_VERBS and first.text not in story.names | story.roles
    is_terse = _SENTENCE_WORDS.isdisjoint(texts) and len(words) > 1
    is_on_a_thing = len(words) <= 4 and texts[-1] in story.things and first.text not in story.own
    is_deed = said.deed >= (POSSIBLE_DEED if is_terse else LIKELY_DEED)
    return (
        first.typed if is_verb_first and (is_deed or (is_terse and is_on_a_thing and not is_social)) else None
    )


def _garbled(words: Sequence[Word], is_social: bool) -> str | None:
    """The first strange word, if too few of the others are English to make sense of."""
    unknown = [word for word in words if not word.known and not word.capital]
    doubted = [word for word in words if not word.known or word.mended]
    if len(unknown) * 2 > len(words) or (len(doubted) == len(words) and (unknown or not is_social)):
        return doubted[0].typed
    is_sentence = len(words) > 2 and not _SENTENCE_WORDS.isdisjoint(word.text for word in words)
    return words[0].typed if words[0] in unknown and not (is_sentence or is_social) else None
