"""What people do unprompted, and how they feel."""

from typing import Annotated, Literal

from msgspec import Meta

from textworld.story.fields import (
    Condition,
    Count,
    Effect,
    PersonId,
    RoomId,
    Signed,
    Table,
    Text,
    TimeOfDay,
    Unit,
    Wordings,
    refers,
)
from textworld.story.talk import Positive

OpportunityId = Annotated[str, refers("opportunity")]
SequenceId = Annotated[str, refers("sequence")]
PlaceId = Annotated[str, refers("room", "thing", "person")]
Curve = Annotated[tuple[Signed, ...], Meta(min_length=1)]
Offerer = Literal[
    "anyone", "player", "oneself", "room", "exit",
    "seat", "surface", "container", "writing", "fixture", "loose", "carried",
]  # fmt: skip


class Stop(Table, kw_only=True):
    """A step in someone's daily round."""

    time: TimeOfDay
    """When they set off."""
    room: RoomId
    """Where they go."""
    day: int | None = None
    """The only day on which they do."""
    when: Condition | None = None
    """They skip this stop unless it holds."""
    doing: Text | None = None
    """What they are doing there: "kneading dough"."""
    asleep: bool = False
    """They sleep there until their next stop."""
    sequence: SequenceId | None = None
    """What they carry out on arriving."""


class Curves(Table, kw_only=True):
    """Willingness, from -1 to 1, at evenly spaced values of each mood from 0 to 1. The three are summed."""

    energy: Curve = (0.0,)
    """From exhausted to lively: `[-1, 0.5, 1]`."""
    happiness: Curve = (0.0,)
    """From wretched to merry."""
    concern: Curve = (0.0,)
    """From calm to terrified."""


class MoodChange(Table, kw_only=True):
    """What is added to each mood."""

    energy: Signed = 0.0
    """Added to energy."""
    happiness: Signed = 0.0
    """Added to happiness."""
    concern: Signed = 0.0
    """Added to concern."""


class Temperament(Table, kw_only=True):
    """How someone is inclined to act."""

    enthusiasm: Signed = 0.0
    """How much warmer than their affection their acts are."""
    energy: Unit = 0.6
    """The energy that they start with and return to."""
    happiness: Unit = 0.6
    """The happiness that they start with and return to."""
    concern: Unit = 0.2
    """The concern that they start with and return to."""
    restlessness: Unit = 0.5
    """How often they do something unprompted. At 0.3 or less they keep out of stock banter, and at 0 they are still."""
    obliging: Signed = 0.0
    """Added to their readiness to run an errand. At -1 they never will."""
    roams: bool | None = None
    """They may step next door for a few minutes. Left out, those with no routine may."""
    follows: PersonId | None = None
    """Whom they start out following."""
    willingness: dict[str, Curves] = {}
    """Their own curves for an action, such as `go` or `take`."""


class Shock(Table, kw_only=True):
    """A response that an act demands of whoever it is done to."""

    response: OpportunityId | tuple[OpportunityId, ...]
    """The opportunities that they may respond with."""
    urgency: Unit = 0.5
    """The chance that they do. At 1 it is forced, even on the player."""


class Opportunity(Table, kw_only=True):
    """Something that a thing, a person or a room invites people to do. One on nothing is only a response."""

    on: PlaceId | tuple[PlaceId, ...] = ()
    """The things, people or rooms that offer it."""
    on_any: Offerer | tuple[Offerer, ...] = ()
    """The kinds that offer it. `anyone` leaves out the player, and `loose` is whatever lies about."""
    by: PersonId | tuple[PersonId, ...] = ()
    """Who may take it. Left out, anyone."""
    when: Condition | None = None
    """When it is offered. `actor` takes it, and `target` offers it."""
    intimacy: Signed = 0.0
    """The affection that it suits, from hostile (-1) to loving (1)."""
    weight: Annotated[float, Meta(ge=0, le=1000)] = 1.0
    """How tempting it is beside others. At 0 it is never chosen."""
    curves: Curves = Curves()
    """The moods that it suits."""
    text: Wordings = ()
    """How it is told: "{actor} warms {actor.their} hands at {target}."."""
    says: Wordings = ()
    """What the actor says in doing it."""
    rebuffed: Wordings = ()
    """How it is told when it is too intimate for the target."""
    action: str | None = None
    """The action that it is, as the player would do it: `sit`, `examine`, `hug`."""
    close: bool = False
    """The actor first goes up to the target."""
    leaves: bool = False
    """The actor then goes next door for a few minutes, unless its effects have sent them somewhere."""
    converses: bool = False
    """The actor then opens a conversation with the player."""
    mood: MoodChange = MoodChange()
    """What it does to the actor's mood."""
    stirs: MoodChange = MoodChange()
    """What it does to the target's."""
    shock: Shock | None = None
    """The response that it demands."""
    do: Effect | tuple[Effect, ...] = ()
    """Its effects."""
    rest: Count = 12
    """The turns before anyone in the same room takes it again."""
    interest: Unit = 0.5
    """How much it is worth telling. At 1 it is always told."""


