"""What people say to an argument, and to questions about sides, the town's mood and who has whose ear."""

from textworld.language.intent import Argument, Move
from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.town import civics, lobbying, opinions, record, wording
from textworld.society.town.appeal import stakes
from textworld.society.town.opinions import TOWN, sign_of
from textworld.story.fields import PLAYER
from textworld.world.dice import Dice
from textworld.world.refs import who
from textworld.world.world import World

HELD_BACK = 0.25
"""A voice that pulls at least this hard the other way is worth a mention."""
VOICES_NAMED = 3


def _matter(world: World, move: Move) -> tuple[str, int]:
    """The question that a move is about, and the side that it names, if it names just one."""
    people = [ref.id for ref in move.about if ref.kind == "person"]
    for id, question in world.story.questions.items():
        named = [
            sign
            for sign, side in zip((1, -1), question.sides, strict=True)
            if side.person in people or wording.names(move.text, side.name, *side.words)
        ]
        if named or wording.names(move.text, question.name, *question.words):
            return id, sum(named)
    return next(iter(world.story.questions)), 0


def _place_named(world: World, move: Move) -> str | None:
    town = civics.town(world)
    for id, place in (*town.groups.items(), *town.districts.items()):
        if wording.names(move.text, place.name or id, *place.words):
            return id if civics.layout(world).of(id) else None
    return next(
        filter(None, (civics.district_of(world, ref.id) for ref in move.about if ref.kind == "room")), None
    )


def _asked_of(world: World, heard: Heard, but_not_sides: bool = True) -> str:
    """Whom a question is about: the hearer, unless it names another."""
    asked = heard.move.question
    standard_bearers = [side.person for each in world.story.questions.values() for side in each.sides]
    for ref in (asked.other, asked.subject) if asked else ():
        if ref and ref.kind == "person" and not (but_not_sides and ref.id in standard_bearers):
            return ref.id
    return heard.listener


def _is_familiar(world: World, person: str, other: str) -> bool:
    """Whether someone is close enough to another to know their mind."""
    own, theirs = world.person(person), world.person(other)
    is_close = other in civics.ties(world, person) or person in civics.ties(world, other)
    is_kin = other in own.kin or person in theirs.kin
    return (
        person == other or is_close or is_kin or (own.faction is not None and own.faction == theirs.faction)
    )


def _is_guarded(world: World, person: str) -> bool:
    return world.regard(person, PLAYER) < world.story.rules.talk.cold


def _learn_ear(world: World, person: str, voices: list[str]) -> None:
    ears = world.state.town.ears
    ears[person] = [
        voice for voice in opinions.voices(world, person) if voice in (*voices, *ears.get(person, ()))
    ]


def _say_who_holds_back(world: World, person: str, question: str, sign: int) -> bool:
    pulls = opinions.pulls(world, person, question)
    voice = min(pulls, key=lambda voice: pulls[voice] * sign, default=None)
    if voice is None or pulls[voice] * sign > -HELD_BACK or opinions.voices(world, person)[voice] < 0:
        return False
    key = "town.held_back.town" if voice == TOWN else "town.held_back.person"
    world.say(person, key, voice=wording.voice(world, voice), **wording.sides(world, question, sign))
    _learn_ear(world, person, [voice])
    return True


def argument_in(move: Move) -> Argument | None:
    """A bargain is a deal, and a story's own claim counts as far as it is believed, though each names a side."""
    is_news = move.fact and not move.rumour and move.act != "persuade"
    return None if is_news or (move.terms and move.terms.gives) else move.argument


@hooks.hears("argument")
def weigh_argument(world: World, heard: Heard) -> None:
    if argument := argument_in(heard.move):
        attention = (
            1.0 if heard.is_addressed and not heard.speech.oration else civics.rules(world).overhearing
        )
        heard.notes["verdict"] = lobbying.lobby(world, PLAYER, heard.listener, argument, attention)


@hooks.answers("argument", order=-5)
def answer_argument(world: World, heard: Heard) -> bool:
    argument, person, verdict = heard.move.argument, heard.listener, heard.notes.get("verdict")
    if not argument or not verdict:
        return False
    question, sign = argument.question, argument.side
    slots = wording.sides(world, question, sign)
    key = ".".join(filter(None, ("town.argument", verdict, argument.motive)))
    world.say(person, key, motive=wording.motive(argument.motive), **slots)
    world.state.talk.reason = f"town.why.{verdict}"
    if verdict in ("won", "agreed", "devoted", "moved"):
        opinions.disclose(world, person, question)
    if verdict in ("moved", "tempted") and not heard.times_before:
        _say_who_holds_back(world, person, question, sign)
    elif (
        verdict in ("indifferent", "backfired")
        and world.regard(person, PLAYER) >= world.story.rules.talk.warm
    ):
        _say_objection(world, person, question, sign)
    return True


