"""Opinion flow (Cole): a crowd and the named cast as rows of one network."""

from textworld.society.town import (
    answers,
    bustle,
    counsel,
    passers,
    polling,
    rounds,
    scandal,
    script,
    street,
    verdicts,
)
