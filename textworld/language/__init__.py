"""Text to intent. Reads the world, never changes it."""
