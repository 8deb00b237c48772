"""Looking, reading, searching and listening."""

from textworld.actions.deed import Deed, Outcome, action
from textworld.actions.facing import TURNS, turn_towards
from textworld.actions.handling import purse
from textworld.actions.steps import have_open, instead, lay_bare
from textworld.language.command import Detail
from textworld.language.commands.words import direction_named
from textworld.world import physical, space, ways
from textworld.world.events import Line, Prose
from textworld.world.refs import Ref, what, where, who
from textworld.world.script import applying


@action
def look(deed: Deed) -> None:
    """Describes where you are and who is there. `l` for short."""
    deed.inform("looked")


@action
def exits(deed: Deed) -> Outcome:
    """Lists the ways out."""
    deed.inform("exits")
    return Outcome(turns=0)


def _examine_detail(deed: Deed, detail: Detail) -> None:
    match detail.source:
        case "scenery":
            deed.world.narrate(detail.text)
        case "prose":
            deed.inform("detail.prose", sentence=str(detail.text))
        case "money":
            purse(deed)
        case "stock":
            deed.inform("exits" if detail.text == "way" else f"detail.{detail.text}")
        case _ if detail.of and detail.of.id != deed.actor:
            examine(deed.on(detail.of))
        case _:
            deed.inform("detail.body")


@action
def examine(deed: Deed) -> None:
    """Looks closely at a person, a thing, or anything that a description mentions. `x` for short."""
    world, noun = deed.world, deed.noun
    if noun is None or noun == where(deed.room):
        look(deed)
    elif isinstance(noun, Detail):
        _examine_detail(deed, noun)
    elif noun.kind == "room":
        way = next((way for way, to in ways.apparent_exits(world, deed.room).items() if to == noun.id), None)
        deed.inform("peered.room", room=noun, direction=way or deed.refuse("out_of_sight"))
    elif noun.kind == "thing" and (thing := world.story.things[noun.id]).text and not thing.description:
        read(deed)
    else:
        if noun.kind == "thing":
            lay_bare(deed, deed.thing("absent"))
        elif person := deed.someone(noun):
            space.face(world, deed.actor, person)
        event = deed.emit("examined", subject=noun, is_one_of_many=len(deed.command.objects) > 1)
        if noun.kind == "thing":
            # As it was found, whatever the story makes of its being looked at.
            event.wordings = applying(world, world.story.things[noun.id].description, {"thing": noun})


@action
def look_toward(deed: Deed) -> None:
    """Looks in a direction."""
    world, direction = deed.world, deed.command.direction or ""
    if direction in TURNS or direction in space.BEARINGS:
        turn_towards(deed, direction)
    beyond = [
        to for way, to in ways.apparent_exits(world, deed.room).items() if direction_named(way) == direction
    ]
    is_outdoors = world.story.rooms[deed.room].outdoors
    if beyond:
        deed.inform("peered", room=where(beyond[0]))
    elif direction == "up":
        deed.inform("detail.sky" if is_outdoors else "detail.ceiling")
    elif direction == "down":
        deed.inform("detail.ground" if is_outdoors else "detail.floor")
    elif direction not in TURNS and direction not in space.BEARINGS:
        deed.inform("exits")


@action
def search(deed: Deed) -> Outcome | None:
    """Searches the room, or looks in, under and behind something."""
    world, noun = deed.world, deed.noun
    if noun == who(deed.actor):
        return instead(deed.on(None), "inventory")
    if person := deed.someone(noun):
        deed.step_up_to(person)
        deed.emit("searched.person", subject=who(person))
        return None
    if noun and noun.kind == "room" and noun.id != deed.room:
        return instead(deed, "examine")
    subject = noun if isinstance(noun, Ref) else where(deed.room)
    is_holder = False
    if subject.kind == "thing":
        thing = world.story.things[deed.thing("absent")]
        is_holder = thing.container or thing.surface
        lay_bare(deed, subject.id)
        if thing.container and physical.is_closed(world, subject.id):
            have_open(deed, subject.id)
            is_holder = False
    places = [
        *world.contents(subject),
        *(physical.doors_of(world, subject.id) if subject.kind == "room" else ()),
    ]
    found = [thing for thing in places if world.state.things[thing].hidden]
    for each in found:
        world.state.things[each].hidden = False
        world.notice(each)
    searched = deed.slots["thing"] if noun else subject
    if found:
        deed.emit("searched.found", subject=subject, place=searched, things=tuple(map(what, found)))
        world.mention(*map(what, found))
    elif isinstance(noun, Detail) and noun.source == "scenery":
        _examine_detail(deed, noun)
    elif is_holder:
        deed.emit("searched.quietly", subject=subject)
        if world.contents(subject) or not world.story.things[subject.id].description:
            deed.inform("inspected", subject=subject)
        else:
            examine(deed)
    else:
        is_opened = subject.kind == "thing" and world.story.things[subject.id].container
        deed.emit("searched.quietly" if is_opened else "searched", subject=subject, place=searched)
    return None


@action
def read(deed: Deed) -> Outcome | None:
    """Reads what is written on something."""
    noun = deed.noun
    if noun and noun.kind == "thing" and deed.world.story.things[noun.id].text:
        lay_bare(deed, deed.thing("read"))
        deed.emit("read", thing=noun)
        deed.inform("perused", text=Prose(deed.world.story.things[noun.id].text))
        return None
    if noun and noun.kind == "thing" and not deed.world.story.things[noun.id].description:
        deed.refuse("read")
    return instead(deed, "examine")


@action
def listen(deed: Deed) -> None:
    """Listens to what is going on, or to someone."""
    person = deed.someone(deed.noun)
    if deed.noun and not person and deed.noun != where(deed.room):
        deed.inform("tried.listen.thing")
    else:
        has_company = bool(deed.world.company(deed.actor))
        deed.inform("listened" if has_company else "listened.alone", target=who(person) if person else None)


@action
def smell(deed: Deed) -> None:
    """Smells something, or the air."""
    noun = deed.noun
    is_food = noun and noun.kind == "thing" and deed.world.story.things[noun.id].edible
    deed.inform("tried.smell.food" if is_food else "tried.smell.thing" if noun else "tried.smell")


@action
def recall(deed: Deed) -> Outcome:
    """Calls to mind where you last knew someone to be."""
    noun = deed.noun
    is_away = noun and noun.kind == "person" and noun.id not in deed.world.people_in(deed.room)
    room = ways.last_known_room(deed.world, noun.id) if noun and is_away else None
    deed.inform("recalled", where=Line("place.in", {"room": where(room)}) if room else None)
    return Outcome(turns=0)
