"""What happens to the story as a whole."""

from typing import Annotated, Literal

from msgspec import Meta

from textworld.story.fields import (
    Condition,
    Count,
    Effect,
    PersonId,
    RoomId,
    Table,
    Text,
    TimeOfDay,
    Variant,
    Wordings,
    refers,
)

EventId = Annotated[str, refers("event")]
EndingId = Annotated[str, refers("ending")]
ChoiceId = Annotated[str, refers("choice")]
OptionId = Annotated[str, refers("option")]
Day = Annotated[int, Meta(ge=1, le=10**5)]


class Happening(Table, kw_only=True):
    """Something that happens once its time has come and its condition holds."""

    time: TimeOfDay | None = None
    """The earliest time."""
    day: Day = 1
    """The day of that time."""
    until: TimeOfDay | None = None
    """The time on that day after which its chance has gone."""
    on: str | tuple[str, ...] = ()
    """It answers a deed of one of these kinds, such as "took" or "attacked", whose slots `when` can use."""
    when: Condition | None = None
    """Its condition."""
    repeats: Literal["never", "daily", "always"] = "never"
    """Whether it can happen again: once each day, or whenever its deed is done and its condition holds."""
    room: RoomId | None = None
    """The text is read only by a player who is here. Left out, anywhere."""
    text: Wordings = ()
    """What the player reads."""
    interrupts: bool = True
    """Its text cuts short the player's waiting or sleep."""
    do: Effect | tuple[Effect, ...] = ()
    """Its effects."""


class Option(Table, kw_only=True):
    """One answer to a choice."""

    label: Text
    """How it is listed."""
    words: tuple[str, ...] = ()
    """Words and phrases that pick it. Its number and its id do too."""
    heard: tuple[str, ...] = ()
    """Whole answers that pick it. A line that means the same as one does too."""
    answer: Literal["yes", "no"] | None = None
    """A plain yes, or a plain no, picks it."""
    when: Condition | None = None
    """It is on offer only while this holds."""
    implied: Condition | None = None
    """It is taken without being named as soon as this holds."""
    text: Wordings = ()
    """What the player reads on taking it."""
    do: Effect | tuple[Effect, ...] = ()
    """Its effects."""


class Quibble(Table, kw_only=True):
    """Something that a player may ask or protest before deciding. It is answered, and the choice stays open."""

    heard: tuple[str, ...]
    """Lines that raise it. One that means the same does too."""
    text: Wordings
    """What the player reads."""
    when: Condition | None = None
    """It can be raised only while this holds."""


class Choice(Table, kw_only=True):
    """A decision that the effect `pose` puts to the player. Play goes on while it is open."""

    ask: Text
    """The question."""
    options: dict[str, Option]
    """Its answers, by id."""
    quibbles: dict[str, Quibble] = {}
    """What may be asked or objected first, by id."""
    lasts: Count | None = None
    """Minutes after which it lapses. Left out, it stays open."""
    default: OptionId | None = None
    """The option whose effects follow if it lapses."""
    lapsed: Wordings = ()
    """What the player reads then. Left out, that option's text."""


class Lead(Table, kw_only=True):
    """Something worth doing next. Evening summaries list those that are open, and `hint` expands on them."""

    text: Wordings = ()
    """How it is listed. Left out, only `hint` speaks of it."""
    when: Condition | None = None
    """It is open while this holds."""
    hints: tuple[Text | Variant, ...] = ()
    """Hints, from a nudge to the plain answer. One with a `when` is given only while that holds."""


class Paragraph(Table, kw_only=True):
    """A part of an epilogue or a summary."""

    heading: Text | None = None
    """A heading to go above it."""
    when: Condition | None = None
    """It is shown only if this holds."""
    text: Wordings = ()
    """What the player reads."""
    report: Literal["opinion", "circle", "words", "night"] | None = None
    """A record to follow the text: what moved the town, or `of`; where the player's words went; a mystery's night."""
    of: PersonId | None = None
    """Whose circle an epilogue reports. A summary reports whomever the player saw moved."""


class Ending(Table, kw_only=True):
    """A way for the story to end."""

    title: str
    """Its heading."""
    when: Condition | None = None
    """When it comes. Left out, only the effect `end` brings it."""
    text: Wordings = ()
    """What the player reads."""
    won: bool = False
    """It counts as a win."""


class Deadline(Table, kw_only=True):
    """When the player's time is up. An event or an ending says what happens then."""

    day: Day = 1
    """Its day."""
    time: TimeOfDay
    """Its time."""


class Plot(Table, kw_only=True):
    """The player's goal and the story's shape."""

    goal: Wordings = ()
    """What the player is trying to do."""
    aim: Wordings = ()
    """The goal in a few words, for the status line."""
    deadline: Deadline | None = None
    """When time runs out."""
    opening: ChoiceId | None = None
    """The choice that is put at the first prompt."""
    choices: dict[str, Choice] = {}
    """Choices, by id."""
    leads: dict[str, Lead] = {}
    """Leads, by id, the most pressing first."""
    summary: dict[str, Paragraph] = {}
    """What the effect `sum_up` shows, in order, before the open leads."""
    epilogue: dict[str, Paragraph] = {}
    """What follows every ending, in order."""
