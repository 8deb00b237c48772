"""A typed line as plain words: lower case, spelt out and spelt right."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from textworld.language.english import agree
from textworld.language.speech import lexicon as lx
from textworld.language.speech.spelling import CHAT, is_everyday, is_word, mend

if TYPE_CHECKING:
    from spacy.language import Language

_TYPOGRAPHY = str.maketrans("‘’‚`´“”„«»—–", "'''''\"\"\"\"\",,")
_EMOTICON = re.compile(r"(?<!\w)(?:[:;=]-?[()DPp/|]+|<3|\^_*\^)(?!\w)")
_GLUED = re.compile(r"(?<=[a-zA-Z]{2})([.,;:!?]+)(?=[a-zA-Z])")
_MARKS = {"?": "?", "!": "!", ".": ".", ";": ".", ",": ",", ":": ",", "-": ",", "(": ",", ")": ","}
_TITLES = lx.listed("mr mrs ms dr st prof")
_CLITICS = {"s": "'s", "m": "am", "d": "would", "'d": "would", "nt": "not", "ll": "will", "ve": "have"}
_AFTER_IS = (
    lx.DETERMINERS | lx.ADVERBS | lx.PARTICLES | lx.PREPOSITIONS | lx.SLIGHTS | lx.POINTERS | lx.OBJECTS
) - {"past", "own"} | lx.listed(
    "no right wrong broke drunk dead guilty innocent gone deep good bad mad nice safe"
)
_AFTER_SLANG = lx.AUXILIARIES | lx.listed("you u r about a time happened else")
_HAS_DONE = lx.listed("been got stolen taken seen done had given told gone lost run fled fallen made spent")
_PRONOUNS = lx.SUBJECTS | lx.WH | lx.POINTERS | lx.INDEFINITES


@dataclass(slots=True)
class Word:
    text: str
    capital: bool = False
    """Typed as a name is, where a sentence would not need it."""
    mark: str = ""
    """The punctuation after it: one of , . ! ? or none."""
    mended: bool = False
    known: bool = True
    typed: str = ""


@cache
def english() -> Language:
    import spacy

    nlp = spacy.blank("en")
    # spaCy would read "wed" as "we'd", "cause" as "because", and cut chat spellings in two.
    whole = {*CHAT, "wed", "cause", "id", "ma'am", "o'clock"}
    tokenizer = nlp.tokenizer
    tokenizer.rules = {**tokenizer.rules, **{word: [{"ORTH": word}] for word in whole}}  # type: ignore[union-attr]
    return nlp


def straighten(text: str) -> str:
    """Plain quotes and single spaces, with nothing unprintable."""
    text = unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY))
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def without_stars(text: str) -> str:
    """A role-player's "*waves at Fred*" is the command "wave at Fred"."""
    acted = re.fullmatch(r"\*(\w+)([^*]*)\*", text)
    return agree(acted[1].lower(), "I") + acted[2] if acted else text


def clean(text: str, own: Collection[str] = (), names: Collection[str] = ()) -> list[Word]:
    """The words of a line. Typos are mended towards the story's `own` words first, and `names` are left alone."""
    words: list[Word] = []
    tokens = _tokens(text)
    _note_an_opening_name(tokens, own)
    for at, word in enumerate(tokens):
        following = joined(tokens[at + 1 : at + 2])
        meant = CHAT.get(word.text)
        if meant and word.capital and len(word.text) > 2:
            meant = word.text
        elif word.text in own or word.text in names:
            # With a Wat in the story, "wat is that" still asks a question.
            is_slang = following in _AFTER_SLANG and not word.mark and not text.startswith(word.text.title())
            meant = meant if meant and is_slang else word.text
        if meant is None:
            named = word.capital or bool(words and _introduces(words))
            word.typed = word.text
            meant = mend(word.text, own, maybe_name=named)
            word.mended = meant != word.text
            word.known = word.mended or meant in own or _is_no_jumble(meant)
        *first, word.text = meant.split()
        words += [*(Word(part, mended=word.mended, typed=word.typed) for part in first), word]
    return _settle(words)


def plain(text: str) -> str:
    """An author's wording in the form that a move's text has. Nothing in it is taken for a typo."""
    return joined(_settle([Word(part) for word in _tokens(text) for part in _spelt_out(word.text)]))


def joined(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words).replace(" 's", "'s")


def spelt(text: str) -> list[Word]:
    """Words that are plain already."""
    return [Word(word) for word in text.split()]


def _spelt_out(word: str) -> list[str]:
    """An author may write "aye" or "ok", but their "Wat" is a name and no question."""
    meant = CHAT.get(word, word)
    return [word] if meant in lx.WH else meant.split()


