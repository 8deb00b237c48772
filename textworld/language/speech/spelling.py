"""Chat spellings and typos."""

import re
from collections.abc import Collection
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rapidfuzz import process
from rapidfuzz.distance import OSA

from textworld.language.speech.lexicon import GIVEN_NAMES, INTERJECTIONS, OATHS, SLIGHTS, listed

if TYPE_CHECKING:
    from spellchecker import SpellChecker

_CHAT = """
    you: u ya yu yuo ye thee thou | your: yer thy yr | you are: ure | are: r | why: y | be: b | see: c
    you all: yall y'all | yourself: urself | please: pls plz plse pleez pleas prithee
    because: cuz coz bc cos | thanks: thx thnx thanx thks tnx thnks tks
    thank you: ty tysm tyvm thankyou thanku | sorry: sry soz srry | okay: ok k kk okey oki okie
    yes: yeah yea yeh yep yup ya' yah aye yass yus | no: nope nah naw nay | what: wat wot wut wht
    what is: wats wots | what is up: sup wassup whassup wazzup whatsup | who is: whos
    what are you: whatcha watcha | what are you doing: wyd | how are you: hru | what about you: wbu hbu
    i do not know: idk dunno | i do not care: idc | i know: ikr | never mind: nvm nevermind
    just kidding: jk | to be honest: tbh | i think: imo imho | by the way: btw | oh my god: omg
    what the fuck: wtf | of course: ofc | shut the fuck up: stfu | get the fuck out: gtfo
    kill yourself: kys | fuck you: fu | i love you: ily | be right back: brb | got to go: gtg g2g
    talk to you later: ttyl | see you: cya cu seeya | later: l8r laters | no problem: np | good morning: gm
    good night: gn goodnight nite | goodbye: goodby byebye bai | hello: helo hullo hallo | hi: hai hiya heya
    want to: wanna | give me: gimme | let me: lemme | kind of: kinda | sort of: sorta | i am going to: imma
    come on: cmon c'mon | do not you: dontcha | is not it: innit | people: ppl | really: rly
    with: w/ | without: w/o
    probably: prob prolly probs | about: abt bout | though: tho | through: thru | the: teh da | that: dat
    this: dis | was: wuz | love: luv | great: gr8 | mate: m8 | before: b4 | right now: rn | anyone: any1
    someone: some1 | everyone: every1 | no one: noone | a lot: alot | and: n & | something: smth sth
    know: kno | good: gud | fuck: fuk fck fuc fuq fcuk fk f*ck f**k f***
    fucking: fuckin fkn fking fukin fcking effing f*cking | shit: sh*t sh1t s***
    bitch: b*tch biatch btch b**** | sucks: sux | ma'am: maam mam | maybe: mayb mebbe | i am: i'm
    does not: doesnt | he is: hes | she is: shes | let us: lets | i will: i'll | alright: aight
"""
CHAT = {
    spelling: meant.strip()
    for entry in re.split(r"[|\n]", _CHAT)
    for meant, _, spellings in [entry.partition(":")]
    for spelling in spellings.split()
}
_ALSO_WORDS = (
    GIVEN_NAMES
    | INTERJECTIONS
    | OATHS
    | SLIGHTS
    | listed(
        """ma'am lol lmao rofl haha hehe hmm mhm psst shh oi erm ooh meh ugh huh bro cheerio milord milady adios
        adieu aloha hola ciao bonjour sayonara namaste gracias merci revoir hasta toodles toodle ta tata si
        bot chatbot app online email wifi selfie
        danke yay heyo wotcher blimey crikey golly egad yikes phew whoa jeez drat bah marvellous"""
    )
)
# The dictionary is American, so a British word is looked up by its American form too.
_BRITISH = (("our", "or"), ("is([eia])", r"iz\1"), ("re(s?)$", r"er\1"), ("ence", "ense"), ("ll", "l"))
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_DRAWLS = (r"(.)\1(?:\1+|$)", r"(.)\1+")
_VOWELS = "aeiouy"

