"""The player's journal, which holds only what they could know."""

from collections.abc import Callable

from msgspec.structs import replace

from textworld.language import english
from textworld.narration.narrator import views
from textworld.narration.passages import Passage, headed_list
from textworld.narration.phrasing import Phraser
from textworld.narration.standing import list_standing
from textworld.society.beliefs.belief import grounds, held
from textworld.society.beliefs.claims import are_rivals
from textworld.society.hooks import Hook
from textworld.story.fields import PLAYER
from textworld.story.people import Person
from textworld.world.events import Line
from textworld.world.minds import Testimony
from textworld.world.refs import Fact, who
from textworld.world.world import World

ENTRIES_SHOWN = 20

sections: Hook[Callable[[World], list[Passage]]] = Hook()
"""Adds a section to the journal, or nothing. Make it with `section`."""


def section(world: World, title: str, entries: list[str]) -> list[Passage]:
    """A list under the line with the key `title`, if there is anything to list."""
    phraser = Phraser(world)
    lines = [
        phraser.part("journal.entry", entry=english.capitalised(each)) for each in dict.fromkeys(entries)
    ]
    return headed_list(phraser.line(title), lines)


def _person(world: World, id: str) -> str:
    person, has_met = world.person(id), world.has_met(id)
    if not world.knows_name(id):
        return Phraser(world).part("journal.person.nameless", looks=person.looks)
    if not (has_met or person.known or id in world.state.knowledge.people):
        return Phraser(world).part("journal.person.unmet", name=person.name)
    role = next((label for label in person.labels[:1] if label not in person.looks), None)
    key = "journal.person.trade" if role and (has_met or person.known) else "journal.person.plain"
    if person.looks == Person(name="").looks:
        key = "journal.person.bare"
    return Phraser(world).part(key, name=person.name, looks=person.looks, role=role)


@sections(order=10)
def who_is_who(world: World) -> list[Passage]:
    people = [each for each in world.cast() if world.knows_name(each) or world.has_met(each)]
    return section(world, "journal.people", [_person(world, each) for each in people])


def _source(world: World, telling: Testimony) -> Line:
    log = world.state.society.testimony
    before = next(
        (each.teller for each in log if (each.fact, each.hearer) == (telling.fact, telling.teller)), None
    )
    slots = {"teller": who(telling.teller), "hearer": who(telling.hearer), "source": who(before or PLAYER)}
    if telling.fact.who == telling.teller:
        kind = "alone" if _claims_solitude(world, telling) else "self"
    elif before or telling.first_hand:
        kind = "relayed" if before else "witness"
    else:
        kind = "hearsay" if _is_hearsay(world, telling) else "plain"
    return Line(f"journal.source.{kind}", dict(slots))


def _claims_solitude(world: World, telling: Testimony) -> bool:
    """They have said of every other suspect that they were not there."""
    mystery, fact = world.story.mystery, telling.fact
    if not mystery or fact.claim != "was_at" or not fact.holds:
        return False
    others = (held(world, PLAYER, replace(fact, who=each)) for each in mystery.suspects if each != fact.who)
    return all(any(piece.teller == fact.who for piece in grounds(each, False)) for each in others)


def _is_hearsay(world: World, telling: Testimony) -> bool:
    """The teller said as much, as people do unless an author has given them words of their own."""
    belief = held(world, telling.teller, telling.fact)
    best = next(iter(grounds(belief, telling.fact.holds)), None)
    return bool(belief and best and best.teller and not belief.says and belief.professes is None)


def _sources(world: World, fact: Fact) -> list[Line]:
    log = [each for each in world.state.society.testimony if each.fact == fact and each.teller != PLAYER]
    relayers = {each.teller for each in log}
    spoken = [each for each in log if each.hearer == PLAYER or each.hearer not in relayers]
    own = [
        Line(f"journal.source.{piece.basis}", {"thing": piece.thing})
        for piece in grounds(held(world, PLAYER, fact), fact.holds)
        if piece.is_first_hand and piece.basis in ("saw", "thing")
    ]
    return own + [_source(world, each) for each in {each.teller: each for each in spoken}.values()]


def _clash(world: World, fact: Fact, other: Fact) -> bool:
    return other == fact.denied() or (other.holds and fact.holds and are_rivals(world, fact, other))


def _retracted(world: World) -> list[Fact]:
    """What people said of themselves, and have since said otherwise."""
    log = world.state.society.testimony
    own = [each.fact for each in log if each.teller == each.fact.who and each.hearer == PLAYER]
    return [fact for at, fact in enumerate(own) if any(_clash(world, fact, later) for later in own[at + 1 :])]


@sections(order=20)
def what_was_learnt(world: World) -> list[Passage]:
    seen = [
        belief.backed_by(piece)
        for belief in world.state.minds[PLAYER].beliefs.values()
        for piece in belief.evidence
        if piece.is_first_hand and belief.fact.who != PLAYER
    ]
    told = [each.fact for each in world.state.society.testimony if each.teller != PLAYER]
    facts, entries = list(dict.fromkeys([*seen, *told])), []
    retracted = _retracted(world)
    for fact in sorted(
        facts, key=lambda each: min(i for i, other in enumerate(facts) if other.who == each.who)
    ):
        is_disputed = bool(grounds(held(world, PLAYER, fact), not fact.holds)) or any(
            _clash(world, fact, other) for other in facts if other not in retracted
        )
        if sources := _sources(world, fact):
            key = (
                f"journal.fact.{'retracted' if fact in retracted else 'disputed' if is_disputed else 'plain'}"
            )
            phraser = Phraser(world)
            entries.append(phraser.part(key, fact=fact, sources="; ".join(map(phraser.slot, sources))))
    return section(world, "journal.heard", entries)


@sections(order=30)
def what_was_said(world: World) -> list[Passage]:
    hearers: dict[Fact, list[str]] = {}
    for each in world.state.society.testimony:
        if each.teller == PLAYER:
            hearers.setdefault(each.fact, []).append(each.hearer)
    entries = [
        Phraser(world).part("journal.saying", fact=fact, hearers=tuple(map(who, people)))
        for fact, people in hearers.items()
    ]
    if name := world.state.minds[PLAYER].player_name:
        entries.append(Phraser(world).part("journal.name", name=name))
    return section(world, "journal.said", entries)


@sections(order=90)
def how_things_stand(world: World) -> list[Passage]:
    standing = list_standing(world)
    return [Passage.of(Phraser(world).line("journal.standing"), "heading"), *standing] if standing else []


def _narrowed(world: World, passage: Passage, words: list[str]) -> list[Passage]:
    """The entries that have all the words or, with no words, the latest."""
    lines = passage.text.split("\n")
    if words:
        kept = [line for line in lines if all(word in line.lower() for word in words)]
        return [Passage.of("\n".join(kept), "list")] if kept and passage.kind == "list" else []
    if passage.kind != "list" or len(passage.spans) > 1 or len(lines) <= ENTRIES_SHOWN:
        return [passage]
    more = Phraser(world).line("journal.more", count=len(lines) - ENTRIES_SHOWN)
    return [Passage.of("\n".join(lines[-ENTRIES_SHOWN:]), "list"), Passage.of(more, "note")]


@views("journal")
def show_journal(world: World, text: str) -> list[Passage]:
    words = [word for word in text.lower().split() if word not in ("about", "on", "the", "journal")]
    whole = [passage for add in sections.matching() for passage in add(world)]
    shown = [each for passage in whole for each in _narrowed(world, passage, words)]
    return shown or [
        Passage.of(Phraser(world).line("journal.no_match" if words else "journal.empty"), "note")
    ]
