"""Attention, beliefs, gossip, opinion, autonomy and what to reply. No prose."""
