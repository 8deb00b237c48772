"""Conversation with the player: who answers, and with what."""
