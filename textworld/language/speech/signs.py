"""Signs that a line is speech, or that it is nothing at all. The first three need no model loaded."""

import re
from collections.abc import Sequence

from textworld.language.speech import lexicon as lx
from textworld.language.speech.cleaning import Word
from textworld.language.speech.utterance import Utterance
from textworld.language.speech.vocabulary import Vocabulary
from textworld.world.world import World

_IDIOMS = re.compile(
    r"""(?:(?:please|just|oh|now),?\ )?(?:
      take\ (?:care|it\ easy|heart|that\ back|your|my\ word|a\ hike|me\ )
    | see\ (?:you|ya|u)\b | catch\ (?:you|ya|u)\b | talk\ (?:to\ (?:you|ya|u|me)\b|soon|later) | sleep\ (?:well|tight)
    | go\ (?:on$|ahead|away|to\ hell|for\ it|fuck|die|screw|and\ (?:fuck|die)) | get\ (?:lost|stuffed|bent|fucked|well|a\ life|real)
    | drop\ dead | shut\ (?:up|it$|the\ (?:fuck|hell)) | (?:fuck|piss|sod|bugger|back|buzz|clear)\ off | eat\ (?:shit|my)
    | (?:kiss|bite|blow|suck|lick|fuck|screw|marry|follow|help|trust|excuse|forgive|show|give|leave|call|hug)\ (?:me|us|my\ (?:ass|arse|dick|cock|balls))\b
    | kill\ (?:yourself|urself) | cheer\ up | calm\ down | (?:hold|hang|come|carry)\ on$ | come\ (?:here|with|back|along)
    | wait\ (?:here|for\ me|a\ (?:sec|second|moment)|what) | (?:look|listen|wait|see),\ (?:i|you|we|it|that|there)
    | (?:yes|no|okay|ok|sure|right|sorry|thanks|hello|hi|hey|bye|goodbye|later|peace|maybe|what|why|who|really)$
    )""",
    re.VERBOSE,
)
_TALKATIVE = lx.HEARER - {"yourself"} | lx.listed(
    "u ur i i'm im i'll i've we us you're youre it's that's thats is are was were am not don't dont can't will"
)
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
    speech, first = said.speech, words[0]
    if speech.address.fits or speech.address.group is not None or world.state.talk.expecting:
        return None
    unknown = [word.typed for word in words if not word.known]
    doubted = [word.typed for word in words if not word.known or word.mended]
    is_courtesy = speech.main.act not in ("other", "tell", "ask", "request")
    if len(unknown) * 2 > len(words) or (len(doubted) == len(words) and not is_courtesy):
        return doubted[0]
    texts = [word.text for word in words]
    is_sentence = not (lx.AUXILIARIES | lx.SUBJECTS - {"it"} | lx.WH | lx.HEARER).isdisjoint(texts)
    if not first.known and not is_sentence and not first.capital:
        return first.typed
    is_on_a_thing = 1 < len(words) <= 4 and texts[-1] in story.things and first.text not in story.own
    is_verb_first = first.text not in lx.DETERMINERS | lx.PREPOSITIONS | lx.INTERJECTIONS | lx.SPEAKER
    if said.is_deed or (
        is_on_a_thing and is_verb_first and not is_sentence and not is_courtesy and "me" not in texts
    ):
        return None if world.partner and first.text in lx.ORDERS else first.typed
    return None
