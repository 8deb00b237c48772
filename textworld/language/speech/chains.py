"""Finds where speech ends in a line that goes on to something else."""

import re

from textworld.language import commands
from textworld.language.command import Command
from textworld.language.commands.parser import journey
from textworld.language.commands.scope import Scope
from textworld.language.speech import lexicon as lx
from textworld.language.speech.forms import OPENING
from textworld.language.speech.signs import is_plain, is_quoted, is_talkative, may_address, rough_words
from textworld.language.speech.vocabulary import vocabulary
from textworld.story.fields import PLAYER
from textworld.world.world import World

MOST_JOINTS = 6
"""How many places in a spoken line are tried as the start of a command."""

_JOINT = re.compile(
    r"""(?P<stop>[.!?;]+["']?\s+)(?:(?:and\ )?then\s+)?
    | (?P<then>,?\s+(?:and\ )?then\s+)
    | ,?\s+and\s+
    | (?<="),?\s+(?!to\ |at\ )""",
    re.IGNORECASE | re.VERBOSE,
)
_LEAVE_TAKING = re.compile(
    r"(?P<part>.+)[,.!] (?P<rest>(?:i'?m|i am|i'?ll|off|back|heading|time) .+)", re.IGNORECASE
)
_ERRAND = re.compile(r"(?:ask|tell|order|beg|persuade|convince)\b[^\"]*? to ", re.IGNORECASE)


def first_part(world: World, text: str) -> tuple[str, str]:
    """Speech runs to the end of the line, unless a command or another verb of speaking follows it."""
    leaving = _LEAVE_TAKING.match(text)
    if leaving and journey(Scope(world, PLAYER), leaving["rest"]):
        return leaving["part"], leaving["rest"]
    is_classic = bool(OPENING.match(text)) or is_quoted(text)
    outside_quotes = [joint for joint in _JOINT.finditer(text) if not text[: joint.end()].count('"') % 2]
    for joint in outside_quotes[:MOST_JOINTS]:
        part, rest = text[: joint.start()] + (joint["stop"] or "").strip(), text[joint.end() :]
        is_closed = bool(joint["stop"]) or part.endswith('"')
        if not (is_closed or joint["then"] or is_classic):
            continue
        if opening := OPENING.match(rest):
            if _has_a_hearer(world, rest[opening.end() :]) or is_classic:
                return part, rest
            continue
        # What follows an order belongs to it: "Fred, take the key then go east".
        is_order = _ERRAND.match(part) if is_classic else _is_request(world, part)
        if not (is_classic or joint["then"]) and _goes_on_talking(part, rest):
            continue
        if (not is_order or (is_closed and is_classic)) and _is_a_command(world, rest, is_sure=is_classic):
            return part, rest
    return text, ""


def _has_a_hearer(world: World, text: str) -> bool:
    """After free speech, "ask Lisa about it" is a new form, but "tell me the truth" is more of the same."""
    story = vocabulary(world)
    words = [word for word in rough_words(text) if word not in ("to", "with", "the")]
    return bool(words) and words[0] in story.names | story.roles | story.looks


def _goes_on_talking(part: str, rest: str) -> bool:
    """After a statement, an order in full English is for the hearer: "He is lying. Read this letter."."""
    order = rough_words(re.split(r"[.!?;]", rest)[0])
    is_statement = len(part.split()) > 3 and not part.endswith("?")
    is_in_full = is_statement and order[:1] != ["go"] and not lx.DETERMINERS.isdisjoint(order[1:])
    return is_in_full or not {"this", "these", "my", "here"}.isdisjoint(order)


def _is_request(world: World, text: str) -> bool:
    words = rough_words(text)
    is_ordering = not lx.ORDERS.isdisjoint(words[:3]) and words[0] not in ("thank", "excuse", "pardon", "see")
    return "please" in words or (is_ordering and may_address(text, vocabulary(world)))


def _is_a_command(world: World, text: str, *, is_sure: bool) -> bool:
    """Unless `is_sure` that speech is over, only a command that could be carried out will do."""
    reading = commands.parse(world, text)
    if (
        not reading
        or not isinstance(command := reading.intent, Command)
        or not is_plain(world, text, reading)
    ):
        return False
    is_whole = bool(command.verb) and (not command.snag or command.snag.kind == "which")
    return is_sure or (
        is_whole
        and (reading.is_casual or not is_talkative(text.removesuffix(reading.rest), may_be_polite=False))
    )
