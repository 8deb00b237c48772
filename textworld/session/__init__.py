"""The turn, undo, saves and transcripts: words in, passages out."""
