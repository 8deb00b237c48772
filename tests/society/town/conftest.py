import shutil
from pathlib import Path

import pytest

from textworld import Game
from textworld.session.stories import load_story
from textworld.society import pulse
from textworld.world import script, space

BOROUGH = Path(__file__).parents[2] / "stories" / "borough"


class Borough(Game):
    def visit(self, room, person="player"):
        space.enter(self.world, person, room)
        self.world.state.lives[person].post = room
        return self.play("look")

    def skip(self, hours):
        until = self.world.now + round(hours * 60)
        while self.world.now < until:
            pulse.pass_time(self.world, until - self.world.now)
            self.world.untold.clear()

    def value(self, expression):
        return script.evaluate(self.world, expression)

    def do(self, *effects):
        script.apply(self.world, effects)

    def passers(self):
        return [person for person in self.world.company("player") if person in self.world.state.town.faces]

    def say_to(self, person, line):
        space.approach(self.world, "player", person, 0.7)
        self.world.state.talk.partner, self.world.state.talk.turn = person, self.world.state.turn
        return self.play(line)


@pytest.fixture(scope="session")
def borough_story():
    return load_story(BOROUGH)


@pytest.fixture
def new_borough(borough_story, tmp_path):
    """`scene` is more TOML for the story."""

    def make(seed=0, scene="", **options):
        if not scene:
            return Borough(borough_story, seed, **options)
        folder = shutil.copytree(BOROUGH, tmp_path / "borough", dirs_exist_ok=True)
        (folder / "scenes").mkdir(exist_ok=True)
        (folder / "scenes" / "extra.toml").write_text(scene, "utf-8")
        return Borough(folder, seed, **options)

    return make


@pytest.fixture
def borough(new_borough):
    return new_borough()
