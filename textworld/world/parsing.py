"""What the command parser must remember from one line to the next."""

from msgspec import Struct


class Parsing(Struct, omit_defaults=True):
    last_line: str = ""
