"""How people take what the player asserts or denies."""

from textworld.society import hooks
from textworld.society.beliefs import lies, record
from textworld.society.beliefs.accusations import answer_about_self
from textworld.society.beliefs.belief import (
    believes,
    evidence_for,
    grounds,
    held,
    open_belief,
    rivals,
    source_named,
    tell,
    view,
    withdraw,
)
from textworld.society.beliefs.claims import dated, interest, meaning, slur
from textworld.society.beliefs.disclosure import (
    professed,
    say_aloud,
    says_when_pressed,
    speak_of,
    state,
    take_note,
    take_up,
    withholds,
)
from textworld.society.beliefs.regard import attitude, attitude_of, impress
from textworld.society.beliefs.trust import has_an_axe_to_grind, regard_apart_from
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.refs import Fact, who
from textworld.world.talk import Expectation
from textworld.world.world import World

SHIFTY, NOTICEABLE, WORTH_ASKING = -0.06, 0.02, 0.6


def _stated(world: World, heard: Heard) -> Fact:
    move = heard.move
    assert move.fact
    return move.fact if move.rumour else dated(world, move.fact)


def names_source(heard: Heard) -> bool:
    """ "Fred told me", with nothing after it."""
    return heard.move.text.lower().rstrip(" .!").endswith(("told me", "told me so", "said so", "says so"))


def _is_mere_remark(heard: Heard) -> bool:
    """ "You look well" and "you are a fool" are said for their effect, and are no news."""
    move = heard.move
    if move.rumour and names_source(heard):
        return True
    is_to_face = move.fact is not None and move.fact.who == heard.addressee
    return (
        move.rumour is not None
        and is_to_face
        and move.act in ("praise", "insult", "flirt", "threaten", "comfort")
    )


def had_from_player(world: World, listener: str, fact: Fact) -> bool:
    return any(each.teller == PLAYER for each in grounds(held(world, listener, fact), fact.holds))


def _earlier_story(world: World, listener: str, fact: Fact) -> Fact | None:
    """What the player has told this listener that can't be so if this is."""
    others = [each.fact for each in rivals(world, listener, fact) if fact.holds]
    return next((each for each in (fact.denied(), *others) if had_from_player(world, listener, each)), None)


def _standing_before(world: World, listener: str, fact: Fact) -> str | None:
    """How the fact stands to what the listener already had, if that settles their answer."""
    belief, mine = held(world, listener, fact), evidence_for(world, PLAYER, fact)
    if mine and listener in mine.route:
        return "echo"
    if had_from_player(world, listener, fact):
        return "again"
    if belief and view(world, listener, belief) == fact:
        return "knew"
    return None


@hooks.hears("fact")
def weigh_statement(world: World, heard: Heard) -> None:
    move, listener, fact = heard.move, heard.listener, _stated(world, heard)
    if _is_mere_remark(heard) or fact in (Fact("liar", heard.addressee), Fact("liar", PLAYER)):
        return
    if move.rumour:
        world.state.rumours.setdefault(fact.claim, move.rumour)
    heard.notes["before"] = _standing_before(world, listener, fact)
    heard.notes["source"] = source_named(world, listener, fact)
    if earlier := _earlier_story(world, listener, fact):
        heard.notes["earlier"] = earlier
        withdraw(world, listener, earlier, lambda piece: piece.teller == PLAYER)
        impress(world, listener, PLAYER, {}, manner=SHIFTY)
    source = move.source if move.source in world.state.minds and move.source != PLAYER else None
    overheard, hedged = not heard.is_addressed, move.tone == "hedged"
    tell(
        world,
        PLAYER,
        listener,
        fact,
        overheard=overheard,
        hedged=hedged,
        cited=source,
        hushed=move.in_confidence,
    )
    record.testify(world, fact, PLAYER, listener)
    if (
        (belief := held(world, listener, fact))
        and not heard.notes["before"]
        and view(world, listener, belief) == fact
    ):
        belief.shared = list(dict.fromkeys([*belief.shared, *heard.audience]))
    if fact.who == listener and overheard and not fact.holds:
        heard.notes["amends"] = lies.hear_of_amends(world, listener, fact)
    elif fact.who not in (None, listener, PLAYER) and not heard.notes["before"]:
        # Running down someone's friend, or their enemy, reflects on the speaker.
        liking = 2 * regard_apart_from(world, listener, fact) - 1
        if abs(liking) >= 0.2:
            impress(world, listener, PLAYER, {}, manner=-0.15 * liking * slur(world, fact))


def _contradict(world: World, listener: str, fact: Fact) -> bool:
    """The listener says what they hold instead, if they hold it firmly and are free to."""
    belief = held(world, listener, fact)
    others = [belief, *rivals(world, listener, fact)] if fact.holds else [belief]
    for other in filter(None, others):
        theirs = professed(world, listener, other)
        is_opposed = theirs == fact.denied() if other is belief else theirs is not None and theirs.holds
        if theirs and is_opposed and (other.professes is not None or not believes(world, listener, fact)):
            is_caught = fact in world.state.minds[listener].lies.get(PLAYER, ())
            world.say(listener, "told.caught" if is_caught else "told.contradicted")
            state(world, listener, theirs)
            return True
    return False


