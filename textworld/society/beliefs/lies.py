"""Lies found out, traced to their source, and made up for."""

from msgspec.structs import replace

from textworld.society import hooks
from textworld.society.beliefs import record
from textworld.society.beliefs.belief import (
    confidence,
    evidence_for,
    grounds,
    held,
    learn,
    reconsiders,
    rivals,
    settle,
    source_named,
)
from textworld.society.beliefs.claims import asserted, slur
from textworld.society.beliefs.disclosure import speak_of, take_up
from textworld.society.beliefs.regard import impress, nudge
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.minds import Belief, Evidence
from textworld.world.refs import Fact, who
from textworld.world.talk import Expectation
from textworld.world.world import World

LIES_REMEMBERED = 4
SLANDERED, BRAZEN = -0.3, -0.12
APOLOGY, AMENDS = 0.2, 0.5
"""The share of a slander's impact that each undoes. Together they leave a little owing."""


def _hurt(world: World, fact: Fact) -> float:
    return SLANDERED * min(1.0, 0.5 + slur(world, asserted(fact)))


def catch(world: World, holder: str, liar: str, lie: Fact) -> None:
    """Someone finds that they have been lied to, and thinks again about all else from that mouth."""
    mind = world.state.minds[holder]
    if liar == holder or lie in mind.lies.get(liar, ()):
        return
    mind.lies[liar] = [*mind.lies.get(liar, ()), lie][-LIES_REMEMBERED:]
    world.explain(f"{holder} catches {liar} lying about {lie.key}")
    for belief in list(mind.beliefs.values()):
        if any(each.teller == liar for each in belief.evidence):
            discount = world.story.rules.beliefs.discount
            belief.evidence = [
                replace(each, weight=round(each.weight * discount, 4)) if each.teller == liar else each
                for each in belief.evidence
            ]
            settle(world, holder, belief.fact)
    learn(world, holder, Fact("liar", liar), "start")


def forgive(world: World, holder: str, lie: Fact) -> None:
    mind = world.state.minds[holder]
    mind.grievances = [each for each in mind.grievances if each.key != lie.key]
    left = [each for each in mind.lies.pop(PLAYER, ()) if each.key != lie.key]
    if left:
        mind.lies[PLAYER] = left
    elif name := held(world, holder, Fact("liar", PLAYER)):
        name.evidence = [each for each in name.evidence if each.route]
        settle(world, holder, name.fact)


def _author(piece: Evidence) -> str | None:
    """Who made it up, if the holder has been told enough to know."""
    is_traced = piece.basis == "word" and not piece.hedged and piece.origin in (piece.teller, piece.cited)
    return piece.origin if is_traced and (piece.cited is None or len(piece.route) > 1) else None


def _expose(world: World, holder: str, belief: Belief) -> None:
    for piece in list(belief.evidence):
        said = belief.backed_by(piece)
        liar = _author(piece)
        # To be wrong in someone's defence, or to accuse them to their face, is not to lie.
        is_to_face = said.who == holder and len(piece.route) == 1 and not piece.overheard
        could_deceive = said.who == liar or (slur(world, said) > 0 and not is_to_face)
        if (
            liar
            and could_deceive
            and confidence(world, holder, said.denied()) >= world.story.rules.beliefs.sure
        ):
            other_side = evidence_for(world, holder, said.denied())
            if not other_side or other_side.origin != liar:
                catch(world, holder, liar, said)


def _take_offence(world: World, holder: str, belief: Belief) -> None:
    mind, fact = world.state.minds[holder], belief.fact
    for piece in grounds(belief, True):
        is_behind_back = piece.cited == PLAYER or (piece.teller == PLAYER and piece.overheard)
        if is_behind_back and fact.key not in mind.wronged:
            mind.wronged[fact.key] = False
            mind.grievances.append(fact)
            impress(world, holder, PLAYER, {}, manner=_hurt(world, fact))


@reconsiders()
def smell_a_rat(world: World, holder: str, fact: Fact) -> None:
    belief = held(world, holder, fact)
    if holder == PLAYER or belief is None or fact.claim == "liar":
        return
    for each in (belief, *rivals(world, holder, fact)):
        _expose(world, holder, each)
    if fact.who == holder and slur(world, belief.fact) > 0:
        _take_offence(world, holder, belief)


