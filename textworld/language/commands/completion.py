"""Words to offer at the prompt."""

from functools import cache

from textworld.language import english
from textworld.language.commands.patterns import stock_patterns
from textworld.language.commands.scope import Scope
from textworld.story.fields import PLAYER
from textworld.world import ways
from textworld.world.world import World


@cache
def _verbs() -> list[str]:
    """A story's own verbs are left out, since one may be the answer to a puzzle."""
    patterns = (pattern for alike in stock_patterns().values() for pattern in alike)
    return [each.leading[0] for each in patterns if each.verb.group != "everyday" and not each.parts[0].slot]


def completions(world: World) -> list[str]:
    """Verbs, ways out, and the words for whatever the player can see or knows of."""
    scope = Scope(world, PLAYER)
    words = {*_verbs(), *ways.apparent_exits(world, world.here)}
    for entry in (*scope.near, *scope.rooms, *scope.far):
        # An author's other words for something may say more than the player knows.
        words.update(entry.names[0])
        if entry.noun.kind == "person" and world.knows_name(entry.noun.id):
            words.update(world.person(entry.noun.id).name.lower().split())
    words.update(word for _, printed in scope.sentences for word in printed & scope.vocabulary)
    return sorted(word for word in words - english.words("prepositions") if len(word) > 1)