def _reason_for(world: World, person: str, question: str, held: int) -> str | None:
    """The motive by which someone was brought to their side, or else the dearest that it serves."""
    for cause in record.causes(world, person):
        if cause.question == question and cause.steps * held > 0 and cause.why.motive:
            return cause.why.motive
    motives, at_stake = civics.cares(world, person), stakes(world.story.questions[question])
    least = lobbying.MATTERS * max(map(abs, motives.values()), default=0)
    served = [each for each, value in at_stake.items() if value * held > 0 and motives.get(each, 0) >= least]
    return max(served, key=lambda each: motives.get(each, 0), default=None)


def _say_own_side(world: World, person: str, question: str) -> None:
    held = opinions.disclose(world, person, question)
    motive = _reason_for(world, person, question, held)
    slots = wording.sides(world, question, held)
    if world.story.questions[question].side(held).person == person:
        world.say(person, "town.side.myself", **slots)
        return
    world.say(person, f"town.side.own.{wording.DEGREES[abs(held)]}", **slots)
    if motive:
        world.say(person, f"town.side.because.{motive}", motive=wording.motive(motive), **slots)
    world.state.talk.reason = "town.why.side" if held else "town.why.undecided"


@hooks.answers("ask.side", "ask.influence", "ask.objection", order=-2)
def answer_of_a_stranger(world: World, heard: Heard) -> bool:
    move = heard.move
    if not move.question or not move.question.unknown or _asks_of_the_crowd(world, move):
        return False
    world.say(heard.listener, "town.never_heard_of")
    return True


@hooks.answers("ask.side")
def answer_side(world: World, heard: Heard) -> bool:
    if not world.story.questions:
        return False
    person, subject, (question, _) = heard.listener, _asked_of(world, heard), _matter(world, heard.move)
    if subject == person and _place_named(world, heard.move):
        return answer_mood(world, heard)
    held = opinions.alignment(world, subject, question)
    slots = wording.sides(world, question, held)
    if subject == PLAYER:
        lobbied = civics.stance(world, person, question).lobbied
        world.say(
            person,
            f"town.side.yours.{'known' if lobbied else 'unknown'}",
            **wording.sides(world, question, lobbied),
        )
    elif _is_guarded(world, person):
        world.say(person, "town.guarded", **slots)
    elif subject == person:
        _say_own_side(world, person, question)
    elif abs(held) > 1 or _is_familiar(world, person, subject):
        opinions.disclose(world, subject, question)
        world.say(person, f"town.side.theirs.{wording.DEGREES[abs(held)]}", subject=who(subject), **slots)
    else:
        world.say(person, "town.side.unknown", subject=who(subject), **slots)
    return True


@hooks.answers("ask.opinion", order=-5)
def answer_opinion_of_a_side(world: World, heard: Heard) -> bool:
    """What someone thinks of a claimant is where they stand, unless their author has said otherwise."""
    asked = heard.move.question
    if not asked or not asked.subject or asked.other not in (None, who(heard.listener)):
        return False
    is_a_side = any(
        side.person == asked.subject.id for each in world.story.questions.values() for side in each.sides
    )
    has_view = any(asked.subject.id in talker.views for talker in world.talkers(heard.listener).values())
    return is_a_side and not has_view and asked.subject.id != heard.listener and answer_side(world, heard)


@hooks.answers("ask.mood")
def answer_mood(world: World, heard: Heard) -> bool:
    if not world.story.questions or not civics.town(world).population:
        return False
    person, (question, _) = heard.listener, _matter(world, heard.move)
    own, named = world.person(person), _place_named(world, heard.move)
    home = own.district or civics.district_of(world, world.room_of(person))
    hears_everything = bool(own.follows_town or civics.voice_of(world, person))
    place = named or ("" if hears_everything else home or own.group or "")
    place = place if civics.layout(world).of(place) else ""
    is_informed = hears_everything or place in (home, own.group)
    # People see their own side as a little stronger than it is, and guess at what they don't see.
    error = Dice.seeded(person, place, world.day).uniform(-1, 1) * (1 if is_informed else 4)
    error = (error + opinions.alignment(world, person, question)) * civics.rules(world).sounding_error
    mean = civics.crowd(world).mean(question, place) + error
    earlier = [
        each for each in world.state.town.soundings if (each.question, each.place) == (question, place)
    ]
    record.sound(world, question, place, mean)
    where = wording.place(world, place)
    if not is_informed:
        world.say(person, "town.mood.guess")
    world.say(
        person, f"town.mood.told.{wording.mood(mean)}", place=where, **wording.sides(world, question, mean)
    )
    if is_informed and earlier and (latest := record.causes(world, None, earlier[-1].when + 1)):
        cause = latest[0]
        if cause.question == question and abs(cause.steps) >= civics.town(world).population / 100:
            cause_slots = wording.sides(world, question, cause.steps)
            world.say(person, "town.mood.shift", cause=wording.why(world, cause.why), **cause_slots)
    return True


