"""All that can be worked out about a story's words before anything is said."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from textworld.language.meaning import tales
from textworld.language.meaning.examples import Examples
from textworld.language.meaning.feelings import Appeals
from textworld.language.meaning.names import names_in
from textworld.language.meaning.wordings import Wordings
from textworld.story.claims import Claim
from textworld.story.model import Story
from textworld.story.stock import stock_tables

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder


class Glossary:
    def __init__(self, story: Story, encoder: Encoder | None) -> None:
        self.names = names_in(story)
        self.sayings = Examples(story.sayings(), encoder)
        self.topics = Examples({id: topic.examples for id, topic in story.topics.items()}, encoder)
        self.appeals = Appeals(story, encoder)
        claims = {**stock_tables("claims", Claim), **story.claims}
        self.claims = {id: Wordings(claim, self.names, encoder) for id, claim in claims.items()}
        self.tales = tales.borrowed({id: self.claims[id] for id in story.claims})


@dataclass(frozen=True)
class _Same:
    """A story can't be hashed, so it is looked up by identity."""

    story: Story

    def __hash__(self) -> int:
        return id(self.story)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.story is self.story


@lru_cache(4)
def _glossary(same: _Same, encoder: Encoder | None) -> Glossary:
    return Glossary(same.story, encoder)


def glossary(story: Story, encoder: Encoder | None) -> Glossary:
    """It is kept by story and not by world, so that undo and load don't work it out again."""
    return _glossary(_Same(story), encoder)
