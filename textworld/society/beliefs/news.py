"""What people tell the player when asked for news, and what they bring up unasked."""

from textworld.society import hooks
from textworld.society.beliefs import record
from textworld.society.beliefs.belief import (
    evidence_for,
    grounds,
    held,
    route,
    source_named,
    tell,
    view,
    withdraw,
)
from textworld.society.beliefs.claims import interest, slur, subjects
from textworld.society.beliefs.disclosure import (
    concerning,
    professed,
    secrets,
    speak_of,
    state,
    take_up,
)
from textworld.society.beliefs.questions import refuse
from textworld.society.beliefs.regard import attitude, impress
from textworld.society.beliefs.sources import give_grounds, in_hand
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.events import Clock
from textworld.world.minds import Belief, Check
from textworld.world.refs import Fact, Ref, who
from textworld.world.talk import Expectation
from textworld.world.world import World

TURNS_BETWEEN_SUBJECTS = 5
WORTH_RAISING, WORTH_REPORTING = 0.4, 0.02
SAYINGS_RECALLED = 3
CANDOUR = 0.04
TELLINGS_OF_ONE_STORY = 2
TURNS_BETWEEN_CHECKS, CHECKS_KEPT = 15, 60


def _times_told(world: World, fact: Fact) -> int:
    """How many people have given the player a story of the player's own spreading."""
    if not record.saying_of(world, fact):
        return 0
    return sum((each.fact, each.hearer) == (fact, PLAYER) for each in world.state.society.testimony)


def _is_fit_to_tell(world: World, speaker: str, belief: Belief, fact: Fact) -> bool:
    """It didn't come straight from the player, and is no shame of the speaker's own."""
    best = evidence_for(world, speaker, fact)
    is_own_shame = fact.who == speaker and slur(world, belief.fact) > 0
    is_idle_denial = not (fact.holds or belief.says) and (fact.who == speaker or not grounds(belief, True))
    is_stale = _times_told(world, fact) >= TELLINGS_OF_ONE_STORY and not belief.says
    is_own_alibi = (fact.claim, fact.who) == ("was_at", speaker)
    return not (
        is_own_shame or is_own_alibi or is_idle_denial or is_stale or (best and best.teller == PLAYER)
    )


def fresh_news(world: World, speaker: str, subject: Ref | None = None) -> list[Fact]:
    """What someone has yet to tell the player, best first."""
    untold = [each for each in concerning(world, speaker, subject) if PLAYER not in each.shared]
    said = ((each, professed(world, speaker, each)) for each in untold)
    return [fact for each, fact in said if fact and _is_fit_to_tell(world, speaker, each, fact)]


def offer_about(world: World, speaker: str, subject: Ref) -> bool:
    """Someone adds what they have heard on a subject, if they have heard anything and are willing."""
    news = fresh_news(world, speaker, subject) if attitude(world, speaker) != "unfavourable" else []
    if news:
        state(world, speaker, news[0])
    return bool(news)


@hooks.answers("ask.news", "ask.secret", order=25)
def give_news(world: World, heard: Heard) -> bool:
    speaker, subject = heard.listener, heard.question.subject
    if subject:
        # "Any gossip about the cook or the maid?" is of whichever there is some about.
        named = (subject, *map(who, heard.third_parties))
        subject = next((each for each in named if fresh_news(world, speaker, each)), subject)
    subject = None if subject == who(speaker) else subject
    news, talk = fresh_news(world, speaker, subject), world.state.talk
    if news and attitude(world, speaker) == "unfavourable" and subject != who(PLAYER):
        world.say(speaker, "news.not_for_you")
        talk.reason = "reason.dislike"
        return True
    if news:
        if not subject and world.dice("wording").chance(0.5):
            world.say(speaker, "news.opens")
        state(world, speaker, news[0])
        return True
    old = [fact for each in concerning(world, speaker, subject) if (fact := professed(world, speaker, each))]
    old = [fact for fact in old if fact.holds and fact.who != speaker]
    old = [fact for fact in old if subject or route(world, speaker, fact)[-1:] != (PLAYER,)]
    if subject == who(PLAYER) and _report_impression(world, speaker):
        return True
    if kept := [each for each in secrets(world, speaker, subject) if subject and each.fact.who != speaker]:
        return refuse(world, speaker, kept[0])
    if old and (subject or not heard.times_before):
        world.say(speaker, "news.only")
        state(world, speaker, old[0])
    else:
        world.say(
            speaker, "news.none_of" if subject else "news.no_more" if old else "news.none", subject=subject
        )
        talk.reason = "reason.ignorant"
    return True


@hooks.answers("follow.go_on", order=20)
def go_on(world: World, heard: Heard) -> bool:
    """More on the same subject, then how they know it, then the next piece of news."""
    speaker = heard.listener
    fact = in_hand(world, speaker)
    if fact is None:
        return False
    if any(
        offer_about(world, speaker, subject) for subject in subjects(world, fact) if subject != who(speaker)
    ):
        return True
    source = source_named(world, speaker, fact)
    log = world.state.society.testimony
    if source and not any((each.fact, each.teller, each.hearer) == (fact, source, speaker) for each in log):
        return give_grounds(world, speaker, fact)
    news = fresh_news(world, speaker) if world.state.talk.asked == "news" else []
    if news:
        state(world, speaker, news[0])
    return bool(news)


