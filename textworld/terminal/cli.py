"""The entry point. Each command imports only what it needs, so that a game starts at once."""

import gc
import io
import os
import sys
import threading
from contextlib import suppress

from textworld.story.errors import TextworldError

INTERRUPTED = 130


def _use_utf8() -> None:
    """Pipes carry UTF-8 whatever the locale, and no character can make reading or printing fail."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            piped = "utf-8-sig" if stream is sys.stdin else "utf-8"
            stream.reconfigure(encoding=None if stream.isatty() else piped, errors="replace")


def _dispatch(arguments: list[str]) -> None:
    first = arguments[0] if arguments else "play"
    if first == "play" or (first.startswith("--") and first != "--help"):
        # Starting up makes no garbage worth looking for. A `Sitting` turns the collector on once it is warm.
        gc.disable()
        from textworld.terminal import play

        play.run(arguments[first == "play" :])
    else:
        from textworld.terminal.commands import app

        app(arguments, prog_name="textworld")


def _status(arguments: list[str]) -> int:
    try:
        _dispatch(arguments)
    except TextworldError as error:
        from textworld.session.response import printable

        print(printable(str(error)), file=sys.stderr)
        return 1
    except SystemExit as leaving:
        return int(leaving.code or 0)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Whoever was reading has had enough. Python would complain again as it flushed on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def main() -> None:
    _use_utf8()
    status = _status(sys.argv[1:])
    if threading.active_count() > 1:
        # A library that is still loading behind the prompt can crash an orderly exit. Saves are closed by now.
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(status)
    sys.exit(status)
