"""A story as far as it could be read, and where each of its faults is."""

import re
from dataclasses import dataclass, field

from textworld.story.errors import Fault
from textworld.story.model import Story
from textworld.story.shapes import Key
from textworld.story.statements import Survey, survey

MAIN_FILE = "story.toml"


def dotted(key: Key) -> str:
    def step(part: str | int) -> str:
        if isinstance(part, int):
            return f"[{part + 1}]"
        return f".{part}" if re.fullmatch(r"[\w-]+", part) else f'."{part}"'

    return "".join(map(step, key)).removeprefix(".")


def _prefixes(key: Key) -> list[Key]:
    return [key[:length] for length in range(len(key), 0, -1)]


@dataclass
class Draft:
    """Faulty keys are left out of the story, so that other checks can go on, and one slip is one fault."""

    story: Story | None = None
    faults: list[Fault] = field(default_factory=list)
    origins: dict[Key, str] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    doubtful: set[str] = field(default_factory=set)
    """Ids that a faulty key may have been meant to use."""
    _left_out: set[Key] = field(default_factory=set)
    _lost_words: set[str] = field(default_factory=set)
    _surveys: dict[str, Survey] = field(default_factory=dict)

    def survey(self, file: str) -> Survey:
        if file not in self._surveys:
            self._surveys[file] = survey(self.texts.get(file, ""))
        return self._surveys[file]

    def line_of(self, key: Key, file: str) -> int:
        lines = self.survey(file).lines
        return next((lines[prefix] for prefix in _prefixes(key) if prefix in lines), 0)

    def fault(self, key: Key, message: str, file: str = "") -> None:
        """Adds a fault, unless it only follows from something that was left out."""
        stranger = re.match(r'unknown (?!key|value)[\w ]+ "([^"]*)"', message)
        is_stand_in = '""' in message and key[:-1] in self._left_out
        if key in self._left_out or is_stand_in or (stranger and stranger[1] in self._lost_words):
            return
        origins = (self.origins[prefix] for prefix in _prefixes(key) if prefix in self.origins)
        file = file or next(origins, MAIN_FILE)
        self.doubtful.update(re.findall(r'did you mean "([^"]*)"', message))
        self.faults.append(Fault(file, dotted(key), message, self.line_of(key, file)))

    def leave_out(self, key: Key, written: str = "") -> None:
        self._left_out.add(key)
        words = re.findall(r"[\w-]+", written)
        self._lost_words.update(words)
        self.doubtful.update(words)

    def has_gap(self, table: Key) -> bool:
        """Something was left out of this table."""
        return any(key[: len(table)] == table for key in self._left_out)
