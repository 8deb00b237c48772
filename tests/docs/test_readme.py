import re
from pathlib import Path

README = (Path(__file__).parents[2] / "README.md").read_text("utf-8")


def test_the_sample_is_real_play(new_lobby):
    (sample,) = re.findall(r"```text\n(.*?)```", README, re.DOTALL)
    game, exchanges = new_lobby(seed=1), sample.split("> ")[1:]
    assert len(exchanges) > 3
    for exchange in exchanges:
        typed, *shown = exchange.strip().split("\n")
        text = game.play(typed).text
        assert shown and all(line in text for line in shown), text
