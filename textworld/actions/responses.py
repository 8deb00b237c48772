"""An author's responses to the player's actions, in place of the usual ones or after them."""

from collections.abc import Iterator

from textworld.actions.deed import Deed, Handler, Outcome
from textworld.story.fields import PLAYER, several
from textworld.story.places import Response, Responses
from textworld.world import script
from textworld.world.events import Slots
from textworld.world.refs import Ref, where, who


def _tables(deed: Deed) -> Iterator[tuple[Ref, Responses]]:
    world = deed.world
    # Taking something from a table is not taking the table.
    nouns = (deed.noun,) if deed.command.action in ("take", "steal") else (deed.noun, deed.target)
    refs = [noun for noun in nouns if isinstance(noun, Ref) and noun.kind != "room"]
    for ref in refs:
        yield ref, world.story.things[ref.id].on if ref.kind == "thing" else world.person(ref.id).on
    is_looking_closely = deed.noun is not None and deed.command.action in ("examine", "read", "take")
    if not refs and not is_looking_closely:
        yield where(world.here), world.story.rooms[world.here].on


def _scope(deed: Deed) -> Slots:
    return {"actor": who(deed.actor), "thing": deed.slots["thing"], "target": deed.slots["target"]}


def _applying(deed: Deed) -> tuple[str, Response] | None:
    world, verb = deed.world, deed.command.action
    for ref, table in _tables(deed):
        options: tuple[Response, ...] = several(table.get(verb))
        for index, response in enumerate(options):
            key = f"{ref.id}.{verb}.{index}"
            if key not in world.state.parsing.responses_used and script.holds(
                world, response.when, _scope(deed)
            ):
                return key, response
    return None


def _record(deed: Deed, room: str) -> None:
    subject = deed.noun.id if isinstance(deed.noun, Ref) else room
    if subject not in deed.world.state.people:
        done = deed.world.state.parsing.done.setdefault(subject, [])
        done += [deed.command.action] * (deed.command.action not in done)


def carry_out(deed: Deed, usual: Handler) -> Outcome:
    """Does a deed, by the story's response if it has one."""
    if deed.actor != PLAYER:
        return usual(deed) or Outcome()
    world, room, outcome = deed.world, deed.world.here, Outcome()
    key, response = _applying(deed) or ("", Response())
    if response.after or not response.text:
        outcome = usual(deed) or outcome
    if not outcome.done:
        return outcome
    if response.once:
        world.state.parsing.responses_used.append(key)
    if response.text:
        world.narrate(response.text, **_scope(deed))
    script.apply(world, response.do, _scope(deed))
    _record(deed, room)
    return outcome
