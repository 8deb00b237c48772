"""Takes a statement apart: how it is introduced, whether it is denied, and who is said to have done what."""

from dataclasses import dataclass, replace

from textworld.language import english
from textworld.language.meaning.phrase import PERSON, Phrase, Token
from textworld.language.meaning.senses import GRAMMAR

_SAYS = (
    "(says?|said|saying|tells? me|told (me|us|everyone)|reckons?|thinks?|thought|believes?|claims?|claimed|swears?"
    "|swore|insists?|mentioned|knows?|suspects?|admitted|confessed|admits?|let slip|whispered)"
)
_PUBLIC = (
    "(they|people|everyone|everybody|folk|some|someone|somebody|the whole town|a little bird|we all|all)"
)
_OPENINGS = (
    "and|but|so|well|also|then|because|look|listen|yes|okay|honestly|frankly|apparently|actually|clearly|obviously"
    "|maybe|perhaps|surely|evidently|supposedly|allegedly|sadly|unfortunately|anyway|besides|in fact|of course|guess what"
    "|by the way|you know|you see|believe me|trust me|mark my words|believe it or not|no (?=PERSON_|i_|you_|it_|the_)|truth be told"
    "|to be (honest|frank)|for your information|just so you know|if you ask me|in my (opinion|view)|no doubt|turns out"
    "|i (hate|am sorry|regret) to (say|tell you) [(it|this)] [but]|you will (never|not) believe (this|it) [but]"
    "|you (should|ought to|need to|must|had better) know|i (have|need|want|ought|came) to (tell|warn) you|let me tell you"
    "|i (must|should|can) (tell|warn|assure) you|i (tell|assure|promise|warn|am telling|told) you|the (truth|fact|thing|word|rumour|talk|story) is"
    "|(word|rumour|rumor|gossip) (is|has it)|word (on the street|around town|in town) is|there is (a rumour|talk|word) [going (round|around)]"
    "|it (is|was) (true|said|clear|obvious|known|a fact|no secret|rumoured|common knowledge|certain|likely)|it (seems|appears|turns out|looks like)"
    "|i [(really|do|just|have|can|honestly|also|still|strongly|happen to)] (think|believe|know|reckon|suspect|hear|heard|swear|guess|bet|gather"
    "|understand|found out|learnt|learned|discovered|noticed|say|said|confess|admit|fear|overheard|prove|suppose|feel)"
    "|i am [(quite|pretty|fairly)] (sure|certain|afraid|told|convinced|positive)|i (was|have been) told|i have (proof|evidence)"
    f"|i have (no doubt|reason to believe|it on good authority)|{_PUBLIC} [(is|are|has|have|all)] {_SAYS}"
    "|(did|do) you (know|hear|realise) that|have you heard that|spread the word|remember that|i (saw|see) that"
)
_INTRODUCTION = f"(({_OPENINGS}) [that (?!is_|was_)])+"
_REPORTS = (
    f"{{source:PERSON|you}} [(has|just|is|was|also)] {_SAYS} [that] {{rest}}",
    "according to {source:PERSON} {rest}",
    "{rest} (according to|says|or so says) {source:PERSON}",
    "{rest} {source:PERSON} (told me|says|said) [so]",
    "[(it|this)] from {source:PERSON} [that] {rest}",
    "(by|PERSON_(?=say)) {source:PERSON} that {rest}",
    "{source:PERSON} (saw|caught|watched|spotted) {rest:<p> \\w+ing …}",
)
_DISBELIEF = (
    "i (do not|can not|cannot|refuse to|never|will not) [really] (think|believe|reckon|suppose|accept)|i [(really|very much)] (doubt|deny)"
    "|(it|that) is (not true|untrue|false|a lie|nonsense|not the case|impossible|rubbish|slander)|[there is] no (way|chance)"
    "|it is (wrong|a lie) to say|do not believe"
)
_TAGS = (
    "you know|you see|i (think|hear|heard|believe|swear|reckon|tell you|am sure|am afraid|promise|saw it)|[or so] they say|apparently"
    "|honestly|i saw (it|PERSON) [(do it|myself)]|believe me|trust me|everyone knows [(it|that)]|for sure|by the way|of course|and you know it|admit it"
)
_SECRECY = (
    "[just] between (you and me|you and i|us|ourselves)|in (strict|the strictest) confidence|in confidence|confidentially|off the record"
    "|[please] keep (this|it|that) (to yourself|quiet|secret|a secret|between us|under your hat)|this stays between us|(this|it) is a secret"
    "|[please] (do not|never|promise not to|promise you will not) (tell (anyone|anybody|a soul)|repeat (this|it|that)|breathe a word|spread (this|it|that) [around])"
    " [(i told you|i said so)]|tell (no one|nobody)|not a word to (anyone|anybody)|you did not hear (this|it) from me|can you keep a secret|mum is the word"
)
SECRECY = f"[(but|and)] ({_SECRECY}) [but]"
SUPPOSING = "if|unless|whether|suppose|supposing|imagine|assuming|pretend|i (wonder|wish|hope|dreamt|dreamed)|let us say|in case"
_NOT_TELLING = "i (do not|did not|never) (know|say|said|care|claim|claimed|hear|heard|see|saw)|i am not (sure|saying|certain)|nobody (said|knows)"
_NEGATION = "not (?!only_|just_)|never|cannot|no longer|no (?!one_|doubt_|good_)|hardly|anything but|far from|by no means|nothing to do with"
_WITNESSED = "(i|we) [(just|once|have|myself)] (saw|seen|caught|watched|spotted|found|noticed) {rest:(PERSON|you) \\w+ …}"
_AGENT = "{who:PERSON|you|i|me}"
_REORDERINGS = (
    f"it <be> {_AGENT} (who|that) {{did}}",
    f"{_AGENT} <be> the (one|person|man|woman) (who|that) {{did}}",
    f"(the (one|person|man|woman) (who|that)|whoever) {{did}} <be> {_AGENT}",
    f"(i accuse|i suspect|i blame) {_AGENT} (of|for) [having] {{did}}",
    f"{_AGENT} (<be>|got|has been|have been) (caught|seen|spotted|guilty of|responsible for|known for|known to|said to|to blame for|behind) {{did}}",
    f"{_AGENT} (admitted|confessed|admits|admit|confess|owned up) [to] {{did}}",
)
_PASSIVE = f"{{done}} (<be>|got|(has|have|had) been|is being) {{verb:\\w+ [(out|up|down|off|away)]}} [{{how}}] by {_AGENT} [{{more}}]"
_ASIDE = "because|since|although|though|but|so (?!much_|many_)|which|and (?=i_|you_|that_|it_|now_|everyone_|PERSON_\\w)"


