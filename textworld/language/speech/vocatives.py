"""Tells a label that is addressed from one that is only mentioned, by the words on either side."""

from collections.abc import Collection, Sequence

from textworld.language import english
from textworld.language.english import is_past, is_present
from textworld.language.speech import lexicon as lx
from textworld.language.speech.cleaning import Word
from textworld.language.speech.labels import Label, labels_at
from textworld.language.speech.vocabulary import Vocabulary
from textworld.language.speech.wholeness import is_whole

_HAILS = lx.listed(
    "hey hi hello oi yo psst ahoy morning afternoon evening greetings thanks goodbye bye sorry please yes no"
    " congratulations congrats howdy"
)
_HAILING_PAIRS = ("excuse me", "pardon me", "thank you", "hi there", "hello there", "hey there", "good day")
_OPENERS = lx.INTERJECTIONS | lx.listed("look listen see wait here there come stop up")
_DEGREES = lx.listed("too so very bit rather is how")
_NEW_CLAUSE = lx.SUBJECTS | lx.WH | lx.POINTERS | lx.INDEFINITES | _OPENERS - {"and", "then", "now", "so"}


def addressed(words: Sequence[Word], story: Vocabulary, likely: Collection[str]) -> list[Label]:
    """The forms of address in a line. Doubt goes in favour of the `likely` names, those of the people at hand."""
    found: list[Label] = []
    at = 0
    while at < len(words):
        labels = labels_at(words, at, story)
        after_address = bool(found) and found[-1].end == at
        label = next(
            (each for each in labels if _is_addressed(each, words, story, likely, after_address)), None
        )
        # "Fred and Lisa are friends" must not leave "Fred" addressed and the rest mentioned.
        if label and (label is labels[0] or not _continues(label, words, story)):
            found.append(label)
            at = label.end
        else:
            at = labels[0].end if labels and not _may_end_a_clause(labels[0], words) else at + 1
    return found


def _may_end_a_clause(label: Label, words: Sequence[Word]) -> bool:
    """Its first word may belong to what comes before: "right sir", "is that good Fred"."""
    before = words[label.start - 1].text if label.start else ""
    is_predicate = before in lx.BE | lx.POINTERS | lx.ADVERBS | {"it"}
    return label.tags[0] == "PICK" or (is_predicate and words[label.start].text in ("good", "fine", "kind"))


def _continues(label: Label, words: Sequence[Word], story: Vocabulary) -> bool:
    last, following = words[label.end - 1], words[label.end].text
    is_a_title = following in story.names and last.text in english.words("titles") - {"sir", "madam"}
    return not last.mark and (is_a_title or following in ("and", "the", "in", "with"))


def _clause(words: Sequence[Word]) -> list[str]:
    """The words up to the first mark."""
    end = next((at + 1 for at, word in enumerate(words) if word.mark), len(words))
    return [word.text for word in words[:end]]


def _is_addressed(
    label: Label, words: Sequence[Word], story: Vocabulary, likely: Collection[str], after_address: bool
) -> bool:
    opened = max((at + 1 for at in range(label.start) if words[at].mark), default=0)
    before = [word.text for word in words[opened : label.start]]
    mark = words[label.end - 1].mark
    after = [] if mark else _clause(words[label.end :])
    is_hail = (
        bool(before)
        and before[-1] in _HAILS
        and (before[-1] != "no" or lx.AUXILIARIES.isdisjoint(before[-2:]))
    )
    is_hailed = bool(before) and (is_hail or " ".join(before[-2:]) in _HAILING_PAIRS)
    tags, is_ordinal = label.tags, words[label.start].text in ("second", "third", "fourth", "other")
    is_pet_name = tags[-2:] == ("FOND", "ONE") and words[label.end - 2].text in ("little", "young", "old")
    if (tags[-1] == "ONE" and not is_pet_name) or (
        tags[0] == "PICK" and not (is_hailed or (mark and "ROLE" in tags) or is_ordinal)
    ):
        return False
    if tags[0] == "THE" and tags[-1] != "YOU" and not (is_hailed and not after):
        return False
    # Any capitalised word may be a place or a brand; only a given name is trusted in looser company.
    is_loose = not is_hailed and (before or not (mark == "," or opened))
    is_given = words[label.end - 1].text in lx.GIVEN_NAMES and len(words) > 1
    if "STRANGE_NAME" in tags and is_loose and not is_given:
        return False
    if not before and not after:
        return not _is_listed(label, words, story) and not (after_address and words[opened - 1].mark == "")
    if after and not _opens_a_clause(after, story, is_hailed):
        return False
    if all(word in _OPENERS for word in before) or is_hailed:
        if (
            tags in (("FOLK",), ("MEN",), ("WOMEN",), ("ROLES",))
            and after
            and after[0] in lx.ORDERS - {"listen"}
        ):
            return is_hailed  # A plural takes the same verb as an order: "people say so".
        is_pronoun = tags[0] in ("EVERYONE", "YOU") and not is_hailed and after
        is_elliptical = before[-1:] in (["and"], ["but"], ["see"]) and not after
        is_verb = not before and tags == ("ROLE",) and after[0] in lx.DETERMINERS | lx.OBJECTS - {"you"}
        return not (is_elliptical or is_verb or (is_pronoun and after[0] not in lx.ORDERS | lx.WH))
    if before[-1] in ("no", "unlike") or (tags == ("DEAR",) and before[-1] in _DEGREES):
        return False
    if "NAME" not in tags and not _is_only_ever_address(label, words, before):
        return False
    return is_whole(before, story, words[label.end - 1].text in likely) and not (
        after and _reports(before, after)
    )


