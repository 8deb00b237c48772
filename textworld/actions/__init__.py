"""Check, then change, then emit events. Any actor can act."""
