"""What people say of the town: its mood, its groups and districts, and who has whose ear."""

from textworld.language.asking import asks
from textworld.society import hooks
from textworld.society.beliefs.motives import scaled
from textworld.society.hooks import Heard
from textworld.society.town import civics, opinions, record, wording
from textworld.society.town.answers import answer_side
from textworld.society.town.inquiry import (
    asked_of,
    asks_of_the_crowd,
    hears_everything,
    is_familiar_with,
    is_guarded,
    learn_ear,
    matter,
    place_named,
)
from textworld.society.town.opinions import TOWN
from textworld.story.fields import PLAYER
from textworld.world.dice import Dice
from textworld.world.refs import where, who
from textworld.world.world import World

VOICES_NAMED = 3


@hooks.answers("ask.mood")
def answer_mood(world: World, heard: Heard) -> bool:
    if not world.story.questions or not civics.town(world).population:
        return False
    person, (question, _) = heard.listener, matter(world, heard.move)
    own, named = world.person(person), place_named(world, heard.move)
    home = own.district or civics.district_of(world, world.room_of(person))
    is_a_gossip = hears_everything(world, person)
    place = named or ("" if is_a_gossip else home or own.group or "")
    place = place if civics.layout(world).of(place) else ""
    is_informed = is_a_gossip or place in (home, own.group)
    # People see their own side as a little stronger than it is, and guess at what they don't see.
    error = Dice.seeded(person, place, world.day).uniform(-1, 1) * (1 if is_informed else 4)
    error = (error + opinions.alignment(world, person, question)) * civics.rules(world).sounding_error
    mean = civics.crowd(world).mean(question, place) + error
    earlier = [
        each for each in world.state.town.soundings if (each.question, each.place) == (question, place)
    ]
    record.sound(world, question, place, mean)
    if not is_informed:
        wording.say(world, person, "town.mood.guess")
    wording.say(
        world,
        person,
        f"town.mood.told.{wording.mood(mean)}",
        place=wording.place(world, place),
        **wording.sides(world, question, mean),
    )
    if is_informed and earlier and (latest := record.causes(world, None, earlier[-1].when + 1)):
        cause = latest[0]
        if cause.question == question and abs(cause.steps) >= civics.town(world).population / 100:
            cause_slots = wording.sides(world, question, cause.steps)
            wording.say(world, person, "town.mood.shift", cause=wording.why(world, cause.why), **cause_slots)
    return True


@hooks.answers("ask.influence")
def answer_influence(world: World, heard: Heard) -> bool:
    person, subject = heard.listener, asked_of(world, heard, but_not_sides=False)
    if subject == PLAYER:
        return False
    if is_guarded(world, person):
        wording.say(world, person, "town.guarded")
        return True
    if subject == person and heard.move.question and asks_of_the_crowd(world, heard.move):
        return _say_sources(world, person, place_named(world, heard.move) or "")
    voices, is_familiar = opinions.voices(world, subject), is_familiar_with(world, person, subject)
    heeded = [voice for voice, weight in voices.items() if weight > 0]
    # Gossips know anyone's weightiest voice, and all the town knows that of someone who has several.
    is_common_talk = len(heeded) > VOICES_NAMED or hears_everything(world, person)
    heeded = heeded[: VOICES_NAMED if is_familiar else int(is_common_talk)]
    if subject in world.state.town.faces:
        wording.say(world, person, "town.ear.neighbours", subject=who(subject))
        return subject != person or _say_sources(
            world, person, world.person(person).group or "", or_none=False
        )
    if not heeded:
        wording.say(
            world, person, "town.ear.nobody" if is_familiar else "town.ear.unknown", subject=who(subject)
        )
        return True
    learn_ear(world, subject, heeded)
    first, *rest = (wording.voice(voice) for voice in heeded)
    kind = "hearsay" if not is_familiar else "several" if rest else "town" if heeded == [TOWN] else "one"
    wording.say(world, person, f"town.ear.{kind}", subject=who(subject), first=first, rest=tuple(rest))
    if is_familiar and (scorned := [wording.voice(voice) for voice, weight in voices.items() if weight < 0]):
        wording.say(world, person, "town.ear.scorns", subject=who(subject), scorned=scorned[0])
    return True


