"""How people seemed to regard the player when last they met, in colour and in words."""

from statistics import fmean

from textworld.language import english
from textworld.narration.narrator import views
from textworld.narration.passages import Passage, Span, Style
from textworld.narration.phrasing import Phraser
from textworld.society.beliefs.opinions import degree
from textworld.society.beliefs.regard import Attitude, attitude_of, known_for
from textworld.story.fields import PLAYER
from textworld.world.refs import Ref, who
from textworld.world.world import World

_STYLES: dict[Attitude, Style] = {"favourable": "good", "neutral": "neutral", "unfavourable": "bad"}


def _remark(world: World, person: str) -> str:
    """What the player is known for, unless word has since reached the person behind the player's back."""
    known = known_for(world, person)
    if not known or world.state.society.gauged[person] != world.regard(person, PLAYER):
        return ""
    return Phraser(world).part(f"standing.known.{'well' if known[1] > 0 else 'ill'}", motive=known[0])


def _table(world: World, rows: list[tuple[Ref, float, str]]) -> list[Passage]:
    names = [english.capitalised(Phraser(world).name(ref)) for ref, _, _ in rows]
    width = max(map(len, names), default=0)
    spans: list[Span] = []
    for name, (_, regard, remark) in zip(names, rows, strict=True):
        word = Phraser(world).part(f"standing.{degree(world, regard)}")
        label = f"{name}: " if world.plain else f"{name:<{width}}  "
        spans += [Span("\n" * bool(spans) + label), Span(word, _STYLES[attitude_of(world, regard)])]
        spans += [Span(f" {remark}", "faint")] * bool(remark)
    return [Passage("list", tuple(spans))] if spans else []


def list_standing(world: World) -> list[Passage]:
    gauged = sorted(world.state.society.gauged.items(), key=lambda each: -each[1])
    factions = []
    for id in world.story.factions:
        if regards := [regard for person, regard in gauged if world.person(person).faction == id]:
            basis = Phraser(world).part(
                f"standing.basis.{'one' if len(regards) == 1 else 'several'}", count=len(regards)
            )
            factions.append((Ref("faction", id), fmean(regards), basis))
    people = [(who(person), regard, _remark(world, person)) for person, regard in gauged]
    return _table(world, people) + _table(world, factions)


@views("standing")
def show_standing(world: World, text: str) -> list[Passage]:
    standing = list_standing(world)
    return [
        Passage.of(Phraser(world).line("standing.title" if standing else "standing.empty"), "note"),
        *standing,
    ]
