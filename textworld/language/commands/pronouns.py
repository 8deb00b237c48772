"""What "it", "him", "her" and "them" refer to."""

from textworld.language.command import Noun
from textworld.language.commands.preferences import suits
from textworld.language.commands.scope import Scope, Unresolved
from textworld.story.fields import PLAYER
from textworld.story.places import Preference
from textworld.world.parsing import Snag
from textworld.world.refs import Ref, who

_PRONOUNS = {"him": "he", "her": "she", "them": "they", "these": "they", "those": "they"}


def _goes_by(scope: Scope, noun: Noun, pronoun: str) -> bool:
    world = scope.world
    if noun.kind == "person":
        return world.person(noun.id).pronouns == pronoun and noun.id != scope.actor
    return noun.kind == "thing" and (
        pronoun == "it" or (pronoun == "they" and world.story.things[noun.id].plural)
    )


def _likeliest_thing(scope: Scope, lately: list[Ref], preference: Preference) -> list[Ref]:
    """The latest, or another named with it that suits better: "put the coin in the box and close it"."""
    named = scope.world.state.parsing.named
    rivals = [ref for ref in lately if ref in named] if lately and lately[0] in named else []
    return ([ref for ref in rivals if suits(scope.world, scope.actor, ref, preference)] or lately)[:1]


def referents(scope: Scope, word: str, preference: Preference, other_noun: Noun | None) -> list[Noun]:
    """For "him" or "her" with nobody lately named, everyone here whom it could mean."""
    world, pronoun = scope.world, _PRONOUNS.get(word, "it")
    if word in ("me", "myself", "self", "yourself"):
        return [who(scope.actor if word == "yourself" else PLAYER)]
    subjects = [*world.state.talk.subjects, *([who(world.partner)] if world.partner else [])]
    lately = [ref for ref in subjects if _goes_by(scope, ref, pronoun) and ref != other_noun]
    group = list(world.state.parsing.group) if pronoun == "they" else []
    if pronoun == "it":
        lately = _likeliest_thing(scope, lately, preference)
    near = [entry.noun for entry in scope.near]
    if (preference == "place" or scope.actor != PLAYER) and lately and not group:
        return [lately[0]]
    if here := [ref for ref in group or lately if ref in near]:
        return list(here if group else here[:1])
    people = [noun for noun in near if noun.kind == "person" and _goes_by(scope, noun, pronoun)]
    # Nothing can be shown or given to someone who was only spoken of.
    if (group or lately) and not (people and preference == "person"):
        raise Unresolved(Snag("absent", word, subject=(group or lately)[0]))
    if people:
        return [noun for noun in people if world.state.lives[noun.id].leader != scope.actor] or [*people]
    raise Unresolved(Snag("pronoun", word))
