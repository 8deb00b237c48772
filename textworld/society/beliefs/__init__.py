"""Motives, reputation, beliefs and gossip."""

from textworld.society.beliefs import generate, script, start

__all__ = ["generate", "script", "start"]
