"""What moved opinion and where words went: for one day as the player knows it, or at the end in full."""

from msgspec.structs import replace

from textworld.narration.goal import bulleted
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.narration.rumours import travels
from textworld.society.beliefs.belief import evidence_for
from textworld.society.town import civics, opinions, record, wording
from textworld.story.fields import MINUTES_A_DAY, PLAYER
from textworld.world.events import Line, Slot, Slots
from textworld.world.refs import who
from textworld.world.town import Cause, Rumour, Why, rumour_id
from textworld.world.world import World

CAUSES_TOLD = 5
SAYINGS_TOLD = 6
NOTICEABLE_SHARE = 0.003
"""A cause that moved fewer of the residents than this is not worth a line."""
SLIGHT_SAY = 0.1
"""Strangers with less of the say than this are not named one by one."""
SIZES = ((0.02, "few"), (0.08, "many"))


def _dawn(world: World) -> int:
    return (world.day - 1) * MINUTES_A_DAY


def _listed(world: World, title: Line | None, lines: list[Line]) -> list[Passage]:
    phraser = Phraser(world)
    heading = phraser.line(title.key, **title.slots) if title else ""
    return bulleted(world, [phraser.line(line.key, **line.slots) for line in lines], heading)


def _moved(world: World, key: str, cause: Cause, **more: Slot) -> Line:
    slots = wording.sides(world, cause.question, cause.steps)
    return Line(key, slots | {"cause": wording.why(world, cause.why), **more})


def _crowd_causes(world: World, since: int, known: bool) -> list[Cause]:
    """The weightiest. One person's speeches count together, whatever each was about."""
    merged: dict[tuple[str, Why], Cause] = {}
    for cause in record.causes(world, None, since, known):
        why = replace(cause.why, motive=None)
        merged.setdefault((cause.question, why), replace(cause, why=why, steps=0)).steps += cause.steps
    least = civics.town(world).population * NOTICEABLE_SHARE
    weighty = (each for each in merged.values() if abs(each.steps) >= least)
    return sorted(weighty, key=lambda each: -abs(each.steps))[:CAUSES_TOLD]


def _size(world: World, cause: Cause) -> str:
    share = abs(cause.steps) / civics.town(world).population
    return next((name for most, name in SIZES if share < most), "most")


def opinion_today(world: World) -> list[Passage]:
    causes = _crowd_causes(world, _dawn(world), known=True)
    lines = [_moved(world, f"report.today.crowd.{_size(world, each)}", each) for each in causes]
    for question in world.story.questions if civics.town(world).population else ():
        mean = civics.crowd(world).mean(question)
        lines.append(Line(f"report.today.mood.{wording.mood(mean)}", wording.sides(world, question, mean)))
        record.sound(world, question, "", round(mean, 1))
    return _listed(world, Line("report.today.town"), lines)


def _reasons(world: World, causes: list[Cause]) -> tuple[Line, ...]:
    """One person's several arguments are named once, and so is a story that came by several mouths."""
    whys = [replace(cause.why, by=None) if cause.why.fact else cause.why for cause in causes]
    general = [replace(why, motive=None) for why in whys]
    named = (each if general.count(each) > 1 else why for why, each in zip(whys, general, strict=True))
    return tuple(wording.why(world, why) for why in dict.fromkeys(named))


def people_today(world: World) -> list[Passage]:
    """Everyone whom the player saw moved, since who matters is theirs to find out."""
    lines = []
    for person in world.story.people:
        by_side: dict[tuple[str, int], list[Cause]] = {}
        for cause in record.causes(world, person, _dawn(world), known=True):
            by_side.setdefault((cause.question, opinions.sign_of(cause.steps)), []).append(cause)
        for (question, sign), causes in by_side.items():
            slots: Slots = {"person": who(person), "causes": _reasons(world, causes)}
            lines.append(Line("report.today.person", wording.sides(world, question, sign) | slots))
    return _listed(world, Line("report.today.people"), lines or [Line("report.today.nobody")])


def words_today(world: World) -> list[Passage]:
    society, lines = world.state.society, []
    for saying in [each for each in society.sayings if each.when >= _dawn(world)][-SAYINGS_TOLD:]:
        tellings = [each for each in society.testimony if each.fact == saying.fact]
        others = (each.teller for each in tellings if each.when > saying.when)
        informants = [each.teller for each in tellings if each.when <= saying.when]
        echoes = tuple(who(teller) for teller in dict.fromkeys(others) if teller not in (PLAYER, *informants))
        rumour = world.state.town.rumours.get(rumour_id(saying.fact))
        if rumour and not _is_players_doing(world, rumour):
            continue
        has_told = any(
            each.why.fact == saying.fact for each in _crowd_causes(world, _dawn(world), known=True)
        )
        key = "echoed" if echoes else "abroad" if has_told or (rumour and rumour.overheard) else "gone"
        lines.append(Line(f"report.today.said.{key}", {"fact": saying.fact, "people": echoes}))
    return _listed(world, Line("report.today.words"), lines)


