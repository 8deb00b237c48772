"""Promises and appointments: who has kept their word, and what is said of it."""

import re

from textworld.society import hooks
from textworld.society.beliefs import belief
from textworld.society.beliefs.regard import nudge
from textworld.society.hooks import Heard
from textworld.society.lives import agenda
from textworld.society.talk.manner import answer, speak
from textworld.society.town.opinions import alignment
from textworld.story.fields import PLAYER, PersonId
from textworld.world.deals import Pledge
from textworld.world.events import Clock, Event, Line, Money, Slots
from textworld.world.refs import Fact, who
from textworld.world.script import condition
from textworld.world.terms import Term
from textworld.world.world import World

KEPT, BROKEN = 0.12, -0.25
EARLY_MINUTES = 15
SETTLED_KEPT = 20
_CALLS_OFF = re.compile(
    r"\b(?:cancel|call off|forget)\b.*\b(?:meeting|appointment)|\b(?:can|will) not (?:meet|make it)"
)
_ASKS_AFTER_IT = re.compile(r"\b(?:where|when|what time)\b.*\b(?:we|our|meet)\b")
_TIMED = ("money", "thing", "meet")


def _open(world: World, person: str | None = None) -> list[Pledge]:
    pledges = world.state.dealings.pledges
    return [each for each in pledges if each.status == "open" and person in (None, each.person)]


def described(world: World, term: Term) -> Line:
    """What is promised, as words that follow "to"."""
    side = world.story.questions[term.side.question].side(term.side.side).name if term.side else None
    slots: Slots = {"subject": term.subject, "fact": term.fact, "side": side}
    return Line(f"pledge.to.{term.kind}", slots | {"money": Money(term.amount) if term.amount else None})


def pledge(world: World, person: str, term: Term, *, is_players: bool, due: int | None = None) -> None:
    dealings, rules = world.state.dealings, world.story.rules.deals
    for earlier in _open(world, person):
        if (earlier.term.kind, earlier.is_players) == (term.kind, is_players) and (
            term.kind == "meet" or earlier.term == term
        ):
            agenda.cancel(world, person, earlier.id)
            dealings.pledges.remove(earlier)
    dealings.count += 1
    if due is None and term.kind in _TIMED:
        due = world.now + round(rules.patience * world.story.turn_minutes)
    made = Pledge(f"pledge{dealings.count}", person, is_players, term, due)
    settled = [each for each in dealings.pledges if each.status != "open"][:-SETTLED_KEPT]
    dealings.pledges = [*(each for each in dealings.pledges if each not in settled), made]
    if term.kind == "meet" and term.subject and due is not None:
        agenda.be_at(world, person, term.subject.id, due, made.id, round(rules.grace_minutes))
    if term.kind == "silence" and not is_players:
        facts = [term.fact or world.state.talk.fact]
        for held in filter(None, (belief.held(world, person, fact) for fact in facts if fact)):
            held.hushed_by, held.secret = PLAYER, 1.0


def has_agreed(world: World, person: str, term: Term) -> bool:
    """They gave their word to back this side, and have not been talked out of it since."""
    side = term.side
    is_pledged = any(not made.is_players and made.term.side == side for made in _open(world, person))
    return side is not None and is_pledged and alignment(world, person, side.question) * side.side > 0


@hooks.answers(order=-6)
def speak_of_meeting(world: World, heard: Heard) -> bool:
    """Calls off an appointment, or says again when and where it is."""
    made = next((each for each in _open(world, heard.listener) if each.term.kind == "meet"), None)
    if not made or made.due is None or heard.move.terms:
        return False
    if _CALLS_OFF.search(heard.move.text):
        agenda.cancel(world, made.person, made.id)
        world.state.dealings.pledges.remove(made)
        return answer(world, heard, "pledge.called_off")
    is_asked = _ASKS_AFTER_IT.search(heard.move.text) is not None
    return is_asked and answer(world, heard, "pledge.recalled", room=made.term.subject, when=Clock(made.due))


def take_promise(world: World, heard: Heard, term: Term, due: int | None) -> bool:
    """Answers a promise that asks nothing in return."""
    if term.kind == "silence":
        # "It is safe with me" is of what the hearer has just confided, and not of whatever was last spoken of.
        talk = world.state.talk
        confided = talk.fact if talk.fact_speaker == heard.listener else None
        term = Term("silence", subject=term.subject, fact=term.fact or confided)
    essential = {"money": term.amount, "thing": term.subject, "silence": term.fact, "back": term.side}
    if not essential.get(term.kind):
        return False
    pledge(world, heard.listener, term, is_players=True, due=due)
    if let_down(world, heard.listener):
        return answer(world, heard, "pledge.doubted", "dislike")
    return answer(
        world, heard, f"pledge.noted.{term.kind}", what=described(world, term), when=due and Clock(due)
    )


