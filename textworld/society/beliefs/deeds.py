"""A deed that is seen becomes news, and one that is unseen does not."""

from textworld.society import hooks
from textworld.society.beliefs.belief import believes, learn, open_belief, witness
from textworld.society.beliefs.start import GUILTY_SECRET
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world import space
from textworld.world.events import Event
from textworld.world.refs import Fact, who
from textworld.world.world import World

DONE_TO_SOMEONE = {"attacked": "assault", "kissed": "kiss", "gave": "generosity"}


@hooks.observes("took")
def see_theft(world: World, event: Event) -> None:
    owner, thief = event.id("owner"), event.actor
    if not thief or owner in (None, thief):
        return
    fact = Fact("theft", thief, what=event.id("thing"))
    witness(world, event.witnesses, fact)
    if set(event.witnesses) <= {thief}:
        open_belief(world, thief, fact).secret = GUILTY_SECRET
    able = [each for each in event.witnesses if each != PLAYER and not world.person(each).silent]
    if thief == PLAYER and able and owner:
        crier = owner if owner in able else min(able, key=lambda each: space.distance(world, each, PLAYER))
        line = "outcry.owner" if crier == owner else "outcry.witness"
        world.say(
            crier,
            line,
            thing=event.slots["thing"],
            owner=who(owner),
        )
        world.state.talk.fact = fact


@hooks.observes(*DONE_TO_SOMEONE, order=-30)
def see_deed(world: World, event: Event) -> None:
    kind, target = event.kind.partition(".")[0], event.id("target")
    is_idle = kind != "attacked" and event.interest is not None and PLAYER not in (event.actor, target)
    thing = event.id("thing")
    is_theirs = thing is not None and world.story.things[thing].owner == target
    is_payment = kind == "gave" and (event.answered or target == PLAYER or is_theirs)
    if not event.actor or target not in world.state.minds or is_idle or is_payment:
        return
    # Whoever it was done to has their own feelings about it, and needs no second helping.
    onlookers = [each for each in event.witnesses if kind != "gave" or each != target]
    witness(world, onlookers, Fact(DONE_TO_SOMEONE[kind], event.actor, target))


@hooks.hears("threaten", "insult")
def hear_hostility(world: World, heard: Heard) -> None:
    move = heard.move
    is_of_a_thing = any(ref.kind != "person" for ref in move.about) and move.act == "insult"
    if move.target in (None, heard.addressee) and not is_of_a_thing and not move.fact:
        fact = Fact("menace" if move.act == "threaten" else "abuse", PLAYER, heard.addressee)
        learn(world, heard.listener, fact)
        belief = open_belief(world, heard.listener, fact)
        belief.shared, belief.raised = [PLAYER, *heard.audience], True


@hooks.observes("gave", order=-30)
def see_restitution(world: World, event: Event) -> None:
    thing, giver = event.id("thing"), event.actor
    if thing and giver and event.id("target") == world.story.things[thing].owner:
        in_the_know = [
            each for each in event.witnesses if believes(world, each, Fact("theft", giver, what=thing))
        ]
        witness(world, in_the_know, Fact("restitution", giver, what=thing))
