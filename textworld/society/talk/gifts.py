"""What people say when they are given or shown something."""

from textworld.society import hooks
from textworld.society.beliefs.regard import nudge
from textworld.society.talk import replies
from textworld.society.talk.facts_of_life import lore
from textworld.society.talk.manner import engage, speak, tally
from textworld.story.fields import PLAYER
from textworld.world.events import Event, Prose
from textworld.world.refs import what, who
from textworld.world.world import World


def _receiver(event: Event) -> str | None:
    target = event.id("target")
    is_for_reply = event.actor == PLAYER and not event.answered and target in event.witnesses
    return target if is_for_reply and target != PLAYER else None


@hooks.observes("gave", "showed", order=-20)
def reply_as_written(world: World, event: Event) -> None:
    person, thing = _receiver(event), event.id("thing")
    if not person:
        return
    engage(world, person)
    if thing and (reply := replies.reply_to_thing(world, person, thing, event.kind == "gave")):
        replies.use(world, person, reply)
        event.answered = True


@hooks.observes("gave", order=90)
def thank_for_gift(world: World, event: Event) -> None:
    person, thing = _receiver(event), event.id("thing")
    if not person:
        return
    times = tally(world, person, "gift")
    nudge(world, person, PLAYER, world.story.rules.talk.praise / (1 + times) ** 2)
    if thing and world.story.things[thing].owner == person:
        speak(world, person, "gift_returned", thing=what(thing))
    elif times > 1:
        speak(world, person, "gift_again")
    else:
        speak(world, person, "gift.thing" if thing else "gift.money", thing=thing and what(thing))


@hooks.observes("showed", order=90)
def remark_on_thing(world: World, event: Event) -> None:
    person, thing = _receiver(event), event.id("thing")
    if not person or not thing:
        return
    owner = world.story.things[thing].owner
    if wordings := lore(world, person, thing):
        speak(world, person, Prose(wordings), subject=what(thing))
    elif owner and owner != PLAYER:
        speak(
            world,
            person,
            "shown.mine" if owner == person else "shown.owner",
            thing=what(thing),
            subject=who(owner),
        )
    else:
        speak(world, person, "shown.unknown", "ignorant", thing=what(thing))
