"""What really happened on the night of a whodunit, and how the culprit's stories went round."""

from itertools import pairwise

from textworld.narration.goal import bulleted
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.narration.rumours import who_told_whom
from textworld.world.events import Clock
from textworld.world.refs import Fact, Ref, where, who
from textworld.world.world import World


def _movements(world: World) -> list[Passage]:
    phraser, night = Phraser(world), world.state.society.night
    hours: dict[int, dict[str, list[Ref]]] = {}
    for fact in night:
        if fact.holds and fact.who and fact.where and fact.when is not None:
            hours.setdefault(fact.when, {}).setdefault(fact.where, []).append(who(fact.who))
    passages = []
    for when, rooms in sorted(hours.items()):
        lines = [
            phraser.line(
                f"night.{'company' if people[1:] else 'one'}", people=tuple(people), room=where(room)
            )
            for room, people in rooms.items()
        ]
        lines += [
            phraser.line("night.lie", subject=who(fact.who), room=where(fact.where))
            for fact in night
            if not fact.holds and fact.when == when and fact.who and fact.where
        ]
        passages += bulleted(world, lines, phraser.line("night.hour", when=Clock(when)))
    return passages


def _inventions(world: World, culprit: str) -> list[Passage]:
    links: dict[Fact, list[tuple[str, str]]] = {}
    for person in world.cast():
        for belief in world.state.minds[person].beliefs.values():
            for piece in belief.evidence:
                if (piece.basis, piece.origin, piece.holds) == ("word", culprit, True):
                    route = (*piece.route, person)
                    links.setdefault(belief.fact, []).extend(pairwise(route))
    return [
        passage
        for fact, told in links.items()
        for passage in (
            Passage.of(Phraser(world).line("night.story", subject=who(culprit), fact=fact)),
            who_told_whom(world, told),
        )
    ]


def the_night(world: World) -> list[Passage]:
    mystery = world.story.mystery
    return _movements(world) + _inventions(world, str(world.state.vars[mystery.culprit])) if mystery else []
