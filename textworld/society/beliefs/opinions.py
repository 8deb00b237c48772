"""What people say they think of each other, of the player and of factions, and why."""

from textworld.language.asking import asks
from textworld.society import hooks
from textworld.society.beliefs.disclosure import concerning, professed, state
from textworld.society.beliefs.motives import priorities
from textworld.society.beliefs.regard import attitude, attitude_of, known_for, members
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.refs import Fact, Ref, who
from textworld.world.world import World

STRONG = 0.25
SLIGHT = 0.03


def degree(world: World, regard: float) -> str:
    """Regard in seven steps, for wording."""
    lean, kind = regard - world.story.rules.beliefs.starting_regard, attitude_of(world, regard)
    if kind == "neutral":
        return "neutral" if abs(lean) < SLIGHT else "hopeful" if lean > 0 else "wary"
    return kind if abs(lean) < STRONG else "devoted" if lean > 0 else "hostile"


def _telling_fact(world: World, holder: str, subject: str) -> Fact | None:
    """The belief that has done most to bring someone to their view, if they are free to mention it."""
    lean = world.regard(holder, subject) - world.story.rules.beliefs.starting_regard
    beliefs = [each for each in concerning(world, holder, who(subject)) if each.fact.who == subject]
    for belief in sorted(beliefs, key=lambda each: -abs(each.moved)):
        if belief.moved * lean > 0 and professed(world, holder, belief) == belief.fact:
            return belief.fact
    return None


def _of_faction(world: World, speaker: str, subject: Ref) -> bool:
    own = world.person(speaker).faction
    relation = world.story.factions[own].relations.get(subject.id, 0) if own else 0
    kind = "own" if own == subject.id else "ally" if relation > 0 else "rival" if relation < 0 else "neutral"
    world.say(speaker, f"opinion.faction.{kind}", subject=subject)
    return True


def give_anothers_view(world: World, speaker: str, holder: Ref, subject: Ref) -> bool:
    """People can speak for their own faction, their kin those they listen to, and anyone whose face they can see."""
    person = world.person(speaker)
    if holder.kind == "faction":
        holders = members(world, holder.id) if person.faction == holder.id else []
    else:
        is_close = holder.id in (*person.ties, *person.kin, *world.company(speaker)) and holder.id != PLAYER
        holders = [holder.id] if is_close else []
    views = [world.regard(each, subject.id) for each in holders if each != subject.id]
    kind = attitude_of(world, sum(views) / len(views)) if views else "unknown"
    world.say(speaker, f"opinion.theirs.{kind}", holder=holder, subject=subject)
    return True


@hooks.answers("ask.opinion", order=20)
def give_opinion(world: World, heard: Heard) -> bool:
    speaker, question = heard.listener, heard.question
    subject, holder = question.subject, question.other
    if subject and subject.kind == "faction":
        return _of_faction(world, speaker, subject)
    if not subject or subject.kind != "person":
        return False
    if holder and holder.id != speaker and holder.kind in ("person", "faction"):
        return give_anothers_view(world, speaker, holder, subject)
    if subject.id == speaker:
        world.say(speaker, "opinion.self")
        return True
    regard = world.regard(speaker, subject.id)
    if subject.id == PLAYER:
        world.say(speaker, f"opinion.player.{degree(world, regard)}")
    elif (
        subject.id in world.company(speaker)
        and attitude(world, speaker, subject.id) == "unfavourable"
        and subject.id in heard.audience
    ):
        world.say(speaker, "opinion.awkward", subject=subject)
    else:
        has_tie = world.person(speaker).ties.get(subject.id, 0)
        kind = degree(world, regard)
        kind = kind if kind != "neutral" or not has_tie else "heeded" if has_tie > 0 else "scorned"
        world.say(speaker, f"opinion.other.{kind}", subject=subject)
        if fact := _telling_fact(world, speaker, subject.id):
            state(world, speaker, fact)
            return True
    world.state.society.judged = subject.id
    return True


@hooks.answers("ask.why", order=-20)
def explain_opinion(world: World, heard: Heard) -> bool:
    speaker, question, society = heard.listener, heard.question, world.state.society
    words = heard.words
    named = question.subject.id if question.subject and question.subject.kind == "person" else None
    is_of_feeling = words & {
        "like",
        "dislike",
        "hate",
        "trust",
        "angry",
        "upset",
        "cross",
        "mad",
        "love",
        "despise",
    }
    subject: str | None
    if is_of_feeling and "you" in words:
        subject = named if named not in (None, speaker) else PLAYER
    else:
        subject = None if question.fact else society.judged
    if subject is None:
        return False
    society.judged, lean = None, world.regard(speaker, subject) - world.story.rules.beliefs.starting_regard
    mind, whose = world.state.minds[speaker], "player" if subject == PLAYER else "other"
    motive, moved = known_for(world, speaker, subject) or (None, 0.0)
    if lies := mind.lies.get(subject):
        world.say(speaker, "because.lied", subject=who(subject), fact=lies[-1])
    elif fact := _telling_fact(world, speaker, subject):
        state(world, speaker, fact)
    elif motive and moved * lean > 0:
        cares = "for" if priorities(world, speaker)[motive] > 0 else "against"
        world.say(
            speaker,
            f"because.{cares}.{'pleased' if lean > 0 else 'offended'}",
            subject=who(subject),
            motive=motive,
        )
    elif subject == PLAYER and mind.impression and mind.impression.teller and abs(lean) > 0.005:
        world.say(speaker, "because.reported", source=who(mind.impression.teller))
    else:
        kind = "nothing" if abs(lean) < SLIGHT else "good" if lean > 0 else "bad"
        world.say(speaker, f"because.{whose}.{kind}", subject=who(subject))
    return True


@hooks.answers("ask", order=-20)
def give_the_players_name(world: World, heard: Heard) -> bool:
    """ "What am I known for?", "what do the staff think of me?" """
    speaker, move = heard.listener, heard.move
    faction = next((ref for ref in move.about if ref.kind == "faction"), None)
    if faction and asks(move.text, "view_of_me"):
        return give_anothers_view(world, speaker, faction, who(PLAYER))
    if not asks(move.text, "repute"):
        return False
    motive, moved = known_for(world, speaker, PLAYER) or (None, 0.0)
    if fact := _telling_fact(world, speaker, PLAYER):
        world.say(speaker, "known_for.story", fact=fact)
    else:
        kind = "nothing" if not motive else "well" if moved > 0 else "ill"
        world.say(speaker, f"known_for.{kind}", motive=motive)
    return True
