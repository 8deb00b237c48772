"""Decides whether a line is a command, speech or unclear, and where its first part ends."""

import re
from dataclasses import replace
from threading import Lock

from textworld.language import commands, meaning
from textworld.language.command import Command
from textworld.language.encoder import Encoder, load_encoder
from textworld.language.intent import Speech
from textworld.language.reading import Reading, Unclear
from textworld.language.speech import classifier, cleaning, forms, labels, spelling
from textworld.language.speech import lexicon as lx
from textworld.language.speech.signs import LIKELY_DEED, blamed_word, is_idiom, is_talkative, may_address
from textworld.language.speech.utterance import Utterance, utter
from textworld.language.speech.vocabulary import vocabulary
from textworld.story.model import Story
from textworld.world.world import World

_JOINT = re.compile(
    r"""(?P<stop>[.!?;]+["']?\s+)(?:(?:and )?then\s+)?|(?P<then>,?\s+(?:and )?then\s+)|,?\s+and\s+|(?<="),?\s+""",
    re.I,
)
_ERRAND = re.compile(r"(?:ask|tell|order|beg|persuade|convince)\b[^\"]*? to ", re.I)
MOST_JOINTS = 6
"""How many places in a spoken line are tried as the start of a command."""


class Reader:
    def __init__(self, story: Story, use_encoder: bool = True) -> None:
        self._story = story
        self._use_encoder = use_encoder
        self._encoder: Encoder | None = None
        self._is_warm = False
        self._warming = Lock()

    def warm(self) -> None:
        """Loads all that speech needs. A line of speech waits for this; a plain command does not."""
        with self._warming:
            if self._is_warm:
                return
            cleaning.english()
            spelling.dictionary()
            labels.grammar()
            classifier.model()
            self._encoder = load_encoder(self._use_encoder)
            meaning.warm(self._story, self._encoder)
            self._is_warm = True

    @property
    def uses_encoder(self) -> bool:
        self.warm()
        return self._encoder is not None

    def read(self, world: World, text: str) -> Reading:
        """The first part of a line. Read its `rest` once that part has been carried out."""
        text = cleaning.straighten(text)
        if not any(char.isalnum() for char in text):
            return commands.parse(world, text) or Reading(Unclear(text))
        command = _command(world, text)
        if command and _is_plain(world, text, command):
            return command
        self.warm()
        text, corrected = _with_verb_mended(text)
        part, rest = _first_part(world, text)
        story = vocabulary(world)
        words = cleaning.clean(part, story.own)
        if not words:
            return Reading(Unclear(part), rest)
        said = utter(world, part, words, story, self._encoder)
        if not (said.is_framed or part.startswith(('"', "'"))):
            if command and not _is_spoken(said, part):
                return command
            if (word := blamed_word(world, words, said, story)) is not None:
                return Reading(Unclear(part, word or None), rest)
        return Reading(self._interpreted(world, said.speech), rest, part if corrected else None)

    def _interpreted(self, world: World, speech: Speech) -> Speech:
        fits = speech.address.fits
        present = [person for person in world.people_in(world.here) if person in fits]
        hearer = max(
            present or fits, key=lambda person: (fits[person], person == world.partner), default=world.partner
        )
        moves = tuple(meaning.interpret(world, move, hearer, self._encoder) for move in speech.moves)
        return replace(speech, moves=moves)


def _command(world: World, text: str) -> Reading | None:
    return None if text.startswith(('"', "'")) else commands.parse(world, text)


def _is_plain(world: World, text: str, reading: Reading) -> bool:
    """Whether a line that parses as a command could not be anything else."""
    part = text.removesuffix(reading.rest)
    if is_idiom(part) or forms.OPENING.match(part) or may_address(part, vocabulary(world)):
        return False
    return _names_real_things(reading) or not is_talkative(part)


def _names_real_things(reading: Reading) -> bool:
    return isinstance(reading.intent, Command) and not getattr(reading.intent, "missing", "")


def _is_spoken(said: Utterance, part: str) -> bool:
    """For a line that also parses as a command."""
    return (
        bool(said.speech.address.text) or is_idiom(part) or (is_talkative(part) and said.deed < LIKELY_DEED)
    )


def _with_verb_mended(text: str) -> tuple[str, bool]:
    first, space, rest = text.partition(" ")
    verb = (
        first.lower()
        if first.lower() in spelling.CHAT or not rest
        else spelling.mend(first.lower(), forms.VERBS)
    )
    is_mended = verb != first.lower() and verb in forms.VERBS
    return (verb + space + rest if is_mended else text), is_mended


def _first_part(world: World, text: str) -> tuple[str, str]:
    """Speech runs to the end of the line, unless a command or another verb of speaking follows it."""
    is_classic = bool(forms.OPENING.match(text))
    outside_quotes = [joint for joint in _JOINT.finditer(text) if not text[: joint.end()].count('"') % 2]
    for joint in outside_quotes[:MOST_JOINTS]:
        part, rest = text[: joint.start()] + (joint["stop"] or "").strip(), text[joint.end() :]
        is_closed = joint["stop"] or part.endswith('"')
        # What follows an order belongs to it: "Fred, take the key then go east".
        is_order = _ERRAND.match(part) or (not is_classic and is_request(part, world))
        if not is_closed and not joint["then"] and not is_classic:
            continue
        if is_order and not is_closed and not forms.OPENING.match(rest):
            continue
        if _starts_afresh(world, rest):
            return part, rest
    return text, ""


def is_request(part: str, world: World) -> bool:
    words = part.lower().replace(",", " ").split()
    return any(word in ("please", "you", "me") for word in words) or (
        may_address(part, vocabulary(world)) and not lx.ORDERS.isdisjoint(words)
    )


def _starts_afresh(world: World, text: str) -> bool:
    if opening := forms.OPENING.match(text):
        return text[opening.end() :].lower().split()[:1] not in (
            ["me"],
            ["us"],
            ["you"],
            ["you."],
            ["you,"],
            ["you!"],
        )
    command = _command(world, text)
    if not command or not isinstance(command.intent, Command):
        return False
    return _is_plain(world, text, command) and not is_talkative(text.removesuffix(command.rest))
