"""The only code that reads keys or prints."""
