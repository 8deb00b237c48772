"""Picks the little of other people's lives that is worth telling, and joins it up."""

from collections import Counter
from dataclasses import replace
from itertools import groupby
from zlib import crc32

from textworld.narration.narrator import narrates, sifts
from textworld.narration.wording import pick
from textworld.story.fields import PLAYER
from textworld.story.stock import stock_lines
from textworld.world.events import Event, Prose, Slots
from textworld.world.refs import Ref, who
from textworld.world.world import World

type Beat = list[Event]
"""Events that are told together or not at all."""

MOVEMENTS = ("left", "arrived")
LONG_WAIT_TURNS = 4
# Someone who waits longer than this wants the time gone, not a scene.
KILLING_TIME_TURNS = 15
# How long it is before a beat is as worth telling as if it had never been told.
STALE_TURNS = 10
WORTH_TELLING = 0.15
# A second beat in one turn has to be better than the first need be.
WORTH_ADDING = 0.28
WORTH_INTERRUPTING = 0.9
JOINED_LENGTH = 125


def _key(beat: Beat) -> str:
    # Authors' words are all of one kind, so it takes the words to tell one remark from another.
    return " ".join(
        f"{event.kind}:{event.actor}:{crc32(repr(event.wordings).encode()):x}" for event in beat[:2]
    )


def _worth(world: World, beat: Beat) -> float:
    interest, told = beat[0].interest or 0.0, world.state.scene.told.get(_key(beat))
    if told is None or interest >= 1:
        return interest
    return interest * min(1.0, (world.state.turn - told) / STALE_TURNS)


def _best(world: World, beats: list[Beat], most: int, is_busy: bool) -> list[Beat]:
    scene, turn = world.state.scene, world.state.turn
    least = WORTH_INTERRUPTING if is_busy else WORTH_TELLING
    chosen: list[Beat] = []
    for beat in sorted(beats, key=lambda beat: -_worth(world, beat)):
        worth = _worth(world, beat)
        if worth >= 1 or (len(chosen) < most and worth >= max(least, WORTH_ADDING * bool(chosen))):
            chosen.append(beat)
            scene.told[_key(beat)] = turn
    if chosen:
        scene.told = {key: told for key, told in scene.told.items() if turn - told < STALE_TURNS}
    return chosen


def _clause(world: World, beat: Beat) -> Prose | None:
    """A beat as part of a sentence, if it is one person doing one simple thing."""
    event = beat[0]
    if len(beat) > 1 or event.is_speech or not (event.wordings and event.actor):
        return None
    slots: Slots = {"actor": who(event.actor), **event.slots}
    # The wording is fixed here, so that it is the one told whether or not it is joined.
    event.wordings = text = pick(world, event.wordings, slots)
    is_simple = text.startswith("{actor} ") and text.endswith(".") and not set(text[:-1]) & set(';:!?“"')
    return Prose(text[:-1], slots) if is_simple and ". " not in text else None


def _join(world: World, first: Beat, second: Beat) -> Event | None:
    one, other = _clause(world, first), _clause(world, second)
    people = [{beat[0].actor, beat[0].id("target")} for beat in (first, second)]
    if not (one and other) or people[0] & people[1]:
        return None
    words = f"{one.wordings} {other.wordings}"
    if len(words) > JOINED_LENGTH or words.count(",") > 1:
        return None
    return replace(first[0], kind="together", wordings=None, slots={"first": one, "second": other})


def is_movement(event: Event) -> bool:
    return event.kind in MOVEMENTS and event.actor != PLAYER and event.wordings is None


def _sum_up(world: World, movements: list[Event]) -> list[Event]:
    """All the comings and goings of a long wait, as what they came to."""
    by_person: dict[str, list[Event]] = {}
    for event in movements:
        by_person.setdefault(event.actor or "", []).append(event)
    outcomes = {
        ("arrived", "left"): "passed_through",
        ("left", "arrived"): "went_and_returned",
        ("arrived", "arrived"): "came_meanwhile",
        ("left", "left"): "left_meanwhile",
    }
    groups: dict[tuple[str, Ref | None], list[Ref]] = {}
    for person, events in by_person.items():
        kind, to = outcomes[events[0].kind, events[-1].kind], events[-1].slots.get("to")
        goal = to if kind == "left_meanwhile" and isinstance(to, Ref) else None
        groups.setdefault((kind, goal), []).append(who(person))
    return [
        Event(kind, PLAYER, world.here, {"people": tuple(people), "to": to}, (PLAYER,), interest=1.0)
        for (kind, to), people in groups.items()
    ]


