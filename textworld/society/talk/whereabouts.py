"""Where people and things are, and were, as far as the speaker has seen or can guess from habit."""

import re

from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.lives.routines import expected_room
from textworld.society.talk.courtesies import GENERAL
from textworld.society.talk.manner import answer
from textworld.story.fields import MINUTES_A_DAY, PLAYER, minutes
from textworld.world import space, ways
from textworld.world.events import Clock, Line, Slot
from textworld.world.refs import Ref, what, where, who
from textworld.world.talk import Expectation, Sighting
from textworld.world.things import ThingState
from textworld.world.world import World

# After this long, habit is a better guide than a sighting.
FRESH_MINUTES = 40
ABOUT_THEN_MINUTES = 10
MOST_NAMED = 5
_WAYS_OUT = re.compile(r"\b(?:door|doors|exit|exits|way out|stairs|passage)\b")


def is_close(world: World, person: str, other: str) -> bool:
    one, two = world.person(person), world.person(other)
    is_tied = other in one.ties or other in one.kin or person in two.ties or person in two.kin
    return is_tied or (one.faction is not None and one.faction == two.faction)


def knows_habits(world: World, person: str, other: str) -> bool:
    """In a town or a whodunit, everyone knows where its named people are to be found."""
    is_local = (world.story.town or world.story.mystery) is not None and other in world.story.people
    return person == other or is_local or is_close(world, person, other)


def suggest_someone(world: World, heard: Heard, subject: Ref | None) -> bool:
    """Has the hearer name someone likelier to know. Always true."""
    if subject and subject.id in world.person(heard.listener).lore:
        # Nobody else is likelier to know than someone with a say of their own on it.
        return True
    for other in world.story.people if subject else ():
        assert subject
        if other in (heard.listener, subject.id) or world.person(other).silent or not world.room_of(other):
            continue
        is_near_it = subject.kind == "person" and is_close(world, other, subject.id)
        if subject.id in world.person(other).lore or is_near_it:
            return answer(world, heard, "ask_instead", subject=who(other))
    return True


def ask_what_about(world: World, heard: Heard) -> bool:
    """Answers a question whose subject was not made out."""
    question = heard.question
    if question.unknown:
        line = "where.unknown" if question.kind in ("where", "way") else "never_heard"
        return answer(world, heard, line, "ignorant", words=question.unknown)
    world.state.talk.expecting = Expectation("subject", heard.listener, note=question.kind)
    return answer(world, heard, "about_whom")


def _sightings(world: World, witness: str) -> list[Sighting]:
    """All the company that someone remembers, themself and present company included, latest last."""
    room, arrived = world.room_of(witness), world.body(witness).arrived
    now = [
        Sighting(each, room, max(arrived, world.body(each).arrived), world.now)
        for each in world.people_in(room)
        if room
    ]
    return [*world.state.sightings[witness], *now]


def _locate_person(world: World, heard: Heard, subject: Ref) -> bool:
    speaker, sought = heard.listener, subject.id
    if sought in (speaker, PLAYER):
        return answer(
            world, heard, "where.self" if sought == speaker else "where.player", room=where(world.here)
        )
    if sought in world.company(speaker):
        looks = None if world.knows_name(sought) else world.person(sought).looks
        return answer(world, heard, "where.present", "seen", subject=subject, looks=looks)
    seen = next((each for each in reversed(world.state.sightings[speaker]) if each.person == sought), None)
    usual = expected_room(world, sought, world.now) if knows_habits(world, speaker, sought) else None
    usual = None if usual == world.here else usual
    if seen and (world.now - seen.until <= FRESH_MINUTES or not usual):
        line, room = ("where.left", seen.heading) if seen.heading else ("where.seen", seen.room)
        answer(world, heard, line, "seen", subject=subject, room=where(room), when=Clock(seen.until))
        if usual and usual != room and seen.heading:
            answer(world, heard, "where.bound", subject=subject, room=where(usual))
        return True
    if usual:
        return answer(world, heard, "where.usual", "habit", subject=subject, room=where(usual))
    answer(world, heard, "where.unseen", "ignorant", subject=subject)
    return suggest_someone(world, heard, subject)


def _locate_thing(world: World, heard: Heard, subject: Ref) -> bool:
    speaker, thing = heard.listener, world.story.things[subject.id]
    holder = world.state.things[subject.id].holder
    if holder and holder.kind == "thing" and world.story.things[holder.id].surface:
        holder = world.state.things[holder.id].holder
    is_hidden = thing.hidden
    if holder == where(world.here) and not is_hidden:
        return answer(world, heard, "where.thing.here", "seen", subject=subject)
    if holder == who(PLAYER) or (holder == who(speaker) and not is_hidden):
        return answer(world, heard, "where.thing.held", "seen", subject=subject, holder=holder)
    start = ThingState.starting(thing).holder
    haunts = {world.person(speaker).room, *(stop.room for stop in world.person(speaker).routine)}
    if (
        start
        and start.kind == "room"
        and not is_hidden
        and (start.id in haunts or thing.fixed or thing.owner == speaker)
    ):
        line = "where.thing.gone" if start.id == world.here else "where.thing.usual"
        return answer(world, heard, line, "habit", subject=subject, room=start)
    answer(world, heard, "where.thing.unknown", "ignorant", subject=what(subject.id))
    return suggest_someone(world, heard, subject)


