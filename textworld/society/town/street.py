"""The player among the crowd: speeches, talk that is overheard, and the mood of a public room."""

from textworld.language.intent import Argument, Speech
from textworld.society import hooks
from textworld.society.beliefs import belief
from textworld.society.town import civics, lobbying, record, wording
from textworld.society.town.verdicts import argument_in
from textworld.story.fields import PLAYER
from textworld.world.events import Event, Line, Prose, Slot
from textworld.world.refs import Fact
from textworld.world.town import Rumour, Start
from textworld.world.world import World

WARM = 0.6
MURMUR = 0.3
"""The effort of a claim that is merely overheard, beside one that is cried aloud."""
GOING_ROUND = 0.05
"""The share of a district that must have heard a rumour before a visitor can catch it."""
TIMES_OVERHEARD = 2
THRONG = 100
RECEPTIONS = ("cheered", "mixed", "heckled", "jeered", "flat", "no_reason", "weary")
SHOWS = ("clear", "strong")


@hooks.speaks()
def speak_in_public(world: World, speech: Speech) -> bool:
    district, gathered = civics.district_of(world, world.here), civics.gathered(world, world.here)
    if district is None or not gathered or speech.volume == "whisper":
        return False
    is_to_all = (
        speech.oration or speech.address.group == 0 or (speech.volume == "shout" and not speech.address.text)
    )
    is_loud = is_to_all or speech.volume == "shout"
    listeners = gathered if is_loud else round(gathered * civics.rules(world).eavesdroppers)
    facts: list[Fact] = []
    hearings: list[float] = []
    receptions: list[Line] = []
    for move in speech.moves:
        if move.doubtful or (move.in_confidence and not is_loud):
            continue
        argument = argument_in(move) if is_to_all else None
        if move.fact:
            if move.rumour:
                world.state.rumours.setdefault(move.fact.claim, move.rumour)
            # A claim that is also a speech tries the crowd's patience once, and gets the speech's reception.
            effort = 0.0 if argument else 1.0 if is_loud else MURMUR
            hearings.append(_put_about(world, move.fact, district, listeners, effort))
            facts.append(move.fact)
        if argument:
            receptions.append(_orate(world, argument, district, listeners))
    if is_loud:
        _tell_how_it_went(world, facts, hearings, receptions)
    elif facts and listeners and world.dice("wording").chance(0.5):
        world.inform("town.cried.overheard")
    taken = is_to_all and bool(facts or receptions)
    if speech.oration and not taken:
        world.inform("town.speech.aimless" if world.story.questions else "town.speech.stared")
    return taken or speech.oration


def _tell_how_it_went(world: World, facts: list[Fact], hearings: list[float], receptions: list[Line]) -> None:
    """A speech is told once, however many sentences it had, and is received as its best part was."""
    best = min(receptions, key=lambda each: RECEPTIONS.index(each.key.rpartition(".")[2]), default=None)
    if facts:
        said: Slot = facts[-1]
        for fact in reversed(facts[:-1]):
            said = Line("town.cried.and", {"fact": fact, "more": said})
        world.inform("town.cried.words", fact=said)
    elif best:
        world.inform("town.speech.gist", **best.slots)
    if best:
        world.inform(best.key, **best.slots)
    elif facts:
        world.inform("town.cried.heeded" if hearings[0] >= lobbying.TELLING else "town.cried.weary")


def _standing(world: World, fact: Fact, district: str) -> float:
    """What the player's word is worth to a crowd: less with nothing behind it, and less for a known liar."""
    branded = world.state.town.rumours.get(Fact("liar", PLAYER).key)
    residents = sum(block.size for block in civics.layout(world).of(district))
    wary = branded.reach.get(district, 0) / residents if branded else 0.0
    grounds = 1.0 if belief.believes(world, PLAYER, fact) else civics.rules(world).bare_word
    return grounds * (1 - wary * (1 - world.story.rules.beliefs.discount))


def _put_about(world: World, fact: Fact, district: str, listeners: int, effort: float) -> float:
    """Gives the share of a hearing that it had."""
    hearing = lobbying.hearing(world, PLAYER, district, effort)
    start = Start(PLAYER, world.here, world.now)
    credit = hearing * _standing(world, fact, district)
    civics.crowd(world).grapevine.tell_gathering(fact, start, credit, district, listeners)
    return hearing


