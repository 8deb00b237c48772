"""Claims, topics and people worded so alike that a player's line could mean either."""

import re
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from rapidfuzz import fuzz, process

from textworld.language.encoder import load_encoder
from textworld.session.checks import Finding
from textworld.story.model import Story

SAME_LETTERS = 92
SAME_MEANING = 0.9
_STAND_INS = {"who": "he", "whom": "her", "what": "it", "where": "there", "when": "then"}


def _plain(wording: str) -> str:
    filled = re.sub(r"\{(\w+)[^}]*\}", lambda blank: _STAND_INS.get(blank[1], blank[1]), wording)
    return " ".join(re.findall(r"[\w']+", re.sub(r"\b(?:the|an?)\b", "", filled.lower())))


def _alike(wordings: Mapping[str, Sequence[str]], by_meaning: bool) -> Iterator[tuple[str, str, str, str]]:
    """Two ids and a wording of each, once for each id that is like an earlier one."""
    entries = [(id, text, _plain(text)) for id, texts in wordings.items() for text in texts if _plain(text)]
    plains = [plain for _, _, plain in entries]
    if len(wordings) < 2 or not plains:
        return
    least = SAME_LETTERS if by_meaning else 100
    are_alike = process.cdist(plains, plains, scorer=fuzz.ratio, score_cutoff=least, dtype=np.uint8) > 0
    if by_meaning and (encoder := load_encoder()):
        vectors = encoder.encode_all(plains)
        are_alike |= vectors @ vectors.T >= SAME_MEANING
    reported = set()
    for row, column in np.argwhere(np.triu(are_alike, 1)):
        (one, first, _), (other, second, _) = entries[row], entries[column]
        # Naming one twin for each is enough, and keeps the list no longer than the story.
        if one != other and other not in reported:
            reported.add(other)
            yield one, first, other, second


def confusions(story: Story) -> Iterator[Finding]:
    tables = (
        ("claims", {id: (claim.text, *claim.also) for id, claim in story.claims.items()}, True),
        ("topics", {id: topic.examples for id, topic in story.topics.items()}, True),
        ("topics", {id: (topic.name, *topic.words) for id, topic in story.topics.items()}, False),
        ("people", {id: (person.name,) for id, person in story.people.items()}, False),
    )
    for table, wordings, by_meaning in tables:
        for one, first, other, second in _alike(wordings, by_meaning):
            yield (
                (table, other),
                f'"{second}" is so like "{first}" in {table}.{one} that they will be confused',
            )