def _is_only_ever_address(label: Label, words: Sequence[Word], before: list[str]) -> bool:
    """With no comma, "sir" can close a line, but "man" or "cook" only after a pronoun or the like."""
    if words[label.end - 1].text in ("sir", "ma'am", "madam", "mister", "mate", "buddy", "pal", "milord"):
        return True
    closes = lx.OBJECTS - {"her"} | lx.listed("today now here there please again much later yourself")
    is_pronoun = label.tags[0] in ("EVERYONE", "YOU", "MY") or before[-2:-1] in (["give"], ["call"])
    return before[-1] in closes and not is_pronoun and before[-2:-1] not in (["are"], ["a"])


def _is_in_apposition(label: Label, words: Sequence[Word], story: Vocabulary) -> bool:
    """The name of someone who has just been described: "what about this girl, Ann?"."""
    description = [word.text for word in words[max(label.start - 3, 0) : label.start]]
    name = words[label.end - 1].text
    return not {"this", "that", "the"}.isdisjoint(description) and any(
        name in story.unlearnt.get(id, each.names) and description[-1] in each.roles
        for id, each in story.people.items()
    )


def _is_listed(label: Label, words: Sequence[Word], story: Vocabulary) -> bool:
    """Set off by commas, but as one of a list or beside a description: "my friend, Fred, says…"."""
    before = words[label.start - 1] if label.start else None
    after = words[label.end].text if label.end < len(words) and words[label.end - 1].mark == "," else ""
    if before and before.mark == ",":
        is_described = label.start > 1 and words[label.start - 2].text in lx.DETERMINERS - {"a", "an"}
        is_subject = bool(after) and after not in _NEW_CLAUSE and (is_past(after) or is_present(after))
        is_name = before.text in story.names | lx.GIVEN_NAMES
        if _is_in_apposition(label, words, story):
            return True
        return (
            (is_described and is_subject) or (is_name and bool(after)) or (before.capital and after == "and")
        )
    following = [word.text for word in words[label.end + 1 : label.end + 2]]
    is_relative = after == "who" and any(word.mark == "," for word in words[label.end :])
    return (is_relative and words[-1].mark != "?") or (after in story.names and following == ["and"])


def _opens_a_clause(after: list[str], story: Vocabulary, is_hailed: bool) -> bool:
    """Whether what follows stands without the label as its subject."""
    first, second, third = (*after, "", "")[:3]
    if first == "now" and second in lx.ORDERS | lx.SUBJECTS | lx.WH:
        return True
    if first in lx.AUXILIARIES:
        subject = third if second == "not" else second
        if first == "do" or subject in lx.SUBJECTS - {"it"} | {"anyone", "anybody"}:
            return True
        if subject in story.names:
            return len(after) > 2 and "'s" not in after[2:4]
        is_asking = subject in ("it", "this", "that", "there") and len(after) > 2 + (second == "not")
        return (is_asking and first in lx.BE | lx.MODALS | {"does"}) or (first == "have" and second == "a")
    if first in lx.ORDERS:
        # These are their own past tense: "Fred put it there" is more often told than ordered.
        is_told = first in ("put", "hit", "read", "shut") and second not in ("your", "that", "those", "up")
        return is_hailed or not is_told
    if first in ("the", "a", "my", "your", "his", "her", "our"):
        return is_hailed or any(word in lx.AUXILIARIES or is_past(word) for word in after[2:])
    if first in ("who", "which"):
        return second in lx.AUXILIARIES or is_hailed or not any(word in lx.AUXILIARIES for word in after)
    if first in ("here", "there"):
        return bool(second) and (second in lx.BE | lx.SUBJECTS or is_hailed)
    if first in _NEW_CLAUSE or first in story.names or first in ("thank", "good", "nice", "excuse", "if"):
        return True
    if (second in lx.BE and first not in lx.ADVERBS | {"and", "or", "'s", "too", "himself", "herself"}) or (
        first == "just" and second in ("a", "one")
    ):
        return first not in story.roles and not is_past(first)
    is_predicate = first in lx.ADVERBS | {"'s", "and", "or"} or is_past(first) or is_present(first)
    return is_hailed and (not is_predicate or second in lx.BE)


def _reports(before: list[str], after: list[str]) -> bool:
    """A name between two clauses may belong to either, unless the first is plainly over."""
    return after[0] in ("that", "this", "there", "here", "who", "when") and before[-1] not in lx.OBJECTS
