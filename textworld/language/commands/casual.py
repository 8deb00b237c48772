"""Commands in the words of someone thinking aloud: "right, back to the inn", "what's in the box?"."""

import re
from collections.abc import Iterator

from textworld.language.command import Command
from textworld.story.fields import PLAYER
from textworld.world.world import World

_OPENER = (
    r"(?:well|so|right|fine|o+h+|ah+a?|u+m+|erm?|hm+|huh|cool|great|good|nice|anyway|whatever|yeah|ok(?:ay)?|k"
    r"|al+ ?right|now|then|ugh+|argh+|meh|lol|wow|whoa|damn|sigh|welp)"
)
_OPENERS = re.compile(rf"(?:{_OPENER}[,.!]*\s+)+(?=\w)", re.IGNORECASE)
_INTENT = (
    r"(?:(?:i )?(?:guess|think|suppose) )?"
    r"(?:i'?ll|i will|(?:i'?m |i am )?(?:gonna|going to)|imma|i'?d better|let'?s|lemme|let me|time to|i need to)"
    r"(?: just)?"
)
_ALONG = r"(?: (?:back|on|over|up|down|out|off|across|along|round|straight))*"
_GOING = r"(?:off|going|heading|headed|walking|on my way|back|on|onwards?|over|up|down|next)"
_WALKING = r"(?:go|head|walk|wander|stroll|pop|nip|duck|hurry|climb|set off|make (?:my way|for)|move|return)"
_AFTERWARDS = (
    r"(?:,? (?:now|then|next|again|first|by myself|myself|on my own|alone|i guess|for a (?:bit|look)))*"
)
_SEEKING = re.compile(r"\b(?:go|head|see|visit|find|try|look for)\b", re.IGNORECASE)

_JOURNEYS = {
    rf"(?:i'?m |i am )?(?:{_GOING}{_ALONG} )?to (?:(?:see|visit|find) )?(.+?){_AFTERWARDS}": r"go to \1",
    rf"(?:{_INTENT} |i )?{_WALKING}{_ALONG}(?: (?:to|into|in|for|towards?|by))? (.+?){_AFTERWARDS}": r"go to \1",
    rf"{_INTENT} (?:go (?:and )?)?(?:find|see|visit|try|check(?: out)?|look for) (.+?){_AFTERWARDS}": r"go to \1",
    r"try (the .+)": r"go to \1",
    rf"(?:{_INTENT} )?go (?:and )?((?:ask|tell|question|accuse|show|talk to) ((?:the )?\w+).*)": r"go to \2. \1",
}
_DEEDS = {
    rf"{_INTENT} (?:go (?:and )?)?(.+?){_AFTERWARDS}": r"\1",
    r"read what(?:'?s| is) (?:\w+ )?(?:to|on) (.+)": r"read everything on \1",
    r"(?:wait|stay|hang|stick|sit)(?: here| around| about| tight)* (?:until|till?|for) (.+) "
    r"(?:shows|turns|comes|gets|arrives|returns)(?: up| back| here| in)?": r"wait for \1",
    r"(?:wait|stay|hang|stick|sit)(?: here| around| about| tight)* (until|till?) (.+) tomorrow": r"wait \1 tomorrow \2",
    r"(?:wait|stay|hang|stick|sit|kill)(?: here| around| about| tight)* (.+?)(?: or so| or two)?": r"wait \1",
    r"(?:sneak|slip|creep|tiptoe|break) (?:in)?to (.+)": r"enter \1",
    r"(?:(?:do you )?mind if|is it (?:ok|okay|al+ ?right) if) i (.+)": r"\1",
    r"(?:an?|the) ([\w ]+), (?:let'?s|lemme|let me) (.+) it": r"\2 the \1",
    r"(?:press|hit|push) play": "play it",
    r"(?:skip|jump|fast[ -]?forward)(?: ahead| forward| time)? (?:to|until|till) (.+)": r"wait until \1",
    r"(?:skip|fast[ -]?forward)(?: ahead)? (.+)": r"wait \1",
    r"(?:end|finish|skip) (?:the |this )?(?:day|night)|call it a (?:day|night)|turn in(?: for the night)?"
    r"|(?:go to )?(?:sleep|bed) for the night": "sleep until morning",
}
_TREAT = re.compile(r"buy (?!me |you )(.+?) ((?:an?|some|another) (\w+))", re.IGNORECASE)
_MUSINGS = {
    r"(?:(?:is|are) there |(?:can|do) i see )?any(?:thing| clues?| evidence)(?: else| useful| odd| interesting)?"
    r"(?: (?:in |around )?here)?": "search",
    r"(?:who(?:'?s| is)|(?:is )?(?:there )?any(?:one|body))(?: else)? (?:in |around )?here": "look",
    r"(?:(?:is|are) there )?anything (?:else )?(?:in|on|under|behind) (.+)": r"search \1",
    r"what(?:'?s| is) (?:in|inside|under|behind) (.+)": r"search \1",
    r"what(?:'?s| is) (?:caught|stuck|written|lying) (?:in|on) (.+)": r"examine \1",
    r"(?:(?:is|are) there (?:any|an?|some)|(?:can|do) i see(?: any)?|any) "
    r"(.+?)(?: (?:on|in|around) .+| here)?": r"examine \1",
    r"what(?:'?s| is| are| does)(?: on)? ((?:the|this|that|these|those)\b.*?)(?: do| for)?": r"examine \1",
    r"what (?:colou?r|shape|size) (?:is|are) (.+)": r"examine \1",
    r"what does (.+) say": r"read \1",
    r"where(?:(?:'?s| is| did| has) )(.+?)(?: go| gone| got to| now)?": r"find \1",
    r"how (?:long|much time)\b.*|what(?:'?s| is) my (?:goal|job|task)|what am i (?:meant|supposed) to.*": "goal",
    r"what day is it|what(?:'?s| is) the (?:time|date)": "time",
    r"(?:what|where) (?:now|next|to now)|now what|i'?m (?:stuck|lost)": "hint",
    r"where can i go\b.*": "exits",
    r"where was i|who(?:'?s| is) left\b.*|who (?:have|haven'?t) i\b.*|where(?:'?s| is) every(?:one|body)": "journal",
    r"what do i know about (.+)": r"journal \1",
}
_AS_OBJECT = {"she": "her", "he": "him", "they": "them"}
_SPOKEN_TOO = (
    "attack",
    "kiss",
    "hug",
    "gesture",
    "make",
    "meddle",
    "find",
    "buy",
    "sell",
    "pay",
    "give",
    "show",
)
"""Said with "I'll" or after "well", these are as likely a threat, an offer or a request."""


