"""The line that the player types on, with its status line, history and completion."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import astuple

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.cells import cell_len, set_cell_size

from textworld.language.commands import completions
from textworld.narration.help import topics
from textworld.session.game import Game
from textworld.session.notes import aside
from textworld.session.response import printable
from textworld.session.status import Status, status_of
from textworld.terminal.page import WIDEST

_JOINT = " · "


def status_rows(status: Status, width: int) -> list[str]:
    """One row if all of it fits. Otherwise two, which give up the deadline first and then names."""
    place, time, facing, listening, time_left = astuple(status)

    def layouts() -> Iterator[list[tuple[str, ...]]]:
        yield [(place, time, time_left, facing, listening[0])]
        for hearers in listening:
            yield [(place, time, time_left, facing), (hearers,)]
            yield [(place, time, time_left), (facing, hearers)]
            yield [(place, time, facing), (hearers,)]
            yield [(place, time), (facing, hearers)]
        yield [(time, place), (listening[-1], facing)]

    for layout in layouts():
        rows = [f" {_JOINT.join(filter(None, parts))}" for parts in layout]
        if max(map(cell_len, rows)) <= width:
            break
    return [
        set_cell_size(row, width - 1) + "…" if cell_len(row) > width else set_cell_size(row, width)
        for row in rows
    ]


class KnownWords(Completer):
    def __init__(self, game: Game) -> None:
        self._game = game

    def _choices(self, before: str) -> tuple[Iterable[str], str]:
        """What may come next, and the part of it that has been typed."""
        game = self._game
        verb, space, rest = before.lstrip().partition(" ")
        if space and verb.lower() in ("load", "restore", "save"):
            ours = game.playthrough.is_of_this_story
            return [entry.name for entry in game.shelf.named(ours) + game.shelf.autosaves(ours)], rest
        if space and verb.lower() == "help":
            return topics(), rest
        return completions(aside(game.world).world), re.split(r"[^\w'’-]", before)[-1]

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        choices, typed = self._choices(document.text_before_cursor)
        for choice in choices:
            if choice.lower().startswith(typed.lower()):
                yield Completion(printable(choice), -len(typed))


def _keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("c-c")
    def clear_or_interrupt(event: KeyPressEvent) -> None:
        if event.current_buffer.text:
            event.current_buffer.reset()
        else:
            event.app.exit(exception=KeyboardInterrupt)

    return keys


def new_session(completer: Completer | None = None) -> PromptSession[str]:
    output = create_output()
    if isinstance(output, Vt100_Output):
        # Nothing here needs the cursor's row, and a terminal that never reports it would be waited for.
        output.enable_cpr = False
    return PromptSession(
        completer=completer,
        complete_while_typing=False,
        key_bindings=_keys(),
        erase_when_done=True,
        reserve_space_for_menu=5,
        include_default_pygments_style=False,
        output=output,
    )


class Prompt:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._session = new_session(KnownWords(game))

    def without_echo(self) -> AbstractContextManager[None]:
        return self._session.app.input.raw_mode()

    def ask(self, once_shown: Callable[[], None]) -> str:
        """Raises `EOFError` for Ctrl-D, and `KeyboardInterrupt` for Ctrl-C on an empty line."""
        status, app = status_of(self._game.world), self._session.app

        def message() -> StyleAndTextTuples:
            rows = status_rows(status, min(app.output.get_size().columns - 1, WIDEST))
            return [*(part for row in rows for part in (("reverse", row), ("", "\n"))), ("bold", "> ")]

        def after_render(_: object) -> None:
            once_shown()

        app.after_render += after_render
        try:
            return self._session.prompt(message)
        finally:
            app.after_render -= after_render
