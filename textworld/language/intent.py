"""What a piece of speech means: all that the layers above know of its words."""

from dataclasses import dataclass, field
from typing import Literal

from textworld.language.account import Account
from textworld.story.claims import Claim
from textworld.story.speech import Act, FollowUp, QuestionKind, SmallTalk, Tone
from textworld.world.refs import Fact, Ref
from textworld.world.terms import Argument as Argument
from textworld.world.terms import Term as Term

Volume = Literal["whisper", "say", "shout"]


@dataclass(frozen=True)
class Question:
    kind: QuestionKind
    subject: Ref | None = None
    """Who or what is asked about. None with `self`, `want` and the like means the hearer."""
    other: Ref | None = None
    """The second party: whose opinion, kin to whom, in which room."""
    fact: Fact | None = None
    """The claim asked after. Its blanks that are None are what is wanted: "who stole it?"."""
    small_talk: SmallTalk | None = None
    when: int | None = None
    """A time that was named, in minutes as `World.now` counts them."""
    unknown: str | None = None
    """The words asked about, where they name nothing in the story: "the miller"."""


@dataclass(frozen=True)
class Terms:
    """An offer, promise, threat or request: what the speaker will do, for what, and by when."""

    gives: Term | None = None
    wants: Term | None = None
    by: int | None = None


@dataclass(frozen=True)
class Identity:
    """Who the speaker says they are."""

    name: str | None = None
    trade: str | None = None
    allegiance: Argument | None = None


@dataclass(frozen=True)
class Move:
    """One act of speech. "Thanks, Fred. Where's the cook?" is two."""

    act: Act
    text: str
    """Its words, cleaned, without the form of address."""
    tone: Tone = "plain"
    doubtful: bool = False
    """The act or the claim is a guess: a hearer asks before anything hostile counts."""
    evident: bool = field(default=False, compare=False)
    """The words leave little doubt of the act that they were first taken for."""
    about: tuple[Ref, ...] = ()
    target: str | None = None
    """Whom praise, an insult, an accusation or a threat is of, when that is not the hearer."""
    fact: Fact | None = None
    """Asserted or denied. Never set by a question or a supposition."""
    rumour: Claim | None = None
    """The wording of `fact.claim`, or `question.fact.claim`, when the world has no such claim yet."""
    source: str | None = None
    """Who the speaker says they had it from."""
    in_confidence: bool = False
    question: Question | None = None
    argument: Argument | None = None
    terms: Terms | None = None
    identity: Identity | None = None
    charged: str | None = None
    """Who is formally named as a mystery's culprit."""
    of_the_night: bool = False
    """The question is about the night of a mystery, whatever its tense."""
    account: Account | None = None
    """A version of that night, for the hearer to bear out or deny."""
    errand: str | None = None
    """What the hearer is asked to do, as command text: "fetch the key and give it to Agnes"."""
    follow_up: FollowUp | None = None
    small_talk: SmallTalk | None = None
    """The everyday subject of a remark that is about nothing in the story."""
    sayings: dict[str, float] = field(default_factory=dict)
    """Keys of `Story.sayings` whose examples this matches, with how well, from 0 to 1."""
    echoes: dict[str, float] = field(default_factory=dict)
    """Keys of replies and written lines that it is somewhat like, the likest first."""
    gambit: tuple[str, float] | None = None
    """The everyday gambit that it is most like, and how like."""
    handing: Literal["give", "show"] | None = None
    """Its words hand something over, or hold it up."""


@dataclass(frozen=True)
class Address:
    """The form of address in a line."""

    text: str = ""
    """Empty if there was none."""
    fits: dict[str, float] = field(default_factory=dict)
    """How well it fits each person whom it fits at all, here or not, from 0 to 1."""
    group: int | None = None
    """How many are addressed: 2 for "you two", 0 for "everyone"."""
    is_name: bool = False
    """With no fits, this is a wrong name."""


@dataclass(frozen=True)
class Speech:
    text: str
    moves: tuple[Move, ...]
    address: Address = Address()
    volume: Volume = "say"
    oration: bool = False
    """Made to the crowd at large: "announce that…", "make a speech for John"."""

    @property
    def main(self) -> Move:
        """The move that the line is for: courtesies yield to whatever they come with."""
        courtesies = ("other", "greet", "thank", "apologise", "agree", "disagree", "unsure", "farewell")
        weighty = [move for move in self.moves if move.act not in courtesies or move.follow_up == "redirect"]
        named = [move for move in self.moves if move.act != "other"]
        return (weighty or named or self.moves)[-1]
