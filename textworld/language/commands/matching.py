"""Finds the pattern that best fits one command, and fills its slots."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from textworld.language.command import Command, Noun
from textworld.language.commands.nouns import Resolver
from textworld.language.commands.patterns import Pattern, Spans, directions_of, patterns_of
from textworld.language.commands.phrases import Nouns, read_nouns, read_time
from textworld.language.commands.preferences import suits
from textworld.language.commands.scope import Scope, Unresolved
from textworld.language.commands.words import TOKEN, Words, listed, little_words, split
from textworld.story.fields import PLAYER
from textworld.world.parsing import Snag, Typed
from textworld.world.refs import who

MOST_WORDS = 40
LONGEST_UNKNOWN_NOUN = 5
LONGEST_ARGUMENT = 4
_NEVER_SPOKEN = ("x", "l", "examine", "inspect")
_LOST = ("unseen", "unknown_place", "not_there", "vague")


@dataclass(frozen=True)
class Fit:
    command: Command
    lost_words: float
    """How many words name nothing. A noun that was left out counts as half of one."""
    fixed_words: int
    misfits: int

    @property
    def rank(self) -> tuple[float, int, int]:
        return self.lost_words, -self.fixed_words, self.misfits


def _as_typed(text: str, span: tuple[int, int]) -> str:
    tokens = list(TOKEN.finditer(text))
    start, stop = span
    return text[tokens[start - 1].end() : tokens[stop].start() if stop < len(tokens) else None].strip()


def _filled(scope: Scope, typed: Typed, words: Words, pattern: Pattern, spans: Spans) -> Fit | None:
    world = scope.world
    fillings = {slot: words[start:stop] for slot, (start, stop) in spans.items()}
    command = Command(pattern.action, verb=words[0], typed=typed)
    fixed = len(words) - sum(
        len(filling) for slot, filling in fillings.items() if slot not in ("direction", "time")
    )
    if "direction" in fillings:
        if not (direction := world.derived(directions_of).get(" ".join(fillings["direction"]))):
            return None
        command = replace(command, direction=direction)
    if "time" in fillings:
        if not (time := read_time(fillings["time"])):
            return None
        command = replace(command, number=time.from_now(world.time_of_day, world.story.turn_minutes))
    if "text" in fillings:
        argument = fillings["text"]
        is_talk = len(argument) > LONGEST_ARGUMENT or not listed("talk").isdisjoint(argument[:2])
        is_name = (
            pattern.action in ("save", "load", "oops")
            and len(argument) == 1
            and argument[0] not in ("me", "us")
        )
        if is_talk and not is_name:
            return None
        command = replace(command, text=_as_typed(typed.text, spans["text"]).strip("\"'“”"))
    # A story's own map or journal comes before the game's.
    is_outranked = pattern.verb.group == "meta" and not spans and words[1:] and words[-1] in scope.vocabulary
    fixed -= len(words) if is_outranked else 0
    nouns = {
        slot: read_nouns(fillings[slot]) if fillings[slot] else Nouns((), ())
        for slot in ("target", "thing")
        if slot in fillings
    }
    read: dict[str, Nouns] = {slot: each for slot, each in nouns.items() if each}
    if len(read) < len(nouns):
        return None
    if len(read) == 2 and read["target"].excepted:
        # "Put everything in the box except the coin."
        read = {
            "target": Nouns(read["target"].wanted, ()),
            "thing": Nouns(read["thing"].wanted, read["target"].excepted),
        }
    return _with_nouns(scope, pattern, Fit(command, 0, fixed, 0), fillings, read)


def _is_part_of_a_sentence(words: Words, snag: Snag) -> bool:
    is_long = len(snag.words.split()) > LONGEST_UNKNOWN_NOUN
    is_idiom = words[0] in ("it", "as") or "for" in words or little_words().issuperset(words)
    return is_long or is_idiom or not listed("talk").isdisjoint(words) or listed("remarks").issuperset(words)


def _with_nouns(
    scope: Scope, pattern: Pattern, fit: Fit, fillings: dict[str, Words], nouns: dict[str, Nouns]
) -> Fit | None:
    command, lost, misfits = fit.command, 0.0, 0
    assert command.typed
    snags: dict[str, Snag] = {}
    for slot, phrases in nouns.items():
        preference, words = getattr(pattern.verb, slot), fillings[slot]
        resolver = Resolver(scope, preference, command.typed.settled, command.target)
        found: tuple[Noun, ...] = ()
        if not words:
            lost += 0.5
            if slot == "thing" and (only := resolver.only_candidate()):
                found = (only,)
            else:
                snags[slot] = Snag(
                    "whom" if preference == "person" else "where" if preference == "place" else "what"
                )
        else:
            try:
                found = resolver.resolve(slot, words, phrases)
            except Unresolved as unresolved:
                snags[slot] = snag = unresolved.snag
                misfits += not any(
                    suits(scope.world, scope.actor, each, preference)
                    for each in (*snag.choices, *filter(None, [snag.subject]))
                )
                if snag.kind in _LOST:
                    if command.verb not in _NEVER_SPOKEN and _is_part_of_a_sentence(words, snag):
                        return None
                    lost += len(words)
        misfits += not all(suits(scope.world, scope.actor, noun, preference) for noun in found)
        if slot == "thing":
            command = replace(
                command, objects=found, number=resolver.sum if resolver.sum is not None else command.number
            )
            command = replace(
                command, is_sweeping=any("ALL" in each.marks and not each.words for each in phrases.wanted)
            )
        elif len(found) > 1:
            snags[slot] = Snag("one_target")
        elif found:
            if found[0] == who(PLAYER) and scope.actor == PLAYER and preference == "person":
                return None
            command = replace(command, target=found[0])
    # Nobody should be asked "which?" only to be told that the other noun isn't here.
    in_order = [snags[slot] for slot in fillings if slot in snags]
    first = min(in_order, key=lambda each: each.kind == "which", default=None)
    return Fit(replace(command, snag=first), lost, fit.fixed_words, misfits)


def _fits(scope: Scope, typed: Typed) -> Iterator[Fit]:
    words, patterns = split(typed.text), scope.world.derived(patterns_of)
    if 0 < len(words) <= MOST_WORDS:
        for pattern in (*patterns.get(words[0], ()), *patterns[""]):
            for spans in pattern.fits(words):
                if fit := _filled(scope, typed, words, pattern, spans):
                    yield fit


def best_fit(scope: Scope, typed: Typed) -> Fit | None:
    return min(_fits(scope, typed), key=lambda fit: fit.rank, default=None)
