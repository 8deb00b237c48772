"""Conversation with the player: its flow, authors' replies, and the answers that anyone can give."""

from textworld.society.talk import (
    confirming,
    contact,
    courtesies,
    facts_of_life,
    follow_ups,
    gifts,
    initiative,
    personal_remarks,
    replies,
    shopping,
    small_talk,
    whereabouts,
)
