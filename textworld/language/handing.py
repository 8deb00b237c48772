"""Words that hand something over or hold it up: "here's your key", "look what I found"."""

import re
from dataclasses import replace
from functools import cache

from textworld.language.intent import Move
from textworld.story.stock import stock


@cache
def _cues(kind: str) -> re.Pattern[str]:
    return re.compile("|".join(rf"\b(?:{cue})\b" for cue in stock("meaning/handing")[kind]))


def with_handing(move: Move) -> Move:
    text = move.text.lower()
    if (move.terms and move.terms.gives and move.terms.wants) or _cues("neither").search(text):
        return move
    if _cues("give").search(text):
        return replace(move, handing="give")
    return replace(move, handing="show") if _cues("show").search(text) else move