class ScriptStep(Table, kw_only=True):
    """A step of a sequence. Its keys are carried out in this order."""

    go: PlaceId | None = None
    """Walk to a room, or to wherever a thing or a person is."""
    until: Condition | None = None
    """Wait for this to hold."""
    command: str | None = None
    """Do something, in the words that a player would type: "take the brass key"."""
    text: Wordings = ()
    """Be seen to do this."""
    says: Wordings = ()
    """Say this."""
    do: Effect | tuple[Effect, ...] = ()
    """Have these effects."""
    wait: Count = 0
    """Stay for this many minutes."""


class Sequence(Table, kw_only=True):
    """Steps that someone can be set to carry out, one a turn."""

    steps: tuple[str | ScriptStep, ...]
    """The steps. A plain string is a `command`."""
    willing: bool = False
    """Their mood may make them balk at a step."""


class LifeRules(Table, kw_only=True):
    """Constants of mood and unprompted action."""

    stock: bool = True
    """The stock opportunities are offered beside the story's own."""
    linger: Count = 3
    """The turns for which someone talking with the player puts off leaving."""
    patience: Count = 20
    """The turns for which someone waits, or searches, when asked to."""
    escort: Count = 45
    """The turns for which someone follows the player when asked to."""
    pace: Unit = 0.29
    """The chance in a turn that someone of middling restlessness, in the player's sight, does something."""
    unseen_pace: Unit = 0.06
    """The same out of sight."""
    reach: Positive = 12.0
    """Metres beyond which a person's opportunities go unnoticed."""
    loose_match: Unit = 0.6
    """How far a neutral act's intimacy may be from the actor's desire."""
    strict_match: Unit = 0.25
    """The same for the most hostile or loving act."""
    likeness: Unit = 0.45
    """How far an act's intimacy may be from that of the last towards the same person."""
    focus: Positive = 5.0
    """How much likelier someone is to stay with the same object, until bored."""
    boredom: Unit = 0.3
    """The boredom that each act with the same object adds."""
    idle_boredom: Unit = 0.06
    """The boredom that each turn of doing nothing adds."""
    tolerance: Unit = 0.3
    """How much complete boredom loosens the match."""
    notch: Unit = 0.04
    """The most that one act moves affection."""
    lag: Unit = 0.5
    """The share of each change of affection that is the previous change carried on."""
    whim: Unit = 0.2
    """How far unprompted acts can take affection from where other causes leave it."""
    player_whim: Unit = 0.02
    """The same for affection for the player."""
    thing_whim: Unit = 0.8
    """The same for affection for a thing."""
    retarget: Unit = 0.08
    """The chance, with each act, that affection gets a new target."""
    fading: Unit = 0.5
    """The share of what unprompted acts added to affection that a day apart takes away."""
    attitude_step: Unit = 0.12
    """The most that one act moves the bar of attitude."""
    tilt: Unit = 0.25
    """How much warmer or colder attitude makes acts."""
    rebuff: Unit = 0.55
    """How far an act's intimacy may exceed its receiver's affection and enthusiasm."""
    truce: Count = 80
    """The turns after making up for which two people do nothing hostile to each other."""
    friendship: Signed = 0.08
    """The affection at which people keep company and copy each other's posture."""
    settling: Unit = 0.04
    """The share of the way back to its resting value that a mood goes in a turn."""
    agreeable: Signed = 0.0
    """The readiness that someone needs to take on an errand."""
    outing: Count = 3
    """The turns for which someone steps next door."""
    told: Count = 2
    """The most pieces of background life told in a turn."""
