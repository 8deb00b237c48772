"""Claims, topics and people worded so alike that a player's line could mean either."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from rapidfuzz import fuzz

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
    """Two ids and a wording of each, once for each pair of ids."""
    entries = [(id, text, _plain(text)) for id, texts in wordings.items() for text in texts if _plain(text)]
    encoder = load_encoder() if by_meaning and len(wordings) > 1 else None
    vectors = encoder.encode_all([plain for _, _, plain in entries]) if encoder and entries else None
    cosines = None if vectors is None else vectors @ vectors.T
    reported = set()
    for (row, (one, first, a)), (column, (other, second, b)) in combinations(enumerate(entries), 2):
        if one == other or (one, other) in reported:
            continue
        is_alike = a == b or (by_meaning and fuzz.ratio(a, b, score_cutoff=SAME_LETTERS))
        if is_alike or (cosines is not None and cosines[row, column] >= SAME_MEANING):
            reported.add((one, other))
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
