"""Reads the first command of a line, or finds that the line is not a command."""

import re
from dataclasses import replace

from msgspec import structs

from textworld.language.command import Command
from textworld.language.commands import casual, typos
from textworld.language.commands.chains import first_command
from textworld.language.commands.manner import LEAD_IN, TRIMMINGS, is_talk
from textworld.language.commands.matching import LONGEST_UNKNOWN_NOUN, Fit, best_fit
from textworld.language.commands.nouns import matches
from textworld.language.commands.patterns import action_groups
from textworld.language.commands.phrases import Phrase, read_nouns
from textworld.language.commands.scope import Scope
from textworld.language.commands.words import listed, name_words, split
from textworld.language.reading import Reading
from textworld.language.speech.forms import OPENING
from textworld.story.fields import PLAYER
from textworld.world import physical
from textworld.world.parsing import Snag, Typed
from textworld.world.refs import Ref
from textworld.world.world import World

_ODD_FILE_NAME = re.compile(r"(save|load|restore) (?!.*\s)(.*[^\w'\"“”-].*[^.!]|\W+)", re.IGNORECASE)
_COMMENT = re.compile(r"[*#](?! ?\d)[^*]*\w\W*(?<!\*)$")
"""A tester's note. "*sighs*" is a gesture, and "#2" an answer."""
_REMARK = re.compile(r"(\S+(?: \S+){1,7}?)[,.!]+ ")
_ASKING = ("which", "what", "whom", "where", "how_much")


def parse(world: World, text: str, actor: str = PLAYER) -> Reading | None:
    """The first command in the text, with the rest left for later. None if it is no command."""
    text = " ".join(text.replace("’", "'").split()).lstrip(">.,; ")
    if text == "?":
        return Reading(Command("help"))
    if _COMMENT.match(text):
        return Reading(Command("comment", text=text[1:].strip()))
    if named := _ODD_FILE_NAME.fullmatch(text):
        return Reading(Command("save" if named[1].lower() == "save" else "load", text=named[2]))
    if actor == PLAYER and (answered := answer(world, text)):
        return answered
    scope = Scope(world, actor)
    reading = _first(scope, text)
    is_opener = reading and reading.rest and reading.rest == casual.without_openers(text)
    if actor != PLAYER or (_whole(reading) and not is_opener):
        return reading
    meant = _casual(scope, text)
    return replace(meant, is_casual=True) if meant else None if is_opener else reading


def as_command(world: World, text: str) -> Reading | None:
    """For a line that is no speech after all, so that the player is told which noun was at fault."""
    fit, _ = _mended_fit(Scope(world, PLAYER), Typed(text)) if split(text) else (None, None)
    return Reading(fit.command) if fit and fit.command.snag and fit.command.action != "meddle" else None


def _first(scope: Scope, text: str) -> Reading | None:
    part, rest = first_command(scope, text)
    return _read(scope, Typed(part, rest=rest))


def _whole(reading: Reading | None) -> Command | None:
    """Its command, if the words all found their places."""
    command = reading.intent if reading else None
    is_whole = isinstance(command, Command) and (not command.snag or command.snag.kind in ("which", "absent"))
    return command if isinstance(command, Command) and is_whole else None


def journey(scope: Scope, text: str) -> Reading | None:
    """Of "off to the inn", and the like."""
    readings = (_first(scope, each) for each in casual.journeys(text) if not text.endswith("?"))
    return next(
        (
            each
            for each in readings
            if (command := _whole(each)) and casual.is_a_journey(scope.world, command, text)
        ),
        None,
    )


def _casual(scope: Scope, text: str) -> Reading | None:
    world = scope.world
    part, rest = first_command(scope, casual.without_openers(text))
    if reading := journey(scope, part):
        return replace(reading, rest=". ".join(filter(None, [reading.rest, rest])))
    if (treat := casual.treat(text)) and _whole(reading := _first(scope, treat)):
        return reading
    for deed in casual.deeds(text):
        command = _whole(reading := _first(scope, deed))
        if command and not (reading and reading.corrected) and casual.is_a_deed(world, command, part):
            return reading
    if world.company(PLAYER):
        return None
    mused = [each for musing in casual.musings(part) if (each := _read(scope, Typed(musing, rest=rest)))]
    if mused:
        return next(filter(_whole, mused), mused[0])
    # With nobody to hear it, a remark before a command is only a thought: "that's odd, take the key".
    remark = _REMARK.match(text)
    is_a_thought = remark and not _first(scope, remark[1]) and not OPENING.match(text)
    return parse(world, text[remark.end() :]) if remark and is_a_thought else None


