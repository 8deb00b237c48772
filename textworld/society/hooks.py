"""The places where each model joins the turn. `pulse` imports the modules that use them."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from textworld.language.intent import Move, Question, Speech
from textworld.story.fields import PLAYER
from textworld.world.events import Event
from textworld.world.talk import Expectation
from textworld.world.world import World


@dataclass
class Heard:
    """One move of the player's speech, as it reaches one person."""

    listener: str
    move: Move
    speech: Speech
    addressee: str
    """Who answers. For someone who merely overhears, that is another person."""
    audience: tuple[str, ...]
    """Everyone in earshot."""
    times_before: int = 0
    """How often the player has said this, or asked it, to the listener."""
    notes: dict[str, Any] = field(default_factory=dict)
    """What `hears` hooks made of it, for `answers` hooks to put into words."""

    @property
    def is_addressed(self) -> bool:
        return self.listener == self.addressee

    @property
    def question(self) -> Question:
        """Only for a hook that is keyed by a kind of question."""
        assert self.move.question
        return self.move.question

    @property
    def words(self) -> set[str]:
        return set(re.findall(r"[\w']+", self.move.text.lower()))

    @property
    def third_parties(self) -> list[str]:
        """The people spoken of, other than the player and the listener."""
        people = (ref.id for ref in self.move.about if ref.kind == "person")
        return [person for person in people if person not in (PLAYER, self.listener)]


class Hook[F: Callable[..., Any]]:
    """Functions by key. Those of one key run by `order`, then by name, never by order of import."""

    def __init__(self) -> None:
        self._entries: dict[str, list[tuple[int, str, F]]] = defaultdict(list)
        self._matches: dict[tuple[str, ...], list[F]] = {}

    def __call__(self, *keys: str, order: int = 0) -> Callable[[F], F]:
        def register(function: F) -> F:
            for key in keys or ("",):
                self._entries[key].append((order, f"{function.__module__}.{function.__name__}", function))
                self._entries[key].sort(key=lambda entry: entry[:2])
            self._matches.clear()
            return function

        return register

    def matching(self, *keys: str) -> list[F]:
        """Those registered for any of the keys, or for none."""
        keys = tuple(key for key in keys if key in self._entries)
        if keys not in self._matches:
            found = [entry for key in (*keys, "") for entry in self._entries.get(key, ())]
            found.sort(key=lambda entry: entry[:2])
            self._matches[keys] = list(dict.fromkeys(function for _, _, function in found))
        return self._matches[keys]


enters: Hook[Callable[[World, str], None]] = Hook()
"""Sets someone up, the player included: at the start, when generated, or when an author adds them."""

opens: Hook[Callable[[World], None]] = Hook()
"""Runs once in a new game, when everyone has entered."""

observes: Hook[Callable[[World, Event], None]] = Hook()
"""Reacts to events that are not speech, keyed by the first part of their kind."""

ticks: Hook[Callable[[World, int], None]] = Hook()
"""Runs after the clock has moved, with the turns that passed: more than one when time is skipped."""

falls_due: Hook[Callable[[World], int | None]] = Hook()
"""Gives the next time at which something must happen, so that skipping stops there."""

speaks: Hook[Callable[[World, Speech], bool]] = Hook()
"""Runs once for a line of the player's, before anyone hears it. True if a crowd took the line."""

hears: Hook[Callable[[World, Heard], None]] = Hook()
"""The silent consequences of a move for each listener, keyed as `answers` is."""

answers: Hook[Callable[[World, Heard], bool]] = Hook()
"""Answers a move for its addressee, or returns False to let the next try. An authored reply comes first.

Keys: the act; "ask.KIND"; "follow.FOLLOW_UP"; and "fact", "argument", "terms", "identity" or
"errand" for a move that has one. "silent" alone is tried for someone who never speaks.
General answers have an order of 50 or more.
"""

overhears: Hook[Callable[[World, Heard], None]] = Hook()
"""What a bystander is seen to do or say, once the addressee has answered. Keyed as `answers` is."""

expects: Hook[Callable[[World, Heard, Expectation], bool]] = Hook()
"""Takes the player's next move as the answer to `Talk.expecting`, keyed by its kind, or returns False."""

volunteers: Hook[Callable[[World, str, bool], bool]] = Hook()
"""Has someone in the player's room speak up, or returns False. One person does so in a turn at most.

The flag is true when they are talking with the player and the talk has flagged, as after a greeting.
"""

accosts: Hook[Callable[[World, str, bool], bool]] = Hook()
"""Those of `volunteers` that are reason enough to break in on a long wait."""
