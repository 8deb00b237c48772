"""Just enough English grammar to put an author's third-person wording into any mouth."""

import re
from functools import cache

from textworld.story.people import Person
from textworld.story.stock import stock

_ARTICLE = re.compile(r"^(?:an?|some) ", re.IGNORECASE)
_SOUNDS_LIKE_A_VOWEL = re.compile(
    r"(?!uni|use|usu|eu|one\b|once)[aeiou]|hour|honest|honour|heir", re.IGNORECASE
)


@cache
def words(kind: str) -> frozenset[str]:
    """A list in content/stock/english.toml."""
    return frozenset(stock("english")[kind])


def pronoun(person: str, form: str) -> str:
    """A form (they, them, their, theirs, self) of I, you, he, she, it or they."""
    word: str = stock("english")["pronouns"][person][form]
    return word


def is_adverb(word: str) -> bool:
    return word in words("adverbs") or (word.endswith("ly") and len(word) > 5)


def is_past(word: str) -> bool:
    return word in words("irregular_pasts") or (word.endswith("ed") and len(word) > 3)


def is_present(word: str) -> bool:
    """Looks like a verb after he or she: "takes", "isn't"."""
    ends_in_s = word.endswith("s") and not word.endswith(("ss", "us", "'s")) and word.islower()
    return word in stock("english")["agreement"] or (ends_in_s and word not in words("prepositions"))


def is_auxiliary(word: str) -> bool:
    return word in words("auxiliaries") or word.endswith("n't")


def agree(verb: str, person: str) -> str:
    """A verb as it follows he or she, made to follow this pronoun."""
    plain = verb.replace("’", "'")
    if person not in ("I", "you", "they") or not is_present(plain):
        return verb
    if irregular := stock("english")["agreement"].get(plain):
        return str(irregular[person != "I"])
    if verb.endswith("ies"):
        return verb[:-3] + "y"
    return verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes", "zzes", "oes")) else verb[:-1]


def negate(clause: str) -> str | None:
    """The opposite of a clause such as "{who} stole the necklace", or None if its verb can't be found."""
    tokens = clause.replace("’", "'").split()
    negatives: dict[str, str] = stock("english")["negatives"]
    positives = {"doesn't": "does", "don't": "do", "didn't": "did"}
    positives |= {negative: word for word, negative in reversed(negatives.items())}
    after_placeholder = tokens[0].startswith("{") and tokens[0].endswith("}")

    def swapping(index: int, *replacement: str, count: int = 1) -> str:
        return " ".join([*tokens[:index], *replacement, *tokens[index + count :]])

    for index, word in enumerate(tokens[1:], 1):
        following = tokens[index + 1] if index + 1 < len(tokens) else ""
        if word in ("never", "not") or (is_auxiliary(word) and following in ("not", "never")):
            return swapping(index + (word not in ("never", "not")))
        if word in positives:
            return swapping(index, positives[word])
        if word in ("has", "have", "had") and not (is_past(following) or following in words("participles")):
            return swapping(index, {"has": "doesn't", "have": "don't", "had": "didn't"}[word], "have")
        if word in negatives:
            return swapping(index, negatives[word])
        if (
            is_adverb(word)
            or tokens[index - 1].lower() in ("the", "a", "an")
            or tokens[index - 1].endswith("'s")
        ):
            continue
        adverbs = int(index > 1 and is_adverb(tokens[index - 1]))
        if word == "did" or is_past(word):
            return swapping(index - adverbs, "never", count=adverbs)
        if after_placeholder and index == 1 + adverbs and is_present(word):
            return swapping(1, "doesn't", agree(word, "you"), count=1 + adverbs)
    return None


def indefinite(phrase: str) -> str:
    return f"{'an' if _SOUNDS_LIKE_A_VOWEL.match(phrase) else 'a'} {phrase}"


def definite(phrase: str) -> str:
    """ "a tall guard" as "the tall guard". A phrase with no such article is left alone."""
    return _ARTICLE.sub("the ", phrase)


def capitalised(text: str) -> str:
    return re.sub(r"^(\W*)(\w)", lambda match: match[1] + match[2].upper(), text)


def number(count: int) -> str:
    """In words up to ninety-nine, and in figures past that."""
    names = stock("english")["numbers"]
    if not 0 <= count < 100:
        return f"{count:,}"
    tens, units = divmod(count, 10)
    if count < 20:
        return str(names["units"][count])
    return str(names["tens"][tens] + (f"-{names['units'][units]}" if units else ""))


def short_name(person: Person) -> str:
    """What someone is called by those who know them."""
    first = person.name.partition(" ")[0]
    return person.called or (person.name if first.lower().rstrip(".") in words("titles") else first)


def head(phrase: str) -> str:
    """A noun phrase without what trails its noun: "a lad" of "a lad with a drum"."""
    return re.split(r",? (?:with|in|who|under|on|at|carrying|holding|wearing) ", phrase)[0]


def is_finite(word: str) -> bool:
    """Looks like a verb that could follow a name."""
    return is_auxiliary(word) or is_past(word) or is_present(word)