def _read(scope: Scope, typed: Typed) -> Reading | None:
    lead_in = LEAD_IN.match(typed.text)
    assert lead_in
    whole = typed.text[lead_in.end() :].rstrip("?, ")
    if not split(whole):
        return None
    fit, corrected = _mended_fit(scope, structs.replace(typed, text=whole))
    if not fit or (not lead_in[0] and _is_a_name(scope, fit, whole)):
        return None if lead_in[0] else _bare_noun(scope, typed)
    command = fit.command
    if scope.actor == PLAYER and is_talk(scope.world, fit, lead_in):
        return None
    sellers = [physical.seller_of(scope.world, each.id) for each in command.objects if each.kind == "thing"]
    if lead_in["hint"] and command.action == "take" and set(sellers) & set(scope.world.company(scope.actor)):
        # "I'll take a pie", to whoever sells them.
        command = replace(command, action="buy")
    if command.action == "again":
        return _again(scope, typed.rest)
    if command.action == "oops":
        return _oops(scope, command.text, typed.rest)
    return Reading(command, typed.rest, corrected)


def _is_a_name(scope: Scope, fit: Fit, text: str) -> bool:
    """Whether words that begin with a verb are only something's name: "ring", "iron key"."""
    is_weak = fit.lost_words or action_groups().get(fit.command.action) == "everyday"
    words = name_words(text)
    return bool(is_weak) and any(
        entry.words.issuperset(words) for entry in (*scope.near, *scope.scenery, *scope.rooms)
    )


def _mended_fit(scope: Scope, typed: Typed) -> tuple[Fit | None, str | None]:
    def fit_of(text: str) -> Fit | None:
        forms = dict.fromkeys([TRIMMINGS.sub("", text), text])
        fits = filter(None, (best_fit(scope, structs.replace(typed, text=form)) for form in forms))
        return min(fits, key=lambda fit: fit.rank, default=None)

    text, corrected, fit = typed.text, None, fit_of(typed.text)
    for mend in (typos.with_verb_mended, typos.with_nouns_mended):
        if fit and fit.lost_words < 1:
            break
        if (mended := mend(scope, text)) != text:
            text, better = mended, fit_of(mended)
            if better and (not fit or better.lost_words < fit.lost_words):
                fit, corrected = better, text
    return fit, corrected


def _bare_noun(scope: Scope, typed: Typed) -> Reading | None:
    """A thing's name alone examines it, and a room's goes there. In talk it is a word to someone."""
    world = scope.world
    if scope.actor != PLAYER or world.partner or world.state.talk.expecting or typed.text.endswith("?"):
        return None
    typed_words = split(typed.text)
    if len(typed_words) > LONGEST_UNKNOWN_NOUN or not listed("talk").isdisjoint(typed_words):
        return None
    nouns = read_nouns(typed_words)
    if not nouns or len(nouns.wanted) > 1 or not (words := nouns.wanted[0].words):
        return None
    fit = best_fit(scope, structs.replace(typed, text=f"examine {typed.text}"))
    if not fit or fit.lost_words or (fit.command.snag and fit.command.snag.kind != "which"):
        return None
    command = fit.command
    meant = command.snag.choices if command.snag else command.objects
    is_incidental = not meant or any(
        noun.kind == "detail" and noun.source != "scenery" and noun.text not in world.state.parsing.scene
        for noun in meant
    )
    if (
        is_incidental
        or words[-1] in listed("courtesies") | listed("here") | listed("remarks") - scope.vocabulary
        or any(noun.kind == "person" for noun in meant)
    ):
        return None
    return Reading(replace(command, action="go_to") if meant[0].kind == "room" else command, typed.rest)


def _then(text: str, rest: str) -> Reading:
    """Hands text that is no command back to whoever reads the rest of the line."""
    return Reading(Command("again"), f"{text.rstrip('.')}. {rest}" if rest else text)


def _again(scope: Scope, rest: str) -> Reading:
    state = scope.world.state
    last = state.parsing.last
    if state.talk.last_said and (not last or state.turn > state.parsing.turn):
        return _then(state.talk.last_said, rest)
    repeated = _read(scope, structs.replace(last, rest=rest)) if last else None
    return repeated or Reading(Command("again", snag=Snag("no_again")), rest)


