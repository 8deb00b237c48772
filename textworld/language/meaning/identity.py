"""Who the speaker says they are."""

from textworld.language.intent import Argument, Identity
from textworld.language.meaning.arguments import sides_in
from textworld.language.meaning.feelings import gravity
from textworld.language.meaning.phrase import Phrase
from textworld.language.meaning.senses import GRAMMAR, split
from textworld.language.speech import lexicon as lx
from textworld.language.speech.spelling import is_word
from textworld.story.stock import stock
from textworld.world.world import World

LONGEST_NAME = 3
_ENDS_A_NAME = "and|but|from|for|with|a|an|the|i|by|of|at|in|on|to|here|nice|not|pleased|what|who|how|please"


def identity_in(world: World, phrase: Phrase, is_introduction: bool) -> Identity | None:
    """`is_introduction` lets an ordinary word be a name or a trade: "I am Rose"."""
    identity = Identity(
        _name(phrase, is_introduction), _trade(phrase, is_introduction), _allegiance(world, phrase)
    )
    return identity if identity != Identity() else None


def _name(phrase: Phrase, is_introduction: bool) -> str | None:
    # In "I am Tom, John's agent" the name has ended before John.
    phrase = phrase[:3] + phrase[3:].before("PERSON 's|(agent|envoy|servant) (of|to|for)")
    found = phrase.around("<naming> $")
    plain = None if found else phrase.around("<maybe_naming>")
    if not (either := found or plain):
        return None
    name = either[1]["name"].before(_ENDS_A_NAME)
    words = name.text.split()
    if (
        not 0 < len(words) <= LONGEST_NAME
        or words[0] in GRAMMAR - {"will", "may"}
        or "'s" in name.text
        or name.fits("*ing")
    ):
        return None
    is_namelike = (
        any(word in lx.GIVEN_NAMES or not is_word(word) for word in words) or name.tokens[0].is_named
    )
    could_be_a_name = (
        is_introduction and len(words) < 3 and not name.has("new|*ing|*ed|lost|back|glad|happy|visiting")
    )
    return name.text.title() if found or is_namelike or could_be_a_name else None


def _trade(phrase: Phrase, is_introduction: bool) -> str | None:
    found = phrase.around(
        "(i am [*] [*] (a|an|the new|the)|i work as (a|an)|my (trade|job) is [a|an]) {trade} $"
    )
    if not found or phrase.has("i am (not|no)"):
        return None
    trade = found[1]["trade"].before(f"{_ENDS_A_NAME}|who|looking|come|called|named")
    last = trade.text.rpartition(" ")[2]
    is_a_trade = last in stock("meaning/words")["trades"].split() or phrase.has("work as|trade|job")
    is_like_one = (
        is_introduction and not gravity(trade) and last.endswith(("er", "or", "ist", "man", "smith", "ian"))
    )
    return trade.text if trade and len(trade) <= LONGEST_NAME and (is_a_trade or is_like_one) else None


def _allegiance(world: World, phrase: Phrase) -> Argument | None:
    # "Richard's man" may be another's label, but after "I am" it is a side.
    if parts := phrase.fits("i am {x:PERSON} …"):
        phrase = phrase[:2] + Phrase.of(" ".join(split(parts["x"].text))) + phrase[3:]
    for named in sides_in(world, phrase)[:1]:
        before, after = phrase[: named.start].without("the $"), phrase[named.end :]
        if (
            before.has("<serving> $")
            or after.fits("sent me …")
            or (before.has("<belonging> $") and after.has("^ 's (?!<relative>|enemy|rival|*ing)"))
        ):
            return named.argument(True)
        if before.has("i (oppose|am against) $"):
            return named.argument(False)
    return None
