"""What people say when the player tells them something about themselves."""

from collections.abc import Iterable

from textworld.society import hooks
from textworld.society.beliefs.belief import held, open_belief, rivals, view, withdraw
from textworld.society.beliefs.claims import past_time, slur
from textworld.society.beliefs.disclosure import (
    own_up,
    player_can_prove,
    professed,
    say_aloud,
    says_when_pressed,
    secrets,
    speak_of,
    state,
    take_note,
    take_up,
    withholds,
)
from textworld.society.beliefs.mystery import alibi_of, recall_company
from textworld.society.beliefs.regard import impress, nudge
from textworld.society.beliefs.trust import trust
from textworld.society.hooks import Heard
from textworld.story.fields import PLAYER
from textworld.world.minds import Belief
from textworld.world.refs import Fact, where, who
from textworld.world.script import apply
from textworld.world.world import World

ACCUSED, WRONGLY_ACCUSED = -0.08, -0.2


def is_cornered(world: World, person: str, belief: Belief) -> bool:
    """The player can prove what someone is hiding, or something that their story can't stand with."""
    shield = world.state.minds[person].beliefs.get(belief.shielded_by or "")
    if shield:
        return shield.professes is None
    truth = view(world, person, belief) or belief.fact.denied()
    proofs = [truth, *(each.fact for each in rivals(world, person, belief.fact) if not truth.holds)]
    return any(player_can_prove(world, fact, against=person) for fact in proofs)


def confess_deed(world: World, culprit: str) -> None:
    mystery = world.story.mystery
    assert mystery
    scene = Fact("was_at", culprit, where=mystery.scene, when=past_time(world, mystery.time))
    for fact in (scene, Fact(mystery.claim, culprit)):
        belief = open_belief(world, culprit, fact)
        belief.reveal, belief.professes = "true", None
    state(world, culprit, Fact(mystery.claim, culprit), "confession")
    for other in [each for each in world.company(culprit) if each in mystery.suspects][:1]:
        world.say(other, "hears_confession", subject=who(culprit))


def _culprit_gives_ground(world: World, person: str, belief: Belief) -> bool:
    """A broken alibi is not yet a confession: the culprit takes it back, and puts nothing in its place."""
    mystery, alibi = world.story.mystery, alibi_of(world, person)
    if not mystery or not alibi or world.state.vars[mystery.culprit] != person:
        return False
    if belief.fact.claim == mystery.claim:
        confess_deed(world, person)
    elif belief.fact.claim == "was_at" and alibi.fact.where:
        alibi.reveal, alibi.professes = "true", None
        world.say(person, "confesses.alibi", room=where(alibi.fact.where))
        take_note(world, person, alibi.fact.denied(), first_hand=True)
        take_up(world, person, alibi.fact.denied())
    return belief.fact.claim in (mystery.claim, "was_at")


def _come_clean(world: World, person: str, belief: Belief) -> None:
    true_rivals = [
        each for each in rivals(world, person, belief.fact) if view(world, person, each) == each.fact
    ]
    is_false_story = view(world, person, belief) != belief.fact
    stories = (belief, *rivals(world, person, belief.fact))
    told_a_lie = any(each.professes is not None and PLAYER in each.shared for each in stories)
    is_alibi = belief.fact.claim == "was_at" and alibi_of(world, person) is not None
    world.say(person, "confesses.lie.alibi" if is_alibi else f"confesses.{'lie' if told_a_lie else 'secret'}")
    own_up(world, person, true_rivals[0] if is_false_story and true_rivals else belief)
    if is_alibi and belief.fact.when is not None:
        recall_company(world, person, belief.fact.when)


def _strike_out(world: World, liar: str, when: int | None) -> None:
    """What a false alibi implied of who was where goes with it."""
    for each in list(world.state.minds[PLAYER].beliefs.values()):
        if (each.fact.claim, each.fact.when) == ("was_at", when):
            for side in (each.fact, each.fact.denied()):
                withdraw(world, PLAYER, side, lambda piece: piece.origin == liar and piece.basis == "word")


def break_down(world: World, person: str, belief: Belief, audience: Iterable[str]) -> None:
    world.emit("cornered", person)
    if belief.fact.claim == "was_at":
        _strike_out(world, person, belief.fact.when)
    if not _culprit_gives_ground(world, person, belief):
        _come_clean(world, person, belief)
    if confession := world.state.talk.fact:
        say_aloud(world, person, confession, audience)


