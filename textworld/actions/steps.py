"""The steps that a command implies, each done as if it had been typed."""

from dataclasses import replace

from textworld.actions import responses
from textworld.actions.deed import ACTIONS, Deed, Outcome
from textworld.world import physical
from textworld.world.refs import what


def instead(deed: Deed, verb: str) -> Outcome:
    """Does another action with the same nouns, the story's responses to it included."""
    return responses.carry_out(
        replace(deed, command=replace(deed.command, action=verb, is_sweeping=False)), ACTIONS[verb]
    )


def hold(deed: Deed, otherwise: str) -> str:
    """The noun, once it is in the actor's hand: picked up or taken off if need be."""
    thing = deed.thing(otherwise)
    if not deed.has(thing):
        owner = physical.owner_of(deed.world, thing)
        # Nobody is made a thief by a step that they did not type.
        is_guarded = physical.bearer_of(deed.world, thing) or physical.seller_of(
            deed.world, thing
        ) in deed.world.company(deed.actor)
        if owner not in (None, deed.actor) and not is_guarded:
            deed.refuse("not_yours")
        instead(deed.on(deed.noun), "take")
    elif physical.is_worn(deed.world, thing):
        instead(deed.on(deed.noun), "take_off")
    if not deed.has(thing) or physical.is_worn(deed.world, thing):
        deed.refuse("not_held")
    return thing


def have_open(deed: Deed, thing: str) -> None:
    if physical.is_closed(deed.world, thing):
        instead(deed.on(what(thing)), "open")
    # The story's own response to opening it may have left it shut.
    if physical.is_closed(deed.world, thing):
        deed.refuse("shut", thing=what(thing))


def lay_bare(deed: Deed, thing: str) -> None:
    """Opens whatever a thing is shut in, outermost first."""
    for holder in reversed(physical.holders_of(deed.world, thing)):
        if holder.kind == "thing":
            have_open(deed, holder.id)
