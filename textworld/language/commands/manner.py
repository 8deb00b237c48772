"""The courtesies around a command, and the signs that its words were meant for someone's ears."""

import re

from textworld.language.commands.matching import Fit
from textworld.language.commands.patterns import action_groups
from textworld.language.commands.words import listed, split
from textworld.story.fields import PLAYER
from textworld.world.refs import Ref, who
from textworld.world.world import World

_MANNER = (
    r"(?:carefully|quickly|quietly|slowly|gently|closely|politely|firmly|softly|thoroughly|briefly|warmly)"
)
LEAD_IN = re.compile(
    rf"""(?:(?:please|pls|kindly|now|then|and|also|just|first|next|ok|okay|alright|hmm+|{_MANNER}),?\s+)*
    (?:(?P<wish>(?:i\ (?:want|wish|need|would\ like)|i'?d\ like|(?:i\ )?try|attempt)\ to|i\ wanna|(?:go|try)\ and)\s+
      |(?P<hint>(?:i\ (?:think|guess|suppose)\ )?i(?:'ll|\ should|\ will|\ shall|'m\ going\ to|\ am\ going\ to)?
        |let\ me|lemme|let'?s|(?:can|could|may)\ i
        |(?:i\ )?(?:might|may)\ as\ well|(?:i'?d\ )?better|time\ to)\s+(?=\w)
    )?(?:(?:please|just|{_MANNER})\s+)*""",
    re.IGNORECASE | re.VERBOSE,
)
_AFTERTHOUGHT = (
    rf"(?:please|pls|and|then|the|now|again|too|instead|as well|some more|harder|(?:more )?{_MANNER}"
    r"|while i(?:'?m| am) (?:here|at it))"
)
TRIMMINGS = re.compile(rf"(?:,?\s+{_AFTERTHOUGHT})+$|\s+{_MANNER}\b", re.IGNORECASE)

# Actions that stay commands in mid conversation, even when their noun is not here.
_PLAIN = (
    "take",
    "drop",
    "examine",
    "open",
    "close",
    "unlock",
    "lock",
    "read",
    "put",
    "give",
    "show",
    "go_to",
    "eat",
    "drink",
    "wear",
)
# Actions that are requests when they are done to "me".
_ASKED_OF_OTHERS = (
    "follow",
    "listen",
    "wait_for",
    "find",
    "recall",
    "lead",
    "face",
    "kiss",
    "hug",
    "feed",
    "go_to",
    "leave",
)
# Actions that "I want to" tells someone about, when their noun is not here.
_ENQUIRIES = ("find", "buy", "sell", "go_to", "recall", "pay")
# Verbs that after "I" make a remark: "I see Lisa".
_REMARKING = ("see", "hear", "feel", "think", "remember", "find", "admire", "work", "make")
_GOING_NEAR = ("examine", "approach", "go_to", "follow")
_TOOL_WORDS = frozenset({"with", "using", "under", "into", "onto", "at", "in", "on"})
TERSE_WORDS = 7
TERSEST_WORDS = 3


def _is_a_wish_aloud(world: World, fit: Fit) -> bool:
    command = fit.command
    if command.snag and (command.verb == "see" or command.action in _ENQUIRIES):
        return bool(world.company(PLAYER))
    if command.action == "attack" or fit.lost_words > TERSEST_WORDS:
        return True
    is_core = action_groups().get(command.action, "core") == "core"
    return not (is_core or command.objects or command.action in ("save", "load", "quit", "restart", "undo"))


def _is_a_remark(fit: Fit) -> bool:
    """After "I" or "I'll". "I'll kill Fred" is a threat."""
    command = fit.command
    is_bare = not (
        command.objects or command.direction or command.action in ("look", "sit", "stand", "wait", "hint")
    )
    is_on_someone = (
        any(noun.kind == "person" for noun in command.objects) and command.action not in _GOING_NEAR
    )
    is_a_place = command.action in ("take", "sit", "lie", "sleep") and any(
        noun.kind == "room" for noun in command.objects
    )
    return bool(fit.lost_words) or is_a_place or is_bare or is_on_someone or command.verb in _REMARKING


def is_talk(world: World, fit: Fit, lead_in: re.Match[str]) -> bool:
    command, words = fit.command, split(lead_in.string)
    group = action_groups().get(command.action, "core")
    if who(PLAYER) in command.objects and command.action != "examine":
        is_asked = "me" in words and (command.action in _ASKED_OF_OTHERS or world.partner)
        if is_asked or "yourself" in words:
            return True
    if lead_in.string.endswith("?") and group != "meta" and not command.objects:
        return command.verb not in ("what", "what's", "where", "how")
    nouns = (*command.refs, *(command.snag.choices if command.snag else ()))
    is_in_hand = any(isinstance(noun, Ref) and noun.id in world.carrying(PLAYER) for noun in nouns)
    if (
        world.partner
        and is_in_hand
        and command.verb in ("look", "have", "take", "read")
        and command.action != "take"
    ):
        # "Have a look at this letter" holds it out, and "look at the letter" does not.
        return not {"this", "these"}.isdisjoint(words)
    if fit.lost_words >= 1 and world.partner and command.action not in _PLAIN:
        return True
    if group == "everyday" and command.snag:
        # So many words can be verbs that only the shape of a terse command will do.
        is_meddling = command.action == "meddle"
        has_a_tool = not _TOOL_WORDS.isdisjoint(words[2:-1]) and listed("talk").isdisjoint(words)
        is_curt = is_meddling and not has_a_tool
        most = TERSEST_WORDS - (command.snag.kind == "pronoun") if is_curt else TERSE_WORDS
        if len(words) > most or (is_meddling and len(words) == 1) or command.snag.words in ("that", "this"):
            return True
    if lead_in["wish"]:
        return "you" in words or _is_a_wish_aloud(world, fit)
    is_theirs_already = command.action == "buy" and any(
        noun.id in world.carrying(PLAYER) for noun in command.objects
    )
    return bool(lead_in["hint"]) and (is_theirs_already or _is_a_remark(fit))
