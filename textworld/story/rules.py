"""Every constant that a story can set."""

from textworld.story.claims import BeliefRules
from textworld.story.deals import DealRules
from textworld.story.fields import Table
from textworld.story.life import LifeRules
from textworld.story.talk import AttentionRules, TalkRules
from textworld.story.town_rules import TownRules


class Rules(Table, kw_only=True):
    """The constants of each model."""

    attention: AttentionRules = AttentionRules()
    """Who is being spoken to."""
    talk: TalkRules = TalkRules()
    """Conversation."""
    beliefs: BeliefRules = BeliefRules()
    """Belief, gossip and reputation."""
    deals: DealRules = DealRules()
    """Deals and favours."""
    town: TownRules = TownRules()
    """Opinion flow."""
    life: LifeRules = LifeRules()
    """Moods and unprompted action."""
