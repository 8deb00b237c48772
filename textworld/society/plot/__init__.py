"""The events and endings of a story."""
