"""What can be said of anyone, and who starts out believing it."""

from textworld.story.fields import (
    ClaimId,
    Condition,
    MotiveId,
    PersonId,
    RoomId,
    Signed,
    Table,
    Text,
    ThingId,
    TimeOfDay,
    Unit,
)


class Claim(Table, kw_only=True):
    """Something that anyone can say, or deny, about anyone."""

    text: Text
    """How the game words it. Its blanks are {who}, {whom}, {what}, {where} and {when}; it may have none."""
    also: tuple[Text, ...] = ()
    """Other wordings, which help it to be recognised."""
    denial: Text | None = None
    """How the game words its denial, where negating the first verb will not do."""
    motives: dict[MotiveId, Signed] = {}
    """What believing it does to {who}'s name."""
    sole: bool = False
    """It can be true of one person only, so beliefs about different people compete."""


class Statement(Table, kw_only=True):
    """A claim with its blanks filled in."""

    claim: ClaimId
    """The claim."""
    who: PersonId | None = None
    """Fills {who}."""
    whom: PersonId | None = None
    """Fills {whom}."""
    what: ThingId | None = None
    """Fills {what}."""
    where: RoomId | None = None
    """Fills {where}."""
    when: TimeOfDay | None = None
    """Fills {when}."""
    holds: bool = True
    """False for its denial."""


class StartingBelief(Statement, kw_only=True):
    """What someone believes when the story opens."""

    confidence: Unit = 0.9
    """How sure they are."""
    told_by: PersonId | None = None
    """Who told them. Left out, they know it at first hand."""
    secret: Unit | None = None
    """The regard that they need for someone before they will tell it."""
    reveal: Condition | None = None
    """They also tell the secret when this holds."""
    says: Text | None = None
    """Their own words for it."""
    lie: bool = False
    """They say it, knowing it to be false."""


class BeliefRules(Table, kw_only=True):
    """Constants of belief, gossip and reputation."""

    starting_regard: Unit = 0.5
    """Everyone's regard for a stranger."""
