"""Runs simple players through a story, and reports what they reached and what they never could."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path

from textworld.authoring import canvass, nouns
from textworld.authoring.players import PLAYERS, Player
from textworld.language import commands
from textworld.language.command import Command
from textworld.language.intent import Speech
from textworld.session.game import Game
from textworld.session.response import Response
from textworld.session.transcript import SUFFIX, Transcript, read_transcript
from textworld.story import templates
from textworld.story.draft import dotted
from textworld.story.model import Story
from textworld.story.shapes import Key, marked
from textworld.world.dice import Dice

_SHORTEST_FRAGMENT = 8
_TRIES_AT_NOVELTY = 8
_MOST_LONG_WAITS = 40
_VISITS_A_GAME = 3
_OF_THE_TOWN = ("side", "mood")


@dataclass
class Report:
    games: int = 0
    lines: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    """How many of the simple players' games came to each ending, or under "" to none."""
    transcripts: dict[str, list[str]] = field(default_factory=dict)
    """The transcripts that come to each ending."""
    unreached: list[str] = field(default_factory=list)
    unvisited: list[str] = field(default_factory=list)
    texts: Counter[str] = field(default_factory=Counter)
    """How many lines each table has."""
    unseen: dict[str, list[str]] = field(default_factory=dict)
    """By table, the keys of the lines that no player read. Wordings that take turns count as one line."""
    crashes: dict[str, str] = field(default_factory=dict)
    """For each error, where to find it."""
    dead_nouns: dict[str, str] = field(default_factory=dict)
    """Nouns that could be neither examined nor asked about, the most written first, with a room for each."""


def transcripts_in(folder: Path) -> dict[str, Transcript]:
    return {file.name: read_transcript(file) for file in sorted((folder / "transcripts").glob(f"*{SUFFIX}"))}


