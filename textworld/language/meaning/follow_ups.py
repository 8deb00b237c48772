"""Remarks that mean something only by what went before."""

from textworld.language.meaning.clauses import SECRECY
from textworld.language.meaning.phrase import Phrase
from textworld.story.speech import FollowUp

_FORMS: dict[FollowUp, str] = {
    "go_on": (
        "[do] (go on|carry on|continue|keep (going|talking)|tell|elaborate|proceed|explain) [then]|[tell me] more|and [then]|then what"
        "|[and] [then] what (else|happened (next|then))|[is there] anything (else|more)|i am (listening|all ears)|such as|like what"
        "|tell me (more about (it|that)|everything)|is that all|what do you mean [by that]|meaning|so"
    ),
    "repeat": (
        "what|huh|eh|pardon|come again|[(can|could|would) you] (say (that|it) again|repeat (that|it|yourself))|repeat|i beg your pardon"
        "|what (did you [just] say|was that)|say (what|again)|i did not (catch|hear|get) (that|you)|one more time"
    ),
    "doubt": (
        "really|seriously|are you (sure|certain|serious|joking|kidding) [(about|of) (that|it|this)]|is (that|it|this) [really] (so|true|right|a fact)"
        "|you are (joking|kidding) [me]|surely not|you (sure|do not say)|for real|truly|(that|it) (can not|cannot) be [(true|right)]"
    ),
    "retract": (
        "[i (was|am)] [(just|only)] (kidding|joking|teasing)|[(it|that) was] [(just|only)] a joke|i take (it|that) [all] back"
        "|i did not mean (it|that)|forget (what i [just] said|i said (that|it|anything))|i made (it|that) up|i (lied|was lying) [about that]|scratch that"
        "|(that|it) was a lie"
    ),
    "cancel": "never mind [(that|then)]|nevermind|forget (it|that|about it|i asked)|[it] does not matter|no matter|[it is] nothing|skip it|drop it",
    "hush": SECRECY,
    "laugh": r"(ha|haha\w*|hah|heh|hehe\w*|lol|lmao|rofl)+|[that is] [(very|so)] (funny|hilarious)|good one",
    "acknowledge": (
        "i (see|understand)|okay|hm\\w*|mm\\w*|oh|ah|aha|right|alright|[that is] [(very|how)] (interesting|odd|strange|curious)|got it|understood|noted"
        "|fair enough|good to know|wow|cool|[that] makes sense|oh (dear|well|my|no)|uh huh"
    ),
}
_REDIRECT = (
    "[(no|sorry)] [not you] (i (meant|mean)|i (was|am) (talking|speaking|asking) (to|about|of)) {x} [not <p>]",
    "not (you|PERSON) {x:PERSON}",
)


def follow_up_in(phrase: Phrase) -> FollowUp | None:
    bare = phrase.without("^((oh|please|no|sorry) (?=\\w))+|please$") or phrase
    return next((kind for kind, form in _FORMS.items() if bare.fits(form) or phrase.fits(form)), None)


def meant_instead(phrase: Phrase) -> Phrase | None:
    """Who or what was meant, in "I meant Lisa"."""
    parts = next(filter(None, map(phrase.fits, _REDIRECT)), None)
    return parts["x"] if parts and is_a_name(parts["x"]) else None


def asked_again_of(phrase: Phrase) -> Phrase | None:
    """Who or what the last question is now put of, in "and Lisa?"."""
    parts = phrase.fits("(and|[and] (what|how) about|what of) {x} [then]")
    return parts["x"] if parts and is_a_name(parts["x"]) else None


def is_a_name(phrase: Phrase) -> bool:
    """The phrase names one thing and says nothing of it."""
    words = phrase.after("(the|a|an|in the|at the)")
    return len(words.refs) == 1 and all(token.ref for token in words)