def _note_an_opening_name(words: Sequence[Word], own: Collection[str]) -> None:
    """Every line may begin with a capital, so there it is a comma that marks a name: "Wren, sit down"."""
    end = next((at + 1 for at, word in enumerate(words[:2]) if word.mark == ","), 0)
    name, after = words[:end], words[end:]
    if not after or any(word.text in own or word.text in CHAT or is_everyday(word.text) for word in name):
        return
    is_ordered = after[0].text in lx.ORDERS | lx.WH | lx.AUXILIARIES | lx.HEARER | {"please", "hello", "i"}
    if is_ordered and all(word.text.isalpha() and mend(word.text, own) not in own for word in name):
        for word in name:
            word.capital = True


def _is_no_jumble(token: str) -> bool:
    return is_word(token) if token.isalpha() else not re.search(r"[a-z][;,/\\\[\]]|[;,/\\\[\]][a-z]", token)


def _introduces(before: Sequence[Word]) -> bool:
    last = " ".join(word.text for word in before[-2:])
    return last.endswith(("name is", "name 's", "call me", "called", "named")) or before[-1].text in _TITLES


def _tokens(text: str) -> list[Word]:
    text = _GLUED.sub(r"\1 ", _EMOTICON.sub(" ", straighten(text)))
    lower = text.lower()
    cased = text if len(lower) == len(text) else lower
    words: list[Word] = []
    for token in english().tokenizer(lower):
        # spaCy's normal form would lose the tense of "didn't".
        is_kept = token.text in CHAT or token.text in lx.AUXILIARIES or token.text in ("cause", "wed")
        form = token.text if is_kept else token.norm_.lower()
        if token.idx and lower[token.idx - 1].isalpha():
            form = _CLITICS.get(form, form)
        elif token.text.isalpha() and token.whitespace_ and form not in lx.AUXILIARIES | {"them"}:
            form = token.text + "g" * (form == token.text + "g")
        if any(char.isalnum() for char in form) or form in CHAT or token.is_currency:
            opens = not words or words[-1].mark in (".", "!", "?")
            capital = cased[token.idx : token.idx + len(token)].istitle() and len(form) > 1 and not opens
            stop = "." if form.endswith(".") and form[:-1] not in _TITLES else ""
            words.append(Word(form.rstrip("."), capital, stop))
        elif words and words[-1].mark != "?" and words[-1].text not in _TITLES:
            hyphen = form == "-" and lower[token.idx - 1] != " " and not token.whitespace_
            marks = [mark for sign, mark in _MARKS.items() if sign in form and not hyphen]
            words[-1].mark = "," if form.startswith("..") else next(iter(marks), words[-1].mark)
    return words


def _settle(words: list[Word]) -> list[Word]:
    """Spells out the short forms whose meaning hangs on their neighbours."""
    texts = ["", *(word.text for word in words), ""]
    settled: list[Word] = []
    for word, before, after in zip(words, texts, texts[2:], strict=False):
        *first, word.text = _in_context(before, word.text, "" if word.mark else after).split()
        settled += [*map(Word, first), word]
    return settled


def _in_context(before: str, word: str, after: str) -> str:
    described = after in _AFTER_IS or (after.endswith("ing") and len(after) > 5)
    match word:
        case "'s" if before == "let":
            return "us"
        case "'s" if after in _HAS_DONE:
            return "has"
        case "'s" if after in ("wanted", "supposed", "known", "married", "addicted", "hooked"):
            return "is"
        case "'s" if described or before in _PRONOUNS or before == "name":
            return "is"
        case "ur" | "your" if described and after not in lx.SLIGHTS | {"good", "bad", "very"}:
            return "you are" if word == "ur" or not after.endswith("ing") else word
        case "ur":
            return "you are" if after in lx.SLIGHTS or not after else "your"
        case "its" if described or not before or before in lx.INTERJECTIONS:
            return "it is"
        case "ill" if after in lx.ORDERS | lx.TAKE_A_PERSON | {"never"} and before not in lx.BE:
            return "i will"
        case "id" if after in ("like", "love", "rather", "say", "be", "never", "better", "prefer"):
            return "i would"
        case "would" if after in _HAS_DONE or (after.endswith("ed") and not after.endswith("eed")):
            return "had"
        case "ai":
            return word if after != "not" else {"i": "am", "you": "are", "we": "are"}.get(before, "is")
        case "would" if before == "where" and after in lx.SUBJECTS - {"i", "we"}:
            return "did"
    return word
