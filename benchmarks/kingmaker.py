"""How often scripted players win The Kingmaker: `python -m benchmarks.kingmaker [--seeds N] [PLAYER...]`.

Even seeds serve John and odd seeds Richard. Each way to win is played in two wordings.
"""

import argparse
from collections import Counter
from functools import cache
from multiprocessing import Pool
from statistics import mean

from benchmarks.kingmaker_players import LOSERS, WINNERS, Agent, GameOver
from textworld.language.reader import Reader
from textworld.session.game import Game
from textworld.session.stories import load_story
from textworld.story.loader import find_story
from textworld.story.model import Story

LEAST_FOR_A_WAY, MOST_FOR_A_LOSER = 0.8, 0.05


@cache
def _story() -> Story:
    return load_story("kingmaker")


@cache
def _reader() -> Reader:
    return Reader(_story())


def play(player: str, seed: int, wording: int = 0) -> Agent:
    agent = Agent(Game(_story(), seed), seed, wording)
    agent.game.reader, agent.game.raises = _reader(), True
    try:
        agent.type(agent.ours)
        (LOSERS.get(player) or WINNERS[player][0])(agent)
        agent.wait_until(4, "00:00")
    except GameOver:
        pass
    return agent


def _outcome(player: str, seed: int, wording: int) -> tuple[str, int, float]:
    agent = play(player, seed, wording)
    state = agent.game.world.state
    return state.plot.ending or "", len(agent.responses), float(state.vars["verdict"])


def write_transcripts() -> None:
    """Keeps one game of each way, by turns for John and for Richard, as a test of the story."""
    for seed, (player, (script, ending)) in enumerate(WINNERS.items()):
        lines = [f"# {script.__doc__}", f"seed: {seed}", "match: phrases", ""]
        lines += [f"> {response.input}" for response in play(player, seed).responses]
        lines += ["What decided it", f"@ ending = {ending}", ""]
        (find_story("kingmaker") / "transcripts" / f"{player}.txt").write_text("\n".join(lines), "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=[*WINNERS, *LOSERS])
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--transcripts", action="store_true", help="rewrite the story's transcripts")
    options = parser.parse_args()
    if options.transcripts:
        write_transcripts()
        return 0
    has_failed = False
    with Pool(options.jobs) as pool:
        for player in options.players:
            for wording in range(2 if player in WINNERS else 1):
                games = pool.starmap(_outcome, [(player, seed, wording) for seed in range(options.seeds)])
                endings, lines, verdicts = zip(*games, strict=True)
                if player in WINNERS:
                    wins = endings.count(WINNERS[player][1])
                    has_failed |= wins < LEAST_FOR_A_WAY * options.seeds
                else:
                    wins = sum(_story().endings[ending].won for ending in endings)
                    has_failed |= wins > MOST_FOR_A_LOSER * options.seeds
                print(
                    f"{player + ', reworded' * wording:20} wins {wins:2}/{options.seeds}  {mean(lines):3.0f} lines"
                    f"  verdict {min(verdicts):+.2f} to {max(verdicts):+.2f}  {dict(Counter(endings))}",
                    flush=True,
                )
    return int(has_failed)


if __name__ == "__main__":
    raise SystemExit(main())
