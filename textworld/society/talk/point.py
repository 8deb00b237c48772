"""A line of several sentences has one point. That is answered, and the rest mostly takes effect in silence."""

from dataclasses import dataclass
from enum import IntEnum

from textworld.language.gambits import form_of
from textworld.language.intent import Move, Speech
from textworld.society.hooks import Heard
from textworld.society.talk.last_resorts import is_among, is_shrug
from textworld.story.speech import HOSTILE
from textworld.world.events import Event
from textworld.world.talk import Expectation
from textworld.world.world import World

# A question no longer than this leans on what came before it: "isn't it?", "did you know?".
TAG_WORDS = 4
_COURTESIES = ("greet", "thank", "apologise", "agree", "disagree", "unsure", "other")


class Weight(IntEnum):
    """How much a move calls for an answer."""

    ASIDE = 0
    COURTESY = 1
    REMARK = 2
    WISH = 3
    CLAIM = 4
    BUSINESS = 5
    QUESTION = 6


class Worth(IntEnum):
    """How much an answer says."""

    NOTHING = 0
    SHRUG = 1
    COURTESY = 2
    REACTION = 3
    SUBSTANCE = 4


@dataclass(eq=False)
class Part:
    """A move, and what came of it."""

    heard: Heard
    events: list[Event]
    is_understood: bool
    asked: Expectation | None = None
    """The question that its answer puts to the player."""

    @property
    def weight(self) -> Weight:
        return weight(self.heard.move, self.heard.speech)

    @property
    def worth(self) -> Worth:
        said = [event for event in self.events if event.is_speech]
        if not said:
            return Worth.SUBSTANCE if self.events and self.weight > Weight.REMARK else Worth.NOTHING
        if is_shrug(said[0]) or is_among(said[0], "puzzled"):
            return Worth.SHRUG
        if all(is_among(event, "manners") for event in said):
            return Worth.COURTESY
        is_slight = all(is_among(event, "reactions") or is_among(event, "manners") for event in said)
        return Worth.REACTION if is_slight else Worth.SUBSTANCE


def is_exclaimed(move: Move, speech: Speech) -> bool:
    """ "What?", "Really?" and "The galley?" ask nothing when the line goes straight on."""
    if move is speech.moves[-1] or move.fact or move.terms:
        return False
    is_fragment = move.text.endswith("?") and not form_of(move.text).is_question
    is_overtaken = len(move.text.split()) <= TAG_WORDS and speech.moves[-1].act not in ("thank", "farewell")
    return move.follow_up in ("doubt", "repeat") or (is_fragment and is_overtaken)


def weight(move: Move, speech: Speech) -> Weight:
    if is_exclaimed(move, speech) or move.follow_up in ("hail", "acknowledge", "laugh"):
        return Weight.ASIDE
    if move.question:
        return Weight.QUESTION
    is_bargain = move.terms and move.terms.gives and move.terms.wants
    if is_bargain or move.handing or move.act in HOSTILE or move.follow_up == "redirect":
        return Weight.BUSINESS
    if move.argument or (move.fact and not move.rumour):
        return Weight.CLAIM
    if move.fact or move.errand or move.terms:
        return Weight.WISH
    is_formula = move.act in _COURTESIES and not (move.identity or move.about)
    return Weight.COURTESY if is_formula else Weight.REMARK


def point_of(speech: Speech) -> Move:
    """The last of the weightiest moves."""
    return max(reversed(speech.moves), key=lambda move: weight(move, speech))


def stands_unanswered(point: Part) -> bool:
    """A question in earnest is owed its "I don't know", whatever else the line said."""
    return point.weight == Weight.QUESTION and len(point.heard.move.text.split()) > TAG_WORDS


def _chosen(parts: list[Part], point: Part) -> list[Part]:
    solid = [part for part in parts if part.worth == Worth.SUBSTANCE]
    if point.worth == Worth.SUBSTANCE:
        return solid
    if point.worth == Worth.REACTION:
        is_outdone = any(part.weight >= Weight.CLAIM for part in solid) and point.weight < Weight.QUESTION
        return solid if is_outdone else [*solid, point]
    if solid or (point.worth == Worth.SHRUG and stands_unanswered(point)):
        return solid or [point]
    reactions = [part for part in reversed(parts) if part.worth == Worth.REACTION]
    if reactions and point.worth != Worth.COURTESY:
        return [max(reactions, key=lambda part: part.weight)]
    return [max(reversed(parts), key=lambda part: (bool(part.worth), part.weight, part.worth))]


def keep_to_the_point(world: World, parts: list[Part], point: Part) -> None:
    """Leaves unsaid whatever would clash with the answer, but for one courtesy, which is cut short."""
    kept = _chosen(parts, point)
    courtesies = (
        part
        for part in parts[: parts.index(point)]
        if part.worth == Worth.COURTESY and part not in kept and is_among(part.events[0], "openers")
    )
    if opener := max(courtesies, key=lambda part: part.weight, default=None):
        opener.events[0].slots["is_brief"] = True
    unsaid: set[int] = set()
    for part in parts:
        if part not in kept:
            unsaid.update(id(event) for event in part.events[part is opener :] if event.is_speech)
            if part.asked and world.state.talk.expecting is part.asked:
                world.state.talk.expecting = None
    world.untold = [event for event in world.untold if id(event) not in unsaid]
