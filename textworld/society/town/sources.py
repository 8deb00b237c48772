"""What news sources give out."""

from textworld.society import hooks
from textworld.society.beliefs import belief
from textworld.society.hooks import Heard
from textworld.society.town import civics, hearsay, lobbying, wording
from textworld.world.refs import Fact
from textworld.world.town import rumour_id
from textworld.world.world import World


def _scruple(world: World, person: str, fact: Fact) -> str | None:
    """Why the person behind a source would not give something out."""
    best = belief.evidence_for(world, person, fact)
    if (
        not best
        or best.overheard
        or belief.confidence(world, person, fact) < world.story.rules.beliefs.likely
    ):
        return "unproved"
    return None if hearsay.suits(world, person, fact) else "partisan"


def _has_aired(world: World, source: str, fact: Fact) -> bool:
    rumour = world.state.town.rumours.get(rumour_id(fact))
    return bool(rumour and source in rumour.aired)


def _air(world: World, person: str, source: str, facts: list[Fact]) -> None:
    """A source gives out the first that it can, and is believed less for each story that it has lately run."""
    for fact in facts:
        if not _has_aired(world, source, fact) and not _scruple(world, person, fact):
            credit = hearsay.credit_of(world, person, fact) * lobbying.hearing(world, source, "")
            civics.crowd(world).grapevine.broadcast(
                fact, hearsay.start_of(world, person, fact), credit, source
            )
            return


@hooks.answers("request", "persuade", "ask.whether", "ask.other", order=-8)
def answer_request_to_publish(world: World, heard: Heard) -> bool:
    person, move = heard.listener, heard.move
    sources, fact = civics.voice_of(world, person), move.fact or world.state.talk.fact
    is_bargain = move.terms and move.terms.gives
    if not sources or is_bargain or not wording.names(move.text, *wording.words("publishing")):
        return False
    if not fact:
        outcome = "what"
    elif all(_has_aired(world, source, fact) for source in sources):
        outcome = "already"
    else:
        outcome = _scruple(world, person, fact) or "agreed"
        for source in sources:
            _air(world, person, source, [fact])
    wording.say(world, person, f"town.publish.{outcome}", fact=fact)
    return True


def give_out_news(world: World) -> None:
    for person in world.story.people:
        for source in civics.voice_of(world, person) if civics.is_about(world, person) else ():
            _air(world, person, source, hearsay.news(world, person))
