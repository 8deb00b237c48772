"""Motives, reputation, beliefs and gossip."""

from textworld.society.beliefs import (
    accounts,
    afterthoughts,
    alibis,
    clues,
    creeds,
    deeds,
    firsthand,
    forgetting,
    generate,
    gossip,
    identity,
    listening,
    mystery,
    news,
    opinions,
    script,
    standing_with,
    start,
    tellings,
)
