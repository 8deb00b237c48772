"""How far a rumour gets, by its interest and where it began. Run it with `python -m benchmarks.reach`."""

from textworld import Game
from textworld.session.stories import load_story
from textworld.society import pulse
from textworld.story.model import Story
from textworld.story.paths import CONTENT

BOROUGH = CONTENT.parent / "tests" / "stories" / "borough"
RUMOURS = ("Vane robbed the orphans' fund", "Vane poisoned his father", "Vane keeps bees")
SEEDS, MINUTES = 2, 48 * 60


def reach(story: Story, seed: int, *lines: str) -> float:
    game = Game(story, seed)
    # Once the Gazette has it, it hardly matters where it began.
    game.world.move("printer", None)
    for line in (*lines, "go to the hall"):
        game.play(line)
    world, end = game.world, game.world.now + MINUTES
    while world.now < end:
        pulse.pass_time(world, end - world.now)
        world.untold.clear()
    facts = [
        each for each in world.state.town.rumours.values() if each.fact.holds and each.fact.who == "vane"
    ]
    assert story.town
    return max((each.heard for each in facts), default=0) / story.town.population


def report() -> None:
    story = load_story(BOROUGH)
    print("| Rumour | Said in the tavern | Shouted in the market |\n|---|---|---|")
    for rumour in RUMOURS:
        ways = ((f"Nan, {rumour}", "north"), ("north", f"shout {rumour}"))
        shares = (sum(reach(story, seed, *lines) for seed in range(SEEDS)) / SEEDS for lines in ways)
        print(f"| {rumour} | {' | '.join(f'{share:.0%}' for share in shares)} |")


if __name__ == "__main__":
    report()
