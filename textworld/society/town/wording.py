"""Slots for the town's lines: sides, places, motives and degrees of feeling."""

import re

from textworld.society.talk.manner import speak
from textworld.society.town import civics
from textworld.story.fields import PLAYER
from textworld.story.stock import stock
from textworld.story.town import District, Group, Source
from textworld.world.events import Line, Slot, Slots
from textworld.world.refs import who
from textworld.world.town import Why
from textworld.world.world import World

DEGREES = ("undecided", "leaning", "backing", "fervent")
MOODS = ((0.1, "split"), (0.4, "slight"), (1.0, "clear"))


def say(world: World, person: str, key: str, /, **slots: Slot) -> None:
    speak(world, person, key, None, **slots)


def side(world: World, question: str, sign: float) -> Slot:
    named = world.story.questions[question].side(sign)
    # Through the person, so that a claimant says "me", where the story calls the two by one name.
    is_person = (
        named.person and world.knows_name(named.person) and named.name in world.person(named.person).name
    )
    return who(named.person) if named.person and is_person else named.name


def sides(world: World, question: str, sign: float) -> Slots:
    """`side` is the one with this sign, and `other` its rival."""
    sign = sign or 1
    name = world.story.questions[question].name
    return {"side": side(world, question, sign), "other": side(world, question, -sign), "question": name}


def place(world: World, id: str) -> Slot:
    """A district, a group or, with no id, the town."""
    town = civics.town(world)
    named: District | Group | None = town.districts.get(id) or town.groups.get(id)
    if named:
        return named.name or Line("article.the", {"noun": id.replace("_", " ")})
    return town.name or Line("town.name")


def voice(id: str) -> Slot:
    """A person or, with no id, the town."""
    return who(id) if id else Line("town.talk")


def motive(id: str | None) -> Slot:
    return Line(f"town.motive.{id}", {"motive": id.replace("_", " ")}) if id else None


def mood(mean: float) -> str:
    return next((name for most, name in MOODS if abs(mean) < most), "strong")


def source(table: Source, id: str) -> Slot:
    return who(table.person) if table.person else table.name or id.replace("_", " ")


def names(text: str, *phrases: str) -> bool:
    bare = (re.sub(r"(?i)^the ", "", word.replace("_", " ")) for word in phrases if word)
    return any(re.search(rf"(?i)\b{re.escape(word)}\b", text) for word in bare)


def words(kind: str) -> list[str]:
    """One of the stock lists of players' words."""
    listed: list[str] = stock("town")[kind]
    return listed


def why(world: World, cause: Why) -> Line:
    """A cause as a noun phrase: "the treatise", "your speech"."""
    event = civics.town(world).events.get(cause.event or "")
    slots: Slots = {
        "by": who(cause.by) if cause.by else None,
        # The motive was only inferred from the player's words, and they may not know it by that name.
        "motive": None if cause.by == PLAYER else motive(cause.motive),
        "fact": cause.fact,
    }
    return Line(f"town.cause.{cause.reason}", slots | {"event": event.name if event else cause.event})
