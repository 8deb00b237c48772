"""People who work on the town for a side. They counter only what they have seen or been told."""

from textworld.language.intent import Argument
from textworld.society import hooks
from textworld.society.hooks import Heard
from textworld.society.lives import agenda
from textworld.society.town import civics, hearsay, lobbying, opinions, wording
from textworld.society.town.opinions import sign_of
from textworld.story.fields import PLAYER
from textworld.story.town import FERVENT, Agent
from textworld.world.events import Event
from textworld.world.refs import who
from textworld.world.script import holds
from textworld.world.world import World

PURSUIT = "town.pursuit"
NOTICEABLE = 0.5
"""A district that is this weary of the player's speeches is still talking about them."""


def _cause(world: World, person: str, agent: Agent) -> tuple[str, int] | None:
    if agent.side:
        return civics.side(world, agent.side)
    held = (
        (question, sign_of(opinions.alignment(world, person, question))) for question in world.story.questions
    )
    return next((cause for cause in held if cause[1]), None)


def _note_lead(world: World, agent: str, person: str) -> None:
    leads = world.state.town.leads.setdefault(agent, [])
    if person in world.story.people and person not in (agent, *leads):
        leads.append(person)


@hooks.hears("argument")
def overhear_lobbying(world: World, heard: Heard) -> None:
    agent, argument = civics.town(world).agents.get(heard.listener), heard.move.argument
    if not agent or not argument or heard.speech.oration:
        return
    if _cause(world, heard.listener, agent) == (argument.question, -argument.side):
        _note_lead(world, heard.listener, heard.addressee)


def _best_argument(
    world: World, agent: Agent, question: str, sign: int, motives: dict[str, float]
) -> Argument:
    options = [
        Argument(question, 1 if sign > 0 else -1, each) for each in agent.motives or motives or (None,)
    ]
    return max(
        options,
        key=lambda each: lobbying.relevance(world, each, motives) * lobbying.plausibility(world, each),
    )


def work(world: World) -> None:
    for person, agent in civics.town(world).agents.items():
        cause = _cause(world, person, agent)
        if not cause or not civics.is_about(world, person) or not holds(world, agent.when):
            continue
        question, sign = cause
        _ask_around(world, person, question, sign)
        district = civics.district_of(world, world.room_of(person))
        is_contested = world.state.town.allegiance.get(question) == -sign and (
            world.state.town.weariness.get(f"{PLAYER} {district}", 0) >= NOTICEABLE
        )
        is_time = world.state.town.round % agent.every == 0
        if world.partner == person:
            continue
        listeners = min(agent.listeners, civics.gathered(world, world.room_of(person)))
        may_deny = "deny" in agent.tactics and world.state.town.round % agent.every == agent.every // 2
        if may_deny and hearsay.deny_slander(world, person, question, sign, listeners):
            continue
        if "lobby" in agent.tactics:
            _lobby(world, person, agent, question, sign, is_time)
        if "pursue" in agent.tactics and not agenda.pending(world, person, PURSUIT):
            _pursue(world, person, agent)
        if "canvass" in agent.tactics and district and listeners and (is_time or is_contested):
            _canvass(world, person, _best_for(world, agent, question, sign, district), district, listeners)


def _pursue(world: World, person: str, agent: Agent) -> None:
    leads = world.state.town.leads.get(person, [])
    away = [each for each in leads if civics.is_about(world, each) and each not in world.company(person)]
    if away:
        agenda.seek(
            world, person, away[0], PURSUIT, world.now + agent.every * civics.rules(world).round_minutes
        )


@hooks.observes("sought")
def catch_up(world: World, event: Event) -> None:
    agent = civics.town(world).agents.get(event.actor or "")
    if (
        event.actor
        and agent
        and event.slots.get("purpose") == PURSUIT
        and (cause := _cause(world, event.actor, agent))
    ):
        _lobby(world, event.actor, agent, *cause, is_time=False)


def _ask_around(world: World, agent: str, question: str, sign: int) -> None:
    """Those who like the agent at least as well as the player tell of the player's visits."""
    for other in world.company(agent):
        is_lobbied = civics.stance(world, other, question).lobbied == -sign
        if (
            is_lobbied
            and civics.is_about(world, other)
            and world.regard(other, agent) >= world.regard(other, PLAYER)
        ):
            _note_lead(world, agent, other)


def _lobby(world: World, person: str, agent: Agent, question: str, sign: int, is_time: bool) -> None:
    def is_open(other: str) -> bool:
        is_won = opinions.alignment(world, other, question) * sign >= FERVENT - 1
        return not is_won and not opinions.is_immovable(world, other)

    leads = world.state.town.leads.get(person, [])
    leads[:] = [other for other in leads if other not in world.company(person) or is_open(other)]
    prospects = [
        other
        for other in world.company(person)
        if other != world.partner
        and (is_time or other in leads)
        and civics.is_about(world, other)
        and is_open(other)
    ]
    if not prospects:
        return
    target = min(prospects, key=lambda other: (other not in leads, other in world.state.town.faces))
    cares, untried = civics.cares(world, target), lobbying.objection(world, target, question, sign, person)
    argument = _best_argument(world, agent, question, sign, {untried: cares[untried]} if untried else cares)
    if lobbying.lobby(world, person, target, argument) in ("repeated", "nagged") and target not in leads:
        return
    key = "town.agent.counters" if target in leads else "town.agent.lobbies"
    slots = wording.sides(world, question, sign)
    world.emit(
        key, person, target=who(target), motive=wording.motive(argument.motive), **slots
    ).interest = 0.9
    if target in leads:
        leads.remove(target)
        civics.touch(world, target, question).lobbied = 0


def _best_for(world: World, agent: Agent, question: str, sign: int, district: str) -> Argument:
    largest = max(civics.layout(world).of(district), key=lambda block: block.size)
    return _best_argument(world, agent, question, sign, civics.group_motives(world, largest.group))


def _canvass(world: World, person: str, argument: Argument, district: str, listeners: int) -> None:
    lobbying.harangue(world, person, argument, district, listeners)
    slots = wording.sides(world, argument.question, argument.side)
    world.emit("town.agent.canvasses", person, motive=wording.motive(argument.motive), **slots).interest = 0.8
