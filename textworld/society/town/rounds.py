"""The town's part in the passing of time: a round of opinion flow, events, rumours and resources."""

from textworld.society import hooks
from textworld.society.town import agents, bargains, civics, hearsay, opinions, record, sources
from textworld.story.fields import minutes
from textworld.story.town import TownEvent
from textworld.world.script import holds
from textworld.world.town import Why
from textworld.world.world import World


def _next_round(world: World) -> int | None:
    if not world.story.questions and not civics.town(world).population:
        return None
    last = world.state.town.last_round
    return world.now if last is None else last + civics.rules(world).round_minutes


hooks.falls_due()(_next_round)


@hooks.opens()
def open_town(world: World) -> None:
    world.state.town.last_round = world.now
    civics.settle(world)


@hooks.ticks()
def pass_rounds(world: World, turns: int) -> None:
    state = world.state.town
    while (due := _next_round(world)) is not None and due <= world.now:
        state.last_round = due
        run_round(world)


def run_round(world: World) -> None:
    state, rules = world.state.town, civics.rules(world)
    for id, event in civics.town(world).events.items():
        if id not in state.events and _is_due(world, event):
            begin(world, id)
        if id in state.events and state.round - state.events[id] < event.lasts:
            _push(world, id, event)
    if civics.is_waking(world):
        hearsay.circulate(world)
        sources.give_out_news(world)
        agents.work(world)
    for question in world.story.questions:
        _flow(world, question)
    _gather_resources(world)
    bargains.set_prices(world)
    faded = ((key, round(left * (1 - rules.crowd_recovery), 3)) for key, left in state.weariness.items())
    state.weariness = {key: left for key, left in faded if left > rules.crowd_recovery}
    state.round += 1


def _is_due(world: World, event: TownEvent) -> bool:
    return (
        (event.at, event.round, event.when) != (None, None, None)
        and world.now >= minutes(event.at or "00:00", event.day)
        and world.state.town.round >= (event.round or 0)
        and holds(world, event.when)
    )


def begin(world: World, id: str) -> None:
    state = world.state.town
    state.events[id] = state.round
    state.cuts = sorted({*state.cuts, *civics.town(world).events[id].cuts})


def _push(world: World, id: str, event: TownEvent) -> None:
    if event.side:
        (question, sign), why = civics.side(world, event.side), Why("event", event=id)
        record.note(world, None, question, why, civics.crowd(world).push(event, question, sign), seen=True)
        for person in event.people:
            opinions.sway(world, person, question, sign, why)


def _flow(world: World, question: str) -> None:
    steps = civics.crowd(world).advance(question)
    # Everyone's reason is found before anyone moves, as the force was.
    pulls = {person: opinions.pulls(world, person, question) for person in steps}
    for person, step in steps.items():
        voice = max(pulls[person], key=lambda voice: pulls[person][voice] * step)
        opinions.sway(world, person, question, step, Why("circle", voice) if voice else Why("town"))


def _gather_resources(world: World) -> None:
    stores = world.state.town.resources
    for id, resource in civics.town(world).resources.items():
        question, sign = civics.side(world, resource.side)
        givers = sum(
            civics.crowd(world).supporters(question, sign, group) for group in resource.groups or ("",)
        )
        stores[id] = round(stores.get(id, 0) + givers * resource.per_thousand / 1000, 3)