@hooks.answers("ask.recall", order=20)
def recall(world: World, heard: Heard) -> bool:
    speaker, mind = heard.listener, world.state.minds[heard.listener]
    subject = heard.question.subject
    told = [
        (piece.when, belief.backed_by(piece))
        for belief in concerning(world, speaker, None if subject in (who(PLAYER), who(speaker)) else subject)
        for piece in belief.evidence
        if piece.teller == PLAYER
    ]
    told.sort(key=lambda each: each[0])
    for index, (when, fact) in enumerate(told[-SAYINGS_RECALLED:]):
        world.say(speaker, "recalls.more" if index else "recalls.first", fact=fact, when=Clock(when))
        take_up(world, speaker, fact)
    if not told:
        has_met = len(world.state.acquaintances[speaker].said) > 0
        line = "recalls.name" if mind.player_name else "recalls.little" if has_met else "recalls.nothing"
        world.say(speaker, line, name=mind.player_name)
    return True


def _report_impression(world: World, speaker: str) -> bool:
    impression = world.state.minds[speaker].impression
    if not impression or not impression.teller or impression.raised:
        return False
    theirs = world.regard(impression.teller, PLAYER) - world.story.rules.beliefs.starting_regard
    if abs(theirs) < WORTH_REPORTING:
        return False
    impression.raised = True
    world.say(speaker, f"reported.{'well' if theirs > 0 else 'ill'}", source=who(impression.teller))
    world.state.society.gauged[impression.teller] = world.regard(impression.teller, PLAYER)
    return True


def _raise_with_player(world: World, speaker: str) -> bool:
    """ "Marta says you…": talk of the player, or talk that is laid at their door."""
    checks, turn = world.state.society.checks, world.state.turn
    if checks and (
        turn - checks[-1].turn < TURNS_BETWEEN_CHECKS or any(each.asker == speaker for each in checks)
    ):
        return False
    for belief in world.state.minds[speaker].beliefs.values():
        best = next(iter(grounds(belief, True)), None)
        if belief.raised or not best or best.teller in (None, PLAYER) or belief.fact.who == speaker:
            continue
        is_of_player = belief.fact.who == PLAYER
        if not (is_of_player or best.cited == PLAYER) or professed(world, speaker, belief) != belief.fact:
            continue
        is_slur, is_witnessed = slur(world, belief.fact) > 0, best.basis == "saw"
        times = sum(each.key == belief.fact.key for each in checks)
        if times >= (1 if is_witnessed else TELLINGS_OF_ONE_STORY) or not (is_of_player or is_slur):
            continue
        checks[:] = [*checks, Check(speaker, belief.fact.key, turn)][-CHECKS_KEPT:]
        belief.raised, source = True, source_named(world, speaker, belief.fact)
        # "Hob tells me you insulted Hob" is no way to put it.
        source = None if source == belief.fact.whom else source
        line = "raises.quoted" if not is_of_player else "raises.slur" if is_slur else "raises.plain"
        speak_of(world, speaker, line, belief.fact, source=who(source) if source else None)
        record.testify(world, belief.fact, speaker, PLAYER)
        if source:
            record.testify(world, belief.fact, source, speaker)
        belief.shared.append(PLAYER)
        take_up(world, speaker, belief.fact)
        if is_slur or not is_of_player:
            world.state.talk.expecting = Expectation("is_it_so", speaker, belief.fact)
        return True
    return False


def _pass_on_news(world: World, speaker: str) -> bool:
    news = [fact for fact in fresh_news(world, speaker) if fact.who not in world.company(speaker)]
    news = [fact for fact in news if not (held(world, PLAYER, fact) or record.saying_of(world, fact))]
    if not news or attitude(world, speaker) == "unfavourable":
        return False
    belief, worth = held(world, speaker, news[0]), interest(world, speaker, news[0])
    urge = worth * (1.5 - world.person(speaker).discretion)
    if (
        (belief and belief.secret is not None)
        or worth < WORTH_RAISING
        or not world.dice("subjects").chance(urge)
    ):
        return False
    world.say(speaker, "news.volunteered")
    state(world, speaker, news[0])
    return True


@hooks.volunteers(order=10)
def bring_up(world: World, speaker: str, has_flagged: bool) -> bool:
    mind, turn = world.state.minds[speaker], world.state.turn
    if world.person(speaker).silent or (
        mind.spoke_up is not None and turn - mind.spoke_up < TURNS_BETWEEN_SUBJECTS
    ):
        return False
    has_spoken = _raise_with_player(world, speaker) or (
        has_flagged and (_report_impression(world, speaker) or _pass_on_news(world, speaker))
    )
    if has_spoken:
        mind.spoke_up = turn
    return has_spoken


@hooks.expects("is_it_so")
def hear_whether_it_is_so(world: World, heard: Heard, asked: Expectation) -> bool:
    move, speaker, fact = heard.move, heard.listener, asked.fact
    if fact is None or move.fact or move.act not in ("agree", "disagree", "apologise"):
        return False
    belief = held(world, speaker, fact)
    is_yes = move.act != "disagree"
    if not is_yes and fact.who != PLAYER:
        # To disown a story is not to say that it is false, but it leaves the story with no source.
        withdraw(world, speaker, fact, lambda piece: piece.cited == PLAYER)
        world.say(speaker, "is_it_so.disowned")
        return True
    said = fact if is_yes else fact.denied()
    tell(world, PLAYER, speaker, said)
    record.testify(world, said, PLAYER, speaker)
    if is_yes and fact.who == PLAYER:
        impress(world, speaker, PLAYER, {}, manner=CANDOUR)
        world.say(speaker, "is_it_so.owned")
    elif is_yes:
        world.say(speaker, "is_it_so.confirmed")
    else:
        world.say(
            speaker,
            "is_it_so.doubted" if belief and view(world, speaker, belief) == fact else "is_it_so.believed",
        )
    return True
