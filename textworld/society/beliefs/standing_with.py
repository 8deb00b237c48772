"""Questions about the player: who people take them for, what was overheard, and how a wrong can be mended."""

from textworld.language import english
from textworld.language.asking import asks
from textworld.society import hooks
from textworld.society.beliefs import record
from textworld.society.beliefs.belief import believes, grounds, held
from textworld.society.beliefs.claims import slur
from textworld.society.beliefs.disclosure import ask_for_silence, professed, speak_of, take_note, take_up
from textworld.society.beliefs.regard import attitude, attitude_of
from textworld.society.beliefs.trust import regard_apart_from
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.minds import Belief, Evidence
from textworld.world.refs import Fact, who
from textworld.world.world import World

JUST_NOW_TURNS = 8
# Before the general answers, which would take these for questions about the hearer.
EARLY = -20


def _lately(world: World, holder: str) -> list[tuple[Belief, Evidence]]:
    """What someone has just been told, latest first."""
    since = world.now - JUST_NOW_TURNS * world.story.turn_minutes
    beliefs = world.state.minds[holder].beliefs.values()
    told = [
        (each, piece) for each in beliefs for piece in each.evidence if piece.when >= since and piece.teller
    ]
    return sorted(told, key=lambda each: -each[1].when)


@hooks.answers("ask", order=EARLY)
def say_who_the_player_is(world: World, heard: Heard) -> bool:
    speaker, mind = heard.listener, world.state.minds[heard.listener]
    kind = next((each for each in ("name", "trade", "identity") if asks(heard.move.text, each)), None)
    if kind is None:
        return False
    name, trade = mind.player_name, mind.player_trade and english.indefinite(mind.player_trade)
    known = [key for key, value in (("name", name), ("trade", trade)) if value and kind in (key, "identity")]
    if kind == "identity" and not known and world.state.acquaintances[speaker].said:
        return False
    for key in known or [f"no_{kind}"]:
        world.say(speaker, f"you_are.{key}", name=name, trade=trade)
    return True


@hooks.answers("ask", order=EARLY)
def say_what_was_overheard(world: World, heard: Heard) -> bool:
    speaker = heard.listener
    # "Where did you hear that?" asks for a source.
    question = heard.move.question
    if not asks(heard.move.text, "overheard") or (question and question.kind == "source"):
        return False
    caught = [belief.backed_by(piece) for belief, piece in _lately(world, speaker) if piece.teller == PLAYER]
    if caught:
        speak_of(world, speaker, "caught.own" if caught[0].who == speaker else "caught.other", caught[0])
        take_up(world, speaker, caught[0])
        return True
    has_told_others = any(
        piece.teller == PLAYER for other in world.company(PLAYER) for _, piece in _lately(world, other)
    )
    world.say(speaker, "caught.nothing" if has_told_others else "caught.nothing_much")
    return True


@hooks.answers("ask", order=EARLY)
def say_what_the_talk_was(world: World, heard: Heard) -> bool:
    speaker, people = heard.listener, world.company(PLAYER)
    if not asks(heard.move.text, "conversation") or who(PLAYER) in heard.move.about:
        return False
    swapped = [
        (piece.when, belief.backed_by(piece), piece.teller, hearer)
        for hearer in people
        for belief, piece in _lately(world, hearer)
        if speaker in (hearer, piece.teller) and piece.teller != PLAYER and not piece.overheard
    ]
    if not swapped:
        bonds = world.state.lives[speaker].bonds
        rival = next((each for each in people if each in bonds and bonds[each].quarrel is not None), None)
        if rival is None and "you" not in heard.words:
            return False
        world.say(speaker, "our_talk.quarrel" if rival else "our_talk.nothing", subject=rival and who(rival))
        return True
    _, fact, teller, hearer = max(swapped, key=lambda each: each[0])
    belief = held(world, speaker, fact)
    is_awkward = (
        fact.who in (PLAYER, *people) and slur(world, fact) > 0 and attitude(world, speaker) != "favourable"
    )
    if not (belief and teller) or is_awkward or professed(world, speaker, belief) is None:
        world.say(speaker, "our_talk.private")
        world.state.talk.reason = "reason.untrusted"
        return True
    is_teller = teller == speaker
    other = who(hearer if is_teller else teller)
    speak_of(world, speaker, "our_talk.told" if is_teller else "our_talk.heard", fact, source=other)
    take_note(world, speaker, fact, source=None if is_teller else teller)
    record.testify(world, fact, teller, hearer)
    take_up(world, speaker, fact)
    return True


