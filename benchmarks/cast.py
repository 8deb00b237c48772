"""The cost of gossip as the cast grows. Run it with `python -m benchmarks.cast`."""

from time import process_time

from msgspec.structs import replace

from textworld.session.stories import load_story
from textworld.session.turn import begin
from textworld.society import pulse
from textworld.society.beliefs import forgetting, gossip
from textworld.society.beliefs.belief import learn
from textworld.story.extras import Extras
from textworld.story.paths import CONTENT
from textworld.story.places import Room
from textworld.world.refs import Fact
from textworld.world.world import World

LOBBY = CONTENT.parent / "tests" / "stories" / "lobby"
TURNS, STORIES_EACH = 100, 3
CASTS = ((50, 5), (100, 10), (200, 20), (400, 40), (200, 1), (200, 200))


def crowded(people: int, rooms: int) -> World:
    """Everyone starts with news that nobody else has."""
    lobby = load_story(LOBBY)
    halls = {f"hall{number}": Room(name=f"Hall {number}") for number in range(rooms)}
    story = replace(
        lobby, rooms=lobby.rooms | halls, extras={"guests": Extras(count=people, rooms=tuple(halls))}
    )
    world = begin(story, 0)[0]
    guests, dice = list(world.state.people), world.dice("benchmark")
    for guest in guests * STORIES_EACH:
        learn(world, guest, Fact(dice.choice(list(story.claims)), dice.choice(guests)))
    return world


def _beliefs(world: World) -> int:
    return sum(len(mind.beliefs) for mind in world.state.minds.values())


def report() -> None:
    print("| People | Rooms | Beliefs gained a turn | Gossip, ms a turn | All of society, ms a turn |")
    print("|---|---|---|---|---|")
    for people, rooms in CASTS:
        world = crowded(people, rooms)
        before, started = _beliefs(world), process_time()
        for _ in range(TURNS):
            world.state.now += 1
            gossip.gossip(world, 1)
            forgetting.forget(world, 1)
        alone, gained = process_time() - started, _beliefs(world) - before
        started = process_time()
        for _ in range(TURNS):
            pulse.pass_time(world, 1)
            world.untold.clear()
        whole = process_time() - started
        costs = " | ".join(f"{seconds / TURNS * 1000:.2f}" for seconds in (alone, whole))
        print(f"| {people} | {rooms} | {gained / TURNS:.1f} | {costs} |")


if __name__ == "__main__":
    report()
