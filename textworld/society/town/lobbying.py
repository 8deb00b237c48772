"""Arguments, made to one person or to a crowd, by the player or by anyone else."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from textworld.language.intent import Argument
from textworld.society.town import civics, opinions, record
from textworld.society.town.appeal import stakes
from textworld.story.fields import PLAYER
from textworld.story.town import FERVENT
from textworld.world.town import Why
from textworld.world.world import World

Verdict = Literal[
    "firm", "devoted", "repeated", "nagged", "no_reason", "backfired", "indifferent", "distrusted",
    "far_fetched", "agreed", "won", "moved", "tempted",
]  # fmt: skip

MATTERS = 0.4
"""A motive that counts for less than this share of someone's chief one leaves them cold."""
TELLING = 0.5
"""The share of its force under which something is what spoilt an argument."""


def relevance(world: World, argument: Argument, motives: Mapping[str, float]) -> float:
    """How far the reason given matters, where 1 is the hearer's chief motive. Below 0 it repels."""
    if not argument.motive:
        return civics.rules(world).bare_appeal
    return (
        argument.appeal * motives.get(argument.motive, 0) / (max(map(abs, motives.values()), default=0) or 1)
    )


def plausibility(world: World, argument: Argument) -> float:
    at_stake = stakes(world.story.questions[argument.question]).get(argument.motive or "", 0)
    return civics.rules(world).far_fetched if at_stake * argument.side * argument.appeal < 0 else 1.0


def _key(speaker: str, argument: Argument) -> str:
    return f"{speaker} {argument.side} {argument.motive or ''}"


def lobby(world: World, speaker: str, hearer: str, argument: Argument, attention: float = 1.0) -> Verdict:
    """Makes an argument to someone, and says how it went."""
    rules, question, sign = civics.rules(world), argument.question, argument.side
    stance = civics.touch(world, hearer, question)
    repeats = stance.argued.get(_key(speaker, argument), 0)
    earlier = sum(times for key, times in stance.argued.items() if key.startswith(f"{speaker} "))
    if attention == 1 or not repeats:
        stance.argued[_key(speaker, argument)] = repeats + 1
    matters = relevance(world, argument, civics.cares(world, hearer))
    credit = min(1.5, 2 * world.regard(hearer, speaker))
    plausible, patience = plausibility(world, argument), rules.nagging**earlier
    worth = rules.persuasion * attention * matters * credit * plausible * patience * rules.wear**repeats
    worth /= opinions.cost_factor(world, hearer, question, sign)
    before = sign * opinions.alignment(world, hearer, question)
    why = Why("argument", speaker, argument.motive) if attention == 1 else Why("overheard", speaker)
    steps = sign * opinions.persuade(world, hearer, question, sign * worth, why)
    if speaker == PLAYER and attention == 1:
        stance.lobbied = sign
        world.state.minds[hearer].player_side = (question, sign)
        if world.state.town.objections.get(hearer, "") == argument.motive:
            del world.state.town.objections[hearer]
    world.explain(
        f"{hearer}: the argument is worth {worth:.2f} steps (relevance {matters:.2f}, credit {credit:.2f})"
    )
    verdicts: list[tuple[bool, Verdict]] = [
        (before == FERVENT and matters >= 0, "devoted"),
        (opinions.is_immovable(world, hearer), "agreed" if before > 0 else "firm"),
        (steps > 0, "won" if before <= 0 < before + steps else "agreed" if before > 0 else "moved"),
        (repeats > 0, "repeated"),
        (patience < TELLING, "nagged"),
        (not argument.motive, "agreed" if before > 0 else "no_reason"),
        (matters < 0, "backfired"),
        (matters < MATTERS, "indifferent"),
        (before > 0, "agreed"),
        (credit < TELLING, "distrusted"),
        (plausible < 1, "far_fetched"),
    ]
    return next((verdict for applies, verdict in verdicts if applies), "tempted")


def objection(world: World, person: str, question: str, sign: int, speaker: str = PLAYER) -> str | None:
    """The motive by which someone could best be brought towards a side, of those not yet tried on them."""
    motives, argued = civics.cares(world, person), civics.stance(world, person, question).argued
    arguments = [Argument(question, 1 if sign > 0 else -1, motive) for motive in motives]
    untried = [each for each in arguments if _key(speaker, each) not in argued]
    best = max(untried, key=lambda each: relevance(world, each, motives), default=None)
    return best.motive if best and relevance(world, best, motives) >= MATTERS else None


def hearing(world: World, speaker: str, district: str, effort: float = 1.0) -> float:
    """The share of a hearing that a district will still give a speaker, who then uses some of it up."""
    weariness, key = world.state.town.weariness, f"{speaker} {district}"
    before = weariness.get(key, 0.0)
    if effort:
        weariness[key] = before + effort
    return float(civics.rules(world).crowd_wear ** before)


@dataclass(frozen=True)
class Reception:
    warmth: float
    """The mean relevance of the argument to those who heard it."""
    hearing: float
    keenest: str
    """The group that liked it best."""


def harangue(world: World, speaker: str, argument: Argument, district: str, listeners: int) -> Reception:
    """Makes an argument to some of a district's residents."""
    blocks, left = civics.layout(world).of(district), hearing(world, speaker, district)
    matters = {
        group: relevance(world, argument, civics.group_motives(world, group)) * plausibility(world, argument)
        for group in civics.layout(world).groups
    }
    rules = civics.rules(world)
    # Past a point, a speaker who won't stop does their side more harm than good.
    chances = {
        group: rules.oratory * (share * left - rules.backlash * (1 - left))
        for group, share in matters.items()
    }
    steps = civics.crowd(world).address(argument.question, argument.side, district, listeners, chances)
    is_seen = world.room_of(speaker) == world.here
    record.note(world, None, argument.question, Why("speech", speaker, argument.motive), steps, is_seen)
    warmth = sum(matters[block.group] * block.size for block in blocks) / sum(block.size for block in blocks)
    return Reception(warmth, left, max(blocks, key=lambda block: matters[block.group] * block.size).group)
