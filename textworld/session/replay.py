"""Plays a transcript again, and says where the game now differs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import unified_diff
from pathlib import Path

from textworld.session.game import Game
from textworld.session.response import Response
from textworld.session.transcript import Exchange, Transcript, TranscriptError, read_transcript
from textworld.story.draft import MAIN_FILE
from textworld.story.errors import TextworldError, unknown

_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


class NoEncoderError(TranscriptError):
    """The transcript was made with the sentence encoder, which can't be had."""


@dataclass(frozen=True)
class Replay:
    faults: list[str]
    updated: Transcript | None
    """The transcript as the game now plays it. None for one of phrases, which only its author can mend."""


def _story(path: Path, transcript: Transcript) -> str | Path:
    if transcript.story:
        beside = path.parent / transcript.story.replace("\\", "/")
        return beside if (beside / MAIN_FILE).is_file() else transcript.story
    for folder in path.resolve().parents:
        if (folder / MAIN_FILE).is_file():
            return folder
    raise TextworldError('it is not in a story\'s folder, so it must begin with "story: NAME"')


def _folded(text: str) -> str:
    return " ".join(text.translate(_STRAIGHT).casefold().split())


def _facts(response: Response) -> dict[str, object]:
    """What an `@` line can ask about: the fields of `--json`, with the reading's among them."""
    fields = response.as_json()
    reading = fields.pop("reading") or {}
    speakers = [quote.speaker for quote in response.speeches]
    claim = reading.get("claim")
    return fields | reading | {"speakers": speakers, "claim": claim and list(claim.values())}


def _words(value: object) -> set[str]:
    values = value if isinstance(value, list | tuple) else [value]
    return {str(each).lower() for each in values if each is not None}


def _holds(check: str, response: Response) -> bool:
    if not check.startswith("@"):
        return any(
            _folded(phrase) in _folded(response.text)
            for phrase in re.split(r"\s\|\s", check.removeprefix("\\"))
        )
    name, relation, *wanted = [*check[1:].lower().replace(",", " ").split(), "", ""]
    facts = _facts(response)
    if name not in facts:
        raise TextworldError(unknown("field", name, facts))
    if relation not in ("=", "has"):
        raise TextworldError(f'write "@ {name} = VALUE" or "@ {name} has VALUE"')
    found, expected = _words(facts[name]), set(wanted) - {""}
    return expected <= found if relation == "has" else expected == found


def _missed_phrases(exchange: Exchange, response: Response) -> Iterator[str]:
    checks = [line.strip() for line in exchange.lines if line.strip()]
    missed = [
        check for check in checks if _holds(check.removeprefix("!").strip(), response) == (check[0] == "!")
    ]
    for check in missed:
        name = check.lstrip("! @").partition(" ")[0].lower()
        found = f"  (it is: {' '.join(sorted(_words(_facts(response).get(name))))})" * ("@" in check[:3])
        yield f"-{check}{found}"
    if missed:
        yield from (f"+{line}" for line in response.text.split("\n"))


def _differences(exchange: Exchange, played: Exchange) -> list[str]:
    return list(unified_diff(exchange.lines, played.lines, lineterm=""))[3:]


def replay(path: Path, *, reloading: bool = False) -> Replay:
    """With `reloading`, the game is saved and loaded before each line, which must change nothing."""
    transcript = read_transcript(path)
    if len(transcript.exchanges) == 1 and not transcript.exchanges[0].lines:
        raise TranscriptError(f'{path}: there is nothing to replay; begin each typed line with ">"')
    try:
        game = Game(_story(path, transcript), transcript.seed, use_encoder=transcript.encoder is not False)
    except TextworldError as error:
        raise TranscriptError(f"{path}: {error}") from None
    with game:
        if transcript.encoder and not game.reader.uses_encoder:
            raise NoEncoderError(f"{path}: it was made with the sentence encoder, which is not available")
        faults, exchanges = [], []
        for exchange in transcript.exchanges:
            if reloading:
                game.reopen()
            response = game.opening if exchange.typed is None else game.play(exchange.typed)
            if response.error:
                raise TranscriptError(f"{path}:{exchange.number}: {response.error!r}") from response.error
            exchanges.append(replace(exchange, lines=Exchange.of(None, response.text).lines))
            try:
                is_whole = transcript.match == "whole"
                diff = (
                    _differences(exchange, exchanges[-1])
                    if is_whole
                    else list(_missed_phrases(exchange, response))
                )
            except TextworldError as error:
                raise TranscriptError(f"{path}:{exchange.number}: {error}") from None
            if diff:
                heading = "the opening" if exchange.typed is None else f"> {exchange.typed}"
                faults.append("\n".join([f"{path}:{exchange.number}: {heading}", *diff]))
        updated = replace(transcript, encoder=game.reader.uses_encoder, exchanges=tuple(exchanges))
    return Replay(faults, updated if transcript.match == "whole" else None)
