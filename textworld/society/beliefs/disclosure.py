"""What people will say of what they believe, and how surely they say it."""

from collections.abc import Iterable

from textworld.society.beliefs import record
from textworld.society.beliefs.belief import (
    confidence,
    evidence_for,
    grounds,
    held,
    note_shared,
    open_belief,
    rivals,
    source_named,
    tell,
    view,
)
from textworld.society.beliefs.claims import fits, interest, slur, subjects
from textworld.story.fields import PLAYER
from textworld.world.dice import Dice
from textworld.world.events import Clock, Prose, Slot, Slots
from textworld.world.minds import Belief
from textworld.world.refs import Fact, Ref, who
from textworld.world.script import holds
from textworld.world.world import World

TOO_HONEST_TO_DENY = 0.8
NAMES_SOURCES = 0.5
"""Those no more discreet than this say who told them without being asked."""


def slots_of(fact: Fact) -> Slots:
    return {"fact": fact, "subject": who(fact.who) if fact.who else None}


def speak_of(world: World, speaker: str, line: str, fact: Fact, /, **slots: Slot) -> None:
    """Someone says a line that mentions a fact, without vouching for it."""
    world.say(speaker, line, PLAYER, **slots_of(fact), **slots)


def _is_revealed(world: World, holder: str, belief: Belief, hearer: str) -> bool:
    if hearer != PLAYER or belief.reveal is None:
        return False
    return holds(world, belief.reveal, {"speaker": who(holder), "hearer": who(hearer)})


def keeps_confidence(world: World, holder: str, belief: Belief) -> bool:
    """Settled once for each confidence, so that asking again doesn't wear it down."""
    if belief.hushed_by is None:
        return False
    loyalty = world.person(holder).discretion + world.regard(holder, belief.hushed_by) - 0.35
    return Dice.seeded(world.state.seed, holder, belief.fact.key).chance(loyalty)


def withholds(world: World, holder: str, belief: Belief, hearer: str = PLAYER) -> bool:
    """Someone would keep the truth, as they see it, from this hearer."""
    if _is_revealed(world, holder, belief, hearer):
        return False
    if belief.secret is not None:
        return world.regard(holder, hearer) < belief.secret
    if belief.reveal is not None or belief.professes is not None:
        return True
    return belief.hushed_by != hearer and keeps_confidence(world, holder, belief)


def professed(world: World, holder: str, belief: Belief, hearer: str = PLAYER) -> Fact | None:
    """What someone would say of their own accord: the truth as they see it, their lie, or nothing."""
    if not withholds(world, holder, belief, hearer):
        return view(world, holder, belief)
    if belief.professes is None:
        return None
    return belief.fact if belief.professes else belief.fact.denied()


def says_when_pressed(world: World, holder: str, belief: Belief) -> Fact | None:
    """Pressed on a secret of their own, all but the most honest deny it, and then stick to that."""
    truth = view(world, holder, belief)
    would_deny = world.person(holder).honesty < TOO_HONEST_TO_DENY and withholds(world, holder, belief)
    if truth and truth.who == holder and slur(world, truth) > 0 and would_deny and belief.professes is None:
        belief.professes = not truth.holds
    return professed(world, holder, belief)


def is_lie(world: World, speaker: str, fact: Fact) -> bool:
    belief = held(world, speaker, fact)
    return belief is not None and belief.professes == fact.holds and view(world, speaker, belief) != fact


def sureness(world: World, holder: str, fact: Fact) -> str:
    rules, sure = world.story.rules.beliefs, confidence(world, holder, fact)
    return "sure" if sure >= rules.sure else "likely" if sure >= rules.likely else "unsure"


def _manner(world: World, speaker: str, fact: Fact, hearer: str) -> tuple[str, str | None]:
    """The key of the line in which someone states a fact, and the source that it names."""
    best = evidence_for(world, speaker, fact)
    if fact.who == speaker and (not best or best.is_first_hand or is_lie(world, speaker, fact)):
        return "states.own", None
    if best is None or is_lie(world, speaker, fact):
        return "states.sure", None
    band, source = sureness(world, speaker, fact), source_named(world, speaker, fact)
    if best.resident is not None:
        return "states.common", None
    if best.teller is None:
        plain = (
            best.basis not in ("saw", "thing") or band == "unsure" or (best.basis == "saw" and not fact.holds)
        )
        return f"states.{band if plain else best.basis}", None
    if best.teller == hearer:
        return f"states.yours.{band}", hearer
    if source is None or (hearer == PLAYER and world.person(speaker).discretion > NAMES_SOURCES):
        return f"states.hearsay.{band}", None
    return ("states.overheard" if best.overheard else f"states.told.{band}"), source


