"""Motives, reputation, beliefs and gossip."""

from textworld.society.beliefs import (
    afterthoughts,
    alibis,
    clues,
    creeds,
    deeds,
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
