"""The line that the player types on, with its status line, history and completion."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import astuple

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_completions, is_searching
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    AnyContainer,
    BufferControl,
    ConditionalContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.layout.menus import MultiColumnCompletionMenuControl
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.widgets import SearchToolbar
from rich.cells import cell_len, set_cell_size

from textworld.language.commands import completions
from textworld.narration.help import topics
from textworld.session.game import Game
from textworld.session.notes import aside
from textworld.session.response import printable
from textworld.session.status import Status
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


def _keys(buffer: Buffer) -> KeyBindings:
    keys = KeyBindings()

    @keys.add("c-c", filter=~is_searching)
    @keys.add("<sigint>")
    def clear_or_interrupt(event: KeyPressEvent) -> None:
        if buffer.text:
            buffer.reset()
        else:
            event.app.exit(exception=KeyboardInterrupt)

    @keys.add("c-d", filter=Condition(lambda: not buffer.text))
    def end_input(event: KeyPressEvent) -> None:
        event.app.exit(exception=EOFError)

    @keys.add("c-z")
    def suspend(event: KeyPressEvent) -> None:
        event.app.suspend_to_background()

    return keys


class Prompt:
    """`PromptSession` would draw this more slowly than a turn is played, for all its unused parts."""

    def __init__(
        self, completer: Completer | None = None, once_shown: Callable[[], None] = lambda: None
    ) -> None:
        self._status: Status | None = None
        self._buffer = Buffer(completer=completer, multiline=False, accept_handler=self._accept)
        search = SearchToolbar()
        line = BufferControl(
            self._buffer,
            [BeforeInput("> ", "bold")],
            search_buffer_control=search.control,
            preview_search=True,
        )
        rows: list[AnyContainer] = [
            Window(FormattedTextControl(self._status_text), dont_extend_height=True),
            Window(line, wrap_lines=True, dont_extend_height=True),
            search,
            ConditionalContainer(
                Window(MultiColumnCompletionMenuControl(min_rows=1), dont_extend_height=True), has_completions
            ),
        ]
        output = create_output()
        if isinstance(output, Vt100_Output):
            # Nothing here needs the cursor's row, and a terminal that never reports it would be waited for.
            output.enable_cpr = False
        self._app: Application[str] = Application(
            Layout(HSplit(rows), line),
            key_bindings=_keys(self._buffer),
            include_default_pygments_style=False,
            erase_when_done=True,
            after_render=lambda _: once_shown(),
            output=output,
        )

    def _accept(self, buffer: Buffer) -> bool:
        self._app.exit(result=buffer.text)
        return False

    def _status_text(self) -> StyleAndTextTuples:
        width = min(self._app.output.get_size().columns - 1, WIDEST)
        return [("reverse", "\n".join(status_rows(self._status, width)))] if self._status else []

    def without_echo(self) -> AbstractContextManager[None]:
        return self._app.input.raw_mode()

    def ask(self, status: Status | None = None) -> str:
        """Raises `EOFError` for Ctrl-D, and `KeyboardInterrupt` for Ctrl-C on an empty line."""
        self._status = status
        self._buffer.reset()
        return self._app.run()
