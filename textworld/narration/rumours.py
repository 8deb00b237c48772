"""Who told whom: as far as the player has learnt, or for an epilogue as it really was."""

from collections.abc import Iterable, Iterator

from textworld.language import english
from textworld.narration.narrator import views
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.society.beliefs.belief import believes
from textworld.story.fields import PLAYER
from textworld.world.refs import Fact, who
from textworld.world.world import World

type Tree = dict[str, list[str]]
RUMOURS_SHOWN, TRAVELS_SHOWN, LINKS_DRAWN = 10, 5, 16


def _forest(links: Iterable[tuple[str, str]]) -> tuple[list[str], Tree]:
    """The first tellers, and whom each person told. Someone who was told twice is a leaf the second time."""
    told: Tree = {}
    for teller, hearer in dict.fromkeys(links):
        told.setdefault(teller, []).append(hearer)
    hearers = {hearer for people in told.values() for hearer in people}
    return sorted(told, key=lambda teller: (teller in hearers, teller != PLAYER)), told


def _name(world: World, person: str) -> str:
    return english.capitalised(Phraser(world).name(who(person)))


def _branches(world: World, teller: str, told: Tree, indent: str) -> Iterator[str]:
    hearers = told.pop(teller, [])
    for hearer in hearers:
        is_last = hearer == hearers[-1]
        yield f"{indent}{'└' if is_last else '├'}─▶ {_name(world, hearer)}"
        yield from _branches(world, hearer, told, indent + ("    " if is_last else "│   "))


def who_told_whom(world: World, links: Iterable[tuple[str, str]]) -> Passage:
    roots, told = _forest(links)
    if world.plain:
        sentences = (
            Phraser(world).line("rumours.link", teller=who(teller), hearers=tuple(map(who, told[teller])))
            for teller in roots
        )
        return Passage.of(" ".join(sentences))
    lines: list[str] = []
    for root in roots:
        if root in told:
            name = _name(world, root)
            if root != PLAYER and PLAYER in roots and lines:
                name = Phraser(world).part("rumours.other_way", name=name)
            lines += [f"  {name}", *_branches(world, root, told, "  ")]
    return Passage.of("\n".join(lines), "drawing")


@views("rumours")
def show_rumours(world: World, text: str) -> list[Passage]:
    links: dict[Fact, list[tuple[str, str]]] = {}
    for each in world.state.society.testimony:
        # Where someone says they were is for the journal: it is no rumour.
        is_own_account = each.fact.who == each.teller != PLAYER
        is_echo = each.hearer == PLAYER and any(teller == PLAYER for teller, _ in links.get(each.fact, ()))
        if not (is_own_account or is_echo):
            links.setdefault(each.fact, []).append((each.teller, each.hearer))
    titles = {fact: Phraser(world).line("rumours.title", fact=fact) for fact in links}
    words = [word for word in text.lower().split() if word not in ("about", "the", "rumours")]
    facts = [fact for fact in links if all(word in titles[fact].lower() for word in words)]
    passages = [
        passage
        for fact in facts[-RUMOURS_SHOWN:]
        for passage in (Passage.of(titles[fact]), who_told_whom(world, links[fact]))
    ]
    if len(facts) > RUMOURS_SHOWN:
        passages.append(
            Passage.of(Phraser(world).line("rumours.more", count=len(facts) - RUMOURS_SHOWN), "note")
        )
    return passages or [Passage.of(Phraser(world).line("rumours.empty"), "note")]


def travels(world: World) -> list[Passage]:
    """How far the things that the player said went, and through whom, furthest first."""
    sayings = sorted(world.state.society.sayings, key=lambda each: -len(each.reached))[:TRAVELS_SHOWN]
    passages = [Passage.of(Phraser(world).line("travels.title"), "heading")] if sayings else []
    for saying in sayings:
        phraser, reached = Phraser(world), {each: by for each, by in saying.reached.items() if each != PLAYER}
        convinced = sum(believes(world, each, saying.fact) for each in reached)
        share = "none" if not convinced else "all" if convinced == len(reached) else "some"
        key = f"travels.{'one' if len(reached) == 1 else 'several'}.{share}"
        lines = [phraser.line(key, fact=saying.fact, count=len(reached), convinced=convinced)]
        lines += [phraser.line("travels.became", fact=fact) for fact in saying.became[:1]]
        links = [(teller, hearer) for hearer, teller in reached.items()][:LINKS_DRAWN]
        passages += [Passage.of(" ".join(lines)), who_told_whom(world, links)]
    return passages
