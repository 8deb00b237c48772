"""What can be said of anyone, and who starts out believing it."""

from typing import Annotated

from msgspec import Meta

from textworld.story.fields import (
    ClaimId,
    Condition,
    Count,
    MotiveId,
    PersonId,
    RoomId,
    Signed,
    SubjectId,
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
    repute: Signed = 0.0
    """What believing it does to {who}'s name with anyone, whatever their motives."""
    about: tuple[SubjectId, ...] = ()
    """People, places, things and topics that it concerns, besides those that fill its blanks."""
    interest: Unit | None = None
    """How good a piece of gossip it is, to anyone. Left out, it goes by what it does to a name."""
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
    """They say it, knowing it to be false. They own up when `reveal` holds, or when faced with proof."""
    given: Condition | None = None
    """They start with it only if this holds when the story opens."""


class Clue(Statement, kw_only=True):
    """A thing that supports a claim or, with `holds = false`, refutes it, to whoever studies it or is shown it."""

    thing: ThingId
    """The thing. If it has a text, it must be read or shown; otherwise a look will do."""
    strength: Unit = 0.85
    """How convincing it is."""
    incriminates: bool = False
    """{who} is whoever it is found on, or whose room or container it is found in, so it can be planted."""
    given: Condition | None = None
    """It is a clue only while this holds."""


class BeliefRules(Table, kw_only=True):
    """Constants of belief, gossip and reputation."""

    starting_regard: Unit = 0.5
    """Everyone's regard for a stranger."""
    noise: Unit = 0.1
    """The most by which chance changes the size of an impact."""
    tone_shade: Unit = 0.25
    """How far politeness, rudeness and hedging shade an impact."""
    claim_impact: Unit = 0.6
    """The share of a claim's impact that it has on someone who is sure of it."""
    faction_echo: Unit = 0.3
    """How much of one faction's view of someone rubs off on an ally, or in reverse on a rival, who hears of it."""
    trust: Unit = 0.6
    """How far a stranger's word is believed."""
    tie_trust: Unit = 0.04
    """What each point of a tie adds to that."""
    wishful: Unit = 0.4
    """How far people lean to what they would like to be true."""
    retelling: Unit = 0.92
    """The share of its weight that a story keeps at each retelling."""
    discount: Unit = 0.6
    """What is left of the word of a known agent, of someone who hedges, and for each lie that was caught."""
    believed: Unit = 0.3
    """The confidence from which someone believes a thing, and will repeat it."""
    likely: Unit = 0.5
    """The confidence from which they think it likely."""
    sure: Unit = 0.8
    """The confidence from which they are sure, and take whoever says otherwise for a liar."""
    gossip: Unit = 0.3
    """The chance in each minute that someone in company looks for news to pass on."""
    mutation: Unit = 0.06
    """The chance that a retelling changes a detail."""
    most_rumours: Count = 60
    """How many claims that were made up in play are kept. Past that, everyone forgets the least told."""
    memory: Annotated[int, Meta(ge=1, le=1000)] = 40
    """How many beliefs someone keeps before the least of them go."""
    forget_after: Count = 720
    """Minutes after which hearsay of little interest is forgotten."""