def _close(world: World, made: Pledge, is_kept: bool) -> None:
    made.status = "kept" if is_kept else "broken"
    world.explain(f"the promise to {made.person} is {made.status}")
    # Turning up costs nothing, so it earns less, and no more for being done again.
    kept_before = sum(
        each.status == "kept" and each.person == made.person for each in world.state.dealings.pledges
    )
    nudge(world, made.person, PLAYER, KEPT / kept_before**2 if is_kept else BROKEN)
    belief.witness(world, [made.person], Fact("kept_word" if is_kept else "broke_word", PLAYER, made.person))


@hooks.observes("gave", order=0)
def receive_what_was_promised(world: World, event: Event) -> None:
    person, money = event.id("target"), event.slots.get("money")
    if event.actor != PLAYER or event.answered or not person:
        return
    for made in world.state.dealings.pledges:
        if made.person != person or not made.is_players or made.status == "kept":
            continue
        is_paid = made.term.kind == "money" and isinstance(money, Money)
        if is_paid and isinstance(money, Money) and (owing := (made.term.amount or 0) - money.amount) > 0:
            made.term = Term("money", owing)
            speak(world, person, "pledge.part_paid", money=Money(owing))
        elif is_paid or (made.term.kind == "thing" and made.term.subject == event.slots.get("thing")):
            speak(world, person, "pledge.kept" if made.status == "open" else "pledge.late")
            _close(world, made, True)
            made.raised = True
        else:
            continue
        event.answered = True
        return


@hooks.hears("fact", "argument", order=60)
def hear_word_broken(world: World, heard: Heard) -> None:
    move = heard.move
    for made in _open(world):
        term = made.term
        if not made.is_players:
            continue
        is_leak = term.kind == "silence" and move.fact is not None and move.fact == term.fact
        is_desertion = bool(
            term.side
            and move.argument
            and move.argument.question == term.side.question
            and move.argument.side != term.side.side
        )
        if (is_leak and heard.listener != made.person and heard.listener not in made.leaked_to) or (
            is_desertion and heard.listener not in made.leaked_to
        ):
            made.leaked_to.append(heard.listener)


def _deadline(world: World, made: Pledge) -> int | None:
    return None if made.due is None else made.due + round(world.story.rules.deals.grace_minutes)


@hooks.ticks(order=60)
def keep_count(world: World, turns: int) -> None:
    for made in _open(world):
        deadline, place = _deadline(world, made), made.term.subject
        if made.term.kind == "meet" and place and made.due is not None:
            is_there = world.room_of(made.person) == place.id
            if is_there and world.here == place.id and world.now >= made.due - EARLY_MINUTES:
                _close(world, made, True)
                continue
            if deadline and world.now > deadline and world.here == place.id:
                # It is they who have failed to come, so nothing is held against the player.
                made.status, made.is_players = "broken", False
                continue
        has_heard = {made.person, *world.company(made.person)}.intersection(made.leaked_to)
        if made.is_players and (has_heard or (deadline is not None and world.now > deadline)):
            _close(world, made, False)


@hooks.falls_due()
def next_deadline(world: World) -> int | None:
    times = (time for made in _open(world) for time in (made.due, _deadline(world, made)))
    return min((time for time in times if time is not None and time > world.now), default=None)


@hooks.accosts(order=5)
@hooks.volunteers(order=5)
def speak_of_promise(world: World, person: str, has_flagged: bool) -> bool:
    for made in world.state.dealings.pledges:
        if made.person == person and made.status != "open" and not made.raised:
            made.raised = True
            line = f"pledge.{made.status}.{made.term.kind}" if made.is_players else "pledge.sorry"
            speak(
                world,
                person,
                line,
                "terms",
                what=described(world, made.term),
                subject=made.term.subject,
                player=who(PLAYER),
            )
            world.untold[-1].urgent = True
            return True
    return False


@condition
def promised(world: World, person: PersonId) -> bool:
    """The player has given someone their word, and has yet to make it good."""
    return any(made.is_players for made in _open(world, person))


@condition
def let_down(world: World, person: PersonId) -> bool:
    """Someone knows that the player has broken a promise to them."""
    return any(
        each.person == person and each.is_players and each.status == "broken"
        for each in world.state.dealings.pledges
    )
