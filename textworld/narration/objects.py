"""Things as they are seen: examined, looked into, carried and handled."""

import re
from dataclasses import replace
from itertools import groupby

from textworld.narration.figures import portrait
from textworld.narration.narrator import narrates, sifts
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.story.fields import PLAYER, Wordings
from textworld.world import physical
from textworld.world.events import Event, Line, Money, Slot
from textworld.world.refs import what, who
from textworld.world.world import World

_PLURALS = ((r"(s|x|sh|ch)$", r"\1es"), (r"([^aeiou])y$", r"\1ies"), (r"(?<=[ail])fe?$", "ves"), ("$", "s"))
_TOLD_TOGETHER = ("took", "dropped", "put.in", "put.on", "gave", "showed", "wore", "doffed", "ate")


def paragraphs(text: str) -> list[Passage]:
    return [Passage.of(" ".join(part.split())) for part in text.split("\n\n") if part.strip()]


def _plural(name: str) -> str:
    head, of, tail = name.partition(" of ")
    ending, plural = next(rule for rule in _PLURALS if re.search(rule[0], head))
    return re.sub(ending, plural, head, count=1) + of + tail


def _counted(world: World, things: list[str], key: str) -> tuple[Slot, ...]:
    """Things to be named in a list, with those of one name counted. `key` is the line for a single one."""
    by_name: dict[str, list[str]] = {}
    for thing in things:
        by_name.setdefault(world.story.things[thing].name, []).append(thing)
    return tuple(
        Line("thing.items", {"count": len(alike), "nouns": _plural(name)})
        if alike[1:]
        else Line(key, {"thing": what(alike[0])})
        for name, alike in by_name.items()
    )


def listing(world: World, things: list[str]) -> tuple[Slot, ...]:
    """Things to be named as the player sees them."""
    for thing in things:
        world.notice(thing)
    return _counted(world, things, "thing.item")


def contents(phraser: Phraser, holder: str, *, even_if_empty: bool = False) -> list[str]:
    """Sentences for what can be seen in or on a thing, and in or on those."""
    world, thing = phraser.world, phraser.world.story.things[holder]
    if physical.is_closed(world, holder):
        return []
    inside = physical.shown_in(world, what(holder))
    key = "thing.in" if thing.container else "thing.on" if thing.surface or thing.seat else "thing.with"
    listed = [each for each in inside if not world.story.things[each].scenery]
    sentences = [phraser.line(key, holder=what(holder), things=listing(world, listed))] if listed else []
    if not inside and even_if_empty and (thing.container or thing.surface):
        sentences.append(phraser.line(f"{key}.nothing", holder=what(holder)))
    return sentences + [sentence for each in inside for sentence in contents(phraser, each)]


def _description(phraser: Phraser, id: str, wordings: Wordings) -> list[str]:
    world, subject = phraser.world, what(id)
    thing, state = world.story.things[id], world.state.things[id]
    world.notice(id)
    sentences = [phraser.prose(wordings, thing=subject)]
    seller = physical.seller_of(world, id)
    notes = {
        "writing": bool(thing.text) and not re.search(r"\bread\b", sentences[0]),
        "closed": physical.is_closed(world, id),
        "open": physical.is_door(world, id)
        and not physical.is_closed(world, id)
        and physical.is_openable(world, id),
        "switched_on": thing.switchable and state.switched_on,
        "switched_off": thing.switchable and not state.switched_on,
        "priced": seller is not None,
    }
    price = Money(physical.price_of(world, id)) if seller else None
    sentences += [
        phraser.line(f"thing.{note}", thing=subject, price=price) for note, is_so in notes.items() if is_so
    ]
    sentences += contents(phraser, id, even_if_empty=thing.container)
    return sentences if any(sentences) else [phraser.line("thing.plain", thing=subject)]


@narrates("examined")
def _examined(world: World, event: Event) -> list[Passage]:
    phraser, subject = Phraser(world), event.id("subject")
    if event.actor != PLAYER or not subject:
        return paragraphs(phraser.line("examined", actor=who(event.actor or PLAYER), **event.slots))
    is_person = event.slots["subject"] == who(subject)
    text = " ".join(
        filter(
            None,
            portrait(phraser, subject) if is_person else _description(phraser, subject, event.wordings or ()),
        )
    )
    world.state.parsing.add_prose(text)
    if event.slots.get("is_one_of_many") and phraser.slot(event.slots["subject"]).lower() not in text.lower():
        text = phraser.line("thing.labelled", subject=event.slots["subject"], text=text)
    return paragraphs(text)


@narrates("inspected")
def _inspected(world: World, event: Event) -> list[Passage]:
    return paragraphs(" ".join(contents(Phraser(world), event.id("subject") or "", even_if_empty=True)))


@narrates("perused")
def _perused(world: World, event: Event) -> list[Passage]:
    text = Phraser(world).slot(event.slots["text"])
    world.state.parsing.add_prose(text)
    return paragraphs(text)


@narrates("inventory")
def _inventory(world: World, event: Event) -> list[Passage]:
    phraser, things, money = Phraser(world), physical.shown_in(world, who(PLAYER)), world.body(PLAYER).money
    worn = [thing for thing in things if physical.is_worn(world, thing)]
    held = [thing for thing in things if thing not in worn]
    sentences = [phraser.line("carrying" if held else "carrying.nothing", things=listing(world, held))]
    sentences += [phraser.line("carrying.worn", things=listing(world, worn))] if worn else []
    sentences += [sentence for thing in things for sentence in contents(phraser, thing)]
    sentences += [phraser.line("purse", money=Money(money))] if money else []
    return paragraphs(" ".join(sentences))


@sifts()
def _handled_together(world: World, events: list[Event]) -> list[Event]:
    """Makes one sentence of "take all"."""

    def likeness(event: Event) -> object:
        others = [(name, slot) for name, slot in event.slots.items() if name not in ("thing", "owner")]
        return (
            (event.kind, event.actor, others)
            if event.kind in _TOLD_TOGETHER and not event.wordings
            else id(event)
        )

    merged = []
    for _, alike in groupby(events, likeness):
        first, *more = alike
        if more:
            things = [each for event in (first, *more) if (each := event.id("thing"))]
            first = replace(first, slots=first.slots | {"thing": _counted(world, things, "thing.the")})
        merged.append(first)
    return merged
