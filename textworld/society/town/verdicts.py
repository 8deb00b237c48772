"""What people say to an argument: that they have grasped it, and whether it has moved them."""

from zlib import crc32

from textworld.language.intent import Argument, Move
from textworld.language.restating import promised
from textworld.society import hooks
from textworld.society.beliefs.listening import answer_statement
from textworld.society.hooks import Heard
from textworld.society.talk.manner import proper_names, tally
from textworld.society.town import civics, lobbying, opinions, wording
from textworld.society.town.answers import say_objection, say_who_holds_back
from textworld.story.fields import PLAYER
from textworld.world.world import World

# Of several arguments in one line, the one answered is that whose verdict comes first here.
_TELLING = (
    "won",
    "moved",
    "backfired",
    "tempted",
    "agreed",
    "devoted",
    "far_fetched",
    "distrusted",
    "indifferent",
)
_WELCOMING = ("won", "tempted", "agreed")
_SWAYED = ("won", "moved", "tempted")


def argument_in(move: Move) -> Argument | None:
    """A bargain is a deal, and news of what has been counts as far as it is believed, though each names a side."""
    is_news = (
        move.fact and move.act != "persuade" and not wording.names(move.text, *wording.words("foretelling"))
    )
    return None if is_news or (move.terms and move.terms.gives) else move.argument


@hooks.hears("argument")
def weigh_argument(world: World, heard: Heard) -> None:
    if argument := argument_in(heard.move):
        attention = (
            1.0 if heard.is_addressed and not heard.speech.oration else civics.rules(world).overhearing
        )
        if heard.speech.oration:
            attention *= lobbying.hearing(
                world, PLAYER, civics.district_of(world, world.here) or "", effort=0
            )
        heard.notes["verdict"] = lobbying.lobby(world, PLAYER, heard.listener, argument, attention)


def _most_telling(heard: Heard) -> Heard:
    argued = (each for each in (*heard.notes.get("line_so_far", ()), heard) if "verdict" in each.notes)
    ranks = {verdict: rank for rank, verdict in enumerate(_TELLING)}
    return min(argued, key=lambda each: ranks.get(each.notes["verdict"], len(ranks)))


def _takes_as_news(world: World, heard: Heard) -> bool:
    """What the story has a claim for is believed or doubted before it is weighed."""
    if not heard.move.fact or heard.move.rumour:
        return False
    talk, expecting = world.state.talk, world.state.talk.expecting
    is_taken = answer_statement(world, heard)
    if talk.expecting is not expecting and heard.notes["verdict"] in _SWAYED:
        # The verdict is to have the last word, in place of "who told you?".
        talk.expecting = expecting
        world.untold.pop()
    return is_taken


def _give_verdict(world: World, heard: Heard, argument: Argument, is_news: bool) -> None:
    person, verdict, question, sign = heard.listener, heard.notes["verdict"], argument.question, argument.side
    slots = wording.sides(world, question, sign)
    is_word_for_word = tally(world, person, f"argued:{crc32(heard.move.text.lower().encode()):x}") > 0
    outcome = "more" if verdict == "repeated" and argument.motive and not is_word_for_word else verdict
    words = promised(heard.move.text, proper_names(world, heard))
    if words and argument.motive and not is_news and outcome not in ("repeated", "nagged"):
        wording.say(world, person, "town.grasped", words=words)
    sides = world.story.questions[question]
    named = {ref.id for ref in heard.move.about}
    # A verdict that welcomes a promise would not do for a warning against the other side.
    is_warning = sides.side(-sign).person in named and sides.side(sign).person not in named
    kind = "town.warned" if is_warning and outcome in _WELCOMING else "town.argument"
    key = ".".join(filter(None, (kind, outcome, argument.motive)))
    wording.say(world, person, key, motive=wording.motive(argument.motive), **slots)
    world.state.talk.reason = f"town.why.{verdict}"
    if verdict in ("won", "agreed", "devoted", "moved"):
        opinions.disclose(world, person, question)
    is_friend = world.regard(person, PLAYER) >= world.story.rules.talk.warm
    if verdict in ("moved", "tempted") and not heard.times_before:
        say_who_holds_back(world, person, question, sign)
    elif verdict in ("indifferent", "backfired") and is_friend:
        say_objection(world, person, question, sign)


@hooks.answers("argument", order=-5)
def answer_argument(world: World, heard: Heard) -> bool:
    moves, argument = heard.speech.moves, heard.move.argument
    if not argument or "verdict" not in heard.notes:
        return False
    for way, key in ((argument.side, "praised"), (-argument.side, "opposed")):
        if world.story.questions[argument.question].side(way).person == heard.listener:
            wording.say(world, heard.listener, f"town.claimant.{key}")
            return True
    if heard.move is not next(move for move in reversed(moves) if argument_in(move)):
        return True
    best = _most_telling(heard)
    assert best.move.argument
    is_news = _takes_as_news(world, best)
    if not is_news or best.notes["verdict"] in _SWAYED:
        _give_verdict(world, best, best.move.argument, is_news)
    return True