def _oops(scope: Scope, correction: str, rest: str) -> Reading:
    last, snag = _pending(scope.world)
    if not (last and snag and snag.words and correction):
        return Reading(Command("oops", snag=Snag("no_oops" if correction else "oops_how")), rest)
    unknown = [word for word in snag.words.split() if word not in scope.vocabulary]
    wrong = unknown[0] if len(unknown) == 1 and " " not in correction else snag.words
    text, rest = typos.replaced(last.text, wrong, correction), ". ".join(filter(None, [last.rest, rest]))
    reading = _read(scope, Typed(text, last.settled, rest))
    return replace(reading, corrected=text) if reading else _then(text, rest)


def _pending(world: World) -> tuple[Typed | None, Snag | None]:
    parsing = world.state.parsing
    return (parsing.last, parsing.snag) if parsing.turn == world.state.turn else (None, None)


def answer(world: World, text: str) -> Reading | None:
    """Reads a line as the answer to "Which do you mean?" or "What do you want to take?", if it is one."""
    last, snag = _pending(world)
    if not last or not snag or snag.kind not in _ASKING:
        return None
    scope = Scope(world, PLAYER)
    text, rest = first_command(scope, text)
    text = re.sub(r"(?i)^(?:i meant?|number|no\.?(?= \d))\s+|,? please$", "", text.strip("?()# "))
    # Only "which?" holds on to the rest of its line. After any other question it was reported as not done.
    last = structs.replace(last, rest=". ".join(filter(None, [last.rest * bool(snag.choices), rest])))
    words = split(text)
    if " ".join(words) in listed("cancelling"):
        return Reading(Command("again", snag=Snag("cancelled")))
    nouns = read_nouns(words)
    if snag.kind == "which" and nouns and all(picks := [_picked(scope, snag, each) for each in nouns.wanted]):
        chosen = tuple(dict.fromkeys(ref for pick in picks for ref in pick))
        is_doubtful = len(chosen) > len(picks) and "ALL" not in nouns.wanted[0].marks
        if is_doubtful:
            return Reading(Command("again", snag=structs.replace(snag, choices=chosen), typed=last))
        return _read(scope, structs.replace(last, settled=last.settled | {snag.slot: chosen}))
    if not words or words[0] in listed("courtesies") | listed("speaking"):
        return None
    if (fit := best_fit(scope, Typed(text))) and not _is_a_name(scope, fit, text):
        return None
    if snag.kind == "how_much":
        paying = Typed(f"pay {text} to someone", {"target.0": tuple(filter(None, [snag.subject]))}, last.rest)
        return _read(scope, paying) if nouns and nouns.wanted[0].count else None
    if snag.kind != "which":
        joiner = "" if words[0] in ("in", "on", "into", "onto", "to", "with", "at") else snag.slot
        reading = _read(scope, structs.replace(last, text=" ".join(filter(None, [last.text, joiner, text]))))
        is_lost = reading and isinstance(reading.intent, Command) and reading.intent.missing
        return None if is_lost and len(words) > 2 else reading
    if typos.with_verb_mended(scope, text) != text:
        return None
    if (mended := typos.with_nouns_mended(scope, f"x {text}")[2:]) != text:
        return answer(world, mended)
    if nouns and (len(words) == 1 or words[0] == "the" or words[-1] in ("one", *snag.words.split())):
        other = _read(scope, structs.replace(last, text=typos.replaced(last.text, snag.words, text)))
        is_found = other and isinstance(other.intent, Command) and not other.intent.snag
        return (
            other if is_found and nouns.wanted[0].words else Reading(Command("again", snag=snag, typed=last))
        )
    return None


def _picked(scope: Scope, snag: Snag, phrase: Phrase) -> tuple[Ref, ...]:
    choices = snag.choices
    if place := phrase.ordinal or phrase.count:
        return (choices[place - (place > 0)],) if place <= len(choices) else ()
    if not phrase.words:
        return choices if "ALL" in phrase.marks else choices[:1] if "ANY" in phrase.marks else ()
    found = {match.entry.noun for match in matches(scope, map(scope.entry, choices), phrase)}
    return tuple(ref for ref in choices if ref in found or scope.surroundings(ref).issuperset(phrase.words))
