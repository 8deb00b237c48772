"""Beliefs, gossip and reputation."""
