"""Opinion flow (Cole): a crowd and the named cast as rows of one network."""

from textworld.society.town import answers, counsel, passers, polling, rounds, script, street

__all__ = ["answers", "counsel", "passers", "polling", "rounds", "script", "street"]