@hooks.answers("ask.influence")
def answer_influence(world: World, heard: Heard) -> bool:
    person, subject = heard.listener, _asked_of(world, heard, but_not_sides=False)
    if subject == PLAYER:
        return False
    if _is_guarded(world, person):
        world.say(person, "town.guarded")
        return True
    if subject == person and heard.move.question and _asks_of_the_crowd(world, heard.move):
        return _say_sources(world, person, _place_named(world, heard.move) or "")
    voices, is_familiar = opinions.voices(world, subject), _is_familiar(world, person, subject)
    heeded = [voice for voice, weight in voices.items() if weight > 0]
    # All the town knows the weightiest voice around someone who has several.
    heeded = heeded[:VOICES_NAMED] if is_familiar else heeded[: len(heeded) > VOICES_NAMED]
    if subject in world.state.town.faces:
        world.say(person, "town.ear.neighbours", subject=who(subject))
        return subject != person or _say_sources(
            world, person, world.person(person).group or "", or_none=False
        )
    if not heeded:
        world.say(person, "town.ear.nobody" if is_familiar else "town.ear.unknown", subject=who(subject))
        return True
    _learn_ear(world, subject, heeded)
    first, *rest = (wording.voice(world, voice) for voice in heeded)
    kind = "hearsay" if not is_familiar else "several" if rest else "town" if heeded == [TOWN] else "one"
    world.say(person, f"town.ear.{kind}", subject=who(subject), first=first, rest=tuple(rest))
    if is_familiar and (
        scorned := [wording.voice(world, voice) for voice, weight in voices.items() if weight < 0]
    ):
        world.say(person, "town.ear.scorns", subject=who(subject), scorned=scorned[0])
    return True


def _asks_of_the_crowd(world: World, move: Move) -> bool:
    town = civics.town(world)
    return bool(
        town.population
        and (_place_named(world, move) or wording.names(move.text, town.name, *wording.crowd_words()))
    )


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
        world.say(person, "town.ear.sources" if names else "town.ear.each_other", sources=names)
    return True


def _say_objection(world: World, person: str, question: str, sign: int) -> bool:
    if not (motive := lobbying.objection(world, person, question, sign)):
        return False
    is_threatened = stakes(world.story.questions[question]).get(motive, 0) * sign < 0
    key = f"town.objection.{'fear' if is_threatened else 'want'}.{motive}"
    world.say(person, key, motive=wording.motive(motive), **wording.sides(world, question, sign))
    world.state.town.objections[person] = motive
    return True


@hooks.answers("ask.objection")
def answer_objection(world: World, heard: Heard) -> bool:
    if not world.story.questions:
        return False
    person, subject, (question, named) = heard.listener, _asked_of(world, heard), _matter(world, heard.move)
    held = opinions.alignment(world, subject, question)
    wanted = civics.stance(world, subject, question).lobbied or world.state.town.allegiance.get(question, 0)
    sign = named or wanted or -sign_of(held) or 1
    slots = wording.sides(world, question, sign)
    if _is_guarded(world, person):
        world.say(person, "town.guarded", **slots)
    elif subject != person:
        _say_what_moves_another(world, person, subject, question, sign)
    elif held * sign > 0:
        opinions.disclose(world, person, question)
        world.say(person, "town.objection.none", **slots)
    elif opinions.is_immovable(world, person):
        world.say(person, "town.objection.firm", **slots)
    elif not _say_objection(world, person, question, sign) | _say_who_holds_back(
        world, person, question, sign
    ):
        world.say(person, "town.objection.spent", **slots)
    return True


def _say_what_moves_another(world: World, person: str, subject: str, question: str, sign: int) -> None:
    motive = lobbying.objection(world, subject, question, sign)
    if subject == PLAYER or not _is_familiar(world, person, subject):
        world.say(person, "town.objection.unknown", subject=who(subject))
    elif opinions.is_immovable(world, subject) or not motive:
        world.say(person, "town.objection.theirs_firm", subject=who(subject))
    else:
        world.state.town.objections[subject] = motive
        world.say(person, "town.objection.theirs", subject=who(subject), motive=wording.motive(motive))