def _wrong(world: World, person: str) -> tuple[str, Fact | None] | None:
    """The worst that someone holds against the player, by the kind of amends that it calls for."""
    mind = world.state.minds[person]
    slanders = [mind.beliefs[key].fact for key in mind.wronged if key in mind.beliefs]
    if slanders or mind.grievances:
        return "slander", (slanders or mind.grievances)[0]
    deeds = [
        each.fact for each in mind.beliefs.values() if each.fact.who == PLAYER and slur(world, each.fact) > 0
    ]
    for fact in deeds:
        is_theirs = fact.what and world.story.things[fact.what].owner == person
        if is_theirs and fact.what in world.carrying(PLAYER) and believes(world, person, fact):
            return "theft", fact
    if mind.lies.get(PLAYER):
        return "lie", None
    if done := [fact for fact in deeds if believes(world, person, fact)]:
        return "deed", done[0]
    return ("manner", None) if attitude(world, person) == "unfavourable" else None


@hooks.answers("ask", "apologise", "offer", "thank", "request", "other", order=EARLY)
def say_what_rankles(world: World, heard: Heard) -> bool:
    speaker, text = heard.listener, heard.move.text
    kind = "amends" if asks(text, "amends") else "grudge" if asks(text, "grudge") else None
    if kind is None or (heard.move.terms and heard.move.terms.gives and heard.move.act == "offer"):
        return False
    others = heard.third_parties
    if not others:
        wrong, fact = _wrong(world, speaker) or ("none", None)
        world.say(speaker, f"rankles.{kind}.{wrong}", fact=fact)
    elif others[0] in world.company(speaker):
        is_sore = _wrong(world, others[0]) is not None
        world.say(speaker, f"rankles.other.{'sore' if is_sore else 'easy'}", subject=who(others[0]))
    else:
        world.say(speaker, "rankles.other.absent", subject=who(others[0]))
    return True


@hooks.answers("ask", "follow.hush", order=EARLY)
def give_assurance(world: World, heard: Heard) -> bool:
    """ "You won't tell anyone, will you?" """
    speaker, fact = heard.listener, world.state.talk.fact
    if not (asks(heard.move.text, "silence") and heard.move.text.endswith("?")) or heard.move.fact:
        return False
    if fact and any(each.teller == PLAYER for each in grounds(held(world, speaker, fact), fact.holds)):
        ask_for_silence(world, speaker, fact)
        world.say(speaker, "hush.promised")
    else:
        world.say(speaker, f"hush.offered.{'close' if world.person(speaker).discretion >= 0.5 else 'loose'}")
    return True


@hooks.answers("request", "persuade", "tell", "ask", "other", order=EARLY)
def agree_to_spread(world: World, heard: Heard) -> bool:
    """ "Spread the word", with the story or just after it."""
    speaker, move = heard.listener, heard.move
    fact = move.fact or world.state.talk.fact
    belief = held(world, speaker, fact) if fact else None
    is_bargain = move.terms and move.terms.gives
    is_asked = asks(move.text, "spread") and not (
        asks(move.text, "not_spread") or is_bargain or move.in_confidence
    )
    if not (is_asked and fact and belief) or fact.who == speaker:
        return False
    is_fond = (
        fact.who is not None and attitude_of(world, regard_apart_from(world, speaker, fact)) == "favourable"
    )
    if not believes(world, speaker, fact):
        outcome = "doubts"
    elif is_fond and slur(world, fact) > 0:
        outcome = "loyal"
    elif attitude(world, speaker) == "unfavourable":
        outcome = "cold"
    else:
        outcome, belief.hushed_by, belief.urged = "agrees", None, True
    speak_of(world, speaker, f"spreads.{outcome}", fact)
    take_up(world, speaker, fact)
    return True
