"""People speaking first: authors' unprompted replies, and whatever the other models have to bring up."""

from textworld.language.intent import Move, Speech
from textworld.society import hooks
from textworld.society.lives.agenda import open_errands
from textworld.society.talk import replies
from textworld.society.talk.last_resorts import is_among
from textworld.society.talk.manner import engage
from textworld.story.fields import PLAYER
from textworld.world import space
from textworld.world.events import Event
from textworld.world.world import World


def _speaks_up(world: World, person: str, has_flagged: bool) -> bool:
    talk = world.state.talk
    if talk.volunteered == world.state.turn:
        return False
    ways = [] if world.is_passing else (hooks.accosts if world.is_skipping else hooks.volunteers).matching()
    if reply := replies.unprompted_reply(world, person):
        replies.use(world, person, reply)
    elif open_errands(world, person) or not any(way(world, person, has_flagged) for way in ways):
        return False
    talk.volunteered = world.state.turn
    return True


def open_with_introduction(world: World, person: str, speech: Speech, first: int) -> None:
    """What someone has to say on first meeting goes before their answer, which begins at `first` among the untold."""
    talk, answered = world.state.talk, len(world.untold)
    is_asked = any(move.identity or (move.question and move.question.kind == "who") for move in speech.moves)
    if is_asked or world.partner != person or not (reply := replies.unprompted_reply(world, person)):
        return
    if reply.reply.says and (talk.awaited or talk.expecting):
        return
    awaited = talk.awaited
    replies.use(world, person, reply)
    talk.volunteered = world.state.turn + 1
    if talk.awaited != awaited:
        return
    answer, introduction = world.untold[first:answered], world.untold[answered:]
    for event in introduction:
        event.slots["is_brief"] = event.kind == "introduce" and speech.main.act != "greet"
    greeting = [answer.pop(0)] if answer and is_among(answer[0], "greetings") else []
    # An introduction that is acted out is greeting enough.
    world.untold[first:] = [*([] if reply.reply.does else greeting), *introduction, *answer]


def keep_talking(world: World, partner: str, move: Move) -> None:
    """After an answer, the partner returns to what they had asked, or fills a silence."""
    talk, acquaintance = world.state.talk, world.state.acquaintances[partner]
    if world.partner != partner or world.person(partner).silent:
        return
    is_just_asked = talk.awaited and acquaintance.replied.get(talk.awaited) == world.state.turn
    if (talk.expecting and talk.expecting.kind != "sale") or is_just_asked:
        return
    has_flagged = move.act == "greet" and not move.question and move.follow_up != "hail"
    has_flagged |= move.follow_up == "acknowledge"
    was_interrupted, talk.awaited = talk.awaited in acquaintance.open_replies, None
    may_resume = has_flagged or (was_interrupted and talk.resumed != acquaintance.open_replies[-1])
    if may_resume and replies.resume(world, partner):
        talk.resumed = talk.awaited
        return
    if has_flagged and talk.volunteered <= world.state.turn and _speaks_up(world, partner, True):
        # The turn is about to pass, and one subject is enough for it.
        talk.volunteered = world.state.turn + 1


@hooks.ticks(order=80)
def speak_up(world: World, turns: int) -> None:
    talk, partner = world.state.talk, world.partner
    if talk.expecting and talk.expecting.asker not in world.company(PLAYER):
        talk.expecting = None
    if world.body(PLAYER).asleep or world.state.plot.ending:
        return
    silence = world.state.turn - talk.turn
    is_awaiting = talk.expecting or talk.awaited
    if partner and (is_awaiting and silence <= 2):
        return
    others = [] if partner and silence <= 1 else [each for each in world.company(PLAYER) if each != partner]
    for person in [*([partner] if partner else []), *others]:
        first = len(world.untold)
        if world.body(person).asleep or not _speaks_up(world, person, person == partner and silence == 2):
            continue
        said = [event for event in world.untold[first:] if event.is_speech and event.hearer == PLAYER]
        if said and world.room_of(person) == world.here:
            if space.distance(world, person, PLAYER) > world.story.rules.attention.far_off:
                space.approach(world, person, PLAYER)
            if person != partner and said[0] is world.untold[first]:
                world.emit("cue.accosts", person)
                world.untold.insert(first, world.untold.pop())
            engage(world, person)
            space.face(world, PLAYER, person)
            said[0].urgent |= bool(talk.expecting or talk.awaited)
        return


@hooks.observes("arrived", order=-10)
def look_round(world: World, event: Event) -> None:
    """Someone who walks in on people looks at one of them, not at the middle of the floor."""
    if event.actor != PLAYER:
        return
    talk = world.state.talk
    talk.partner = talk.awaited = None
    able = [
        each
        for each in world.company(PLAYER)
        if not world.body(each).asleep and not world.person(each).silent
    ]
    if able:
        space.face(world, PLAYER, min(able, key=lambda each: abs(space.angle_off(world, PLAYER, each))))
