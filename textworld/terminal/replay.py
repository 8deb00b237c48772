"""`textworld replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from textworld.session import replay as replaying
from textworld.session.response import printable
from textworld.session.transcript import SUFFIX, TranscriptError


def _replay(file: Path, update: bool) -> bool:
    result = replaying.replay(file)
    if update and result.updated:
        try:
            file.write_text(str(result.updated), "utf-8")
        except OSError as error:
            raise TranscriptError(f"{file}: it can't be updated: {error.strerror}") from None
    elif result.faults:
        print(printable("\n\n".join(result.faults)), flush=True)
        raise TranscriptError(f"{file}: the game's output differs in {len(result.faults)} place(s)")
    return bool(result.faults)


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Transcripts, or folders of them.")],
    update: Annotated[bool, typer.Option("--update", help="Rewrite each with the game's output.")] = False,
) -> None:
    """Replay transcripts, and show where the output differs."""
    has_failed = False
    for path in files:
        for file in (path.is_dir() and sorted(path.rglob(f"*{SUFFIX}"))) or [path]:
            try:
                print(printable(f"{file}: {'updated' if _replay(file, update) else 'ok'}"), flush=True)
            except TranscriptError as error:
                print(printable(str(error)), file=sys.stderr)
                has_failed = True
    raise typer.Exit(has_failed)