def _give_directions(world: World, heard: Heard, room: str) -> bool:
    rooms = space.route(world, world.here, room)
    if not rooms:
        return answer(world, heard, "way.none" if rooms is None else "way.here", "common", room=where(room))
    turns = [space.direction_to(world, *step) for step in zip([world.here, *rooms], rooms, strict=False)]
    if len(turns) == 1:
        return answer(world, heard, "way.next", "common", room=where(room), direction=turns[0])
    directions: Slot = turns[-1]
    for way in reversed(turns[:-1]):
        directions = Line("way.then", {"first": way, "rest": directions})
    return answer(world, heard, "way.far", "common", room=where(room), directions=directions)


@hooks.answers("ask.where", "ask.way", order=GENERAL)
def say_where(world: World, heard: Heard) -> bool:
    question = heard.question
    subject = question.subject
    if subject is None:
        if _WAYS_OUT.search(heard.move.text) or (question.kind == "way" and not question.unknown):
            exits = ways.apparent_exits(world, world.here).items()
            leads = tuple(Line("way.leads", {"direction": way, "room": where(room)}) for way, room in exits)
            return answer(world, heard, "way.out", "common", directions=leads)
        return ask_what_about(world, heard)
    match subject.kind:
        case "person":
            return _locate_person(world, heard, subject)
        case "thing":
            return _locate_thing(world, heard, subject)
        case "room":
            return _give_directions(world, heard, subject.id)
    return False


def _covers(sighting: Sighting, when: int | None) -> bool:
    return when is None or sighting.since - ABOUT_THEN_MINUTES <= when <= sighting.until + ABOUT_THEN_MINUTES


@hooks.answers("ask.present", order=GENERAL)
def say_who_was_there(world: World, heard: Heard) -> bool:
    question, speaker = heard.question, heard.listener
    room = next(
        (ref.id for ref in (question.other, question.subject) if ref and ref.kind == "room"), world.here
    )
    is_past = question.when is not None or not heard.words & {"is", "are", "who's", "whos"}
    if room == world.here and not is_past:
        people = tuple(who(each) for each in world.company(speaker) if each != PLAYER)
        return answer(world, heard, "present.now" if people else "present.only_us", "seen", people=people)
    seen = [each for each in _sightings(world, speaker) if each.room == room and _covers(each, question.when)]
    if not seen:
        return answer(world, heard, "present.elsewhere", "ignorant", room=where(room))
    others = dict.fromkeys(each.person for each in reversed(seen) if each.person not in (speaker, PLAYER))
    line = "present.nobody" if not others else "present.seen" if question.when is None else "present.seen_at"
    when = None if question.when is None else Clock(question.when)
    return answer(
        world, heard, line, "seen", people=tuple(map(who, others))[:MOST_NAMED], room=where(room), when=when
    )


@hooks.answers("ask.whereabouts", order=GENERAL)
def say_where_they_were(world: World, heard: Heard) -> bool:
    question, speaker = heard.question, heard.listener
    subject = question.subject if question.subject and question.subject.kind == "person" else who(speaker)
    seen = [each for each in _sightings(world, speaker) if each.person == subject.id]
    if question.when is not None:
        when = question.when
        is_before_story = when < minutes(world.story.player.time) - ABOUT_THEN_MINUTES
        fitting = [each for each in seen if _covers(each, when) and not is_before_story]
        if fitting:
            nearest = min(fitting, key=lambda each: max(each.since - when, when - each.until, 0))
            room = where(nearest.room)
            return answer(
                world, heard, "whereabouts.was", "seen", subject=subject, room=room, when=Clock(when)
            )
    elif earlier := [each for each in seen if each.room != world.here]:
        room, then = where(earlier[-1].room), Clock(earlier[-1].until)
        return answer(world, heard, "whereabouts.been", "seen", subject=subject, room=room, when=then)
    elif subject.id == speaker:
        return answer(world, heard, "whereabouts.stayed")
    line = "whereabouts.forgotten" if subject.id == speaker else "whereabouts.unknown"
    return answer(world, heard, line, "ignorant", subject=subject)


@hooks.answers("ask.hours", order=GENERAL)
def say_when(world: World, heard: Heard) -> bool:
    question = heard.question
    subject = question.subject or (None if question.unknown else where(world.here))
    if subject is None:
        return ask_what_about(world, heard)
    if subject.kind == "room":
        if hours := world.story.rooms[subject.id].hours:
            opens, closes = (Clock(minutes(time)) for time in hours)
            return answer(world, heard, "hours.room", "common", room=subject, opens=opens, closes=closes)
        return answer(world, heard, "hours.always", "common", room=subject)
    if subject.kind != "person" or subject.id == PLAYER:
        return False
    if not knows_habits(world, heard.listener, subject.id):
        answer(world, heard, "dont_know", "ignorant")
        return suggest_someone(world, heard, subject)
    stops = [stop for stop in world.person(subject.id).routine if stop.day in (None, world.day)]
    wanted = question.other.id if question.other else world.here
    if stops := [stop for stop in stops if stop.room == wanted] or stops:
        stop = min(stops, key=lambda stop: (minutes(stop.time) - world.time_of_day - 1) % MINUTES_A_DAY)
        when = Clock(minutes(stop.time))
        return answer(world, heard, "hours.next", "habit", subject=subject, room=where(stop.room), when=when)
    room = world.person(subject.id).room
    return bool(room) and answer(
        world, heard, "hours.stays", "habit", subject=subject, room=where(room or "")
    )
