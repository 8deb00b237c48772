"""The verbs of speaking that parser games have taught, and the words that each form comes to."""

import re

from textworld.language.intent import Volume
from textworld.story.speech import Act

VOLUMES: dict[str, Volume] = {
    **dict.fromkeys(("say", "reply", "answer", "respond", "exclaim"), "say"),
    **dict.fromkeys(("whisper", "murmur", "mutter"), "whisper"),
    **dict.fromkeys(("shout", "yell", "scream", "holler", "bellow"), "shout"),
}
ORATIONS = re.compile(
    r"announce|proclaim|declare|preach|orate|(?:make|give|deliver) an? (?:speech|announcement)"
    r"|address the (?:crowd|room|town|people)|(?:talk|speak) to the crowd"
)
GESTURES: dict[str, tuple[Act, str]] = {
    "nod(?: (?:my |your )?head)?(?: yes)?": ("agree", "yes"),
    "shake (?:my |your )?head(?: no)?": ("disagree", "no"),
    "shrug(?: (?:my |your )?shoulders)?": ("unsure", "i do not know"),
}

# For each verb, what may follow the hearer, and the act and the words that it comes to.
# An act of None leaves the words to be judged as free speech.
type Rewrite = tuple[str, Act | None, str]
_TALK: list[Rewrite] = [("", "greet", "hello"), ("(?:about|of) (.+)", "ask", "tell me about {}")]
_ASK: list[Rewrite] = [
    ("", "greet", "excuse me"),
    ("(?:about|after|regarding) (?:him|her|them|your)self", "ask", "tell me about yourself"),
    ("(?:about|after|regarding) (.+)", "ask", "tell me about {}"),
    ("(?:for )?(?:his|her|their) (name|age|job|opinion .+)", "ask", "what is your {}"),
    ("(?:for )?the time", "ask", "what time is it"),
    ("(?:for )?(?:directions|the way) to (.+)", "ask", "how do i get to {}"),
    ("for (?:some )?advice", "ask", "what should i do"),
    ("for (?:some )?(?:news|gossip)", "ask", "what is the news"),
    ("for (?:some )?help", "request", "help me"),
    ("for (.+)", "request", "give me {}"),
    ("not to (.+)", "request", "do not {}"),
    ("to (.+)", "request", "{}"),
    ("out", "flirt", "will you go out with me"),
    ("(.+)", "ask", "{}"),
]
_TELL: list[Rewrite] = [
    ("", "greet", "excuse me"),
    ("(?:about|of) (?:me|myself)", "introduce", "let me introduce myself"),
    ("(?:about|of) (.+)", "tell", "about {}"),
    ("not to (.+)", "request", "do not {}"),
    ("to (.+)", "request", "{}"),
    ("(?:that (?!is ))?(.+)", None, "{}"),
]
_PRAISE: list[Rewrite] = [("", "praise", "you are wonderful"), ("(?:on|for) (.+)", "praise", "i admire {}")]
_PERSUADE: list[Rewrite] = [
    ("not to (.+)", "persuade", "you should not {}"),
    ("to (.+)", "persuade", "you should {}"),
    ("(?:that )?(.+)", None, "{}"),
    ("", "persuade", "listen to reason"),
]
FORMS: dict[str, list[Rewrite]] = {
    "ask|question|query|interrogate|quiz|beg|inquire(?: of)?|enquire(?: of)?": _ASK,
    "tell|inform|warn|remind|order|instruct": _TELL,
    "(?:talk|speak|chat|converse)(?: to| with)?": _TALK,
    "greet|hail|stop|accost|address": [("", "greet", "hello")],
    "thank": [("(for .+|)", "thank", "thank you {}")],
    "apologi[sz]e(?: to)?": [("(for .+|)", "apologise", "i am sorry {}")],
    "compliment|praise|flatter|congratulate": _PRAISE,
    "insult|mock|taunt|swear at": [("", "insult", "you are a fool")],
    "threaten|intimidate": [
        ("", "threaten", "you will regret this"),
        ("(?:with|that) (.+)", "threaten", "{}"),
    ],
    "accuse|arrest": [("((?:of|for) .+|)", "accuse", "i accuse you {}")],
    "comfort|console|reassure": [("", "comfort", "it will be alright")],
    "flirt(?: with)?|woo": [("", "flirt", "you are lovely")],
    "introduce (?:myself|self|me)(?: to)?": [
        ("", "introduce", "let me introduce myself"),
        ("as (.+)", "introduce", "i am {}"),
    ],
    "persuade|convince|urge": _PERSUADE,
    "promise": [
        ("not to (.+)", "promise", "i promise not to {}"),
        ("(?:that )?((?:to|i) .+)", "promise", "i promise {}"),
    ],
    "bribe": [("", "offer", "i can pay you"), ("(?:with )?(.+)", "offer", "i will give you {}")],
    "offer": [
        ("(.+ (?:for|if) .+|.+ to (?:tell|vote|support|back|keep|help) .+)", "offer", "i will give you {}")
    ],
    "agree with": [("", "agree", "i agree")],
    "disagree with": [("", "disagree", "i disagree")],
}
NEEDS_A_HEARER = re.compile(
    "tell|inform|warn|remind|order|instruct|beg|question|thank|promise|offer|hail|address|praise"
)
CALL = "call(?: out)?(?: to| for)?"
_VERB = "|".join([CALL, *VOLUMES, ORATIONS.pattern, *GESTURES, *FORMS])
OPENING = re.compile(rf"(?:(?:please|now|then|i (?:want|would like) to) )?({_VERB})\b(?!')", re.IGNORECASE)
"""Matches a line that may be in a classic form."""
VERBS = ("ask", "tell", "talk", "say", "whisper", "shout", "greet", "accuse", "threaten", "announce")
"""Those that a typo at the start of a line is tried against."""
