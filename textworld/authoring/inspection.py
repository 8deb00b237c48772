"""What an author may see and a player may not."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from textworld.language.intent import Speech
from textworld.language.reading import Reading
from textworld.narration.passages import Passage, Span, Style
from textworld.narration.phrasing import Phraser
from textworld.society.attention import attend
from textworld.society.beliefs import belief
from textworld.society.beliefs.motives import priorities
from textworld.society.beliefs.regard import attitude
from textworld.society.lives import agenda, moods
from textworld.story.fields import MINUTES_A_DAY, PLAYER
from textworld.world.events import Clock
from textworld.world.minds import Evidence
from textworld.world.refs import Fact, Ref
from textworld.world.world import World

_STYLES: dict[str, Style] = {"favourable": "good", "neutral": "neutral", "unfavourable": "bad"}


def listing(lines: Iterator[str] | list[str], style: Style = "plain") -> Passage:
    return Passage("list", (Span("\n".join(lines), style),))


def _brief(value: Any) -> str:
    """A reading's parts, without those that are at their defaults."""
    if isinstance(value, Ref):
        return value.id
    if isinstance(value, Fact):
        return f"{'' if value.holds else 'not '}{value.key}"
    if is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in fields(value))
        parts = [f"{field.name}={_brief(part)}" for field, part in given if part and part != field.default]
        return f"({', '.join(parts)})"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_brief, value))}]"
    return f'"{value}"' if isinstance(value, str) and " " in value else str(value)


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
    when = f"day {piece.when // MINUTES_A_DAY + 1} {Phraser(world).slot(Clock(piece.when), 'digits')}"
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
