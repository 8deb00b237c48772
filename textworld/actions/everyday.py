"""Verbs that change nothing by themselves, and a story's own."""

from textworld.actions.deed import Deed, Outcome, action
from textworld.story.fields import PLAYER
from textworld.world import physical
from textworld.world.refs import who


def _kind_of_noun(deed: Deed) -> str:
    noun = deed.noun
    if noun is None:
        return "alone"
    if who(deed.actor) in (noun, noun.of if noun.kind == "detail" else None):
        return "self"
    if deed.someone(noun):
        return "person"
    if deed.command.action == "taste" and noun.kind == "thing" and deed.world.story.things[noun.id].edible:
        return "food"
    return "loose" if noun.kind == "thing" and physical.is_portable(deed.world, noun.id) else "fixed"


def attempt(deed: Deed) -> None:
    """Answers with the line `tried.VERB.KIND`, where the kind is that of the noun."""
    world, verb, kind = deed.world, deed.command.action, _kind_of_noun(deed)
    own = world.story.verbs.get(verb)
    if own and own.text and deed.actor == PLAYER:
        if kind == "alone" and "{thing" in str(own.text):
            deed.ask("what", "")
        world.narrate(own.text, actor=who(deed.actor), thing=deed.slots["thing"], target=deed.slots["target"])
    elif deed.actor != PLAYER:
        deed.refuse("pointless")
    elif kind == "person" and verb not in (
        "lead",
        "feed",
        "sing",
        "play",
        "hide",
        "noise",
        "push",
        "pull",
        "shake",
    ):
        deed.refuse("liberty")
    else:
        deed.inform(f"tried.{verb}.{kind}")


@action
def again(deed: Deed) -> Outcome:
    """Repeats the last thing that you did or said."""
    # The parser has put the words to be repeated in the rest of the line.
    return Outcome(turns=0)


@action
def verbosity(deed: Deed) -> Outcome:
    deed.inform("note.verbosity")
    return Outcome(turns=0)


@action
def debugging(deed: Deed) -> Outcome:
    deed.inform("note.debugging")
    return Outcome(turns=0)


@action
def comment(deed: Deed) -> Outcome:
    """Leaves a note in the transcript. A line that begins with * or # does the same."""
    deed.inform("note.comment")
    return Outcome(turns=0)
