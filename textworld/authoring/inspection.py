"""What an author may see and a player may not."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from msgspec import Struct, structs

from textworld.language.intent import Speech
from textworld.language.reading import Reading
from textworld.narration.passages import Passage, Span, Style
from textworld.narration.phrasing import Phraser
from textworld.society.attention import attend
from textworld.society.beliefs import belief
from textworld.society.beliefs.motives import priorities
from textworld.society.beliefs.regard import attitude
from textworld.society.lives import agenda, moods
from textworld.story.fields import PLAYER, day_of, several
from textworld.world.events import Clock
from textworld.world.minds import Evidence
from textworld.world.refs import Fact, Ref, who
from textworld.world.script import holds
from textworld.world.world import World

_STYLES: dict[str, Style] = {"favourable": "good", "neutral": "neutral", "unfavourable": "bad"}


def listing(lines: Iterator[str] | list[str], style: Style = "plain") -> Passage:
    return Passage("list", (Span("\n".join(lines), style),))


def _brief(value: Any) -> str:
    """A value's parts, without those that are at their defaults."""
    if isinstance(value, Ref):
        return value.id
    if isinstance(value, Fact):
        return f"{'' if value.holds else 'not '}{value.key}"
    if is_dataclass(value) or isinstance(value, Struct):
        declared: Iterable[Any] = structs.fields(value) if isinstance(value, Struct) else fields(value)
        given = ((field, getattr(value, field.name)) for field in declared)
        parts = [f"{field.name}={_brief(part)}" for field, part in given if part and part != field.default]
        return f"({', '.join(parts)})"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_brief, value))}]"
    return f'"{value}"' if isinstance(value, str) and " " in value else written(value)


def reading_of(world: World, reading: Reading) -> Iterator[str]:
    """How a line is read, and each listener's scores, before it is played."""
    intent = reading.intent
    if not isinstance(intent, Speech):
        yield f"{type(intent).__name__.lower()} {_brief(intent)}"
        return
    yield f"speech, at a {intent.volume}" * (intent.volume != "say") or "speech"
    if intent.address.text:
        yield f"  address {_brief(intent.address)}"
    yield from (f"  move {_brief(move)}" for move in intent.moves)
    attention = attend(world, intent)
    for person, score in attention.scores.items():
        role = "glances" * (person in attention.glancing)
        if person in attention.respondents:
            role = "respondent" + ", puzzled" * attention.confused
        parts = f"label {score.label:.2f}  gaze {score.gaze:.2f}  distance {score.distance:.2f}"
        yield f"  {person:<12} {score.total:.2f}  ({parts})  {role}".rstrip()


def _ground(world: World, piece: Evidence) -> str:
    when = f"day {day_of(piece.when)} {Phraser(world).slot(Clock(piece.when), 'digits')}"
    manner = "overheard" if piece.overheard else "told"
    route = f", {manner} by way of {' > '.join(piece.route)}" if piece.route else ""
    side = "for" if piece.holds else "against"
    return f"    {side} {piece.weight:.2f}: {piece.basis} ({piece.origin}){route}, {when}"


def beliefs_of(world: World, person: str) -> Iterator[str]:
    held = world.state.minds[person].beliefs.values()
    yield f"{person} has heard of {len(held)} claim(s)"
    for each in held:
        marks = {
            "secret": each.secret is not None,
            "lies about it": each.professes is not None,
            "in confidence": each.hushed_by,
        }
        notes = "".join(f", {mark}" for mark, is_so in marks.items() if is_so)
        clause = Phraser(world, person, None).clause(each.fact)
        yield f"  {belief.confidence(world, person, each.fact):.2f} {clause} ({each.fact.key}{notes})"
        yield from (_ground(world, piece) for piece in each.evidence)


def mind_of(world: World, person: str) -> Iterator[str]:
    yield f"{person} is in {world.room_of(person) or 'no room'}, and {moods.word(world, person)}"
    yield "  mood: " + ", ".join(
        f"{name} {level:.2f}" for name, level in moods.mood(world, person)._asdict().items()
    )
    yield "  priorities: " + ", ".join(
        f"{name} {weight:+.2f}" for name, weight in priorities(world, person).items()
    )
    yield from (f"  {reason}" for reason in agenda.reasons(world, person))


def regard_for(world: World, about: str = PLAYER) -> Passage:
    spans = [Span(f"Regard for {about}", "strong")]
    for person in world.cast():
        if person != about:
            word = attitude(world, person, about)
            spans.append(Span(f"\n  {person:<14} {world.regard(person, about):.2f} {word}", _STYLES[word]))
    return Passage("list", tuple(spans))


def written(value: object) -> str:
    """A value as an author would write it."""
    if isinstance(value, float):
        return f"{round(value, 3):g}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _labelled(facts: Mapping[str, Iterable[str]]) -> Iterator[str]:
    listed = {label: ", ".join(values) for label, values in facts.items()}
    return (f"  {label}: {values}" for label, values in listed.items() if values)


def _held_by(world: World, id: str) -> list[str]:
    return [thing for thing, state in world.state.things.items() if state.holder and state.holder.id == id]


def state_of(world: World, id: str) -> Iterator[str]:
    if id in world.story.things:
        yield f"{id} {_brief(world.state.things[id])}"
    elif id in world.story.rooms:
        yield id
        people = (person for person in world.state.bodies if world.room_of(person) == id)
        exits = (f"{way} to {room}" for way, room in world.exits(id).items())
        yield from _labelled({"people": people, "exits": exits})
    else:
        yield f"{id} {_brief(world.body(id))}"
    yield from _labelled({"has": _held_by(world, id)})


def overview(world: World) -> Iterator[str]:
    state = world.state
    yield f"day {world.day}, {Phraser(world).slot(Clock(world.now), 'digits')}, turn {state.turn}"
    facts = {
        "variables": (f"{name} = {written(value)}" for name, value in state.vars.items()),
        "events that have happened": state.plot.happened,
        "choices": (f"{choice} = {option}" for choice, option in state.plot.chosen.items()),
        "endings": (f"{id} when {each.when}" for id, each in world.story.endings.items() if each.when),
        "people": (f"{person} in {world.room_of(person) or 'no room'}" for person in state.bodies),
    }
    yield from _labelled(facts)


def replies_of(world: World, person: str) -> Iterator[str]:
    acquaintance = world.state.acquaintances[person]
    scope = {"speaker": who(person), "actor": who(person), "hearer": who(PLAYER)}
    talkers = world.talkers(person)
    yield f"{person} has {sum(len(talker.replies) for talker in talkers.values())} written replies"
    for prefix, talker in talkers.items():
        for id, reply in talker.replies.items():
            key = f"{prefix}replies.{id}"
            is_open = any(
                f"{prefix}replies.{each}" in acquaintance.open_replies for each in several(reply.after)
            )
            bars = {
                "used up": key in acquaintance.replied and (reply.once or reply.unprompted),
                "its exchange is not open": reply.after and not is_open,
                f"waits for {reply.when}": not holds(world, reply.when, scope),
            }
            triggers = _brief(structs.replace(reply, says="", does="", resume="", do=(), when=None))
            yield f"  {key}: {next((bar for bar, is_so in bars.items() if is_so), 'ready')} {triggers}"
