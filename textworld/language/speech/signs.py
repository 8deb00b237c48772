"""Signs that a line is speech, or that it is nothing at all. `is_plain` needs no model loaded."""

import re
from collections.abc import Sequence

from textworld.language import english
from textworld.language.command import Command
from textworld.language.english import is_past, is_present
from textworld.language.reading import Reading
from textworld.language.speech import lexicon as lx
from textworld.language.speech.cleaning import Word
from textworld.language.speech.forms import OPENING
from textworld.language.speech.moves import EVIDENT_ACT
from textworld.language.speech.spelling import is_everyday, is_word
from textworld.language.speech.utterance import Utterance
from textworld.language.speech.vocabulary import Vocabulary, vocabulary
from textworld.language.speech.wholeness import SET_PHRASES
from textworld.story.fields import PLAYER
from textworld.world.world import World

LIKELY_ACT = 0.5
LIKELY_DEED = 0.4
POSSIBLE_DEED = 0.08
"""The chance from which words that make no sentence are taken for a command with a verb that the game lacks."""

_IDIOM_FORMS = (
    "take (?:care|it easy|heart|that back|it back|your|my word|a hike|me |no notice)",
    "(?:see|catch) (?:you|ya|u)",
    "talk (?:to (?:you|ya|u|me)|soon|later)",
    "sleep (?:well|tight)|look after (?:your|ur)self|hear,? hear|oops,? (?:my|sorry|i)|fill me in",
    "leave (?:her|him|them|it|us) (?:alone|be)|put yourself|describe yourself|forget (?:it|about it|that)$",
    "i (?:need|have|want) to (?:go|leave|get going)(?: now)?$",
    "go (?:on(?: then)?$|ahead|away|to hell|for it|(?:and )?(?:fuck|die|screw|drown|suck))|(?:burn|rot) in hell",
    "get (?:lost|stuffed|bent|fucked|well|a life|real|out of my)",
    "drop dead|kill (?:yourself|urself)|eat (?:shit|my)",
    "shut (?:up|it$|the (?:fuck|hell)|your)",
    "(?:fuck|piss|sod|bugger|back|buzz|clear) off",
    "(?:kiss|bite|blow|suck|lick|fuck|screw|marry|follow|help|trust|excuse|forgive|show|give|leave|call|hug)"
    " (?:me|us|my (?:ass|arse|dick|cock|balls))",
    "help (?:your|ur)self|save your|listen to (?:me|reason)|hurry up|let me (?:in|out|through|pass)",
    "step aside|(?:move|get) out of (?:the|my) way|spread the word|lead the way|hand it over|prepare to",
    ".* (?:for me|or else)$",
    r"\w+ (?:me|it|that|her|him)(?: again)?,? and (?:i|you|we|see what)",
    r"give \w+ a (?:chance|break|try)|get a (?:brain|grip|clue|job|move on)",
    "face it|save it for|give it a rest|watch it$|get away from (?:me|her|him|them)$",
    "stand (?:with|up for)|i(?:'d| would) like to hear|i want to hear",
    "listen (?:up|here|all)",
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
_HOMELY = lx.listed("a an my me yourself i")
"""With a noun that is not here, these hint at a figure of speech: "take a deep breath"."""
_ONLY_COMMANDS = lx.listed("x examine l inspect search unlock approach face")
_BEFORE_AN_OBJECT = (
    lx.PREPOSITIONS | lx.PARTICLES | lx.listed("see visit find follow meet and mr mrs miss ms")
)
_NUMBERS = lx.listed("one two three four five six seven eight nine ten twelve twenty thirty fifty")
_COMPLIMENTS = lx.listed(
    "nice lovely great beautiful pretty fine good handsome splendid wonderful ugly odd strange"
)
_CROWDS = lx.listed("everybody all folks people friends citizens lads")
_GLUE = lx.DETERMINERS | lx.PREPOSITIONS - {"like"}
_POLITE_OPENING = re.compile(
    r"^(?:i(?: want| would like|'d like| need|'ll| will| try)(?: to)?|let'?s|let me|can i) "
)


def rough_words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower())


def is_quoted(text: str) -> bool:
    return text.startswith(('"', "'"))


def _is_idiom(text: str) -> bool:
    """It begins as a command does, but people say it: "take care", "go to hell"."""
    return bool(_IDIOMS.match(text.lower().rstrip(" .!?")))


def is_talkative(text: str, *, may_be_polite: bool = True) -> bool:
    """It has words that belong to sentences and not to commands."""
    words = rough_words(_POLITE_OPENING.sub("", text.lower()) if may_be_polite else text)
    return len(words) > 1 and not (_TALKATIVE.isdisjoint(words) and lx.OBSCENITIES.isdisjoint(words))


def may_address(text: str, story: Vocabulary) -> bool:
    """It names someone where a command would not: "open the box, Fred"."""
    words = rough_words(text)
    people = story.names | story.roles | {"sir", "ma'am", "madam", "everyone"}
    if words and words[0] in story.names:
        return True
    is_set_off = re.search(r",\s*[\w']+\W*$", text) and words[-1] in people
    is_extra = (
        len(words) > 2
        and words[-1] in story.names
        and words[-2] not in _BEFORE_AN_OBJECT | story.names | english.words("titles")
    )
    is_bidden = len(words) == 3 and words[2] in people and " ".join(words[:2]) in SET_PHRASES
    is_rallying = words[:1] == ["listen"] and words[-1] in people | _CROWDS and "to" not in words
    return bool(is_set_off or is_extra or is_bidden or is_rallying)