def _letters(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def _prose(story: Story) -> Iterator[tuple[Key, str]]:
    return ((key, text) for key, marks, text in marked(story) if marks.get("language") == "text")


def _fragments(story: Story) -> dict[Key, list[str]]:
    """For each line, the longest stretch of each of its wordings that is always printed as it is written."""
    fragments = defaultdict(list)
    for key, text in _prose(story):
        first, *rest = (piece for piece in templates.split(text) if isinstance(piece, str))
        # The word after a placeholder may be made to agree with it.
        fixed = "\n".join([first, *(re.sub(r"^\W*\w+", "", piece) for piece in rest)])
        longest = max(map(_letters, fixed.split("\n")), key=len)
        if len(longest) >= _SHORTEST_FRAGMENT and key[0] != "claims":
            fragments[key[:-1] if isinstance(key[-1], int) else key].append(longest)
    return fragments


def _is_alive(game: Game, noun: str) -> bool:
    reading = commands.parse(game.world, f"examine {noun}")
    can_be_examined = reading and isinstance(reading.intent, Command) and not reading.intent.missing
    if can_be_examined:
        return True
    asked = game.reader.read(game.world, f"Tell me about the {noun}").intent
    moves = asked.moves if isinstance(asked, Speech) else ()
    return any(move.about or (move.question and move.question.kind in _OF_THE_TOWN) for move in moves)


def _typed(transcript: Transcript) -> list[str]:
    return [exchange.typed for exchange in transcript.exchanges if exchange.typed is not None]


class _Playtest:
    def __init__(self, story: Story) -> None:
        self.story, self.report = story, Report()
        self.shown: set[str] = set()
        self.visited: set[str | None] = set()
        self.tried: set[tuple[str, str]] = set()
        self.written = nouns.prose_nouns(text for _, text in _prose(story))
        self.nouns: dict[str, str | None] = {}

    def _read(self, game: Game, response: Response) -> None:
        self.shown.update(_letters(passage.text) for passage in response.passages)
        self.shown.update(_letters(quote.text) for quote in response.speeches)
        self.visited.add(response.room)
        for noun in () if response.ending else nouns.heads(response.text):
            if noun in self.written and noun not in self.nouns:
                self.nouns[noun] = None if _is_alive(game, noun) else response.room

    def improvise(self, game: Game, player: Player, dice: Dice, count: int) -> Iterator[str]:
        """Lines that no game has tried in the same room, where possible; then waits for any deadline."""
        for _ in range(count):
            for _ in range(_TRIES_AT_NOVELTY):
                attempt = (game.world.here, player(game.world, dice))
                if attempt not in self.tried or attempt[1].startswith(("go ", "wait", "yes", "no")):
                    break
            self.tried.add(attempt)
            yield attempt[1]
        for _ in range(_MOST_LONG_WAITS):
            if game.world.now <= (game.world.deadline or 0):
                yield "1" if game.world.state.plot.posed and dice.chance(0.5) else "wait 12 hours"

    def play(self, game: Game, name: str, lines: Iterable[str]) -> str:
        """Gives the ending, if one comes."""
        game.raises = True
        self.report.games += 1
        with game:
            self._read(game, game.opening)
            for number, line in enumerate(lines, 1):
                self.report.lines += 1
                try:
                    self._read(game, game.play(line))
                except Exception as error:  # Whatever it is, finding it is the point.
                    place = f'seed {game.world.state.seed}, {name}, line {number}: "{line}"'
                    self.report.crashes.setdefault(repr(error), place)
                    break
                if game.world.state.plot.ending:
                    break
            return game.world.state.plot.ending or ""

    def canvass(self) -> None:
        """It walks through walls, so where it goes and what endings it meets are not counted."""
        self.report.unvisited = [room for room in self.story.rooms if room not in self.visited]
        asked: set[str] = set()
        visits = [partial(canvass.inspect, room=room) for room in self.story.rooms]
        visits += [partial(canvass.interview, person=person, asked=asked) for person in self.story.people]
        for start in range(0, len(visits), _VISITS_A_GAME):
            game = Game(self.story, 0)
            lines = chain.from_iterable(visit(game) for visit in visits[start : start + _VISITS_A_GAME])
            self.play(game, "canvasser", chain(["1"] * bool(game.world.state.plot.posed), lines))

    def finish(self) -> Report:
        report, shown = self.report, "\n".join(self.shown)
        for key, fragments in _fragments(self.story).items():
            table = dotted(key[: 1 + (key[0] in ("people", "factions", "voices"))])
            report.texts[table] += 1
            if not any(fragment in shown for fragment in fragments):
                report.unseen.setdefault(table, []).append(dotted(key))
        reached = {*report.endings, *report.transcripts}
        report.unreached = [ending for ending in self.story.endings if ending not in reached]
        by_use = (noun for noun, _ in self.written.most_common())
        report.dead_nouns = {noun: room for noun in by_use if (room := self.nouns.get(noun))}
        return report


def playtest(
    story: Story,
    seeds: int,
    lines: int,
    transcripts: Mapping[str, Transcript] | None = None,
    on_game: Callable[[], object] = lambda: None,
) -> Report:
    """Every other round of players takes over part of the way through a transcript, to get deep into the story."""
    test, guides = _Playtest(story), list((transcripts or {}).items())
    for name, transcript in guides:
        if ending := test.play(Game(story, transcript.seed), name, _typed(transcript)):
            test.report.transcripts.setdefault(ending, []).append(name)
        on_game()
    for seed in range(seeds):
        player, dice = PLAYERS[seed % len(PLAYERS)], Dice.seeded(seed)
        name, game_seed = player.__name__, seed
        start: Sequence[str] = ()
        if guides and seed // len(PLAYERS) % 2:
            guide, transcript = guides[seed % len(guides)]
            start = _typed(transcript)[: int(dice.random() * len(_typed(transcript)))]
            name, game_seed = f"{name} after {len(start)} lines of {guide}", transcript.seed
        game = Game(story, game_seed)
        test.report.endings[
            test.play(game, name, chain(start, test.improvise(game, player, dice, lines)))
        ] += 1
        on_game()
    test.canvass()
    on_game()
    return test.finish()