def hear_of_amends(world: World, victim: str, fact: Fact) -> bool:
    """Someone learns that the player has taken back, before others, what was said of them."""
    mind, belief = world.state.minds[victim], held(world, victim, fact)
    if belief is None or mind.wronged.pop(fact.key, None) is None:
        return False
    belief.evidence = [each for each in belief.evidence if not (each.holds and PLAYER in each.route)]
    forgive(world, victim, fact)
    impress(world, victim, PLAYER, {}, manner=-AMENDS * _hurt(world, fact))
    return True


def trace(world: World, victim: str, other: str) -> None:
    """Someone who has been run down asks the person named as the source where they had it."""
    for belief in list(world.state.minds[victim].beliefs.values()):
        if belief.fact.who != victim or slur(world, belief.fact) <= 0:
            continue
        for index, piece in enumerate(belief.evidence):
            if piece.holds and piece.cited == other and other in piece.route[1:]:
                route = piece.route[: piece.route.index(other) + 1]
                belief.evidence[index] = replace(
                    piece, route=route, cited=source_named(world, other, belief.fact)
                )
                smell_a_rat(world, victim, belief.fact)
                return


def _informant(world: World, victim: str, fact: Fact) -> str | None:
    pieces = grounds(held(world, victim, fact), True)
    return next((each.teller for each in pieces if each.cited == PLAYER), None)


@hooks.accosts(order=-20)
@hooks.volunteers(order=-20)
def confront(world: World, person: str, is_talking: bool) -> bool:
    mind = world.state.minds[person]
    if world.person(person).silent:
        return False
    if mind.is_appeased:
        mind.is_appeased = False
        world.say(person, "amends.heard")
        return True
    if not mind.grievances:
        return False
    fact = mind.grievances.pop(0)
    informant = _informant(world, person, fact)
    world.emit("confronts", person).urgent = True
    line = "confront.told" if informant else "confront.heard"
    speak_of(world, person, line, fact, source=who(informant) if informant else None)
    if informant:
        record.testify(world, fact, informant, person)
    take_up(world, person, fact)
    world.state.talk.expecting = Expectation("confronted", person, fact)
    return True


def _apologise(world: World, victim: str, fact: Fact) -> None:
    mind = world.state.minds[victim]
    informant = _informant(world, victim, fact)
    if not mind.wronged.get(fact.key):
        impress(world, victim, PLAYER, {}, manner=-APOLOGY * _hurt(world, fact))
    line = "amends.owed" if mind.wronged.get(fact.key) else "amends.asked"
    mind.wronged[fact.key] = True
    mind.grievances = [each for each in mind.grievances if each != fact]
    world.say(
        victim, f"{line}.{'named' if informant else 'all'}", source=who(informant) if informant else None
    )
    world.state.talk.fact = fact


@hooks.expects("confronted")
def answer_for_it(world: World, heard: Heard, asked: Expectation) -> bool:
    move, victim, fact = heard.move, heard.listener, asked.fact
    if fact is None or fact.key not in world.state.minds[victim].wronged:
        return False
    takes_back = (
        move.follow_up == "retract" or move.fact == fact.denied() or move.fact == Fact("liar", PLAYER)
    )
    if move.act == "apologise" or takes_back:
        _apologise(world, victim, fact)
    elif move.act == "agree" and any(each.act == "apologise" for each in heard.speech.moves):
        world.state.talk.expecting = asked
    elif move.act == "agree" or move.fact == fact:
        world.say(victim, "confronted.admitted")
    elif move.act == "disagree":
        informant = _informant(world, victim, fact)
        impress(world, victim, PLAYER, {}, manner=BRAZEN)
        world.say(
            victim, f"confronted.denied.{'told' if informant else 'heard'}", source=who(informant or victim)
        )
    else:
        return False
    return True


@hooks.answers("apologise", order=10)
def take_apology(world: World, heard: Heard) -> bool:
    person = heard.listener
    mind = world.state.minds[person]
    if slander := next((mind.beliefs[key].fact for key in mind.wronged if key in mind.beliefs), None):
        _apologise(world, person, slander)
        return True
    lies = mind.lies.get(PLAYER, [])
    if len(lies) == 1:
        forgive(world, person, asserted(lies[0]))
        nudge(world, person, PLAYER, BRAZEN / 2)
    if lies:
        world.say(person, "lie.forgiven" if len(lies) == 1 else "lie.unforgiven")
    return bool(lies)
