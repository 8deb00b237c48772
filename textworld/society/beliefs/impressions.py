"""What gets about of the player: how they came across, who they say they are, and how each faction takes them."""

from textworld.society import hooks
from textworld.society.beliefs.motives import impacts
from textworld.society.beliefs.regard import MANNER, WORTH_RETELLING, faction_regard, nudge, tally
from textworld.society.beliefs.trust import trust
from textworld.story.fields import PLAYER
from textworld.world.minds import Impression
from textworld.world.world import World

MANNER_RETOLD = 0.3
MOST_RETELLINGS = 2


def pass_on_identity(world: World, teller: str, hearer: str) -> None:
    told, mind = world.state.minds[teller], world.state.minds[hearer]
    mind.player_name = mind.player_name or told.player_name
    mind.player_trade = mind.player_trade or told.player_trade
    mind.player_side = mind.player_side or told.player_side


def _echo(world: World, teller: str, hearer: str) -> None:
    """Word of how the player stands with the teller's faction colours the view of its allies and rivals."""
    theirs, own = world.person(teller).faction, world.person(hearer).faction
    if not theirs or not own or theirs == own:
        return
    factions, echoes = world.story.factions, world.state.minds[hearer].echoes
    relation = factions[own].relations.get(theirs, factions[theirs].relations.get(own, 0))
    if relation:
        rules = world.story.rules.beliefs
        echo = round(
            relation * rules.faction_echo * 2 * (faction_regard(world, theirs) - rules.starting_regard), 6
        )
        nudge(world, hearer, PLAYER, echo - echoes.get(theirs, 0))
        echoes[theirs] = echo


def pass_on_impression(world: World, teller: str, hearer: str) -> None:
    """The hearer weighs the teller's impression again by their own priorities, so it soon fades."""
    told, mind = world.state.minds[teller], world.state.minds[hearer]
    impression = told.impression
    if told.player_side or impression:
        pass_on_identity(world, teller, hearer)
    if not impression or hearer in impression.shared or impression.retold >= MOST_RETELLINGS:
        return
    if abs(sum(impression.impacts.values())) < WORTH_RETELLING / 3 or trust(world, hearer, teller) < 0.3:
        return
    impression.shared.append(hearer)
    # What the teller made of it keeps its size, but the hearer's own sign says whether it is good or bad.
    signs = impacts(world, teller, dict.fromkeys(impression.impacts, 1.0))
    values = {
        each: impact if signs[each] > 0 else -impact
        for each, impact in impression.impacts.items()
        if each in signs
    }
    parts = impacts(world, hearer, values) | {MANNER: impression.impacts.get(MANNER, 0) * MANNER_RETOLD}
    nudge(world, hearer, PLAYER, sum(parts.values()))
    tally(world, hearer, PLAYER, parts)
    _echo(world, teller, hearer)
    if mind.impression is None or mind.impression.retold:
        mind.impression = Impression(parts, impression.retold + 1, [*impression.shared, teller], teller)


@hooks.ticks(order=95)
def gauge(world: World, turns: int) -> None:
    """The player can tell how they stand with an acquaintance only while the two are together."""
    for person in world.company(PLAYER):
        if world.has_met(person):
            world.state.society.gauged[person] = world.regard(person, PLAYER)
