"""Runs simple players through a story, and reports what they reached and what they never could."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from textworld.authoring.players import PLAYERS
from textworld.language import commands, english
from textworld.language.command import Command
from textworld.session.game import Game
from textworld.session.response import Response
from textworld.story import templates
from textworld.story.draft import dotted
from textworld.story.model import Story
from textworld.story.shapes import marked
from textworld.world.dice import Dice

# A noun is taken to be the last word of "the …" before a mark or a small word. There is no tagger.
_NOUN = re.compile(
    r"\b[Tt]he (?:[a-z-]+ )?([a-z-]{3,})(?=[,.;:!?]| (?:of|in|on|at|to|by|is|was|has|and|with|from|that)\b)"
)
_SHORTEST_FRAGMENT = 8


@dataclass
class Report:
    games: int = 0
    lines: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    unreached: list[str] = field(default_factory=list)
    texts: int = 0
    unseen: list[str] = field(default_factory=list)
    """The keys of the story's wordings that no player read."""
    crashes: dict[str, str] = field(default_factory=dict)
    """For each error, where to find it."""
    dead_nouns: dict[str, str] = field(default_factory=dict)
    """Nouns that could be neither examined nor asked about, with the room in which each was printed."""


def _letters(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def _fragments(story: Story) -> Iterator[tuple[str, str]]:
    """The key of each wording, and the longest stretch of it that is always printed as it is written."""
    for key, marks, text in marked(story):
        if marks.get("language") == "text" and key[0] != "claims":
            first, *rest = (piece for piece in templates.split(text) if isinstance(piece, str))
            # The word after a placeholder may be made to agree with it.
            pieces = [_letters(first), *(_letters(piece).partition(" ")[2] for piece in rest)]
            if len(longest := max(pieces, key=len)) >= _SHORTEST_FRAGMENT:
                yield dotted(key), longest


def _is_alive(game: Game, noun: str) -> bool:
    reading = commands.parse(game.world, f"examine {noun}")
    can_be_examined = reading and isinstance(reading.intent, Command) and not reading.intent.missing
    return bool(can_be_examined or game.read(f"Tell me about the {noun}").about)


class _Reader:
    """Keeps what the players were shown."""

    def __init__(self, story: Story) -> None:
        self.shown: set[str] = set()
        self.nouns: dict[str, str | None] = {}
        written = (text for _, marks, text in marked(story) if marks.get("language") == "text")
        self.authors_nouns = {noun for text in written for noun in _NOUN.findall(text)} - english.words(
            "abstract"
        )

    def read(self, game: Game, response: Response) -> None:
        for text in (
            *(passage.text for passage in response.passages),
            *(each.text for each in response.speeches),
        ):
            self.shown.add(_letters(text))
        for noun in _NOUN.findall(response.text):
            if noun in self.authors_nouns and noun not in self.nouns and not response.ending:
                self.nouns[noun] = None if _is_alive(game, noun) else response.room


def playtest(story: Story, seeds: int, lines: int, on_game: Callable[[], object] = lambda: None) -> Report:
    report, reader = Report(games=seeds), _Reader(story)
    for seed in range(seeds):
        game, player, dice = Game(story, seed), PLAYERS[seed % len(PLAYERS)], Dice.seeded(seed)
        game.raises = True
        reader.read(game, game.opening)
        for number in range(1, lines + 1):
            line = player(game.world, dice)
            report.lines += 1
            try:
                reader.read(game, game.play(line))
            except Exception as error:  # Whatever it is, finding it is the point.
                report.crashes.setdefault(
                    repr(error), f'seed {seed}, {player.__name__}, line {number}: "{line}"'
                )
                break
            if game.world.state.plot.ending:
                break
        report.endings[game.world.state.plot.ending or ""] += 1
        on_game()
    shown, fragments = "\n".join(reader.shown), list(_fragments(story))
    report.texts, report.unseen = (
        len(fragments),
        [key for key, fragment in fragments if fragment not in shown],
    )
    report.unreached = [ending for ending in story.endings if ending not in report.endings]
    report.dead_nouns = {noun: room for noun, room in sorted(reader.nouns.items()) if room}
    return report
