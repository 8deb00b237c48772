"""The state, and questions about it."""