def _orate(world: World, argument: Argument, district: str, listeners: int) -> Line:
    question, sign = argument.question, argument.side
    reception = lobbying.harangue(world, PLAYER, argument, district, listeners)
    world.state.town.allegiance[question] = sign
    mean = civics.crowd(world).mean(question, district)
    outcomes = [
        (reception.hearing < lobbying.TELLING, "weary"),
        (not argument.motive, "no_reason"),
        (reception.warmth < 0, "jeered"),
        (reception.warmth < lobbying.MATTERS / 2, "flat"),
        (mean * sign < -1, "heckled"),
        (reception.warmth < WARM, "mixed"),
    ]
    outcome = next((name for applies, name in outcomes if applies), "cheered")
    keenest = wording.place(world, reception.keenest) if reception.keenest else None
    slots = wording.sides(world, question, sign)
    record.sound(world, question, district, round(mean, 1))
    return Line(
        f"town.speech.{outcome}", slots | {"motive": wording.motive(argument.motive), "group": keenest}
    )


def _talk_of(world: World, district: str) -> Rumour | None:
    """The liveliest rumour here that the player has not yet caught."""
    enough = GOING_ROUND * sum(block.size for block in civics.layout(world).of(district))
    fresh = [
        rumour
        for rumour in world.state.town.rumours.values()
        if district not in rumour.overheard
        and len(rumour.overheard) < TIMES_OVERHEARD
        and rumour.tellers
        and rumour.reach.get(district, 0) >= enough
        # What the player has just cried aloud is no news to them.
        and world.now - rumour.starts[0].when > 2 * civics.rules(world).round_minutes
    ]
    return max(fresh, key=lambda rumour: (rumour.fact.holds, rumour.reach[district]), default=None)


def catch_talk(world: World, district: str) -> Line | None:
    """The player overhears a rumour that is going round, if there is a new one."""
    if (rumour := _talk_of(world, district)) is None:
        return None
    rumour.overheard.append(district)
    world.state.talk.fact, world.state.talk.fact_speaker = rumour.fact, None
    is_own = any(start.origin == PLAYER for start in rumour.starts)
    return Line("town.street.rumour" + ".own" * is_own, {"fact": rumour.fact})


def _take_mood(world: World, question: str, district: str) -> Slot:
    mean = civics.crowd(world).mean(question, district)
    mood, slots = wording.mood(mean), wording.sides(world, question, mean)
    signs = civics.town(world).moods.get(world.story.questions[question].side(mean).id)
    record.sound(world, question, district, round(mean, 1))
    said = Line(f"town.street.mood.{mood}", slots)
    return (
        Line("town.street.sign", {"sign": Prose(signs, slots), "mood": said})
        if signs and mood in SHOWS
        else said
    )


def _is_news(world: World, question: str, district: str) -> bool:
    """Whether the mood here would read differently from when the player last took it."""
    earlier = [
        each.mean
        for each in world.state.town.soundings
        if (each.question, each.place) == (question, district)
    ]
    if not earlier:
        return True
    now = civics.crowd(world).mean(question, district)
    return abs(now - earlier[-1]) >= civics.rules(world).noticed_shift


@hooks.observes("looked", "listened", "detail")
def take_in_the_crowd(world: World, event: Event) -> None:
    district, gathered = civics.district_of(world, world.here), civics.gathered(world, world.here)
    if event.actor != PLAYER or district is None or not gathered:
        return
    if event.kind.startswith("detail") and not wording.names(str(event.slots.get("sentence")), "crowd"):
        return
    is_intent, sentences = event.kind != "looked", list[Slot]()
    if not is_intent:
        sentences.append(Line(f"town.street.{'throng' if gathered >= THRONG else 'few'}"))
    # The opening must not wait for the crowd to be built.
    for question in world.story.questions if is_intent or world.state.knowledge.rooms else ():
        if is_intent or _is_news(world, question, district):
            sentences.append(_take_mood(world, question, district))
    if talk := catch_talk(world, district):
        sentences.append(talk)
    world.inform("town.street", sentences=tuple(sentences))
