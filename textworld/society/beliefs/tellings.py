"""Questions about the telling itself: what someone has been saying, and who else has heard."""

from textworld.language.asking import asks
from textworld.society import hooks
from textworld.society.beliefs import record
from textworld.society.beliefs.belief import grounds, held, note_shared
from textworld.society.beliefs.disclosure import concerning, speak_of, take_note, take_up, withholds
from textworld.society.beliefs.news import give_news
from textworld.society.beliefs.questions import refuse
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.events import Clock
from textworld.world.refs import who
from textworld.world.world import World

MOST_NAMED, MOST_REPEATED = 4, 2
OWNS_UP_TO_LEAKS = 0.5
_SAYING = {"say", "said", "says", "saying", "tell", "told", "telling"}


@hooks.answers("ask", order=10)
def repeat_what_was_said(world: World, heard: Heard) -> bool:
    """ "What has Fred been telling you?" """
    speaker, words = heard.listener, heard.words
    people = heard.third_parties
    opening = heard.move.text.lower().split(" about ")[0].split()
    is_of_another = not {"i", "people", "they", "anyone", "can"} & set(opening) and opening[2:3] != ["you"]
    if not (people and words & _SAYING and words & {"what", "what's", "anything"} and is_of_another):
        return False
    teller, subject = people[0], who(people[1]) if people[1:] else who(PLAYER) if "me" in words else None
    told = [
        (belief, belief.backed_by(piece))
        for belief in concerning(world, speaker, subject)
        for piece in belief.evidence
        if piece.teller == teller
    ]
    free = [(belief, fact) for belief, fact in told if not withholds(world, speaker, belief)]
    if told and not free:
        return refuse(world, speaker, told[0][0])
    for index, (belief, fact) in enumerate(free[:MOST_REPEATED]):
        speak_of(world, speaker, "relays.more" if index else "relays.first", fact, source=who(teller))
        take_note(world, speaker, fact, source=teller)
        note_shared(belief, PLAYER)
        take_up(world, speaker, fact)
    if not told:
        world.say(speaker, "relays.nothing", source=who(teller))
    return True


@hooks.answers("ask", "unsure", order=10)
@hooks.answers("ask.source", order=-20)
def say_who_was_told(world: World, heard: Heard) -> bool:
    """ "Have you told anyone?", "who else knows?" """
    speaker, words, fact = heard.listener, heard.words, world.state.talk.fact
    said = " ".join(heard.move.text.lower().split()).rstrip("?")
    is_asked = any(
        form in said for form in ("you tell any", "you told any", "else know", "else have you told")
    )
    if not (is_asked or said.endswith(("have you told", "did you tell")) or {"you", "repeated"} <= words):
        return False
    belief = held(world, speaker, fact) if fact else None
    if not fact or not belief:
        world.say(speaker, "leaked.what")
        return True
    hearers = [
        person
        for person in world.cast()
        if any(piece.teller == speaker for piece in grounds(held(world, person, fact), fact.holds))
    ][:MOST_NAMED]
    is_betrayal = bool(hearers) and belief.hushed_by == PLAYER
    if not hearers or (is_betrayal and world.person(speaker).honesty < OWNS_UP_TO_LEAKS):
        world.say(speaker, "leaked.nobody")
    else:
        world.say(speaker, "leaked.sorry" if is_betrayal else "leaked.to", people=tuple(map(who, hearers)))
        for hearer in hearers:
            record.testify(world, fact, speaker, hearer)
    take_up(world, speaker, fact)
    return True


@hooks.answers("ask.other", "ask.time", "ask.hours", order=55)
def speak_to_what_is_in_hand(world: World, heard: Heard) -> bool:
    """ "When was this?", "what do you know?" """
    speaker, words, fact = heard.listener, heard.words, world.state.talk.fact
    if words <= {"what", "do", "you", "know", "else", "so", "have", "heard"} and words & {"know", "heard"}:
        return give_news(world, heard)
    best = next(iter(grounds(held(world, speaker, fact), fact.holds)), None) if fact else None
    if not (best and "when" in words and words & {"it", "this", "that"} and len(words) <= 5):
        return False
    is_dated = best.basis == "saw" and best.is_first_hand
    world.say(speaker, "happened.then" if is_dated else "happened.unknown", when=Clock(best.when))
    return True


@hooks.answers("ask.whether", order=15)
def say_if_they_said_it(world: World, heard: Heard) -> bool:
    """ "Did you tell me that…?", which checks a source."""
    speaker, move = heard.listener, heard.move
    if not asks(move.text, "said_it") or not move.about:
        return False
    log, named = world.state.society.testimony, {ref.id for ref in move.about} - {speaker, PLAYER}
    said = [each.fact for each in log if (each.teller, each.hearer) == (speaker, PLAYER)]
    asked = None if move.rumour or not move.question else move.question.fact
    if fact := next(
        (each for each in reversed(said) if each == asked or (not asked and each.who in named)), None
    ):
        speak_of(world, speaker, "said_it.yes", fact)
        take_up(world, speaker, fact)
    elif asked or move.rumour:
        world.say(speaker, "said_it.no")
    return bool(fact or asked or move.rumour)