def voice(world: World, speaker: str, fact: Fact, hearer: str = PLAYER, line: str | None = None) -> None:
    """Someone puts a fact into words in the player's hearing, hedged by how sure they are."""
    key, source = _manner(world, speaker, fact, hearer)
    belief, best = held(world, speaker, fact), evidence_for(world, speaker, fact)
    own_words = belief.says.get(fact.holds) if belief and hearer == PLAYER else None
    slots = slots_of(fact) | {"source": who(source) if source else None}
    if best:
        slots |= {"when": Clock(best.when), "thing": best.thing}
    world.say(speaker, line or (Prose(own_words) if own_words else key), to=hearer, **slots)
    is_first_hand = key in ("states.saw", "states.own")
    take_note(world, speaker, fact, hearer, None if line or own_words else source, is_first_hand)


def take_note(
    world: World,
    speaker: str,
    fact: Fact,
    hearer: str = PLAYER,
    source: str | None = None,
    first_hand: bool = False,
) -> None:
    """The player has heard someone say a fact."""
    tell(world, speaker, PLAYER, fact, overheard=hearer != PLAYER, cited=source)
    record.testify(world, fact, speaker, hearer, first_hand)
    if source:
        record.testify(world, fact, source, speaker)


def say_aloud(world: World, speaker: str, fact: Fact, audience: Iterable[str]) -> None:
    """What someone has just said to the player reaches the others who are listening."""
    for hearer in audience:
        if hearer not in (speaker, PLAYER):
            tell(world, speaker, hearer, fact, overheard=True)


def state(world: World, speaker: str, fact: Fact, line: str | None = None) -> None:
    """Someone tells the player a fact, hedged by how sure they are, and it becomes the subject in hand."""
    belief = held(world, speaker, fact)
    if belief and belief.professes is not None and belief.professes != fact.holds:
        belief.professes = None
    voice(world, speaker, fact, line=line)
    if belief:
        note_shared(belief, PLAYER)
        belief.raised = True
    take_up(world, speaker, fact)


def take_up(world: World, speaker: str, fact: Fact) -> None:
    """Makes a fact what "why?" and "who told you?" are about."""
    talk = world.state.talk
    talk.fact, talk.fact_speaker, talk.reason = fact, speaker, None


def concerning(
    world: World, holder: str, subject: Ref | None = None, pattern: Fact | None = None
) -> list[Belief]:
    """Someone's beliefs on a subject, or that fit a pattern, or all of them: the most telling first."""
    found = [
        belief
        for belief in world.state.minds[holder].beliefs.values()
        if (not subject or subject in subjects(world, belief.fact))
        and (not pattern or fits(belief.fact, pattern))
    ]
    return sorted(found, key=lambda each: -interest(world, holder, each.fact) * (0.5 + each.counted))


def secrets(
    world: World, holder: str, subject: Ref | None = None, pattern: Fact | None = None
) -> list[Belief]:
    """What someone is keeping from the player."""
    found = concerning(world, holder, subject, pattern)
    return [
        each
        for each in found
        if withholds(world, holder, each) and (view(world, holder, each) or each.professes)
    ]


def own_up(world: World, holder: str, belief: Belief, line: str | None = None) -> None:
    """Someone gives up a secret or a lie to the player, and with it any false story that it contradicts."""
    for each in (belief, *rivals(world, holder, belief.fact)):
        if each is belief or each.professes is not None:
            each.reveal, each.professes, each.hushed_by = "true", None, None
            each.secret = 1.0 if each.secret is None else each.secret
    state(world, holder, view(world, holder, belief) or belief.fact.denied(), line)


def has_to_tell(world: World, speaker: str, subject: Ref | None = None, fact: Fact | None = None) -> bool:
    """Someone knows something on the subject that the player has not had from them."""
    return _best_kept(world, speaker, subject, fact) is not None


def _best_kept(world: World, speaker: str, subject: Ref | None, fact: Fact | None) -> Belief | None:
    kept = [each for each in secrets(world, speaker, subject, fact) if each.fact.who != speaker]
    untold = [
        each
        for each in concerning(world, speaker, subject, fact)
        if PLAYER not in each.shared and not withholds(world, speaker, each) and view(world, speaker, each)
    ]
    return next(iter(kept + untold), None)


def pry(world: World, speaker: str, subject: Ref | None = None, fact: Fact | None = None) -> bool:
    """Someone who has been paid or frightened tells the best that they have, short of what would ruin them."""
    belief = _best_kept(world, speaker, subject, fact)
    if belief and withholds(world, speaker, belief):
        own_up(world, speaker, belief)
    elif belief:
        state(world, speaker, view(world, speaker, belief) or belief.fact)
    return belief is not None


def player_can_prove(world: World, fact: Fact, against: str) -> bool:
    """The player saw it, or has a thing, an eyewitness's own word, or two sources that owe nothing to each other."""
    pieces = [each for each in grounds(held(world, PLAYER, fact), fact.holds) if each.origin != against]
    return len(pieces) > 1 or any(each.basis in ("saw", "thing") and len(each.route) <= 1 for each in pieces)


def ask_for_silence(world: World, holder: str, fact: Fact) -> None:
    open_belief(world, holder, fact).hushed_by = PLAYER
