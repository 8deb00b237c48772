"""Writing that no player can reach: rooms with no way in, and replies that can never fire."""

from collections.abc import Iterator

from textworld.authoring.reach import Reach, destination
from textworld.session.checks import Finding
from textworld.session.language_checks import line_slots
from textworld.story.draft import Draft
from textworld.story.fields import several
from textworld.story.talk import Reply, Talker

_BRINGS_ON = ("move", "place", "send", "station", "seek", "follow")
_DEEDS = (
    "arrived", "left", "took", "dropped", "put", "gave", "showed", "bought", "opened", "closed", "read",
    "examined", "searched", "attacked", "said",
)  # fmt: skip


def _why_mute(reach: Reach, table: str, id: str) -> str | None:
    """Why nobody would ever use this table's replies, if that is so."""
    story = reach.story
    if table == "people":
        person = story.people[id]
        is_met = person.room or person.routine or id in reach.named_by_effects("person", _BRINGS_ON)
        return None if is_met else f"{id} is in no room, and no effect moves them to one"
    if id in reach.doubtful:
        return None
    if table == "factions" and not story.town:
        joined = [each.faction for each in story.people.values()]
        joined += [each.faction for each in story.extras.values()]
        return None if id in joined else f"nobody belongs to {id}"
    if (
        table == "voices"
        and not (story.town or story.extras)
        and all(p.voice != id for p in story.people.values())
    ):
        return f"nobody has the voice {id}"
    return None


def _openable(talker: Talker) -> set[str]:
    """The replies that some chain of `after` leads to from one that needs none."""
    found: set[str] = set()
    while more := {
        id
        for id, reply in talker.replies.items()
        if id not in found
        and (not reply.after or any(e in found or e not in talker.replies for e in several(reply.after)))
    }:
        found |= more
    return found


def _why_never(reach: Reach, reply: Reply, is_openable: bool) -> str | None:
    acts = several(reply.act)
    if reach.never_holds(reply.when):
        return f'its condition "{reply.when}" is never true'
    if not is_openable:
        return "each reply that it comes after waits for another"
    if reply.question and acts and not {"ask", "greet", "request"}.intersection(acts):
        return f'a question has the act "ask", not "{acts[0]}"'
    if reply.who and not reply.claim:
        return '"who" needs a claim'
    things = (*several(reply.shown), *several(reply.given))
    if things and not any(reach.can_be_had(thing, reach.story.rooms) for thing in things):
        return f"{things[0]} is nowhere, and no effect brings it into play"
    return None


def _rooms(reach: Reach) -> Iterator[Finding]:
    story, reached = reach.story, reach.rooms()
    ways = [way for id, room in story.rooms.items() if id in reached for way in room.exits.values()]
    bars = {destination(way): reach.bar(way, reached) for way in ways}
    for id in story.rooms if story.player.room in story.rooms else ():
        if id not in reached:
            why = bars.get(id) or f"no exits lead here from {story.player.room}"
            yield ("rooms", id), f"unreachable: {why}"


def _replies(reach: Reach, draft: Draft) -> Iterator[Finding]:
    for prefix, talker in reach.story.talkers():
        at = tuple(prefix[:-1].split(".", 1)) if prefix else ()
        mute = _why_mute(reach, *at) if at and talker.replies and not draft.has_gap((*at, "room")) else None
        openable = _openable(talker)
        for id, reply in talker.replies.items():
            key = (*at, "replies", id)
            if why := mute or _why_never(reach, reply, id in openable):
                yield key, f"this reply can never fire: {why}"
            elif not (reply.says or reply.does or reply.do or draft.has_gap(key)):
                yield key, "this reply has nothing to say or do"


def _plot(reach: Reach, draft: Draft) -> Iterator[Finding]:
    story = reach.story
    for table, effect in (("endings", "end"), ("events", "trigger"), ("favours", "ask_favour")):
        for id, entry in getattr(story, table).items():
            if id in reach.named_by_effects(table.removesuffix("s")) or draft.has_gap((table, id)):
                continue
            is_timed = table == "events" and (entry.time or entry.on or entry.day > 1)
            if reach.never_holds(entry.when):
                cause = "; the plot has no deadline" * ("time_up" in entry.when and not story.plot.deadline)
                yield (table, id, "when"), f'"{entry.when}" is never true{cause}'
            elif entry.when is None and table != "favours" and not is_timed:
                yield (table, id), f'this never comes: give it a "when", or use the effect {effect}({id})'
    for id, event in story.events.items():
        for deed in several(event.on):
            if deed.partition(".")[0] not in (*_DEEDS, "did", "looked", *line_slots()):
                yield ("events", id, "on"), f'unknown deed "{deed}" (the usual ones: {", ".join(_DEEDS)})'


def dead_ends(draft: Draft) -> Iterator[Finding]:
    if draft.story:
        reach = Reach(draft.story, draft.doubtful)
        yield from _rooms(reach)
        yield from _replies(reach, draft)
        yield from _plot(reach, draft)
