"""What some words say to an offer or to a question: yes, no, a lower sum, or "how much?"."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from textworld.language.meaning.quantities import sums_in
from textworld.language.meaning.senses import GRAMMAR, split, stem
from textworld.story.stock import stock
from textworld.world.world import World

type Verdict = Literal["agree", "disagree"]

MOST_ECHO_WORDS = 10


@cache
def _cues(kind: str) -> re.Pattern[str]:
    return re.compile("|".join(rf"\b(?:{cue})(?!\w)" for cue in stock("meaning/bargaining")[kind]))


@cache
def _phrases(listed: str) -> re.Pattern[str]:
    either = (re.escape(each.strip().lower()).replace(r"\*", r"\w*") for each in listed.split("|"))
    return re.compile(rf"\b(?:{'|'.join(either)})(?!\w)")


def has_any(text: str, listed: str) -> bool:
    """The text has one of an author's phrases: "forged|fake|handwrit*"."""
    return bool(listed) and _phrases(listed).search(text) is not None


def has_all(text: str, groups: tuple[str, ...]) -> bool:
    """It has a phrase from each group, and none from a group that begins with "!"."""
    return all(has_any(text, each.lstrip("!")) != each.startswith("!") for each in groups)


def without(text: str, groups: tuple[str, ...]) -> str:
    return _phrases("|".join(groups)).sub("", text)


def _stems(text: str) -> set[str]:
    return {stem(word) for word in split(text.lower()) if word.isalpha() and word not in GRAMMAR}


@dataclass(frozen=True)
class Answer:
    """Cleaned words in lower case, taken as an answer."""

    text: str

    def has(self, kind: str) -> bool:
        """It has a cue of a kind in content/stock/meaning/bargaining.toml."""
        return _cues(kind).search(self.text) is not None

    @property
    def is_question(self) -> bool:
        return self.text.endswith("?")

    def bid(self, world: World) -> int | None:
        """The last sum named: in "twelve is steep, how about six?" it is six."""
        return next(reversed(sums_in(world, self.text)), None)

    def verdict(self, agrees: tuple[str, ...], refuses: tuple[str, ...]) -> Verdict | None:
        """By the last cue of these kinds, as people come round or think better of it as they speak."""
        ends = {
            found.end() + 0.5 * (kind in refuses): kind in agrees
            for kind in (*agrees, *refuses)
            for found in _cues(kind).finditer(self.text)
        }
        if ends and not ends[max(ends)]:
            return "disagree"
        return "agree" if ends and not self.has("hesitates") else None

    def echo(self, asked: str) -> Verdict | None:
        """ "Be careless" says yes to "Shall I be careless?", and "don't be careless" says no."""
        question = re.split(r"(?<=[.!?:]) ", asked.strip())[-1]
        theirs, mine = _stems(question), _stems(self.text) - {"not", "never"}
        is_short = len(self.text.split()) <= MOST_ECHO_WORDS
        if self.is_question or not is_short or 2 * len(theirs & mine) <= max(len(mine) - 1, 0):
            return None
        return "disagree" if self.has("negates") else "agree"
