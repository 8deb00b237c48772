"""Whether a clause is whole, or still lacks the object that a name after it would be."""

import re

from textworld.language.english import is_past
from textworld.language.speech import lexicon as lx
from textworld.language.speech.vocabulary import Vocabulary

SET_PHRASES = (
    "come on", "go on", "hold on", "hang on", "carry on", "come in", "think so", "take care", "right back", "it back",
    "let us see", "of course", "never mind", "watch out", "look out", "well done", "hurry up", "shut up",
    "sit down", "stand up", "calm down",
)  # fmt: skip
_EITHER_WAY = ("i know", "you know", "i see", "you see", "not know", "not understand")
"""Whole as they stand, but a name after them may be their object."""
_STRANDED = re.compile(
    r"(?:(?:talk|speak|listen|point|wav|look|wait|play|laugh|cry|think|hid|go|com)\w*ing (?:about|to|at|for|with|from)"
    r"|(?:come|it|that|you) from|(?:it|that|this|those) (?:for|like|about)|up to|made of|(?:look|feel|sound|you) like)$"
)
_NEED_NO_OBJECT = lx.inflected(
    """go come wait sit stand listen look stop agree disagree understand sleep stay work try win lie laugh cry
    smile fall run walk jump eat drink sing dance play talk speak matter happen finish start begin promise
    apologise apologize insist care mind worry relax behave hurry fit do read write count swim die"""
) | lx.listed("went came did done gone fell won ate sure sorry fine ready right wrong good here there too so")
_LINKS = (
    lx.PREPOSITIONS | lx.CONJUNCTIONS | lx.DETERMINERS - {"her"} | lx.listed("named called not only even")
)
_CLOSING_ADVERBS = lx.listed(
    "now then today tonight tomorrow again please later yet okay huh eh though before anyway first"
)
_BEFORE_A_SUBJECT = lx.AUXILIARIES | lx.CONJUNCTIONS | lx.WH | lx.INTERJECTIONS | {"think", "know", "that"}
_BEFORE_TO = lx.inflected("want need try like mean plan hope refuse intend") | lx.listed(
    "going have has had ought how time not"
)
_TITLES = lx.listed("uncle aunt auntie cousin baby poor dr doctor saint st president king queen")


def is_whole(before: list[str], story: Vocabulary, is_likely: bool) -> bool:
    """Where it could go either way, it is whole if the name `is_likely` to be called."""
    last = before[-1]
    clause = before[next((at for at, word in enumerate(before) if word not in lx.INTERJECTIONS), 0) :]
    is_inverted = len(clause) > 2 and clause[-3] in lx.AUXILIARIES and clause[-2] == "you"
    if " ".join(before).endswith(SET_PHRASES) or (last == "before" and any(map(is_past, clause))):
        return True
    if before[-2:] in (["here", "comes"], ["there", "goes"]):
        return False
    if " ".join(before).endswith(_EITHER_WAY) and not is_inverted:
        return is_likely
    if last in lx.AUXILIARIES | {"be", "been"}:
        # "There it is Fred" and "yes I do Fred", but not "it is Fred" or "where is Fred".
        has_subject = len(clause) > 1 and clause[-2] in lx.SUBJECTS | {"that", "this"}
        is_fronted = any(word in lx.WH | {"there", "here"} for word in clause[:-2])
        is_answer = last not in lx.BE | {"have", "has", "had"} or (
            before[0] in ("yes", "no") and len(before) < 4
        )
        is_embedded = last in lx.BE and len(clause) > 4 and not lx.WH.isdisjoint(clause[2:-2])
        is_embedded &= clause[0] not in lx.DETERMINERS
        return (
            (has_subject and (is_fronted or is_answer)) or is_embedded or (last == "do" and len(clause) > 2)
        )
    if last in lx.PREPOSITIONS or last in lx.TAKE_A_PERSON:
        return _has_gap(clause) or (last in lx.TAKE_A_PERSON and _is_noun(before))
    if last in lx.PARTICLES:
        return _has_gap(clause) or last not in ("on", "in", "over", "around") or before[-2:-1] == ["it"]
    if last in _LINKS or last in _TITLES or last in lx.WH - {"what", "why"} or last in story.names:
        return (
            last == "not" and len(clause) > 2 and clause[-2] in lx.AUXILIARIES and clause[-3] in ("i", "you")
        )
    if len(clause) == 2 and clause[0] in lx.BE and last in ("that", "this", "it", "you"):
        return False
    if last in lx.OBJECTS and len(before) > 1 and before[-2] in ("call", "called", "named"):
        return False
    if _ends_in_a_verb(clause, story):
        return _has_gap(clause) or (
            is_likely and last in _NEED_NO_OBJECT and "not stand" not in " ".join(clause)
        )
    return last not in ("maybe", "perhaps", "probably", "possibly", "live")


def _ends_in_a_verb(clause: list[str], story: Vocabulary) -> bool:
    """By what comes before the last word: a subject, or "will", "to" or the like."""
    *leading, last = clause
    leading = [word for word in leading if word not in lx.ADVERBS]
    if not leading or last in lx.OBJECTS | lx.POINTERS | lx.INDEFINITES | lx.WH | _CLOSING_ADVERBS:
        return False
    if leading[-1] in lx.BE | {"been"}:
        return last.endswith("ing") and last[:-3] not in ("morn", "even", "amaz", "interest", "bor")
    if leading[-1] in ("have", "has", "had", "to"):
        return is_past(last) or (leading[-1] == "to" and not _BEFORE_TO.isdisjoint(leading[-3:-1]))
    is_subject = leading[-1] in lx.SUBJECTS | story.names | story.roles | {"nobody", "everyone", "who"}
    if len(leading) > 1 and leading[-2] in lx.BE:
        return is_subject and last.endswith("ing")
    is_object = len(leading) > 1 and leading[-1] in ("it", "you") and leading[-2] not in _BEFORE_A_SUBJECT
    return (is_subject and not is_object) or leading[-1] in lx.MODALS | {"do", "does", "did"}


def _has_gap(clause: list[str]) -> bool:
    """A question word has already taken the object's place: "what are you looking for"."""
    start = next((at for at, word in enumerate(clause) if word in ("what", "which", "who", "where")), None)
    if start is None:
        return False
    asked = clause[start:]
    if asked[-1] in lx.PREPOSITIONS | lx.PARTICLES:
        return bool(_STRANDED.search(" ".join(asked))) or (asked[-1] in ("up", "on") and len(asked) < 5)
    has_subject = any(word in lx.SUBJECTS | {"that", "this", "those"} for word in asked[1:-1])
    return has_subject and (asked[0] != "where" or asked[-1] in _NEED_NO_OBJECT)


def _is_noun(before: list[str]) -> bool:
    """The last word could be a verb, but is not one here: "thanks for your help"."""
    markers = lx.DETERMINERS - {"her"} | lx.listed("good nice big little new for of")
    return len(before) > 1 and (before[-2] in markers or (before[-2] in ("this", "that") and len(before) > 3))
