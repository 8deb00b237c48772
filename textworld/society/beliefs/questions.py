"""Answers from belief: whether, who did it, who was where, and what is being hidden."""

from msgspec.structs import replace

from textworld.society import hooks
from textworld.society.beliefs.accusations import break_down, is_cornered
from textworld.society.beliefs.belief import believes, confidence, grounds, held, rivals, view
from textworld.society.beliefs.claims import asserted, blanks_of, dated, slur
from textworld.society.beliefs.disclosure import (
    concerning,
    professed,
    says_when_pressed,
    secrets,
    speak_of,
    state,
    take_up,
    withholds,
)
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.minds import Belief
from textworld.world.refs import Fact, who
from textworld.world.world import World


def refuse(world: World, person: str, belief: Belief) -> bool:
    """Someone knows and won't say, and that sounds unlike not knowing."""
    is_promised = belief.secret is None and belief.hushed_by is not None
    world.say(person, "withheld.promised" if is_promised else "withheld.secret")
    world.state.talk.reason = "reason.promised" if is_promised else "reason.untrusted"
    return True


def _answer_of_self(world: World, heard: Heard, fact: Fact) -> bool:
    person, belief = heard.listener, held(world, heard.listener, fact)
    said = says_when_pressed(world, person, belief) if belief else None
    if belief and withholds(world, person, belief):
        if is_cornered(world, person, belief):
            break_down(world, person, belief, heard.audience)
            return True
        if said is None:
            return refuse(world, person, belief)
    if said and (said.holds or (belief and False in belief.says)):
        world.say(person, "yes" if said == fact else "no")
        state(world, person, said)
    else:
        state(
            world,
            person,
            asserted(fact).denied(),
            f"disowns.{'slur' if slur(world, asserted(fact)) > 0 else 'plain'}",
        )
    return True


def _answer_from(world: World, person: str, belief: Belief, asked: Fact) -> bool:
    said = professed(world, person, belief)
    if said:
        if asked.holds and confidence(world, person, said) >= world.story.rules.beliefs.sure:
            world.say(person, "yes" if said == asked else "no")
        state(world, person, said)
        return True
    if withholds(world, person, belief) and view(world, person, belief):
        return refuse(world, person, belief)
    heard_it = next(iter(grounds(belief, True)), None)
    if heard_it is None:
        return False
    is_torn = grounds(belief, False) and not believes(world, person, belief.fact.denied())
    line = "torn" if is_torn else "unconvinced.you" if heard_it.teller == PLAYER else "unconvinced.others"
    speak_of(world, person, line, belief.fact)
    take_up(world, person, belief.fact)
    return True


@hooks.answers("ask.whether", "ask.culprit", order=20)
def say_whether(world: World, heard: Heard) -> bool:
    person, question, talk = heard.listener, heard.question, world.state.talk
    fact = question.fact or (None if question.subject or question.unknown else talk.fact)
    if fact is None:
        return False
    fact = fact if heard.move.rumour else dated(world, fact)
    if heard.move.rumour and fact.claim not in world.state.rumours:
        # Nobody has said such a thing, so nobody has heard it; of themself, someone can still speak.
        if fact.who in (person, None, PLAYER):
            return False
        return _plead_ignorance(world, person, "unheard_of.person", fact)
    is_open = any(getattr(fact, blank) is None for blank in blanks_of(world, fact.claim))
    if is_open and not (fact.who == person and not concerning(world, person, pattern=fact)):
        return _fill_in(world, person, fact)
    if fact.who == person:
        return _answer_of_self(world, heard, fact)
    belief = held(world, person, fact)
    instead = [
        each.fact for each in rivals(world, person, fact) if professed(world, person, each) == each.fact
    ]
    if instead and not believes(world, person, asserted(fact)):
        world.say(person, "not_that")
        state(world, person, instead[0])
    elif not belief or not _answer_from(world, person, belief, fact):
        talk.fact = fact
        kind = "player" if fact.who == PLAYER else "person" if fact.who else "event"
        kind = "liar" if fact.claim == "liar" and fact.who else kind
        _plead_ignorance(world, person, f"unheard_of.{kind}", fact)
        _name_another(world, person, fact)
    return True


def _name_another(world: World, person: str, fact: Fact) -> None:
    """Having heard it of someone else is worth a mention."""
    for belief in (
        concerning(world, person, pattern=replace(fact, who=None)) if fact.who and fact.when is None else ()
    ):
        if belief.fact.who != person and professed(world, person, belief) == belief.fact:
            world.say(person, "another_name")
            state(world, person, belief.fact)
            return


def _plead_ignorance(world: World, person: str, line: str, fact: Fact) -> bool:
    world.say(person, line, subject=who(fact.who) if fact.who else None)
    world.state.talk.reason = "reason.ignorant"
    return True


def _fill_in(world: World, person: str, pattern: Fact) -> bool:
    beliefs = concerning(world, person, pattern=pattern)
    said = [fact for each in beliefs if (fact := professed(world, person, each)) and fact.holds]
    said.sort(key=lambda fact: -confidence(world, person, fact))
    if said:
        for index, fact in reversed(list(enumerate(said[:2]))):
            state(world, person, fact)
            if index:
                world.say(person, "but_also" if rivals(world, person, fact) else "and_also")
        return True
    # The guilty would give themselves away by refusing.
    hidden = [each for each in secrets(world, person, pattern=pattern) if each.fact.who != person]
    if hidden:
        return refuse(world, person, hidden[0])
    doubted = [each for each in beliefs if each.fact.who != person and grounds(each, True)]
    if doubted and _answer_from(world, person, doubted[0], doubted[0].fact):
        return True
    world.state.talk.fact = pattern
    return _plead_ignorance(
        world, person, f"unheard_of.{'culprit' if pattern.who is None else 'person'}", pattern
    )


@hooks.answers("ask.secret", order=20)
def be_asked_for_secrets(world: World, heard: Heard) -> bool:
    person, subject = heard.listener, heard.question.subject
    subject = None if subject == who(person) else subject
    guarded = [each for each in concerning(world, person, subject) if each.secret is not None or each.reveal]
    for belief in guarded:
        fact = view(world, person, belief)
        if fact and PLAYER not in belief.shared and not withholds(world, person, belief):
            world.say(person, "confides")
            state(world, person, fact)
            return True
    if kept := [each for each in secrets(world, person, subject) if each.professes is None]:
        return refuse(world, person, kept[0])
    if subject:
        return False
    world.say(
        person,
        "no_secret.more"
        if any(PLAYER in each.shared and each.professes is None for each in guarded)
        else "no_secret.none",
    )
    return True
