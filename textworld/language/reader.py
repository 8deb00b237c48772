"""Decides whether a line is a command, speech or unclear, and where its first part ends."""

from dataclasses import replace
from threading import Lock

from textworld.language import commands, meaning
from textworld.language.command import Command
from textworld.language.echoes import Echoes
from textworld.language.encoder import Encoder, load_encoder
from textworld.language.handing import with_handing
from textworld.language.intent import Speech
from textworld.language.meaning.examples import Examples
from textworld.language.meaning.interview import as_interview
from textworld.language.reading import Reading, Unclear
from textworld.language.soliloquy import put_to_the_game
from textworld.language.speech import classifier, cleaning, forms, labels, spelling
from textworld.language.speech.chains import first_part
from textworld.language.speech.signs import blamed_word, is_gibberish, is_plain, is_quoted, is_spoken
from textworld.language.speech.utterance import utter
from textworld.language.speech.vocabulary import Vocabulary, vocabulary
from textworld.story.model import Story
from textworld.world.parsing import Typed
from textworld.world.world import World


class Reader:
    def __init__(self, story: Story, use_encoder: bool = True) -> None:
        self._story = story
        self._use_encoder = use_encoder
        self._encoder: Encoder | None = None
        self._examples: dict[tuple[str, ...], Examples] = {}
        self._is_warm = False
        self._warming = Lock()

    def warm(self) -> None:
        """Loads all that speech needs. A line of speech waits for this; a plain command does not."""
        with self._warming:
            if self._is_warm:
                return
            # First, because a command with a typo in it needs this too.
            spelling.dictionary()
            commands.grammar()
            cleaning.english()
            labels.grammar()
            classifier.model(classifier.WEIGHTS)
            self._encoder = load_encoder(self._use_encoder)
            meaning.warm(self._story, self._encoder)
            self._echoes = Echoes(self._story, self._encoder)
            self._is_warm = True

    @property
    def uses_encoder(self) -> bool:
        self.warm()
        return self._encoder is not None

    def likeness(self, text: str, examples: tuple[str, ...]) -> dict[str, float]:
        """How like each of the examples a line is, from 0 to 1."""
        self.warm()
        if examples not in self._examples:
            self._examples[examples] = Examples({each: (each,) for each in examples}, self._encoder)
        return self._examples[examples].likeness(text)

    def read(self, world: World, text: str) -> Reading:
        """The first part of a line. Read its `rest` once that part has been carried out."""
        text = cleaning.without_stars(cleaning.straighten(text))
        if not any(char.isalnum() for char in text):
            return commands.parse(world, text) or Reading(Unclear(text))
        if answer := commands.answer(world, text):
            return answer
        command = None if is_quoted(text) else commands.parse(world, text)
        if command and is_gibberish(text, command):
            return Reading(Unclear(text, text.split()[0]))
        if command and is_plain(world, text, command):
            return command
        self.warm()
        mended = _with_verb_mended(text, vocabulary(world))
        part, rest = first_part(world, mended)
        story = vocabulary(world)
        words = cleaning.clean(part, story.own, story.strangers)
        if not words:
            return Reading(Unclear(part), rest)
        said = utter(world, part, words, story, self._encoder)
        if mended != text and not said.speech.address.fits and any(w.mended or not w.known for w in words):
            # One slip is forgiven, but "asl dgf" is no question.
            return Reading(Unclear(text, text.split()[0]))
        if said.snag:
            return Reading(Command("talk", snag=said.snag, typed=Typed(part, rest=rest)), rest)
        if not (said.is_framed or is_quoted(part)):
            if command and not is_spoken(world, said, text.removesuffix(command.rest)):
                return command
            if not command and (word := blamed_word(world, words, said, story)) is not None:
                return (word and commands.as_command(world, part)) or Reading(
                    Unclear(part, word or None), rest
                )
        speech = self._interpreted(world, said.speech)
        asked = None if said.is_framed or is_quoted(part) else put_to_the_game(world, speech)
        return Reading(asked or speech, rest, part if mended != text else None)

    def _interpreted(self, world: World, speech: Speech) -> Speech:
        fits = speech.address.fits
        present = [person for person in world.people_in(world.here) if person in fits]
        hearer = max(
            present or fits, key=lambda person: (fits[person], person == world.partner), default=world.partner
        )
        moves = meaning.interpret_line(world, speech.moves, hearer, self._encoder)
        speech = as_interview(world, replace(speech, moves=tuple(moves)), hearer, self._encoder)
        return replace(
            speech,
            moves=tuple(
                self._echoes.added_to(with_handing(move), world.people_in(world.here))
                for move in speech.moves
            ),
        )


def _with_verb_mended(text: str, story: Vocabulary) -> str:
    first, _, rest = text.partition(" ")
    if not rest or first.lower() in (*spelling.CHAT, *forms.VERBS, *story.names, *story.strangers):
        return text
    verb = spelling.mend(first.lower(), forms.VERBS)
    return f"{verb} {rest}" if verb in forms.VERBS else text