def _doubt(world: World, listener: str, fact: Fact) -> str:
    if world.state.minds[listener].lies.get(PLAYER) or believes(world, listener, Fact("liar", PLAYER)):
        return "told.doubts.liar"
    if has_an_axe_to_grind(world, listener, PLAYER, fact):
        return "told.doubts.boast" if fact.who == PLAYER else "told.doubts.agent"
    if (
        fact.who
        and slur(world, fact) > 0
        and attitude_of(world, regard_apart_from(world, listener, fact)) == "favourable"
    ):
        return "told.doubts.friend"
    return "told.doubts.you" if attitude(world, listener) == "unfavourable" else "told.doubts.plain"


def _acceptance(world: World, listener: str, fact: Fact) -> str:
    credit, harm = sum(meaning(world, listener, fact).values()), slur(world, fact)
    if not fact.holds:
        return "told.denial.player" if fact.who == PLAYER else "told.denial.other"
    if fact.who == PLAYER:
        return f"told.player.{'pleased' if credit > NOTICEABLE else 'offended' if credit < -NOTICEABLE else 'plain'}"
    if not fact.who or not harm:
        return "told.news.person" if fact.who else "told.news.event"
    if abs(credit) <= NOTICEABLE:
        return "told.unmoved"
    if (credit > 0) == (harm > 0):
        return "told.contrary.approves" if credit > 0 else "told.contrary.scorns"
    if credit > 0:
        return "told.good"
    return f"told.bad.{attitude_of(world, regard_apart_from(world, listener, fact))}"


def _reply(world: World, heard: Heard, fact: Fact) -> str:
    listener, before, belief = heard.listener, heard.notes.get("before"), held(world, heard.listener, fact)
    if before in ("echo", "again"):
        return f"told.{before}"
    if before == "knew" and belief:
        if belief.hushed_by != PLAYER and withholds(world, listener, belief):
            return "told.guarded"
        source = heard.notes["source"]
        if source:
            record.testify(world, fact, source, listener)
        return "told.knew.heard" if source else "told.knew.already"
    if not believes(world, listener, fact):
        return _doubt(world, listener, fact)
    if has_an_axe_to_grind(world, listener, PLAYER, fact) and fact.who != PLAYER:
        return "told.discounts"
    return _acceptance(world, listener, fact)


def _wants_source(world: World, heard: Heard, fact: Fact) -> bool:
    is_fresh = not (heard.notes.get("before") or heard.move.source or heard.move.in_confidence)
    matters = fact.holds and fact.who != PLAYER and interest(world, heard.listener, fact) >= WORTH_ASKING
    return (
        is_fresh and matters and heard.move is heard.speech.moves[-1] and world.dice("curiosity").chance(0.35)
    )


@hooks.overhears("fact")
def protest(world: World, heard: Heard) -> None:
    """Someone who is spoken of within their own hearing has their say."""
    subject, fact = heard.listener, _stated(world, heard)
    if fact.who != subject or world.room_of(subject) != world.here or world.person(subject).silent:
        return
    grievances = world.state.minds[subject].grievances
    if heard.notes.get("amends"):
        world.say(subject, "amends.made")
    elif fact in grievances:
        grievances.remove(fact)
        belief = open_belief(world, subject, fact)
        denial = fact.denied()
        if says_when_pressed(world, subject, belief) != denial:
            world.say(subject, "protests.true")
            return
        world.say(subject, "protests.false")
        say_aloud(world, subject, denial, heard.audience)
        take_note(world, subject, denial, first_hand=True)


@hooks.answers("fact", order=20)
def answer_statement(world: World, heard: Heard) -> bool:
    listener, fact = heard.listener, _stated(world, heard)
    if _is_mere_remark(heard):
        return False
    if fact.who == listener:
        answer_about_self(world, heard, fact)
        return True
    if earlier := heard.notes.get("earlier"):
        kind = "recanted" if earlier == fact.denied() and earlier.holds else "changed"
        speak_of(world, listener, f"told.{kind}", fact, earlier=earlier)
        take_up(world, listener, fact)
    elif not _contradict(world, listener, fact):
        source = heard.notes.get("source")
        line = _reply(world, heard, fact)
        if not heard.notes.get("before") or line.startswith("told.knew"):
            # So that a line which was misread shows it at once.
            speak_of(world, listener, "told.grasped", fact)
        speak_of(world, listener, line, fact, source=who(source) if source else None)
        take_up(world, listener, fact)
        if heard.move.in_confidence:
            world.say(listener, "hush.promised")
        elif _wants_source(world, heard, fact):
            world.say(listener, "told.asks_source")
            world.state.talk.expecting = Expectation("source", listener, fact)
    return True
