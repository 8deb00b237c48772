"""Finds where the first command of a line ends."""

import re

from textworld.language import english
from textworld.language.commands.patterns import directions_of, patterns_of
from textworld.language.commands.scope import Scope
from textworld.language.commands.words import listed, split

_JOINT = re.compile(
    r"(?P<firm>(?:[;!?]|(?<!\d)\.|\.(?!\d))[.;!?\s]*(?:(?:and )?then\b)?|,?\s+(?:(?:and )?then|and after that)\b,?)\s*"
    r"|,\s*(?:and\s+)?|\s+(?:and|&)\s+",
    re.IGNORECASE,
)
_TAKES_A_FILE_NAME = ("save", "load", "restore", "script", "transcript")


def _starts_a_command(scope: Scope, text: str) -> bool:
    words = split(text[:80])
    if text.startswith(('"', "“")):
        return True
    while words and (
        words[0] in ("please", "also", "now") or (words[0].endswith("ly") and english.is_adverb(words[0]))
    ):
        words = words[1:]
    if not words:
        return False
    first, following = words[0], words[1:2]
    patterns = scope.world.derived(patterns_of).get(first, ())
    is_sure = any(pattern.action != "meddle" for pattern in patterns) or following == ("the",)
    is_verb = (bool(patterns) and is_sure) or first in listed("speaking")
    if first in scope.world.derived(directions_of) and first not in ("left", "right", "in", "back"):
        return not following or following[0] not in scope.vocabulary
    if first in listed("talk") and (following or first != "i"):
        return False
    if is_verb and first in scope.vocabulary:
        # "Take the coin and ring" is a list, and "take the coin and ring the bell" a chain.
        is_one_name = any(entry.words.issuperset(words[:2]) for entry in scope.near)
        return (
            bool(following)
            and not is_one_name
            and following[0] not in (",", "and", "from", "in", "on", "to", "then")
        )
    return is_verb


def first_command(scope: Scope, line: str) -> tuple[str, str]:
    """The first part of a line, and the rest."""
    names_a_file = line.lower().startswith(_TAKES_A_FILE_NAME)
    for joint in _JOINT.finditer(line):
        before, rest = line[: joint.start()], line[joint.end() :]
        if joint["firm"]:
            is_title = joint[0].startswith(".") and before.rpartition(" ")[2].lower() in (
                "mr",
                "mrs",
                "ms",
                "dr",
                "st",
            )
            if is_title or (names_a_file and rest and not joint[0].endswith(" ")):
                continue
            return before + "?" * joint[0].startswith("?"), rest
        if before.lower() not in ("go", "try", "please", "ok", "okay", "now") and _starts_a_command(
            scope, rest
        ):
            return before, rest
    return line, ""
