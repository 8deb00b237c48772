"""Favours that people ask, and the constants of bargaining."""

from typing import Annotated

from textworld.story.fields import (
    Condition,
    Count,
    Effect,
    MotiveId,
    PersonId,
    Signed,
    Table,
    Text,
    Unit,
    Wordings,
    refers,
)
from textworld.story.talk import Positive

FavourId = Annotated[str, refers("favour")]


class Favour(Table, kw_only=True):
    """Something that a person asks of the player, when asked what they want or when the talk flags."""

    asker: PersonId
    """Who asks."""
    when: Condition | None = None
    """When they may."""
    asks: Wordings
    """How they ask. Yes or no must answer it."""
    summary: Text
    """Its line in the journal: "Take Joan's letter to the miller"."""
    accepted: Effect | tuple[Effect, ...] = ()
    """Effects of a yes, such as handing over the letter."""
    done: Condition
    """When it is done. The asker thanks the player when they are next together."""
    thanks: Wordings = ()
    """What they say then."""
    reward: Count = 0
    """What they pay."""
    motives: dict[MotiveId, Signed] = {}
    """What doing it says of the player."""
    do: Effect | tuple[Effect, ...] = ()
    """Its other effects."""
    patience: Positive | None = None
    """Turns until they first complain. After three times as many they give up."""
    reminds: Wordings = ()
    """How they complain."""
    lapsed: Effect | tuple[Effect, ...] = ()
    """Effects of their giving up."""


class DealRules(Table, kw_only=True):
    """Constants of deals and favours. Costs are in multiples of `fair_price`."""

    fair_price: Positive = 4
    """What a small service is worth, in the story's money."""
    greed: str = "money"
    """The motive that makes money count for more, if the story has it."""
    secret_cost: Positive = 1.5
    """The cost of telling a secret."""
    backing_cost: Positive = 4
    """The cost of backing a side, in a neutral circle."""
    incorruptible: Unit = 0.9
    """Honesty from which people take no bribe and bow to no threat."""
    credit: Unit = 0.55
    """Regard from which people take the player's word for payment."""
    patience: Positive = 40
    """Turns after which a promise with no time is overdue, and a favour is first complained of."""
    grace_minutes: Positive = 30
    """How long people wait at an appointment."""
    favours: Unit = 0.3
    """The chance that someone asks a favour of their own when the talk flags. At 0 they never have one."""
