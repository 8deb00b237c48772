"""The title screen: the stories, and the game to continue."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from textworld.narration.passages import Passage, Span
from textworld.session.game import MAIN_STORY
from textworld.session.response import printable_passages
from textworld.session.shelf import AUTOSAVE, Shelf
from textworld.story.draft import MAIN_FILE
from textworld.story.errors import TextworldError
from textworld.story.fields import MINUTES_A_DAY
from textworld.story.loader import bundled_stories, find_story, read_toml
from textworld.story.stock import stock_lines


@dataclass(frozen=True)
class Choice:
    title: str
    detail: str
    story: str
    load: str | None = None
    first_line: str | None = None


def _line(key: str) -> str:
    """There is no world yet, and so no narrator."""
    return str(stock_lines()[f"session.title.{key}"])


def _choices(shelf: Shelf) -> list[Choice]:
    choices = []
    label = next((entry.label for entry in shelf.autosaves()), None)
    if label:
        day, minutes = divmod(label.now, MINUTES_A_DAY)
        detail = _line("left_at").format(
            story=label.title,
            place=label.place,
            day=day + 1,
            hour=f"{minutes // 60:02}",
            minute=f"{minutes % 60:02}",
        )
        with suppress(TextworldError):
            choices.append(Choice(_line("continue"), detail, str(find_story(label.source)), AUTOSAVE))
    for name in sorted(bundled_stories(), key=lambda name: name != MAIN_STORY):
        head = read_toml(find_story(name) / MAIN_FILE, MAIN_FILE)
        choices.append(Choice(head["title"], head.get("blurb", ""), name))
    if choices[0].load and label and label.ending:
        choices.append(choices.pop(0))  # Enter should not lead to a story that is over.
    return choices


def choose(shelf: Shelf, show: Callable[[Iterable[Passage]], None], ask: Callable[[], str]) -> Choice | None:
    """None if the player leaves. Someone who simply starts playing gets the main story."""
    choices = _choices(shelf)
    rows = (f"  {number}. {each.title}  {each.detail}" for number, each in enumerate(choices, 1))
    banner = Passage("prose", (Span(f"\n{_line('name')}\n", "strong"), Span(_line("motto"))))
    show(printable_passages([banner, Passage.of("\n".join(rows), "list")]))
    while True:
        show([Passage.of(_line("choose"), "note")])
        try:
            typed = ask().strip()
        except EOFError, KeyboardInterrupt:
            return None
        answer = typed.lower().rstrip(".") or "1"
        for number, choice in enumerate(choices, 1):
            title = choice.title.lower()
            if answer in (str(number), choice.story, title, title.removeprefix("the "), choice.load and "c"):
                return choice
        if answer in ("q", "quit", "exit"):
            return None
        if not answer.isdigit() and answer not in ("c", "continue"):
            is_start = answer in ("new", "new game", "play", "start")
            return Choice("", "", MAIN_STORY, first_line=None if is_start else typed)
