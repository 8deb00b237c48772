"""The one door through which anyone acts."""

from importlib import import_module

from textworld.actions import responses
from textworld.actions.deed import ACTIONS, Deed, Outcome, Question, Refusal, named
from textworld.actions.everyday import attempt
from textworld.language.command import Command, Noun
from textworld.language.reading import Unclear
from textworld.story.fields import PLAYER
from textworld.world import physical, space
from textworld.world.events import Line, Slot, Slots
from textworld.world.parsing import Snag, Typed
from textworld.world.placement import placement
from textworld.world.refs import Ref, who
from textworld.world.world import World

__all__ = ["Outcome", "perform", "remember_miss", "verb_help"]

for _module in ("body", "facing", "handling", "moving", "openings", "senses", "social", "trade", "waiting"):
    import_module(f"textworld.actions.{_module}")


def verb_help() -> dict[str, str]:
    """What each action does, in a sentence."""
    return {name: handler.__doc__ for name, handler in ACTIONS.items() if handler.__doc__}


def perform(world: World, actor: str, command: Command) -> Outcome:
    """Checks, changes the world and emits events. Only the player is told of a refusal."""
    try:
        if command.snag:
            raise Question(command.snag)
        outcomes = [_outcome(Deed(world, actor, command, noun)) for noun in _nouns(command)]
        snag, outcome = None, next((each for each in outcomes if each.done), outcomes[0])
    except Question as question:
        snag = question.snag
        line = _snag_line(world, command, snag)
        outcome = Outcome(done=False, turns=0, refusal=line)
        if actor == PLAYER:
            world.inform(line.key, **line.slots)
    if actor == PLAYER:
        _remember(world, command, snag, outcome)
    return outcome


def _nouns(command: Command) -> tuple[Noun | None, ...]:
    # Nobody can walk or turn two ways at once.
    is_single = command.action in (
        "go_to",
        "enter",
        "follow",
        "face",
        "approach",
        "sit",
        "lie",
        "wait_for",
        "find",
    )
    return command.objects[: 1 if is_single else None] or (None,)


def _outcome(deed: Deed) -> Outcome:
    try:
        return responses.carry_out(deed, ACTIONS.get(deed.command.action, attempt))
    except Refusal as refusal:
        if deed.actor == PLAYER:
            deed.world.inform(refusal.line.key, **refusal.line.slots)
        return Outcome(done=False, turns=0, refusal=refusal.line)


def _choice(world: World, number: int, ref: Ref, others: tuple[Ref, ...]) -> Line:
    """A numbered choice, with where it is if its name alone would not tell it from another."""

    def name(each: Ref) -> str:
        if each.kind == "person":
            return each.id if world.knows_name(each.id) else world.person(each.id).looks
        return world.story.things[each.id].name if each.kind == "thing" else each.id

    place: Slot = None
    if sum(name(other) == name(ref) for other in others) > 1:
        beyond = physical.doors_of(world, world.here).get(ref.id)
        is_here = ref.kind == "person" and ref.id in world.company(PLAYER)
        place = placement(world, ref.id) if is_here else space.direction_to(world, world.here, beyond)
    return Line("snag.choice.placed", {"number": number, "thing": ref, "place": place})


def _snag_line(world: World, command: Command, snag: Snag) -> Line:
    asked = command.typed.text if command.typed else command.action
    if snag.kind in ("what", "whom"):
        asked = f"{asked} {snag.slot}".strip()
    is_of_someone = snag.kind == "pronoun" and snag.words in ("him", "her")
    is_name = (
        snag.kind == "unseen"
        and command.action in ("give", "show", "face", "approach", "kiss", "hug")
        and " " not in snag.words
    )
    slots: Slots = {
        "words": snag.words,
        "verb": {"x": "examine", "l": "look at"}.get(command.verb, command.verb),
        "asked": {"x": "examine", "ex": "examine"}.get(asked.lower(), asked[:1].lower() + asked[1:]),
        "choices": tuple(
            _choice(world, number, ref, snag.choices) for number, ref in enumerate(snag.choices, 1)
        ),
        "thing": snag.subject,
        "quoted": f"“{snag.words}”",
    }
    variants = {
        "person": is_of_someone,
        "name": is_name,
        "second": snag.slot and command.objects and not snag.choices,
    }
    slots |= {"objects": tuple(map(named, command.objects)), "joiner": snag.slot}
    return Line(
        ".".join(["note.snag", snag.kind, *(name for name, applies in variants.items() if applies)]), slots
    )


def _remember(world: World, command: Command, snag: Snag | None, outcome: Outcome) -> None:
    parsing = world.state.parsing
    parsing.turn, parsing.snag = world.state.turn + outcome.turns, snag
    if not command.typed:
        return
    parsing.last = command.typed
    if snag and snag.kind != "which":
        return
    things = tuple(ref for ref in command.objects if isinstance(ref, Ref))
    if command.objects and command.objects != (who(PLAYER),):
        first = command.objects[0]
        is_scenery = first.kind == "detail" and first.source != "money"
        parsing.detail = first.id if is_scenery else parsing.detail if first.kind == "person" else ""
        parsing.named = command.refs
        is_plural = first.kind == "thing" and world.story.things[first.id].plural
        parsing.group = things if len(things) > 1 or is_plural else parsing.group
    world.mention(*(ref for ref in command.refs if ref.kind != "room"))


def remember_miss(world: World, unclear: Unclear) -> None:
    """Lets "oops" mend a line that was not understood."""
    parsing = world.state.parsing
    parsing.last, parsing.turn = Typed(unclear.text), world.state.turn
    parsing.snag = Snag("unclear", (unclear.word or unclear.text).lower())
