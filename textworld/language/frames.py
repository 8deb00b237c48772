"""The grammatical frame of a line, such as "have you ever…", which can be answered whatever fills it."""

import re
from functools import cache
from typing import Literal, NamedTuple

from textworld.story.stock import stock

Tier = Literal["pointed", "general", "wanted"]


class Framed(NamedTuple):
    line: str
    """The key of the line that answers it."""
    words: str | None
    """What fills the frame, if it can be said back as it stands."""


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    classes = stock("meaning/frames")["words"]
    return re.compile(re.sub(r"<([A-Z]+)>", lambda name: f"(?:{classes[name[1]]})", pattern))


def without_preamble(text: str) -> str:
    return _compiled("^(<PREAMBLE> )+").sub("", text.lower().strip("?.! "))


def lacks_cue(text: str, act: str) -> bool:
    """Whether a sentence has none of the words that an act is hardly ever done without."""
    cues = stock("meaning/frames")["cues"].get(act)
    return bool(cues) and len(text.split()) > 2 and not _compiled(rf"\b(?:{cues})").search(text.lower())


def framed(text: str, tier: Tier) -> Framed | None:
    """The first frame of a tier that cleaned speech begins with."""
    text = without_preamble(text)
    for line, pattern in stock("meaning/frames")[tier].items():
        if found := _compiled(rf"(?:{pattern})\b").match(text):
            words = found.groupdict().get("words")
            is_sayable = words and len(words.split()) <= 3 and not _compiled(r"\b<POINTING>\b").search(words)
            return Framed(line, words if is_sayable else None)
    return None