def _part_played(world: World, cause: Cause) -> int:
    """As a percentage of all that moved the crowd the same way."""
    alike = (each for each in record.causes(world, None) if each.question == cause.question)
    return round(100 * cause.steps / sum(each.steps for each in alike if each.steps * cause.steps > 0))


def opinion_in_the_end(world: World) -> list[Passage]:
    passages = []
    for question in world.story.questions if civics.town(world).population else ():
        crowd = civics.crowd(world)
        ours, theirs = crowd.supporters(question, 1), crowd.supporters(question, -1)
        slots = wording.sides(world, question, ours - theirs) | {"place": wording.place(world, "")}
        rest = civics.town(world).population - ours - theirs
        title = Line(
            "report.end.town", slots | {"most": max(ours, theirs), "fewest": min(ours, theirs), "rest": rest}
        )
        causes = [each for each in _crowd_causes(world, 0, known=False) if each.question == question]
        lines = [
            _moved(world, "report.end.crowd", each, percent=_part_played(world, each)) for each in causes
        ]
        passages += _listed(world, title, lines or [Line("report.end.drift")])
    return passages


def _stance(world: World, person: str, question: str) -> Line:
    held = opinions.alignment(world, person, question)
    causes = (each for each in record.causes(world, person) if each.question == question)
    cause = next((each for each in causes if each.steps * held > 0), None)
    slots = wording.sides(world, question, held)
    stance = Line(f"report.stance.{wording.DEGREES[abs(held)]}", slots)
    if cause is None:
        return stance
    is_spite = cause.why.reason == "circle" and civics.ties(world, person).get(cause.why.by or "", 0) < 0
    why = (
        Line("town.cause.spite", {"by": who(cause.why.by or "")})
        if is_spite
        else wording.why(world, cause.why)
    )
    return Line("report.stance_because", {"stance": stance, "cause": why})


def _voice(world: World, key: str, person: str, question: str, **more: Slot) -> Line:
    slots: Slots = {"person": who(person), "stance": _stance(world, person, question), **more}
    return Line(key if world.has_met(person) else f"{key}.unmet", slots)


def circle_in_the_end(world: World, of: str) -> list[Passage]:
    """Each voice that someone heeds and, where that voice follows one other, that one too."""
    passages = []
    for question in world.story.questions:
        voices, lines = civics.ties(world, of), []
        whole = sum(map(abs, voices.values()))
        slight = [
            each for each in voices if abs(voices[each]) < whole * SLIGHT_SAY and not world.has_met(each)
        ]
        others = slight if len(slight) > 1 else []
        for voice in sorted((each for each in voices if each not in others), key=lambda each: -voices[each]):
            percent = round(100 * abs(voices[voice]) / whole)
            lines.append(_voice(world, "report.end.voice", voice, question, percent=percent))
            behind = [each for each in world.person(voice).ties if each not in voices]
            for other in behind if len(world.person(voice).ties) == 1 else ():
                lines.append(_voice(world, "report.end.behind", other, question, follower=who(voice)))
        if others:
            percent = round(100 * sum(abs(voices[each]) for each in others) / whole)
            lines.append(Line("report.end.others", {"count": len(others), "percent": percent}))
        passages += _listed(world, Line("report.end.circle", {"person": who(of)}), lines)
    return passages


def _is_players_doing(world: World, rumour: Rumour) -> bool:
    """They said it first, or had the proof of it to show."""
    proof = evidence_for(world, PLAYER, rumour.fact)
    return rumour.starts[0].origin == PLAYER or bool(proof and proof.basis == "thing")


def words_in_the_end(world: World) -> list[Passage]:
    lines = []
    for rumour in sorted(world.state.town.rumours.values(), key=lambda each: -each.heard):
        if rumour.heard > 1 and _is_players_doing(world, rumour):
            first = rumour.starts[0].teller
            teller = who(first) if first and first != PLAYER and first in world.state.bodies else None
            slots: Slots = {"fact": rumour.fact, "count": rumour.heard, "teller": teller}
            lines.append(Line("report.end.reached" + ".through" * bool(teller), slots))
    return travels(world) + _listed(world, Line("report.end.abroad"), lines[:SAYINGS_TOLD])
