"""Whether Dead Air can be solved from its text alone: `python -m benchmarks.station [--seeds N] [PLAYER...]`.

Each player types lines and reads the replies. None of them looks at the game's state.
"""

import argparse
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from random import Random
from statistics import mean

from textworld.session.game import Game
from textworld.session.stories import load_story
from textworld.story.model import Story

# As the roster at the dock gives them.
POSTS = {
    "Okoro": "bridge", "Quill": "office", "Ferrar": "infirmary", "Dunmore": "greenhouse",
    "Kowal": "engine room", "Mungo": "galley", "Pip": "radio room",
}  # fmt: skip
SUSPECTS = tuple(POSTS)
CHANCE = 1 / len(SUSPECTS)


class GameOver(Exception):
    pass


class Coroner:
    def __init__(self, game: Game, seed: int) -> None:
        self._game, self.dice = game, Random(seed)
        self.lines = 0

    def type(self, line: str) -> str:
        self.lines += 1
        response = self._game.play(line)
        if response.ending:
            raise GameOver
        return response.text

    def ask(self, suspect: str, line: str) -> str:
        """Finds someone, who may have stepped out for a while, and gives what is said in reply."""
        if suspect not in self.type("where"):
            self.type(f"go to the {POSTS[suspect]}")
        while suspect not in self.type("where"):
            self.type("wait")
        return " ".join(re.findall("“(.*?)”", self.type(f"{suspect}, {line}")))

    def accuse(self, suspect: str) -> None:
        self.type(f"I accuse {suspect}")
        self.type("yes")


def _named(text: str) -> list[str]:
    return [name for name in SUSPECTS if name in text]


def by_witnesses(coroner: Coroner) -> None:
    """Of those who say that they were alone, the killer is the one whom nobody else saw."""
    company = {name: _named(coroner.ask(name, "who was with you at eleven?")) for name in SUSPECTS}
    seen = {other for others in company.values() for other in others}
    (killer,) = (name for name in SUSPECTS if not company[name] and name not in seen)
    coroner.ask(killer, "you're lying")
    coroner.ask(killer, "you killed him")
    coroner.type("murder")


def by_hearsay(coroner: Coroner) -> None:
    """Follows the rumour back to the one who began it, and who disowns it."""
    for name in SUSPECTS:
        if rumour := re.search(r"(\w+) killed the Director", coroner.ask(name, "who do you think did it?")):
            break
    assert rumour
    while source := _named(coroner.ask(name, f"who told you that {rumour[1]} did it?")):
        name = source[0]
    coroner.accuse(name)


def guessing(coroner: Coroner) -> None:
    coroner.accuse(coroner.dice.choice(SUSPECTS))


def guessing_after_statements(coroner: Coroner) -> None:
    for name in SUSPECTS:
        coroner.ask(name, "where were you?")
    guessing(coroner)


def accusing_everyone(coroner: Coroner) -> None:
    for name in coroner.dice.sample(SUSPECTS, len(SUSPECTS)):
        if "I killed him" in coroner.ask(name, "you killed him"):
            coroner.accuse(name)


SOLVERS: dict[str, Callable[[Coroner], None]] = {"witnesses": by_witnesses, "hearsay": by_hearsay}
GUESSERS: dict[str, Callable[[Coroner], None]] = {
    "guessing": guessing,
    "informed-guessing": guessing_after_statements,
    "accusing-everyone": accusing_everyone,
}


def play(story: Story, player: str, seed: int) -> tuple[bool, str, int]:
    """Whether the culprit was named, the ending, and how many lines it took."""
    game = Game(story, seed)
    game.raises = True
    coroner = Coroner(game, seed)
    with suppress(GameOver):
        (SOLVERS | GUESSERS)[player](coroner)
    state = game.world.state
    return state.vars["accused"] == state.vars["killer"], state.plot.ending or "", coroner.lines


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=[*SOLVERS, *GUESSERS])
    parser.add_argument("--seeds", type=int, default=100)
    options = parser.parse_args()
    story, seeds, has_failed = load_story("station"), options.seeds, False
    by_luck = seeds * CHANCE + 2 * (seeds * CHANCE * (1 - CHANCE)) ** 0.5
    for player in options.players:
        named, endings, lines = zip(*(play(story, player, seed) for seed in range(seeds)), strict=True)
        wins = sum(story.endings[ending].won for ending in endings if ending)
        has_failed |= wins < seeds if player in SOLVERS else wins > by_luck
        print(
            f"{player:18} names the culprit {sum(named):3}/{seeds}  wins {wins:3}"
            f"  {mean(lines):3.0f} lines  {dict(Counter(endings))}",
            flush=True,
        )
    return int(has_failed)


if __name__ == "__main__":
    raise SystemExit(main())
