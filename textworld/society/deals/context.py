"""Reads a line again in the light of what is on offer, or has just been asked."""

from textworld.language.intent import Speech
from textworld.world.world import World


def in_context(world: World, speech: Speech) -> Speech:
    return speech
