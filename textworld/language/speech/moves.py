"""Cuts a line into moves, and gives each its act and tone."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from textworld.language.encoder import Encoder
from textworld.language.intent import Move
from textworld.language.speech import lexicon as lx
from textworld.language.speech.acts import Judgement, judge
from textworld.language.speech.cleaning import Word, joined
from textworld.language.speech.features import is_question
from textworld.language.speech.sentiment import ABUSE
from textworld.language.speech.vocabulary import Vocabulary
from textworld.story.speech import HOSTILE, Act, Tone

MOST_MOVES = 4
"""Anything after this many is left in the last, so that a long line costs little more than a short one."""
LONGEST_PLEASANTRY = 6
SURE_OF_A_PIECE = 0.6
"""The chance from which a piece of a line keeps its own act, whatever the whole line sounds like."""
EVIDENT_ACT = 0.75

_GREETING_HAILS = ("hey", "hey you", "yo", "oi", "psst", "ahem", "excuse me", "pardon me")
_SUPPORTS: dict[Act, tuple[Act, ...]] = {
    "threaten": ("request", "tell", "praise", "promise", "accuse"),
    "accuse": ("request", "tell"),
    "offer": ("request", "tell", "promise"),
    "persuade": ("request", "tell"),
    "flirt": ("praise", "tell"),
    "comfort": ("request", "tell", "promise", "apologise"),
    **dict.fromkeys(("praise", "insult", "promise", "introduce", "farewell"), ("tell",)),
}
_HAIL = "one more thing|excuse me|pardon me|hey(?: you)?|oi|psst|yo|listen|look|ahem"
_FORMULAS: dict[Act, str] = {
    "greet": "(?:hello|hi|hey|howdy)(?: there| again)?|greetings|(?:good )?(?:morning|afternoon|evening)|good day",
    "thank": "(?:many )?thanks(?: a lot| so much| again| anyway)?|thank you(?: (?:very|so) much| kindly)?|cheers",
    "apologise": "(?:i am )?(?:so |very )?sorry(?: to (?:bother|trouble|disturb) you| to interrupt)?|my apologies",
    "farewell": "(?:good ?)?bye(?: bye| for now)?|farewell|good night|see you(?: later| soon)?",
    "disagree": "no(?: no)*(?: thanks| thank you)?",
    "agree": "yes(?: please)?|okay|sure|alright|of course",
}
_FORMULA = re.compile("|".join(f"(?P<{act}>{words})" for act, words in {"other": _HAIL, **_FORMULAS}.items()))
_PROTEST = re.compile(
    "no (?:way|chance)|not (?:a chance|at all)|(?:that is )?(?:impossible|nonsense|rubbish|not true|wrong)"
    "|i (?:do not think so|doubt it)|of course not"
)
"""Only its comma tells "no way, he was here" from a denial that he was."""
_PARTING = re.compile(r"\b(?:see (?:you|ya)|bye|later|tomorrow|again|go|leave|excuse)\b")
_BIDS_THEM_TELL = re.compile(r"(?:(?:just|please|now) )*tell me (?:wh|how|about)")
_ENDEARMENTS = lx.listed("love dear darling pet duck mate pal friend")
_LONGEST_FORMULA = 7
_COURTESIES = (*_FORMULAS, "unsure")
_OPENS = (
    lx.SUBJECTS | lx.WH | lx.AUXILIARIES | lx.ORDERS | lx.listed("the my your this that there please but")
)
_EMBEDS = (
    lx.TAKE_A_PERSON | lx.PREPOSITIONS | lx.CONJUNCTIONS - {"but", "and"} | lx.BE | lx.ADVERBS
) | lx.listed(
    "wonder wondering idea clue sure certain explain care decide matter exactly one person man woman"
)

_POLITE = re.compile(
    r"\b(?:please|kindly|excuse me|pardon|thanks?|sorry to|may i|(?:could|would) you|if you (?:do|would) not mind"
    r"|be grateful|appreciate|sir|ma'am|madam)\b"
)
_RUDE = re.compile(r"\b(?:oi|shut up|hurry up|spit it out|or else|for god's sake|you had better)\b")
_HEDGED = re.compile(
    r"\b(?:maybe|perhaps|possibly|probably|apparently|supposedly|might|i (?:think|guess|suppose|suspect|reckon)"
    r"|(?:sort|kind) of|not (?:sure|certain)|could be wrong|it seems|may (?:have|be))\b"
)


def tone_of(text: str, line: str) -> Tone:
    """A hedge belongs to its own move; manners belong to the whole line."""
    words = line.split()
    is_name_calling = words[-2:-1] == ["you"] and words[-1] in lx.SLIGHTS
    if is_name_calling or _RUDE.search(line) or not lx.OATHS.isdisjoint(words):
        return "rude"
    return "hedged" if _HEDGED.search(text) else "polite" if _POLITE.search(line) else "plain"


def text_of(words: Sequence[Word]) -> str:
    return joined(words) + "?" * (bool(words) and words[-1].mark == "?")


def moves_in(
    words: Sequence[Word], story: Vocabulary, encoder: Encoder | None
) -> list[tuple[Move, Judgement]]:
    """The moves of a line whose forms of address have been taken out, each with how it was judged."""

    def judged(piece: Sequence[Word]) -> Judgement:
        if formula := _FORMULA.fullmatch(joined(piece)):
            is_greeting = joined(piece) in _GREETING_HAILS
            return Judgement("greet" if is_greeting else cast(Act, formula.lastgroup), 1.0)
        if _PROTEST.fullmatch(joined(piece)) and piece[-1].mark == ",":
            return Judgement("disagree", 1.0)
        judgement = judge(text_of(piece), encoder, story.names | story.strangers)
        if judgement.act == "farewell" and piece[-1].mark == "?" and not _PARTING.search(joined(piece)):
            return replace(judgement, act="ask")
        is_guessed = judgement.act in HOSTILE and any(word.mended and word.text in ABUSE for word in piece)
        return replace(judgement, doubtful=True) if is_guessed else judgement

    pieces = _pieces(words, story)
    hails = [piece for piece in pieces if _is_hail(piece)]
    pieces = [piece for piece in pieces if not _is_hail(piece)] or hails[:1]
    pieces[MOST_MOVES - 1 :] = filter(None, [_run_together(pieces[MOST_MOVES - 1 :])])
    found = [(piece, judged(piece)) for piece in pieces]
    if hails and all(each.act == "other" for _, each in found) and joined(hails[0]) in _GREETING_HAILS:
        found.insert(0, (hails[0], judged(hails[0])))
    for start in range(len(found) - 1):
        if _may_be_one(found[start:], story):
            whole = _run_together([piece for piece, _ in found[start:]])
            together = judged(whole)
            has_more_to_say = together.act in _COURTESIES and any(
                len(piece) > LONGEST_PLEASANTRY and each.act not in (*_COURTESIES, "praise", "tell")
                for piece, each in found[start:]
            )
            if not has_more_to_say and _is_one(together, [each for _, each in found[start:]]):
                found[start:] = [(whole, together)]
                break
    return [
        (
            Move(
                each.act,
                text_of(piece),
                doubtful=each.doubtful,
                evident=each.chance >= EVIDENT_ACT,
                follow_up="hail" if _is_hail(piece) else None,
            ),
            each,
        )
        for piece, each in found
    ]


def _is_hail(piece: Sequence[Word]) -> bool:
    return bool(re.fullmatch(_HAIL, joined(piece)))


def _run_together(pieces: Sequence[list[Word]]) -> list[Word]:
    return [word for piece in pieces for word in piece]


def _may_be_one(found: Sequence[tuple[list[Word], Judgement]], story: Vocabulary) -> bool:
    """A plain question, or news of the story, always stands by itself: "thanks, Lisa stole it"."""
    subjects = story.names | story.things
    (first, opening), *others = found
    if _PROTEST.fullmatch(joined(first)) and any(len(piece) > 3 for piece, _ in others):
        return False
    last = found[-1][0]
    if last[-1].mark == "?" and all(any(word.text in story.names for word in piece) for piece, _ in found):
        return False
    is_greeted = opening.act == "greet" and _FORMULA.fullmatch(joined(first))
    if any(each.act == "praise" or piece[-1].mark == "?" for piece, each in others) and is_greeted:
        return False
    return not any(
        (each.act == "ask" and (each.chance >= SURE_OF_A_PIECE or piece[-1].mark == "?"))
        or (piece is not first and _BIDS_THEM_TELL.match(joined(piece)))
        or (piece is not first and is_question([word.text for word in piece]) and opening.act in _COURTESIES)
        or (each.act in ("ask", "tell", "other") and any(word.text in subjects for word in piece))
        for piece, each in found
    )


def _is_one(whole: Judgement, parts: Sequence[Judgement]) -> bool:
    """Whether every part only supports the act of the whole: "Nice shop. Shame if it caught fire."."""
    if whole.act in ("ask", "tell", "request", "other"):
        return False
    if whole.act not in [part.act for part in parts] and whole.chance < SURE_OF_A_PIECE:
        return False
    supporting = [whole.act, "other", *_SUPPORTS.get(whole.act, ())]
    if whole.act in _COURTESIES:
        supporting += [*_COURTESIES, "praise"]
    return all(
        part.act in supporting or (part.chance < SURE_OF_A_PIECE and part.act not in HOSTILE)
        for part in parts
    )


def _pieces(words: Sequence[Word], story: Vocabulary) -> list[list[Word]]:
    pieces: list[list[Word]] = []
    rest = list(words)
    while rest:
        while len(rest) > 1 and _is_filler(rest):
            rest = rest[1:]
        end = _formula_length(rest, story) or next(at for at in range(1, len(rest) + 1) if _ends(rest, at))
        pieces.append(rest[:end])
        rest = rest[end:]
    return pieces


def _is_filler(words: Sequence[Word]) -> bool:
    """Whether the first word says nothing, as it does not in "well done" or "and Lisa?"."""
    first, second = words[0].text, words[1].text
    if words[0].mark:
        return first in lx.FILLERS or (first in ("wait", "see", "now", "why") and words[0].mark != "?")
    is_phrase = second in ("done", "met", "long", "what", "huh", "well", "true", "dear", "my")
    is_meant = (is_phrase and len(words) <= 3) or (first == "and" and second not in lx.WH | lx.AUXILIARIES)
    return first in lx.FILLERS and not is_meant


def _formula_length(words: Sequence[Word], story: Vocabulary) -> int:
    """How many words at the start are a courtesy that stands by itself."""
    if _FORMULA.fullmatch(joined(words)):
        return len(words)
    for end in range(min(_LONGEST_FORMULA, len(words) - 1), 0, -1):
        text, following = joined(words[:end]), words[end].text
        if not _FORMULA.fullmatch(text):
            continue
        if following in _ENDEARMENTS and words[end].mark and end + 1 < len(words):
            return end + 1
        if text in ("look", "listen", "morning", "evening", "sure") and following not in lx.SUBJECTS:
            return end if words[end - 1].mark else 0
        is_reason = text.endswith("sorry") and following in ("i", "that", "you", "your", "my")
        opens = following in _OPENS or following in story.names or bool(_FORMULA.fullmatch(following))
        is_adjective = text == "no" and following in lx.ORDERS - {"do", "let", "go", "stop", "tell"}
        is_hello = text.startswith(("hello", "hi", "hey")) and following != "to"
        return end if words[end - 1].mark or is_hello or (opens and not is_reason and not is_adjective) else 0
    return 0


def _is_name_calling(before: list[str], after: list[str], has_comma: bool) -> bool:
    """Abuse that is tacked on to a question or an order: "where is the cook, you idiot"."""
    is_abuse = after[-1] in ABUSE - {"suck", "stink"} and ABUSE.issuperset(after[after[0] == "you" :])
    is_whole = len(before) > 2 and (is_question(before) or before[0] in lx.ORDERS)
    is_set_off = has_comma or (after[0] == "you" and before[-1] not in _EMBEDS | lx.AUXILIARIES | ABUSE)
    return is_abuse and is_whole and is_set_off


def _ends(words: Sequence[Word], at: int) -> bool:
    """Whether a move ends before a word."""
    if at == len(words) or words[at - 1].mark in (".", "!", "?"):
        return True
    before, after = [word.text for word in words[:at]], [word.text for word in words[at : at + 6]]
    has_comma = bool(words[at - 1].mark)
    if has_comma and _PROTEST.fullmatch(" ".join(before)):
        return True
    if at + len(after) == len(words) and (closing := _FORMULA.fullmatch(" ".join(after))):
        is_closing = closing["thank"] or (closing["farewell"] and after[0] != "see")
        return bool(is_closing and (has_comma or (at > 2 and before[-1] not in _EMBEDS | lx.AUXILIARIES)))
    if at + len(after) == len(words) and _is_name_calling(before, after, has_comma):
        return True
    if after[0] in ("and", "but", "so", "also"):
        after, has_comma = after[1:], True
    if at < 2 or len(after) < 3 or before[0] in ("if", "when", "unless") or not is_question(after):
        return False
    if after[0] in lx.WH:
        is_direct = after[1] in lx.AUXILIARIES and (
            has_comma or after[0] not in ("who", "which") or after[2] == "you"
        )
        is_embedded = before[-1] in _EMBEDS or before[-2:] in (["tell", "me"], ["tell", "us"], ["ask", "you"])
        return is_direct and (not is_embedded or (has_comma and before[-1] not in ("me", "know")))
    is_inverted = after[1] == "you" and after[0] not in lx.BE and after[2] in lx.ORDERS | {"know", "seen"}
    return (has_comma and after[1] in lx.SUBJECTS) or (is_inverted and lx.WH.isdisjoint(before[-4:]))
