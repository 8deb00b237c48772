from pathlib import Path

import pytest

from textworld.session.replay import NoEncoderError, replay

ROOT = Path(__file__).parent.parent
PATTERNS = ("tests/**/transcripts/**/*.txt", "content/**/transcripts/**/*.txt")
FILES = sorted(file for pattern in PATTERNS for file in ROOT.glob(pattern))


@pytest.mark.parametrize("reloading", [False, True], ids=["straight", "reloading"])
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.relative_to(ROOT).as_posix())
def test_transcript(file, reloading):
    try:
        faults = replay(file, reloading=reloading).faults
    except NoEncoderError as error:
        pytest.skip(str(error))
    if faults:
        pytest.fail("\n\n".join(faults), pytrace=False)
