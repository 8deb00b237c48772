"""Who the player says they are, true or false."""

from textworld.language import english
from textworld.society import hooks
from textworld.society.beliefs.regard import attitude, impress
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.talk import Expectation
from textworld.world.world import World

CANDID, TWO_NAMES = 0.03, -0.1
CURIOSITY = 0.5


def _give_name(world: World, listener: str, name: str) -> str | None:
    """Gives the other name that the listener had for the player, if this one is at odds with it."""
    mind = world.state.minds[listener]
    before, mind.player_name = mind.player_name, name
    world.state.minds[PLAYER].player_name = name
    is_at_odds = before is not None and not set(before.lower().split()) & set(name.lower().split())
    if is_at_odds or before is None:
        impress(world, listener, PLAYER, {}, manner=TWO_NAMES if is_at_odds else CANDID)
    return before if is_at_odds else None


@hooks.hears("identity")
def note_identity(world: World, heard: Heard) -> None:
    identity, mind = heard.move.identity, world.state.minds[heard.listener]
    assert identity
    if identity.name:
        heard.notes["knew_name"] = mind.player_name == identity.name
        heard.notes["other_name"] = _give_name(world, heard.listener, identity.name)
    if identity.trade:
        heard.notes["other_trade"] = mind.player_trade if mind.player_trade != identity.trade else None
        mind.player_trade = identity.trade
    if identity.allegiance:
        side = (identity.allegiance.question, identity.allegiance.side)
        heard.notes["turncoat"] = mind.player_side is not None and mind.player_side == (side[0], -side[1])
        mind.player_side = side
        if heard.notes["turncoat"]:
            impress(world, heard.listener, PLAYER, {}, manner=TWO_NAMES)


def _answer_name(world: World, person: str, name: str, other_name: str | None, knew: bool) -> None:
    if other_name:
        world.say(person, "named.otherwise", name=name, other=other_name)
    elif knew:
        world.say(person, "named.again", name=name)
    elif attitude(world, person) == "unfavourable":
        world.say(person, "named.coldly", name=name)
    else:
        world.say(person, "named.first", name=name)
        if not world.knows_name(person):
            world.say(person, "named.in_return")


@hooks.answers("identity", order=15)
def answer_identity(world: World, heard: Heard) -> bool:
    identity, person, notes = heard.move.identity, heard.listener, heard.notes
    assert identity
    if identity.name:
        _answer_name(world, person, identity.name, notes["other_name"], notes["knew_name"])
    if identity.trade:
        line = "trade.otherwise" if notes["other_trade"] else "trade.first"
        other = english.indefinite(notes["other_trade"]) if notes["other_trade"] else None
        world.say(person, line, trade=english.indefinite(identity.trade), other=other)
    if identity.allegiance:
        world.say(person, "allegiance.changed" if notes["turncoat"] else "allegiance.declared")
    return bool(identity.name or identity.trade or identity.allegiance)


@hooks.volunteers(order=40)
def ask_name(world: World, person: str, has_flagged: bool) -> bool:
    mind = world.state.minds[person]
    if world.story.player.recognised:
        return False
    if not has_flagged or mind.player_name or mind.asked_name or world.person(person).silent:
        return False
    if attitude(world, person) == "unfavourable" or not world.dice("curiosity").chance(CURIOSITY):
        return False
    mind.asked_name = True
    world.say(person, "asks_name")
    world.state.talk.expecting = Expectation("name", person)
    return True


@hooks.expects("name")
def take_name(world: World, heard: Heard, asked: Expectation) -> bool:
    move, person = heard.move, heard.listener
    if move.identity or move.question or move.fact:
        return False
    words = move.text.strip(" .!").split()
    if move.act in ("disagree", "unsure") or english.words("refusing").intersection(map(str.lower, words)):
        world.say(person, "named.refused")
        return True
    is_bare = move.act in ("other", "introduce", "tell") and move.follow_up in (None, "answer")
    if not is_bare or not 0 < len(words) <= 2 or not all(word.isalpha() for word in words):
        return False
    name = " ".join(map(english.capitalised, words))
    _answer_name(world, person, name, _give_name(world, person, name), knew=False)
    return True