def challenge(world: World, heard: Heard) -> bool:
    """Called a liar, someone gives up any story of theirs that the player can break."""
    person = heard.listener
    told = (each for each in secrets(world, person) if each.professes is not None and PLAYER in each.shared)
    broken = next((each for each in told if is_cornered(world, person, each)), None)
    if broken:
        break_down(world, person, broken, heard.audience)
    return broken is not None


def _deny(world: World, heard: Heard, fact: Fact, is_true: bool) -> None:
    """The guilty and the innocent have the same lines, so that the wording gives nothing away."""
    harm, source = slur(world, fact), heard.move.source
    if harm > 0 and source in world.state.minds and source not in (PLAYER, heard.listener):
        # The blame goes past the messenger, as far as the messenger is believed.
        if not heard.times_before:
            nudge(world, heard.listener, source, WRONGLY_ACCUSED * trust(world, heard.listener, PLAYER))
        world.say(heard.listener, "denies_report", source=who(source))
        take_note(world, heard.listener, fact.denied(), first_hand=True)
        return
    if harm > 0 and not heard.times_before:
        impact = (ACCUSED if is_true else WRONGLY_ACCUSED) * min(1.0, 0.5 + harm)
        impress(world, heard.listener, PLAYER, {}, manner=impact, tone=heard.move.tone)
    kind = "slur" if harm > 0 else "praise" if harm < 0 and fact.holds else "plain"
    state(world, heard.listener, fact.denied(), f"denies.{kind}")
    say_aloud(world, heard.listener, fact.denied(), heard.audience)


def answer_about_self(world: World, heard: Heard, fact: Fact) -> None:
    person, belief = heard.listener, open_belief(world, heard.listener, fact)
    is_true, is_hidden = view(world, person, belief) == fact, withholds(world, person, belief)
    mystery = world.story.mystery
    is_the_deed = mystery is not None and fact == Fact(mystery.claim, person) and person in mystery.suspects
    take_up(world, person, fact)
    if is_the_deed and challenge(world, heard):
        return
    if fact == Fact("liar", person):
        alibi = alibi_of(world, person)
        if alibi and alibi.fact.where and professed(world, person, alibi) != alibi.fact:
            world.say(person, "alibi_given_up", room=where(alibi.fact.where))
        elif not challenge(world, heard):
            impress(world, person, PLAYER, {}, manner=ACCUSED, tone=heard.move.tone)
            source = heard.move.source if heard.move.source not in (PLAYER, person) else None
            world.say(
                person, f"denies.{'contradicted' if source else 'lying'}", source=source and who(source)
            )
    elif not fact.holds and slur(world, fact) < 0 and (is_true or is_hidden):
        speak_of(world, person, "cleared", fact)
    elif is_true and is_hidden and is_cornered(world, person, belief):
        break_down(world, person, belief, heard.audience)
    elif is_true and is_hidden and not says_when_pressed(world, person, belief):
        world.say(person, "stonewalls")
    elif is_true and not is_hidden:
        line = "admits.slur" if slur(world, fact) > 0 else "admits.plain"
        state(
            world, person, fact, None if fact.holds in belief.says and PLAYER not in belief.shared else line
        )
    elif belief.professes == fact.holds:
        state(world, person, fact, "admits.plain")
    else:
        # How hard a charge of the deed is taken must not show who is guilty.
        _deny(world, heard, fact, is_true or is_the_deed)
        if mystery and is_the_deed and heard.move.source in (None, PLAYER):
            apply(world, mystery.on_denial, {"target": who(person)})


@hooks.answers("accuse", "disagree", order=30)
def answer_challenge(world: World, heard: Heard) -> bool:
    """ "That's not true", of what they have just said."""
    talk, person = world.state.talk, heard.listener
    if heard.move.fact or heard.move.target not in (None, person):
        return False
    if heard.move.act == "accuse" and challenge(world, heard):
        return True
    belief = held(world, person, talk.fact) if talk.fact and talk.fact_speaker == person else None
    if not belief or not talk.fact or heard.move.act == "accuse":
        return False
    if not challenge(world, heard):
        is_hearsay = belief.professes is None and not any(each.is_first_hand for each in belief.evidence)
        is_players = is_hearsay and all(each.teller == PLAYER for each in belief.evidence)
        world.say(person, f"disputed.{'yours' if is_players else 'hearsay' if is_hearsay else 'known'}")
        take_up(world, person, talk.fact)
    return True
