"""What people think of each other, and what moves it."""

from collections.abc import Mapping
from typing import Literal

from textworld.society.beliefs.motives import impacts
from textworld.story.fields import PLAYER
from textworld.story.speech import Tone
from textworld.world.bounds import clamp
from textworld.world.minds import Impression
from textworld.world.world import World

Attitude = Literal["favourable", "neutral", "unfavourable"]
MANNER = ""
WORTH_RETELLING = 0.03


def set_regard(world: World, holder: str, about: str, regard: float) -> None:
    world.state.minds[holder].regard[about] = round(clamp(regard), 6)


def nudge(world: World, holder: str, about: str, impact: float) -> float:
    """Moves regard by an impact from -1 to 1, and gives the change. It is no news to anyone else."""
    if holder == about or not impact:
        return 0.0
    before, impact = world.regard(holder, about), clamp(impact, -1.0, 1.0)
    set_regard(world, holder, about, before + impact * (1 - before if impact > 0 else before))
    return world.regard(holder, about) - before


def tally(world: World, holder: str, about: str, by_motive: Mapping[str, float]) -> None:
    for motive, impact in by_motive.items():
        if motive != MANNER and impact:
            counts = world.state.minds[holder].tally.setdefault(about, {})
            counts[motive] = round(counts.get(motive, 0) + impact, 6)


def _shade(world: World, impact: float, tone: Tone) -> float:
    rules = world.story.rules.beliefs
    kindness = {"polite": 1, "rude": -1}.get(tone, 0) * (1 if impact > 0 else -1)
    by_tone = 1 + rules.tone_shade * (-1 if tone == "hedged" else kindness)
    return by_tone * (1 + world.dice("impact").uniform(-rules.noise, rules.noise))


def impress(
    world: World,
    holder: str,
    about: str,
    values: Mapping[str, float],
    *,
    manner: float = 0.0,
    tone: Tone = "plain",
    scale: float = 1.0,
) -> float:
    """Someone weighs words or a deed by their own priorities, and may pass the impression on. Gives the impact.

    `manner` is an impact that it has on anyone, whatever their motives.
    """
    parts = impacts(world, holder, values) | ({MANNER: manner} if manner else {})
    if holder == about or not parts:
        return 0.0
    factor = scale * _shade(world, sum(parts.values()), tone)
    parts = {motive: impact * factor for motive, impact in parts.items()}
    impact = sum(parts.values())
    nudge(world, holder, about, impact)
    tally(world, holder, about, parts)
    world.explain(
        f"{holder}'s regard for {about}: impact {impact:+.3f}, now {world.regard(holder, about):.2f}"
    )
    if about == PLAYER:
        _remember(world, holder, parts)
    return impact


def _remember(world: World, holder: str, parts: Mapping[str, float]) -> None:
    mind = world.state.minds[holder]
    last = mind.impression
    if last is None or last.retold or last.shared:
        if last and abs(sum(parts.values())) < WORTH_RETELLING:
            return
        last = mind.impression = Impression()
    for motive, impact in parts.items():
        last.impacts[motive] = round(last.impacts.get(motive, 0) + impact, 6)


def attitude_of(world: World, regard: float) -> Attitude:
    rules = world.story.rules.talk
    return "favourable" if regard >= rules.warm else "unfavourable" if regard < rules.cold else "neutral"


def attitude(world: World, holder: str, about: str = PLAYER) -> Attitude:
    return attitude_of(world, world.regard(holder, about))


def known_for(world: World, holder: str, about: str = PLAYER) -> tuple[str, float] | None:
    """The motive that has most moved someone's regard, and how far."""
    counts = world.state.minds[holder].tally.get(about, {})
    most = max(counts.items(), key=lambda count: abs(count[1]), default=None)
    return most if most and abs(most[1]) >= WORTH_RETELLING else None


def members(world: World, faction: str) -> list[str]:
    return [person for person in world.cast() if world.person(person).faction == faction]


def faction_regard(world: World, faction: str, about: str = PLAYER) -> float:
    """The mean of its members' regard."""
    regards = [world.regard(member, about) for member in members(world, faction) if member != about]
    return sum(regards) / len(regards) if regards else world.story.rules.beliefs.starting_regard
