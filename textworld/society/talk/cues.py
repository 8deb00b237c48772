"""What is seen when the player speaks: who turns, who comes over, who glances up, and who asks "me?"."""

from textworld.language.intent import Speech
from textworld.society.attention import Attention
from textworld.society.talk.manner import speak
from textworld.story.fields import PLAYER
from textworld.world import space
from textworld.world.events import Line
from textworld.world.refs import who
from textworld.world.world import World

BESIDE_METRES = 0.5


def person_meant(world: World, speech: Speech) -> str | None:
    """Whom the form of address fits best, here or not, if it is a name or fits nobody else."""
    fits = speech.address.fits
    best = [person for person, fit in fits.items() if fit == max(fits.values())]
    here = [person for person in best if world.room_of(person) == world.here]
    if len(here) == 1:
        return here[0]
    return best[0] if len(best) == 1 and speech.address.is_name else None


def pick_speaker(world: World, attention: Attention) -> str:
    """Of several respondents, one who can speak and has most wish to."""
    able = [each for each in attention.respondents if not world.person(each).silent] or attention.respondents
    if len(able) == 1:
        return able[0]
    return world.dice("attention").weighted(able, [0.01 + world.regard(each, PLAYER) for each in able])


def show_attention(world: World, speech: Speech, attention: Attention, speaker: str) -> None:
    if speech.volume == "whisper":
        if space.distance(world, PLAYER, speaker) > BESIDE_METRES + 0.05:
            world.emit("cue.leans", PLAYER, target=who(speaker))
        space.approach(world, PLAYER, speaker, BESIDE_METRES)
        return
    _show_glances(world, speech, attention)
    if (origin := world.room_of(speaker)) != world.here:
        space.enter(world, speaker, world.here)
        space.approach(world, speaker, PLAYER)
        world.emit("cue.fetched", speaker, room=world.ref(origin or ""))
    elif attention.confused:
        world.emit("cue.puzzled" if attention.scores[speaker].label else "cue.misnamed", speaker)
    elif len(attention.respondents) > 3:
        world.emit("cue.all", None)
    elif len(attention.respondents) > 1:
        world.emit("cue.looks", speaker, group=tuple(map(who, attention.respondents)))
    elif space.distance(world, PLAYER, speaker) > world.story.rules.attention.far_off:
        world.emit("cue.comes", speaker)
    elif speaker != world.partner:
        world.emit("cue.turns", speaker)
    if space.distance(world, PLAYER, speaker) > world.story.rules.attention.far_off:
        space.approach(world, speaker, PLAYER)
    for respondent in attention.respondents:
        if world.room_of(respondent) == world.here:
            space.face(world, respondent, PLAYER)
    if not attention.confused:
        space.face(world, PLAYER, speaker)


def _show_glances(world: World, speech: Speech, attention: Attention) -> None:
    # Once a conversation is under way, bystanders have stopped looking up.
    # Nor does a companion look up at every word.
    glancing = [each for each in attention.glancing if world.state.lives[each].leader != PLAYER]
    if not glancing or attention.respondents == (world.partner,):
        return
    first, *others = glancing
    if others:
        world.emit("cue.glances_together", first, group=tuple(map(who, glancing[:3])))
    else:
        world.emit("cue.follows_gaze" if speech.address.fits else "cue.glances", first)


def ask_if_meant(world: World, speech: Speech, speaker: str) -> None:
    meant = person_meant(world, speech)
    if meant and meant != speaker:
        where = "far" if world.room_of(meant) == world.here else "absent"
        speak(world, speaker, f"meant.{where}", subject=who(meant))
    elif speech.address.is_name:
        speak(world, speaker, "meant.misnamed.known" if world.knows_name(speaker) else "meant.misnamed")
    else:
        speak(world, speaker, "meant.mislabelled" if speech.address.text else "meant.vague")


def tell_unheard(world: World, speech: Speech) -> None:
    """Tells the player why nobody takes the line."""
    company, meant = world.company(PLAYER), person_meant(world, speech)
    if speech.volume == "whisper" and meant not in company and company:
        world.inform("unheard.whisper.named", subject=meant and who(meant))
        return
    if meant not in company and company and speech.volume != "shout":
        meant = min(company, key=lambda each: (world.body(each).asleep, space.distance(world, PLAYER, each)))
    if meant in company and meant:
        world.inform("unheard.asleep" if world.body(meant).asleep else "unheard.far", subject=who(meant))
    elif speech.volume == "shout":
        world.inform("unheard.shout")
    elif meant:
        world.inform("unheard.absent", subject=who(meant))
    else:
        world.inform("unheard.alone")


def offer_things_to_try(world: World) -> None:
    """Counts a miss, and from the second in a row suggests lines that would work."""
    talk = world.state.talk
    talk.misses += 1
    if talk.misses < 2:
        return
    company = [each for each in world.company(PLAYER) if not world.person(each).silent]
    if not company:
        world.inform("note.try.alone", direction=next(iter(world.exits(world.here)), None))
        return
    partner = world.partner or company[0]
    others = [each for each in world.cast() if each != partner and world.knows_name(each)]
    if others and talk.misses % 2:
        world.inform("note.try.subject", subject=who(world.dice("wording").choice(others)))
    else:
        world.inform(
            "note.try.company", person=who(partner) if world.knows_name(partner) else Line("address.hail")
        )
