"""`python -m textworld`."""

from textworld.terminal.cli import main

main()