def _rewritten(text: str, rewrites: dict[str, str]) -> Iterator[str]:
    for wording, command in rewrites.items():
        if found := re.fullmatch(wording, text.rstrip("?.! "), re.IGNORECASE):
            yield " ".join(_AS_OBJECT.get(word, word) for word in found.expand(command).split())


def without_openers(text: str) -> str:
    return text[opening.end() :] if (opening := _OPENERS.match(text)) else text


def journeys(text: str) -> Iterator[str]:
    """The ways to read a line as setting out for somewhere."""
    return _rewritten(without_openers(text), _JOURNEYS)


def deeds(text: str) -> Iterator[str]:
    """A question is none, unless it only asks leave."""
    bare = without_openers(text)
    if text.endswith("?") and not re.search(r"\bif i\b", bare, re.IGNORECASE):
        return
    if bare != text:
        yield bare
    yield from _rewritten(bare, _DEEDS)


def treat(text: str) -> str | None:
    """ "Buy him a drink" is two commands."""
    found = _TREAT.fullmatch(without_openers(text).rstrip(".!"))
    return found and found.expand(r"buy \2. give the \3 to \1")


def musings(text: str) -> Iterator[str]:
    """The commands that would answer a question asked with nobody by."""
    return _rewritten(without_openers(text), _MUSINGS)


def is_a_journey(world: World, command: Command, text: str) -> bool:
    """Straight after a question "to the castle" answers it, and "back to Fred" changes the subject."""
    is_answer = world.partner and world.state.talk.expecting and text.lower().startswith("to ")
    kinds = ("room", "person") if _SEEKING.search(text) else ("room",)
    is_bound = bool(command.objects) and all(noun.kind in kinds for noun in command.objects)
    return not is_answer and is_bound and command.objects[0].id not in (world.here, PLAYER)


def is_a_deed(world: World, command: Command, text: str) -> bool:
    """In company, only a command that nobody could take for a remark: "fine, take it" is an offer."""
    if not world.company(PLAYER):
        return True
    said = command.typed.text if command.typed else ""
    is_pointed = said in text and re.search(
        r"\b(?:it|that|this|these|them|you|your|me)\W*$", said, re.IGNORECASE
    )
    is_held = command.action == "take" and any(noun.id in world.carrying(PLAYER) for noun in command.objects)
    is_definite = (
        command.objects or command.direction or command.number or command.action in ("look", "wait_out")
    )
    return bool(is_definite) and not (is_pointed or is_held or command.action in _SPOKEN_TOO)