def is_plain(world: World, text: str, reading: Reading) -> bool:
    """Whether a line that parses as a command could not be anything else."""
    part, command = text.removesuffix(reading.rest), reading.intent
    if reading.is_casual:
        return True
    if not isinstance(command, Command) or OPENING.match(part):
        return False
    if _is_idiom(part):
        return not (command.snag or world.company(PLAYER))
    if may_address(part, vocabulary(world)) and command.verb not in _ONLY_COMMANDS:
        return False
    if not command.snag or command.snag.kind in ("which", "absent") or command.verb in _ONLY_COMMANDS:
        return True
    return not (world.partner or is_talkative(text) or _HOMELY.intersection(rough_words(part)))


def is_spoken(world: World, said: Utterance, part: str) -> bool:
    """For a line whose first `part` also parses as a command."""
    is_addressed = bool(said.speech.address.fits) or said.speech.address.group is not None
    is_sentence = is_talkative(part) and said.deed < LIKELY_DEED
    is_for_a_hearer = said.deed < POSSIBLE_DEED and (_is_social(said) or bool(world.partner))
    return is_addressed or _is_idiom(part) or is_sentence or is_for_a_hearer


def _is_social(said: Utterance) -> bool:
    return said.speech.main.act not in ("other", "tell", "ask", "request") and said.chance >= LIKELY_ACT


def blamed_word(world: World, words: Sequence[Word], said: Utterance, story: Vocabulary) -> str | None:
    """Why a line that is no command is not speech either: the word at fault, or "" if no one word is."""
    address, first, texts = said.speech.address, words[0], [word.text for word in words]
    is_social = _is_social(said)
    if address.fits or address.group is not None:
        # "Tickle Fred" is no remark to Fred.
        is_object = len(words) == 2 and texts[1] == address.text and not first.mark
        is_verb = (
            (first.mended or first.text not in _NO_VERBS | lx.ORDERS)
            and not is_social
            and first.text not in lx.WH
        )
        return first.typed if is_object and is_verb and first.text not in _COMPLIMENTS else None
    if _is_idiom(" ".join(texts)) or (address.is_name and first.capital):
        return None
    is_haggling = world.partner and any(text.isdecimal() or text == "offer" for text in texts)
    if is_haggling or (world.state.talk.expecting and len(words) == 1):
        return None
    if (word := _garbled(words, said)) is not None:
        return word
    is_awaited = world.state.talk.awaited or world.state.talk.expecting
    if world.partner and (first.text in lx.ORDERS or len(words) == 1 or is_awaited):
        return None
    if (
        all(text in _GLUE or not text.isalpha() or _is_a_scrap(text, story) for text in texts)
        and not is_social
    ):
        return ""
    is_verb_first = first.text not in _NO_VERBS and first.text not in story.names | story.roles | {"god"}
    is_verb_first &= first.text not in story.strangers or is_everyday(first.text) or len(words) == 1
    if _is_a_statement(words) or first.text in _COMPLIMENTS:
        return None
    is_terse = _SENTENCE_WORDS.isdisjoint(texts) and len(words) > 1
    is_on_a_thing = len(words) <= 4 and texts[-1] in story.things and first.text not in story.own
    is_evident = is_social and said.chance >= EVIDENT_ACT
    is_deed = not is_evident and said.deed >= (POSSIBLE_DEED if is_terse else LIKELY_DEED)
    return (
        first.typed if is_verb_first and (is_deed or (is_terse and is_on_a_thing and not is_social)) else None
    )


def _is_a_statement(words: Sequence[Word]) -> bool:
    """It has a verb with a tense where a command would have a noun, or it begins with a number."""
    may_be_a_subject = len(words) > 2 or words[0].text in lx.GIVEN_NAMES
    has_tense = any(
        (is_past(word.text) or (is_present(word.text) and at == 1 and may_be_a_subject))
        and words[at - 1].text not in _GLUE
        and (at > 1 or words[0].text in lx.GIVEN_NAMES or not is_everyday(words[0].text))
        for at, word in enumerate(words)
        if at
    )
    return has_tense or words[0].text in _NUMBERS


def _is_a_scrap(word: str, story: Vocabulary) -> bool:
    return len(word) == 1 or (len(word) <= 3 and word not in story.own and not is_everyday(word))


def _garbled(words: Sequence[Word], said: Utterance) -> str | None:
    """The first strange word, if too few of the others are English to make sense of."""
    unknown = [word for word in words if not word.known and not word.capital]
    doubted = [word for word in words if not word.known or word.mended]
    sound = [word.typed or word.text for word in words if word not in doubted]
    is_solid = any(len(text) > 2 for text in sound) or sum(text in _SENTENCE_WORDS for text in sound) > 1
    # One slip leaves a long courtesy plain to see, as in "thansk", but makes a short word anything at all.
    is_evident = (
        _is_social(said) and said.chance >= EVIDENT_ACT and all(len(word.typed) > 2 for word in doubted)
    )
    if len(unknown) * 2 > len(words) or (unknown and not is_solid):
        return unknown[0].typed
    if doubted and not is_solid and not is_evident and words[0].text not in lx.WH:
        return doubted[0].typed
    is_sentence = len(words) > 2 and not _SENTENCE_WORDS.isdisjoint(word.text for word in words)
    return words[0].typed if words[0] in unknown and not (is_sentence or _is_social(said)) else None


def is_gibberish(text: str, reading: Reading) -> bool:
    """Neither its verb nor its noun was a word as typed: "drox smuf" is no slip for "drop"."""
    missing = reading.intent.missing.split() if isinstance(reading.intent, Command) else []
    return bool(reading.corrected and missing) and not any(map(is_word, [*missing, *rough_words(text)[:1]]))
