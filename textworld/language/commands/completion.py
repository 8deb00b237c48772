"""Words to offer at the prompt."""

from textworld.language import english
from textworld.language.commands.patterns import patterns_of
from textworld.language.commands.scope import Scope
from textworld.story.fields import PLAYER
from textworld.world import ways
from textworld.world.world import World


def _verbs(world: World) -> list[str]:
    patterns = world.derived(patterns_of)
    # A story's own verbs are left out, since one may be the answer to a puzzle.
    stock = {
        word: [each for each in patterns[word] if each.action not in world.story.verbs] for word in patterns
    }
    return [word for word in stock if any(word in each.leading[:1] for each in stock[word])]


def completions(world: World) -> list[str]:
    """Verbs, ways out, and the words for whatever the player can see or knows of."""
    scope = Scope(world, PLAYER)
    words = {*world.derived(_verbs), *ways.apparent_exits(world, world.here)}
    for entry in (*scope.near, *scope.rooms, *scope.far):
        # An author's other words for something may say more than the player knows.
        words.update(entry.names[0])
        if entry.noun.kind == "person" and world.knows_name(entry.noun.id):
            words.update(world.person(entry.noun.id).name.lower().split())
    words.update(word for _, printed in scope.sentences for word in printed & scope.vocabulary)
    return sorted(word for word in words - english.words("prepositions") if len(word) > 1)
