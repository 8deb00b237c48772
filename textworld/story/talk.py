"""What an author writes for people to say."""

from typing import Annotated

from msgspec import Meta

from textworld.story.fields import (
    ClaimId,
    Condition,
    Count,
    Effect,
    Lines,
    MotiveId,
    PersonId,
    SubjectId,
    Table,
    ThingId,
    Unit,
    Wordings,
    refers,
)
from textworld.story.speech import Act, QuestionKind, SmallTalk

Positive = Annotated[float, Meta(gt=0, le=1e6)]


class Topic(Table, kw_only=True):
    """Something to talk about that is not a person, a thing, a room or a faction."""

    name: str
    """How a sentence names it: "the war"."""
    words: tuple[str, ...] = ()
    """Other names for it."""
    examples: tuple[str, ...] = ()
    """Things that a player might say about it without naming it."""
    motive: MotiveId | None = None
    """The motive that it touches. People who care bring it up."""


class Offer(Table, kw_only=True):
    """Something with a price. It stands until it is taken, for as long as its reply's `when` holds."""

    price: Count
    """What the player pays."""
    words: str = ""
    """Phrases that name what is on offer, with `|` between them. A `*` stands for the rest of a word."""
    does: Wordings = ()
    """What the seller is seen to do on being paid."""
    says: Wordings = ()
    """What they say then."""
    do: Effect | tuple[Effect, ...] = ()
    """Its effects."""
    declined: Wordings = ()
    """What they say to a refusal."""
    too_little: Wordings = ()
    """What they say to haggling."""
    too_poor: Wordings = ()
    """What they say if the player accepts, and hasn't the money."""


class Reply(Table, kw_only=True):
    """Something that a person says when every trigger that it gives is met. The most specific wins."""

    act: Act | tuple[Act, ...] = ()
    """Trigger: the player's act of speech is one of these."""
    question: QuestionKind | tuple[QuestionKind, ...] = ()
    """Trigger: the player asks one of these kinds of question."""
    about: SubjectId | tuple[SubjectId, ...] = ()
    """Trigger: the player speaks of one of these."""
    small_talk: SmallTalk | tuple[SmallTalk, ...] = ()
    """Trigger: the player's small talk is on one of these."""
    heard: tuple[str, ...] = ()
    """Trigger: the player says something like one of these."""
    words: tuple[str, ...] = ()
    """Trigger, in place of `heard`: the line has a phrase from each of these lists, which are written as an offer's
    `words` are, and none from a list that begins with `!`. Only `when`, `once` and an `act` of "ask" or
    "tell" limit it."""
    overheard: bool = False
    """They take up a line that has their `words` even when the player is talking with someone else."""
    claim: ClaimId | None = None
    """Trigger: the player asserts this claim or, with `act = "ask"`, asks after it."""
    who: PersonId | None = None
    """Trigger: the claim is about this person."""
    holds: bool = True
    """False if the claim must be denied."""
    side: Annotated[str, refers("side")] | None = None
    """Trigger: the player argues for this side."""
    motive: MotiveId | None = None
    """Trigger: the player's argument appeals to this motive."""
    shown: ThingId | tuple[ThingId, ...] = ()
    """Trigger: the player shows or gives one of these."""
    given: ThingId | tuple[ThingId, ...] = ()
    """Trigger: the player gives one of these."""
    after: str | tuple[str, ...] = ()
    """Trigger: one of these replies, from the same table, is open. With no other, any answer will do."""
    unprompted: bool = False
    """They say it of their own accord, once, when the player is in the room."""
    when: Condition | None = None
    """A further condition."""
    once: bool = False
    """It is said one time only."""
    does: Wordings = ()
    """What they are seen to do first."""
    says: Wordings = ()
    """What they say, with no quotation marks."""
    resume: Wordings = ()
    """How they come back to it if the player changes the subject while it is open."""
    do: Effect | tuple[Effect, ...] = ()
    """Its effects."""
    offer: Offer | None = None
    """What it offers for a price."""


class Talker(Table, kw_only=True):
    """Words that a person has, or that a voice, a faction or the whole story lends them."""

    lines: Lines = {}
    """Wordings that replace stock lines, by key. A key also stands for the longer keys that begin with it."""
    lore: dict[SubjectId, Wordings] = {}
    """What they say when asked about each subject."""
    views: dict[SubjectId, Wordings] = {}
    """What they say when asked what they think of each subject."""
    replies: dict[str, Reply] = {}
    """Replies, by id."""


class AttentionRules(Table, kw_only=True):
    """Constants of who hears, and who takes themself to be meant."""

    label_weight: Positive = 0.55
    """How much a fitting form of address counts."""
    gaze_weight: Positive = 0.30
    """How much being looked at counts."""
    distance_weight: Positive = 0.15
    """How much being near counts."""
    gaze_spread: Positive = 30.0
    """The width of the bell curve of gaze, in degrees."""
    cluster_gap: Unit = 0.05
    """A gap in scores wider than this ends the cluster of respondents."""
    etiquette: Unit = 0.3
    """Someone not named, whose gaze score is under this, asks whether they were meant."""
    speech_range: Positive = 8.0
    """How far speech carries, in metres."""
    whisper_range: Positive = 0.75
    """How far a whisper carries."""
    glance_range: Positive = 2.5
    """Within this, bystanders look up at vague or missing labels."""
    talking_distance: Positive = 1.2
    """How near people stand to talk."""
    far_off: Positive = 4.0
    """A respondent further off than this comes closer."""


class TalkRules(Table, kw_only=True):
    """Constants of conversation."""

    near_reply: Unit = 0.68
    """How like its examples a line must be for a reply that several people share to be said in place of a shrug."""
    lapse: Positive = 6
    """Turns of silence after which a conversation is over."""
    warm: Unit = 0.6
    """Regard from which people are friendly."""
    cold: Unit = 0.4
    """Regard under which people are curt."""
    shun: Unit = 0.2
    """Regard under which people won't answer questions."""
    courtesy: Unit = 0.02
    """The impact of a first greeting or thanks."""
    praise: Unit = 0.08
    """The impact of a first compliment or gift. It wears out."""
    offence: Unit = 0.2
    """The impact of an insult."""
    volunteer: Unit = 0.5
    """The chance that someone brings up a subject when the talk flags."""
    fresh: Positive = 60
    """Lines after which a person's own wording may be used again in preference to a borrowed one."""
