"""Opinion flow (Cole): a crowd and the named cast as rows of one network."""

from textworld.society.town import answers, passers, rounds, script, street

__all__ = ["answers", "passers", "rounds", "script", "street"]