@dataclass(frozen=True)
class Clause:
    subject: Token | None
    """The person whom it is about, if it opens with one."""
    predicate: Phrase
    """The rest, in the active voice, with no negation."""
    holds: bool = True
    source: str | None = None
    said: Phrase = Phrase()
    """The statement as it was put, without what introduced it."""


def is_participle(word: str) -> bool:
    return english.is_past(word) or word in english.words("participles")


def statement_in(phrase: Phrase) -> Clause | None:
    """What a phrase asserts. None for a supposition."""
    phrase = phrase.without(SECRECY).without(f"({_TAGS})$").after(_INTRODUCTION)
    if phrase.has(SUPPOSING) or phrase.fits(f"({_NOT_TELLING}) …"):
        return None
    source = None
    if parts := next(filter(None, map(phrase.fits, _REPORTS)), None):
        rest = parts["rest"].after(_INTRODUCTION)
        if rest.first in (PERSON, "you", "i", "the", "it", "there", "he", "she") or rest.ref():
            source, phrase = parts["source"].id("person"), rest
    believed = phrase.after(f"({_DISBELIEF}) [that]")
    clause = clause_of(believed)
    return replace(clause, holds=clause.holds == (len(believed) == len(phrase)), source=source)


def clause_of(phrase: Phrase) -> Clause:
    if parts := phrase.fits(_WITNESSED):
        phrase = parts["rest"]
    phrase = phrase[:2] + phrase[2:].before(_ASIDE)
    if parts := phrase.fits("{rest} not (PERSON|me|you)"):
        phrase = parts["rest"] if len(parts["rest"]) > 2 else phrase
    positive = phrase.without(_NEGATION)
    holds = len(positive) == len(phrase) or phrase.has("(not|never) (deny|stop|stops|stopped)")
    active = _in_active_order(positive)
    opening = active.tokens[0] if active else Token("")
    if opening.person or opening.text in ("you", "your", "he", "she"):
        is_owner = opening.text in ("my", "your", "his", "her") and not opening.is_named
        return Clause(opening, Phrase.of("'s" * is_owner) + active[1:], holds, said=phrase)
    return Clause(None, active, holds, said=phrase)


def _in_active_order(phrase: Phrase) -> Phrase:
    phrase = phrase.after("that (?=PERSON_)")
    if parts := next(filter(None, map(phrase.fits, _REORDERINGS)), None):
        return parts["who"] + parts["did"]
    if (parts := phrase.fits(_PASSIVE)) and is_participle(parts["verb"].first):
        return parts["who"] + parts["verb"] + parts["done"] + parts["how"] + parts["more"]
    parts = phrase.fits(f"{{role:(the|our|your) …}} {{be:<be>}} {_AGENT}")
    if parts and not GRAMMAR.issuperset(parts["role"].shapes):
        return parts["who"] + parts["be"] + parts["role"]
    return phrase
