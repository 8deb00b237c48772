"""The names for kinds of speech, which replies are written against."""

from typing import Literal

Act = Literal[
    "greet", "farewell", "thank", "apologise", "agree", "disagree", "unsure", "praise", "insult",
    "threaten", "accuse", "flirt", "comfort", "introduce", "ask", "tell", "request", "offer",
    "promise", "persuade", "other",
]  # fmt: skip

HOSTILE: tuple[Act, ...] = ("insult", "threaten", "accuse")

Tone = Literal["plain", "polite", "rude", "hedged"]

QuestionKind = Literal[
    "where",  # where is, have you seen
    "way",  # how do I get to
    "who",  # who is X, what is X's name, who are you
    "about",  # what is X, tell me about X
    "opinion",  # what do you think of X; `other` for what Y thinks of X
    "whether",  # is it true that
    "culprit",  # who did it
    "why",  # of `fact`, of `subject`, or of what was just said
    "source",  # who told you, how do you know
    "news",  # what's new, any gossip about X
    "want",  # what do you want, can I help
    "self",  # small talk about the hearer
    "wellbeing",  # how are you, are you all right
    "time",  # what time is it
    "hours",  # when is X open, when will X be here
    "owner",  # whose is X
    "price",  # how much is X
    "wares",  # what do you sell, what are you carrying
    "kin",  # is X married, how are X and Y related
    "present",  # who was here, who did you see in X at `when`
    "whereabouts",  # where were you, or X, at `when`
    "side",  # whom do you, or X, support
    "mood",  # which way is the town leaning
    "influence",  # whom does X listen to
    "objection",  # what would change your mind
    "advice",  # what should I do
    "secret",  # what are you hiding
    "recall",  # what did I tell you, do you remember me
    "other",
]

SmallTalk = Literal[
    "age", "work", "doing", "home", "origin", "family", "love", "friends", "pastimes", "food", "drink",
    "pets", "music", "books", "faith", "dreams", "fears", "past", "looks", "likes", "weather", "health",
    "travel", "money", "joke", "nature", "philosophy", "place", "feeling_good", "feeling_bad",
]  # fmt: skip

FollowUp = Literal[
    "go_on",  # go on, tell me more, and?
    "repeat",  # what?, say that again
    "doubt",  # really?, are you sure?
    "retract",  # just kidding, I take it back
    "redirect",  # I meant Lisa: `about` holds who was meant
    "cancel",  # never mind
    "answer",  # a bare name or noun, in `about`
    "hush",  # keep this to yourself, of what was just said
    "hail",  # excuse me, hey, or a bare form of address
    "laugh",
    "acknowledge",  # I see, okay, hmm
]