SHORTEST_MENDED = 3
LONGEST_MENDED = 18
TWO_SLIPS_FROM = 8
"""The length from which a story's word is still known with two slips in it."""
COMMON = 2000
"""How often the dictionary must have met a word for a typo to be taken as meaning it."""
UNLIKELY_SLIP = 0.02
"""The weight of a wrong letter from far across the keyboard, beside a swapped or a dropped one."""


@cache
def dictionary() -> SpellChecker:
    from spellchecker import SpellChecker

    return SpellChecker(distance=1)


def is_word(word: str) -> bool:
    if len(word) > 3 and any(word in row for row in _KEYBOARD):
        return False
    if word in _ALSO_WORDS or word in dictionary() or word == "jewellery":
        return True
    return len(word) > 5 and any(_is_common(re.sub(*forms, word, count=1)) for forms in _BRITISH)


def is_everyday(word: str) -> bool:
    """Too usual a word to be taken for a name."""
    return word in _ALSO_WORDS - GIVEN_NAMES or word.endswith("ly") or dictionary()[word] >= COMMON


def mend(word: str, own: Collection[str], *, maybe_name: bool = False) -> str:
    """What a word was meant to be, given the story's `own` words. A real word is never changed."""
    if word in own or not word.isalpha() or is_word(word):
        return word
    for drawl in _undrawled(word):
        if len(drawl) > 1 and (drawl in CHAT or drawl in own or _is_common(drawl) or drawl in _ALSO_WORDS):
            return CHAT.get(drawl, drawl)
    if not SHORTEST_MENDED <= len(word) <= LONGEST_MENDED:
        return word
    slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
    nearest = process.extractOne(word, list(own), scorer=OSA.distance, score_cutoff=slips)
    if nearest and (len(word) > SHORTEST_MENDED or word[0] == nearest[0][0]):
        return str(nearest[0])
    return word if maybe_name else _likeliest(word)


def _undrawled(word: str) -> list[str]:
    """ "Sooo" as "soo" and "so", and "hii" as "hi"."""
    if not re.search(r"(.)\1(?:\1|$)", word):
        return []
    return [re.sub(r"(.)\1{2,}", r"\1\1", word), *(re.sub(run, r"\1", word) for run in _DRAWLS)]


def _is_common(word: str) -> bool:
    return bool(dictionary()[word] >= COMMON)


@lru_cache(1024)
def _likeliest(word: str) -> str:
    """The commonest word within one slip, or the two common words that were run together."""
    counts = dictionary()
    is_long = len(word) >= TWO_SLIPS_FROM
    near = [
        other for other in counts.candidates(word) or () if other.isalpha() and (is_long or _is_common(other))
    ]
    # Only a slip inside a long word is mended into abuse.
    near = [
        other for other in near if other not in OATHS | SLIGHTS or (other[0] == word[0] and len(word) > 3)
    ]
    if near:
        return str(max(sorted(near), key=lambda other: counts[other] * _slip_weight(word, other)))
    halves = [(word[:at], word[at:]) for at in range(2, len(word) - 1)]
    rarer, pair = max(((min(counts[a], counts[b]), f"{a} {b}") for a, b in halves), default=(0, word))
    return pair if rarer >= COMMON * 25 else word


def _slip_weight(typed: str, meant: str) -> float:
    if len(typed) < len(meant) or sorted(typed) == sorted(meant) or set(typed) == set(meant):
        return 1.0
    wrong = next(a + b for a, b in zip(typed, meant + " ", strict=False) if a != b)
    beside = any(wrong in row or wrong[::-1] in row for row in _KEYBOARD)
    alike = beside or all(letter in _VOWELS for letter in wrong)
    return UNLIKELY_SLIP**0.5 if alike and len(typed) == len(meant) else UNLIKELY_SLIP
