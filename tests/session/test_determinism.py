"""Whatever is played, a save and a load, or an undo and a redo, change nothing that follows."""

from random import Random

from msgspec.structs import asdict

from benchmarks.kills import outcomes
from benchmarks.players import next_line
from textworld import Game
from textworld.session.status import status_of
from textworld.session.stories import load_story


def test_the_main_story_is_the_same_with_interruptions(seed=2):
    story, random = load_story("kingmaker"), Random(seed)
    straight, broken = Game(story, seed), Game(story, seed)
    for number in range(40):
        line = {0: "1", 20: "sleep until 07:00"}.get(number) or next_line(straight, random)
        assert broken.play(line).text == straight.play(line).text, line
        status_of(broken.world)
        for interruption in random.choice([("save a", "load a"), ("undo", "redo"), ("saves",)]):
            broken.play(interruption)
        ours, theirs = asdict(broken.world.state), asdict(straight.world.state)
        assert [name for name in ours if ours[name] != theirs[name]] == [], line


def test_a_killed_game_resumes(lobby_folder):
    assert not [outcome for outcome in outcomes(str(lobby_folder), kills=4) if outcome.startswith("LOST")]