def _say_sources(world: World, person: str, place: str, or_none: bool = True) -> bool:
    network = civics.crowd(world).network
    heeded = {
        id: source.audience * source.weight * civics.trust(world, id)
        for id, source in network.sources.items()
        if set(network.layout.among(source.groups, source.districts)) & set(network.layout.of(place))
    }
    ranked = sorted((id for id in heeded if heeded[id] > 0), key=lambda id: -heeded[id])
    names = tuple(dict.fromkeys(wording.source(network.sources[id], id) for id in ranked))[:VOICES_NAMED]
    if names or or_none:
        wording.say(world, person, "town.ear.sources" if names else "town.ear.each_other", sources=names)
    return True


def _dearest(world: World, place: str) -> str | None:
    """The motive that counts for most among the residents of a group or a district."""
    weights = dict.fromkeys(world.story.motives, 0.0)
    for block in civics.layout(world).of(place):
        for motive, weight in scaled(civics.group_motives(world, block.group)).items():
            weights[motive] += weight * block.size
    return max(weights, key=weights.__getitem__, default=None)


def _haunt(world: World, place: str) -> str | None:
    """The public room where most of a group or a district can be found."""
    layout, found = civics.layout(world), dict[str, float]()
    for id, district in civics.town(world).districts.items():
        residents = layout.of(id)
        theirs = sum(block.size for block in residents if place in (block.group, block.district))
        if theirs:
            share = theirs / sum(block.size for block in residents)
            found |= {room: about * share for room, about in district.rooms.items()}
    return max(found, key=found.__getitem__, default=None)


@hooks.answers("ask", order=-6)
def answer_of_residents(world: World, heard: Heard) -> bool:
    """Groups and districts are nothing else in the story, so every question about them ends here."""
    move, person, asked = heard.move, heard.listener, heard.move.question
    if not asked or not world.story.questions or asked.fact or not asks_of_the_crowd(world, move):
        return False
    place, side = place_named(world, move, by_room=False), matter(world, move)[1]
    is_of_opinion = asked.kind == "side" or (side and asked.kind in ("opinion", "other", "whether"))
    if is_of_opinion or (
        asked.kind in ("other", "opinion") and wording.names(move.text, *wording.words("leaning"))
    ):
        return asked_of(world, heard) == person and answer_mood(world, heard)
    if not place and asked.kind == "want":
        place = civics.district_of(world, world.here) or world.person(person).district
    is_taken = asked.subject and asked.subject != who(person) and asked.kind not in ("want", "objection")
    if (
        not place
        or is_taken
        or asked.kind not in ("about", "who", "where", "way", "want", "objection", "other")
    ):
        return False
    name, room, motive = wording.place(world, place), _haunt(world, place), _dearest(world, place)
    if motive and asked.kind not in ("where", "way"):
        wording.say(world, person, "town.residents.want", place=name, motive=wording.motive(motive))
        world.state.town.wants[place] = motive
    if room and (room != world.here or not motive or asked.kind in ("where", "way")):
        kind = "group" if place in civics.town(world).groups else "district"
        wording.say(world, person, f"town.residents.found.{kind}", place=name, room=where(room))
    return bool(room or motive)


@hooks.answers("ask.side", order=-3)
def define_the_question(world: World, heard: Heard) -> bool:
    for id, question in world.story.questions.items():
        if asks(heard.move.text, "definition") and wording.names(heard.move.text, question.name):
            wording.say(world, heard.listener, "town.question", **wording.sides(world, id, 1))
            return answer_side(world, heard)
    return False


@hooks.answers("ask.about", "ask.opinion", order=55)
def explain_the_question(world: World, heard: Heard) -> bool:
    unknown = heard.move.question and heard.move.question.unknown
    for id, question in world.story.questions.items():
        if unknown and wording.names(unknown, question.name, *question.words):
            wording.say(world, heard.listener, "town.question", **wording.sides(world, id, 1))
            return answer_side(world, heard)
        if unknown and any(wording.names(unknown, side.name, *side.words) for side in question.sides):
            return answer_side(world, heard)
    return False
