"""How well the content of held-out lines is read. Run it with `python -m benchmarks.meaning`."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path

from textworld import Game
from textworld.language.intent import Move, Speech
from textworld.story.model import Story

HELD_OUT = Path(__file__).parent / "held_out" / "meaning.toml"
STORIES = Path(__file__).parent.parent / "tests" / "stories"


def _claim(move: Move, story: Story) -> list[str | None]:
    fact = move.fact
    return ["not" * (not fact.holds), fact.claim, fact.who] if fact and fact.claim in story.claims else []


def _question(move: Move, _: Story) -> list[str | None]:
    asked = move.question
    return [asked.kind, asked.small_talk, asked.subject.id if asked.subject else None] if asked else []


def _argument(move: Move, story: Story) -> list[str | None]:
    argued = move.argument
    return [story.questions[argued.question].side(argued.side).id] if argued else []


LABELS: dict[str, Callable[[Move, Story], list[str | None]]] = {
    "claims": _claim,
    "questions": _question,
    "arguments": _argument,
}


def marks(file: Path, use_encoder: bool = True) -> dict[str, list[tuple[str, bool]]]:
    """For each measure and story in a file of labelled lines, each line and whether it was read right."""
    found: dict[str, list[tuple[str, bool]]] = {}
    for measure, stories in tomllib.loads(file.read_text("utf-8")).items():
        for name, labelled in stories.items():
            game = Game(STORIES / name, use_encoder=use_encoder)
            found[f"{measure} in {name}"] = [
                (line, _label(game, line, measure) == label)
                for label, lines in labelled.items()
                for line in re.split(r"\s*[|\n]\s*", lines.strip())
            ]
    return found


def _label(game: Game, line: str, measure: str) -> str:
    intent = game.reader.read(game.world, line).intent
    moves = intent.moves if isinstance(intent, Speech) else ()
    labels = (" ".join(filter(None, LABELS[measure](move, game.world.story))) for move in moves)
    return next(filter(None, labels), "none")


def main() -> None:
    with_encoder, by_rules = marks(HELD_OUT), marks(HELD_OUT, use_encoder=False)
    print(f"{'':28}{'with the encoder':20}without")
    for name in with_encoder:
        shares = [
            sum(right for _, right in each[name]) / len(each[name]) for each in (with_encoder, by_rules)
        ]
        print(f"{name:28}{f'{shares[0]:.1%} of {len(by_rules[name])}':20}{shares[1]:.1%}")


if __name__ == "__main__":
    main()