def _featured(events: list[Event]) -> set[str | None]:
    told = (event for event in events if not is_movement(event) and _has_words(event))
    return {id for event in told for id in (event.actor, event.hearer, event.id("target"))}


def _without_passers_through(events: list[Event]) -> list[Event]:
    """Leaves out those who came and went, or went and came back, and did nothing that is told."""
    movements = [event for event in events if is_movement(event)]
    featured = _featured(events)
    counts = Counter(event.actor for event in movements)
    return [
        each for each in events if not is_movement(each) or each.actor in featured or counts[each.actor] % 2
    ]


def _condense(world: World, events: list[Event]) -> list[Event]:
    """Sums up comings and goings. Whoever else is told of keeps just the entrance and exit that they need."""
    movements = [event for event in events if is_movement(event)]
    if len(movements) <= 2:
        return events
    featured = _featured(events)
    firsts = {event.actor: event for event in reversed(movements)}
    lasts = {event.actor: event for event in movements}

    def is_needed(event: Event) -> bool:
        ends = firsts if event.kind == "arrived" else lasts
        return event.actor in featured and ends[event.actor] is event

    kept = [event for event in events if not is_movement(event) or is_needed(event)]
    return [*_sum_up(world, [event for event in movements if event.actor not in featured]), *kept]


@sifts(order=10)
def tell_the_best(world: World, events: list[Event]) -> list[Event]:
    scene, turn = world.state.scene, world.state.turn
    waited, scene.telling = turn - scene.telling, turn
    is_long_wait = waited >= LONG_WAIT_TURNS
    runs = groupby(events, lambda event: event.interest)
    beats = [list(run) for interest, run in runs if interest is not None]
    if waited > KILLING_TIME_TURNS:
        # A beat of theirs would bring their entrance and their exit with it.
        movers = {event.actor for event in events if is_movement(event)}
        beats = [beat for beat in beats if (beat[0].interest or 0) >= 1 or not movers & _featured(beat)]
    is_addressed = any(each.is_speech and each.hearer == PLAYER and each.interest is None for each in events)
    is_busy = not is_long_wait and (scene.in_conversation(turn) or is_addressed)
    most = 1 if waited > KILLING_TIME_TURNS else world.story.rules.life.told + is_long_wait
    chosen = _best(
        world,
        beats,
        most,
        is_busy,
    )
    kept = {id(event) for beat in chosen for event in beat}
    events = [event for event in events if event.interest is None or id(event) in kept]

    if len(chosen) == 2 and not is_long_wait and (joined := _join(world, *chosen)):
        lead = chosen[0][0]
        events = [joined if event is lead else event for event in events if event is not chosen[1][0]]
    if is_long_wait or is_busy:
        events = [event for event in events if event.kind != "set_about"]
    if waited > KILLING_TIME_TURNS:
        events = _without_passers_through(events)
    if is_long_wait:
        events = _condense(world, events)
    return events


def _has_words(event: Event) -> bool:
    has_line = event.kind in stock_lines() or event.kind.partition(".")[0] in stock_lines()
    return has_line or event.is_speech or bool(event.wordings or narrates.matching(event.kind))


@sifts(order=90)
def tell_a_wait_only_if_empty(world: World, events: list[Event]) -> list[Event]:
    """ "Time passes" is held back until the time has passed, and dropped if there is anything better."""
    scene = world.state.scene
    was_waiting, scene.is_waiting = scene.is_waiting, [event.kind for event in events] == ["waited"]
    if scene.is_waiting:
        return []
    if was_waiting and not any(map(_has_words, events)):
        return [Event("waited", PLAYER, world.here, {}, (PLAYER,)), *events]
    return events
