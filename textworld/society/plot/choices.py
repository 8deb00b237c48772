"""Decisions that are put to the player, and stay open while play goes on."""

from functools import partial
from typing import TYPE_CHECKING

from textworld.language.choosing import is_delaying, message_in, pick_by_meaning, pick_by_resolve, pick_option
from textworld.language.meaning.senses import split
from textworld.society import hooks
from textworld.society.plot.happenings import LAST
from textworld.story.fields import PLAYER
from textworld.story.plot import ChoiceId, Option, OptionId
from textworld.world.script import apply, condition, effect, holds
from textworld.world.world import World

if TYPE_CHECKING:
    from textworld.language.reader import Reader

REMINDER_TURNS = (1, 3, 7, 15, 31, 63)
"""Ever further apart, since a player who has not answered by now is busy with something else."""


def open_choices(world: World) -> list[str]:
    """Latest first."""
    plot = world.state.plot
    return [id for id in reversed(plot.posed) if id in world.story.plot.choices and not plot.ending]


def on_offer(world: World, choice: str) -> dict[str, Option]:
    options = world.story.plot.choices[choice].options
    return {id: option for id, option in options.items() if holds(world, option.when)}


def lapses(world: World, choice: str) -> int | None:
    lasts = world.story.plot.choices[choice].lasts
    return None if lasts is None else world.state.plot.posed[choice] + lasts


def _take(world: World, choice: str, option: str | None, has_lapsed: bool = False) -> None:
    table = world.story.plot.choices[choice]
    del world.state.plot.posed[choice]
    world.state.plot.chosen[choice] = option or ""
    taken = table.options.get(option or "", Option(label=""))
    if text := (has_lapsed and table.lapsed) or taken.text:
        world.narrate(text).urgent = True
    apply(world, taken.do)


def _quibbles(world: World, choice: str, line: str, reader: Reader) -> bool:
    written = world.story.plot.choices[choice].quibbles
    quibbles = {id: each for id, each in written.items() if holds(world, each.when)}
    likeness = partial(
        reader.likeness, examples=tuple(each for one in quibbles.values() for each in one.heard)
    )
    if raised := pick_by_meaning(line, quibbles, likeness, may_ask=True):
        world.narrate(quibbles[raised].text)
        world.inform("plot.undecided", choice=choice)
    return raised is not None


def _is_about_another(world: World, line: str, examples: tuple[str, ...]) -> bool:
    """It names someone here whom the choice has nothing to do with."""
    written = set(split(" ".join(examples).lower()))
    said = set(split(line.lower())) - written
    return any(said.intersection(_names(world, person)) for person in world.company(PLAYER))


def _names(world: World, person: str) -> list[str]:
    return split(world.person(person).name.lower())


def _all_names(world: World) -> frozenset[str]:
    return frozenset(name for person in world.story.people for name in _names(world, person))


def answer(world: World, line: str, reader: Reader) -> bool:
    """Takes a typed line as the answer to an open choice, or as a quibble about it, if that is what it is."""
    for choice in open_choices(world):
        # Once the player has spoken with someone, a bare yes or no is for them.
        since_talk = (world.state.turn - world.state.talk.turn) * world.story.turn_minutes
        is_fresh = not world.partner or since_talk >= world.now - world.state.plot.posed[choice]
        options = on_offer(world, choice)
        option = pick_option(line, options, is_fresh)
        said = message_in(line, world.derived(_all_names))
        examples = tuple(each for one in options.values() for each in (one.label, *one.heard))
        likeness = partial(reader.likeness, examples=examples)
        if not option and not is_delaying(said):
            is_relayed = said != line and line.lower().startswith(("tell", "let"))
            option = (is_relayed and pick_option(said, options)) or pick_by_meaning(said, options, likeness)
        if not option and _quibbles(world, choice, line, reader):
            return True
        if not option and not _is_about_another(world, said, examples):
            option = pick_by_resolve(said, options, likeness)
        if option:
            _take(world, choice, option)
            return True
    return False


@hooks.opens(order=LAST + 1)
def pose_opening(world: World) -> None:
    if world.story.plot.opening:
        pose(world, world.story.plot.opening)


@hooks.ticks(order=LAST - 1)
def settle(world: World, turns: int) -> None:
    turn = world.story.turn_minutes
    for choice in open_choices(world):
        options, due = on_offer(world, choice), lapses(world, choice)
        implied = [id for id, option in options.items() if option.implied and holds(world, option.implied)]
        if implied:
            _take(world, choice, implied[0])
        elif due is not None and world.now >= due:
            _take(world, choice, world.story.plot.choices[choice].default, has_lapsed=True)
        elif turns == 1 and (world.now - world.state.plot.posed[choice]) // turn in REMINDER_TURNS:
            world.inform("plot.undecided", choice=choice)


@hooks.falls_due()
def next_lapse(world: World) -> int | None:
    return min(filter(None, (lapses(world, choice) for choice in open_choices(world))), default=None)


@effect
def pose(world: World, choice: ChoiceId) -> None:
    """Puts a choice to the player."""
    world.state.plot.posed[choice] = world.now
    world.inform("plot.posed", choice=choice).urgent = True


@condition
def chose(world: World, choice: ChoiceId, option: OptionId = "") -> bool:
    """A choice has been settled: for this option, if one is given."""
    taken = world.state.plot.chosen.get(choice)
    return taken is not None and option in ("", taken)


@condition
def deciding(world: World, choice: ChoiceId) -> bool:
    """A choice is open."""
    return choice in world.state.plot.posed
