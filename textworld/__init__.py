"""Hearsay, a social text adventure. The Python API is in textworld.session."""
