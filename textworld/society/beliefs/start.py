"""What people believe when they come into the story."""

from textworld.society import hooks
from textworld.society.beliefs.belief import held, learn, open_belief, weigh
from textworld.society.beliefs.claims import fact_of, slur
from textworld.story.claims import StartingBelief
from textworld.story.fields import PLAYER
from textworld.world.minds import Basis, Evidence
from textworld.world.refs import Fact
from textworld.world.script import holds
from textworld.world.world import World

GUILTY_SECRET = 0.8


def knows_of_self(world: World, fact: Fact) -> None:
    """What is truly so of someone, they know, and keep quiet about if it shames them."""
    if fact.who in (None, PLAYER) or fact.who not in world.state.minds or held(world, fact.who, fact):
        return
    learn(world, fact.who, fact, "self")
    belief = open_belief(world, fact.who, fact)
    belief.secret = GUILTY_SECRET if slur(world, fact) > 0 else None
    belief.raised = True


def _start_with(world: World, person: str, start: StartingBelief) -> None:
    said = fact_of(world, start)
    fact = said.denied() if start.lie else said
    route = (start.told_by,) if start.told_by else ()
    basis: Basis = "self" if fact.who == person and not route else "start"
    weight = 1.0 if basis == "self" else start.confidence
    weigh(
        world, person, fact, [Evidence(basis, start.told_by or person, weight, world.now, fact.holds, route)]
    )
    belief = open_belief(world, person, fact)
    belief.secret, belief.reveal = start.secret, start.reveal
    belief.professes = said.holds if start.lie else belief.professes
    belief.shared = list(route)
    if start.says:
        belief.says[said.holds] = start.says


def _prime(world: World, person: str) -> None:
    mind = world.state.minds[person]
    written = {other: world.regard(person, other) for other in world.person(person).regard}
    for start in world.person(person).beliefs:
        if holds(world, start.given):
            _start_with(world, person, start)
    # A regard that the author wrote already allows for what they believe.
    mind.regard |= {other: regard for other, regard in written.items() if other in mind.regard}


@hooks.enters()
def prime_latecomer(world: World, person: str) -> None:
    if world.state.society.opened:
        _prime(world, person)


@hooks.opens(order=50)
def prime_cast(world: World) -> None:
    """Late, so that a condition can test whatever the opening has picked by seed."""
    world.state.society.opened = True
    for person in world.cast():
        _prime(world, person)
    for person in world.cast():
        for belief in list(world.state.minds[person].beliefs.values()):
            for piece in belief.evidence:
                if not piece.route and piece.weight >= world.story.rules.beliefs.sure:
                    knows_of_self(world, belief.backed_by(piece))
