"""Who hears the player, and who takes themself to be meant (Christian, Riedl and Young)."""

import math
from dataclasses import dataclass, field
from itertools import pairwise

from textworld.language.intent import Address, Speech, Volume
from textworld.story.fields import PLAYER
from textworld.story.talk import AttentionRules
from textworld.world import space
from textworld.world.world import World

# A label that fits someone this much worse than it fits another is not theirs.
RIVAL_FIT = 0.75
# Someone whom a label fits needs only this share of the usual gaze to be sure of it.
LABELLED_ETIQUETTE = 0.25
# Hearing ends this many standard deviations along the bell curve of distance.
HEARING_DEVIATIONS = 2.5


@dataclass(frozen=True)
class Score:
    label: float
    gaze: float
    distance: float
    total: float


@dataclass(frozen=True)
class Attention:
    scores: dict[str, Score] = field(default_factory=dict)
    """For everyone in earshot, highest first."""
    respondents: tuple[str, ...] = ()
    confused: bool = False
    glancing: tuple[str, ...] = ()


def _bell(deviations: float) -> float:
    return math.exp(-(deviations**2) / 2)


def _nearness(metres: float, rules: AttentionRules) -> float:
    edge = _bell(HEARING_DEVIATIONS)
    return max(0.0, (_bell(HEARING_DEVIATIONS * metres / rules.speech_range) - edge) / (1 - edge))


def earshot(world: World, speaker: str, volume: Volume = "say") -> tuple[str, ...]:
    """Everyone awake who can hear."""
    rules, room = world.story.rules.attention, world.room_of(speaker)
    if volume == "shout" and room:
        rooms = dict.fromkeys([room, *world.exits(room).values()])
        near = [person for each in rooms for person in world.people_in(each) if person != speaker]
    else:
        reach = rules.whisper_range if volume == "whisper" else rules.speech_range
        near = [each for each in world.company(speaker) if space.distance(world, speaker, each) <= reach]
    return tuple(person for person in near if not world.body(person).asleep)


def _label_scores(address: Address, hearers: tuple[str, ...]) -> dict[str, float]:
    """The best fit in earshot counts in full, so that a label that fits one person beats gaze and distance."""
    if not address.fits and not address.is_name:
        return dict.fromkeys(hearers, 1.0)
    fits = {person: address.fits.get(person, 0.0) for person in hearers}
    best = max(fits.values())
    if address.is_name and best < RIVAL_FIT * max(address.fits.values(), default=0.0):
        return dict.fromkeys(hearers, 0.0)
    return {person: fit / best if fit and fit >= RIVAL_FIT * best else 0.0 for person, fit in fits.items()}


def _score(world: World, person: str, label: float) -> Score:
    rules = world.story.rules.attention
    gaze = distance = 0.0
    if world.room_of(person) == world.here:
        gaze = _bell(space.angle_off(world, PLAYER, person) / rules.gaze_spread)
        distance = _nearness(space.distance(world, PLAYER, person), rules)
    weights = (rules.label_weight, rules.gaze_weight, rules.distance_weight)
    total = sum(weight * part for weight, part in zip(weights, (label, gaze, distance), strict=True))
    return Score(label, gaze, distance, round(total / sum(weights), 6))


def _top_cluster(scores: dict[str, Score], gap: float) -> tuple[str, ...]:
    people = list(scores)
    steps = (scores[higher].total - scores[lower].total for higher, lower in pairwise(people))
    return tuple(people[: next((count for count, step in enumerate(steps, 1) if step > gap), len(people))])


def _is_mere_shadow(world: World, person: str) -> bool:
    return world.person(person).silent and world.state.lives[person].leader == PLAYER


def _respondents(world: World, speech: Speech, scores: dict[str, Score]) -> tuple[str, ...]:
    fitting = tuple(person for person, score in scores.items() if score.label)
    if speech.address.group is not None or speech.oration:
        here = tuple(person for person in fitting if world.room_of(person) == world.here)
        return (here or fitting or tuple(scores))[: speech.address.group or None]
    partner = world.partner
    if partner and partner in scores and (partner in fitting or not fitting):
        return (partner,)
    if not speech.address.fits:
        # A silent companion is always at the player's elbow, and knows that most of their talk is not for her.
        scores = {
            person: score for person, score in scores.items() if not _is_mere_shadow(world, person)
        } or scores
    return _top_cluster(scores, world.story.rules.attention.cluster_gap)


def attend(world: World, speech: Speech) -> Attention:
    """How everyone takes a line of the player's. Changes nothing."""
    rules, address = world.story.rules.attention, speech.address
    is_whisper = speech.volume == "whisper"
    # A whisperer first steps up to whoever is meant, so anyone in the room may be.
    awake = tuple(person for person in world.company(PLAYER) if not world.body(person).asleep)
    hearers = awake if is_whisper else earshot(world, PLAYER, speech.volume)
    if not hearers:
        return Attention()
    labels = _label_scores(address, hearers)
    unranked = {person: _score(world, person, labels[person]) for person in hearers}
    scores = dict(sorted(unranked.items(), key=lambda item: -item[1].total))
    respondents = _respondents(world, speech, scores)[: 1 if is_whisper else None]

    first = scores[respondents[0]]
    is_labelled = bool(address.fits or address.is_name)
    fitting = [person for person, label in labels.items() if label]
    is_singled_out = is_labelled and fitting == [respondents[0]]
    is_for_all = address.group is not None or speech.oration or speech.volume == "shout"
    is_evident = is_singled_out or is_for_all or is_whisper or respondents == (world.partner,)
    is_evident |= len(hearers) == 1 and world.room_of(hearers[0]) == world.here
    etiquette = rules.etiquette * (LABELLED_ETIQUETTE if is_labelled else 1)
    confused = not first.label or not (is_evident or first.gaze >= etiquette)

    def looks_up(person: str) -> bool:
        if is_whisper or person in respondents or world.room_of(person) != world.here:
            return False
        if is_labelled:
            return person in fitting
        return space.distance(world, PLAYER, person) <= rules.glance_range or speech.volume == "shout"

    return Attention(scores, respondents, confused, tuple(filter(looks_up, scores)))
