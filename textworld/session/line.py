"""Plays a typed line: as an answer to an open question, or else one part at a time."""

from typing import TYPE_CHECKING

from textworld.language.command import Command
from textworld.language.reading import Reading
from textworld.narration.narrator import views
from textworld.narration.passages import Passage
from textworld.session import meta, turn
from textworld.session.notes import aside, note
from textworld.session.response import Understanding, understand

if TYPE_CHECKING:
    from textworld.session.game import Game

MOST_PARTS = 100
CHOOSING = Understanding("command", "choose")

type Answer = tuple[list[Passage], Understanding]


def offer_at_ending(game: Game) -> list[Passage]:
    return [note(game.world, "over")] if game.world.state.plot.ending else []


def _means(game: Game, line: str, word: str) -> bool:
    return line.lower().rstrip(".!") in aside(game.world).part(f"session.words.{word}").split(", ")


def play_line(game: Game, line: str) -> Answer:
    on_yes, game.on_yes = game.on_yes, None
    if on_yes and _means(game, line, "yes"):
        return on_yes(), Understanding("command", "confirm")
    if on_yes and _means(game, line, "no"):
        return [note(game.world, "cancelled")], Understanding("command", "cancel")
    lapsed = [note(game.world, "unanswered")] if on_yes else []
    passages, understood = _decide(game, line) or _play_parts(game, line)
    return lapsed + (passages or [note(game.world, "nothing")]), understood


def _decide(game: Game, line: str) -> Answer | None:
    if game.world.state.plot.ending or not (decided := turn.decide(game.world, line, game.reader)):
        return None
    game.playthrough.commit(line)
    return decided.passages + offer_at_ending(game), CHOOSING


def _play_parts(game: Game, line: str) -> Answer:
    passages: list[Passage] = []
    rest, has_acted = line, False
    for _ in range(MOST_PARTS):
        reading = game.reader.read(game.world, rest)
        understood, intent = understand(game.world, reading), reading.intent
        if isinstance(intent, Command) and intent.action in meta.VERBS:
            # What came before it in the line is a step of its own, to be saved or undone.
            game.playthrough.commit(line.removesuffix(rest).strip(), is_aside=not has_acted)
            passages += meta.VERBS[intent.action](game, intent.text.strip())
            line, has_acted, goes_on = reading.rest, False, not (game.has_quit or game.on_yes)
        elif isinstance(intent, Command) and views.matching(intent.action):
            passages += turn.play(game.world, reading).passages
            goes_on = True
        else:
            played = (
                turn.Played([], False) if game.world.state.plot.ending else turn.play(game.world, reading)
            )
            passages += played.passages + offer_at_ending(game)
            has_acted, goes_on = True, played.goes_on
        if not (goes_on and reading.rest):
            break
        rest = reading.rest
    game.playthrough.commit(line, is_aside=not has_acted)
    return passages + _unplayed(game, reading), understood


def _unplayed(game: Game, last: Reading) -> list[Passage]:
    # A command that has asked "which?" takes up the rest of its line when it is answered.
    will_resume = isinstance(last.intent, Command) and last.intent.snag and last.intent.snag.choices
    if not last.rest or will_resume or game.world.state.plot.ending:
        return []
    return [note(game.world, "unplayed", rest=last.rest)]
