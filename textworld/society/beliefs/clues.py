"""Things that support or refute a claim when they are read, shown, found or planted."""

from msgspec.structs import replace

from textworld.society import hooks
from textworld.society.beliefs.accusations import break_down
from textworld.society.beliefs.belief import believes, held, learn, view, witness
from textworld.society.beliefs.claims import fact_of
from textworld.society.beliefs.disclosure import slots_of, speak_of, take_up, withholds
from textworld.story.claims import Clue
from textworld.story.fields import PLAYER
from textworld.world.events import Event
from textworld.world.refs import Fact, what
from textworld.world.script import holds
from textworld.world.world import World

NOTICES = 0.2
"""The chance in each minute that someone notices a clue left lying in their room."""


def _by_thing(world: World) -> dict[str, list[Clue]]:
    index: dict[str, list[Clue]] = {}
    for clue in world.story.clues.values():
        index.setdefault(clue.thing, []).append(clue)
    return index


def _keeper(world: World, thing: str) -> str | None:
    """Whose person, container or room a thing is in."""
    holder = world.state.things[thing].holder
    if holder is None:
        return None
    if holder.kind == "thing":
        return world.story.things[holder.id].owner or _keeper(world, holder.id)
    return holder.id if holder.kind == "person" else world.story.rooms[holder.id].owner


def _note_keeper(world: World, thing: str) -> None:
    keeper, scenes = _keeper(world, thing), world.state.society.scenes
    if keeper is None:
        scenes.pop(thing, None)
    elif keeper != PLAYER:
        scenes[thing] = keeper


def _shows(world: World, thing: str) -> list[tuple[Fact, float]]:
    """What a thing goes to show just now, and how strongly."""
    shown = []
    for clue in world.derived(_by_thing).get(thing, ()):
        fact = fact_of(world, clue)
        if clue.incriminates:
            fact = replace(fact, who=world.state.society.scenes.get(thing))
        if holds(world, clue.given) and (fact.who or not clue.incriminates):
            shown.append((fact, clue.strength))
    return shown


def study(world: World, person: str, thing: str) -> list[Fact]:
    """Someone takes in what a thing shows. Gives what was news to them."""
    news = []
    for fact, strength in _shows(world, thing):
        if fact.who == person != PLAYER and not held(world, person, fact):
            learn(world, person, replace(fact, holds=False), "self")
        is_planter = held(world, person, Fact("planted", person, fact.who, thing)) is not None
        if not is_planter and learn(world, person, fact, weight=strength, thing=thing):
            news.append(fact)
    return news


@hooks.opens(order=60)
def note_where_clues_lie(world: World) -> None:
    for thing in world.derived(_by_thing):
        _note_keeper(world, thing)


@hooks.observes("read", "examined", "took")
def find(world: World, event: Event) -> None:
    thing = event.id("thing") or event.id("subject")
    if not event.actor or not thing or thing not in world.derived(_by_thing):
        return
    if event.kind.startswith("read") or event.actor != PLAYER or not world.story.things[thing].text:
        for fact in study(world, event.actor, thing):
            if event.actor == PLAYER:
                world.inform("clue.found", thing=what(thing), **slots_of(fact))
                world.state.talk.fact = fact


@hooks.observes("put", "dropped")
def plant(world: World, event: Event) -> None:
    thing = event.id("thing")
    if (
        not event.actor
        or not thing
        or not any(each.incriminates for each in world.derived(_by_thing).get(thing, ()))
    ):
        return
    before = world.state.society.scenes.get(thing)
    _note_keeper(world, thing)
    framed = world.state.society.scenes.get(thing)
    if framed not in (None, before, event.actor):
        witness(world, event.witnesses, Fact("planted", event.actor, framed, thing))


@hooks.ticks()
def notice(world: World, turns: int) -> None:
    """A clue that has been moved and left in the open is found by whoever is about."""
    for thing in world.derived(_by_thing):
        holder = world.state.things[thing].holder
        if holder and holder.kind == "room" and holder.id != world.story.things[thing].room:
            for person in world.people_in(holder.id):
                is_alert = person != PLAYER and not world.body(person).asleep
                if is_alert and world.dice("clues").chance(NOTICES * turns * world.story.turn_minutes):
                    study(world, person, thing)


def _answer(world: World, person: str, thing: str, shown: list[Fact], audience: tuple[str, ...]) -> None:
    fact = next((each for each in shown if each.who == person), shown[0])
    knew, thought_otherwise = believes(world, person, fact), believes(world, person, fact.denied())
    study(world, person, thing)
    belief = held(world, person, fact)
    if belief and knew and view(world, person, belief) == fact and withholds(world, person, belief):
        break_down(world, person, belief, audience)
        return
    if not believes(world, person, fact):
        line = "clue.rejected.own" if fact.who == person else "clue.rejected.other"
    else:
        line = "clue.confirms" if knew else "clue.converts" if thought_otherwise else "clue.convinces"
    speak_of(world, person, line, fact, thing=what(thing))
    take_up(world, person, fact)


@hooks.observes("showed", "gave", order=20)
def weigh_what_is_shown(world: World, event: Event) -> None:
    person, thing = event.id("target"), event.id("thing")
    if not person or not thing or person not in event.witnesses:
        return
    shown = [fact for fact, _ in _shows(world, thing)]
    if shown and event.actor == PLAYER and not event.answered and not world.person(person).silent:
        study(world, PLAYER, thing)
        _answer(world, person, thing, shown, event.witnesses)
        event.answered = True
    elif person != PLAYER:
        study(world, person, thing)
