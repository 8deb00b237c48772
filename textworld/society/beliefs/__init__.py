"""Motives, reputation, beliefs and gossip."""

from textworld.society.beliefs import (
    clues,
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
    start,
)

__all__ = [
    "clues",
    "deeds",
    "forgetting",
    "generate",
    "gossip",
    "identity",
    "listening",
    "mystery",
    "news",
    "opinions",
    "script",
    "start",
]
