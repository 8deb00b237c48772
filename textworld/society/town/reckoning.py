"""For an ending: how opinion stood, and what decided it, whether or not the player saw."""

from textworld.society.town import civics, opinions, record, wording
from textworld.world.events import Line
from textworld.world.refs import who
from textworld.world.world import World

MOST_TOLD = 3
MOST_PEOPLE = 6
TELLING_SHARE = 0.005
"""A cause or a rumour that touched fewer of the residents than this decided nothing."""


def reckoning(world: World) -> list[Line]:
    """Whole sentences."""
    lines = []
    for question in world.story.questions:
        lines += [*_of_the_crowd(world, question), *_of_the_cast(world, question)]
    return lines + _of_rumours(world)


def _of_the_crowd(world: World, question: str) -> list[Line]:
    if not (population := civics.town(world).population):
        return []
    crowd = civics.crowd(world)
    mean = crowd.mean(question)
    ours, theirs = (crowd.supporters(question, sign) for sign in ((1, -1) if mean >= 0 else (-1, 1)))
    slots = wording.sides(world, question, mean) | {"place": wording.place(world, "")}
    lines = [Line(f"town.end.mood.{wording.mood(mean)}", slots | {"ours": ours, "theirs": theirs})]
    causes = [
        cause
        for cause in record.causes(world, None)
        if cause.question == question and abs(cause.steps) >= population * TELLING_SHARE
    ]
    for cause in causes[:MOST_TOLD]:
        slots = wording.sides(world, question, cause.steps) | {"cause": wording.why(world, cause.why)}
        lines.append(Line("town.end.cause", slots | {"count": abs(cause.steps)}))
    return lines


def _of_the_cast(world: World, question: str) -> list[Line]:
    """Those who moved, and whom most depended on first."""
    cast = world.story.people
    moved = {id: opinions.alignment(world, id, question) - cast[id].opinions.get(question, 0) for id in cast}
    lines = []
    for person in sorted(cast, key=lambda id: (-len(cast[id].ties), id)):
        causes = record.causes(world, person)
        cause = next(
            (each for each in causes if each.question == question and each.steps * moved[person] > 0), None
        )
        if cause:
            is_won = opinions.alignment(world, person, question) * moved[person] > 0
            slots = wording.sides(world, question, moved[person]) | {"cause": wording.why(world, cause.why)}
            lines.append(Line(f"town.end.{'won' if is_won else 'shaken'}", slots | {"person": who(person)}))
    return lines[:MOST_PEOPLE]


def _of_rumours(world: World) -> list[Line]:
    lines = []
    for rumour in sorted(world.state.town.rumours.values(), key=lambda each: -each.heard)[:MOST_TOLD]:
        if rumour.heard >= civics.town(world).population * TELLING_SHARE:
            origin = who(first) if (first := rumour.starts[0].origin) else None
            key = "town.end.rumour" + ".traced" * bool(origin)
            lines.append(Line(key, {"fact": rumour.fact, "count": rumour.heard, "origin": origin}))
    return lines
