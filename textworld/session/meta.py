"""The commands that act on the game and not in it: save, load, undo and the like."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from textworld.narration.narrator import narrate
from textworld.narration.passages import Passage
from textworld.session.notes import aside, moment, note
from textworld.session.records import SaveError
from textworld.session.shelf import Entry, label_at, tidy_name
from textworld.society.plot.choices import open_choices
from textworld.story.errors import TextworldError
from textworld.world.events import Line
from textworld.world.refs import who

if TYPE_CHECKING:
    from textworld.session.game import Game

type Verb = Callable[[Game, str], list[Passage]]
VERBS: dict[str, Verb] = {}
AUTOSAVES_LISTED = 5


def verb(function: Verb) -> Verb:
    """Carries out the action of the function's name, given the command's text."""
    VERBS[function.__name__] = function
    return function


def _now(game: Game) -> Line:
    label = game.playthrough.history.label
    return moment(label.place, label.now)


def _is_free(game: Game, path: Path) -> bool:
    """Whether saving there could lose nothing but an earlier save of this same playthrough."""
    try:
        return (
            not os.path.exists(path)
            or label_at(path).playthrough == game.playthrough.history.label.playthrough
        )
    except SaveError:
        return False


@verb
def save(game: Game, name: str) -> list[Passage]:
    return _save(game, name, may_replace=False)


def _save(game: Game, name: str, may_replace: bool) -> list[Passage]:
    try:
        name = name or next(f"game {n}" for n in count(1) if _is_free(game, game.shelf.path(f"game {n}")))
        if not may_replace and not _is_free(game, game.shelf.path(name)):
            game.on_yes = lambda: _save(game, name, may_replace=True)
            return [note(game.world, "save.taken", name=name)]
        game.save(name)
    except SaveError as error:
        return [note(game.world, "save.failed", cause=str(error))]
    return [note(game.world, "save.done", name=name)]


def reorient(game: Game, name: str) -> list[Passage]:
    """Where a loaded game stands, and what awaits an answer. Telling marks the state, so a copy does it."""
    world = game.playthrough.copy_of_world()
    world.inform("looked")
    partner = world.partner
    if partner and (words := world.state.talk.last_heard.get(partner)):
        world.inform("session.load.talking", partner=who(partner), words=words)
    for choice in open_choices(world):
        world.inform("plot.posed", choice=choice)
    return [note(game.world, "load.done", name=name, moment=_now(game)), *narrate(world)]


@verb
def load(game: Game, name: str) -> list[Passage]:
    if not name:
        ours = game.playthrough.is_of_this_story
        entries = game.shelf.named(ours) or game.shelf.autosaves(ours)
        if not entries:
            return [note(game.world, "saves.none")]
        name = entries[0].name
    try:
        game.load(name)
    except SaveError as error:
        cause = str(error)
        return [note(game.world, "load.failed", cause=cause if cause.endswith("?") else f"{cause}.")]
    return reorient(game, tidy_name(name))


def _row(game: Game, entry: Entry) -> str:
    phraser, label = aside(game.world), entry.label
    if not label:
        return phraser.part("session.saves.row.faulty", name=entry.name)
    is_in_play = entry.path == game.playthrough.history.file.path
    remark = ".this" if is_in_play else ".over" if label.ending else ""
    return phraser.part(f"session.saves.row{remark}", name=entry.name, moment=moment(label.place, label.now))


@verb
def saves(game: Game, _: str) -> list[Passage]:
    ours = game.playthrough.is_of_this_story
    rows = [
        _row(game, entry) for entry in game.shelf.named(ours) + game.shelf.autosaves(ours)[:AUTOSAVES_LISTED]
    ]
    if not rows:
        return [note(game.world, "saves.none")]
    return [note(game.world, "saves.heading"), Passage.of("\n".join(rows), "list")]


def _travel(game: Game, action: str) -> list[Passage]:
    try:
        line = game.playthrough.travel(backwards=action == "undo")
    except SaveError as error:
        return [note(game.world, f"{action}.failed", cause=str(error))]
    if line is None:
        return [note(game.world, f"{action}.none")]
    return [note(game.world, f"{action}.done", line=line or "…", moment=_now(game))]


@verb
def undo(game: Game, _: str) -> list[Passage]:
    return _travel(game, "undo")


@verb
def redo(game: Game, _: str) -> list[Passage]:
    return _travel(game, "redo")


@verb
def restart(game: Game, _: str) -> list[Passage]:
    was_kept = game.playthrough.history.file.path
    opening = game.playthrough.restart()
    return [note(game.world, "restart.kept" if was_kept else "restart.done"), *opening]


def parting(game: Game) -> str:
    """The key of the line that says whether the game is kept."""
    return "quit.kept" if game.playthrough.history.file.path else "quit.done"


@verb
def quit(game: Game, _: str) -> list[Passage]:
    history = game.playthrough.history

    def leave() -> list[Passage]:
        game.has_quit = True
        return [note(game.world, parting(game))]

    if not history.secure():
        game.on_yes = leave
        return [note(game.world, "quit.unsaved", cause=history.trouble)]
    return leave()


@verb
def script(game: Game, name: str) -> list[Passage]:
    recorder, switch = game.recorder, name.lower()
    if switch == "off" or (recorder.path and not name):
        path, recorder.path = recorder.path, None
        return [note(game.world, "script.stopped" if path else "script.idle", file=str(path))]
    try:
        if not (recorder.path and switch == "on"):
            recorder.start(game, game.story.title[:30] if switch in ("", "on") else name)
    except (OSError, TextworldError) as error:
        return [note(game.world, "script.failed", cause=getattr(error, "strerror", None) or str(error))]
    return [note(game.world, "script.started", file=str(recorder.path))]
