"""What a move that asks nothing comes to: a claim, a rumour, an argument, or a passing remark."""

from dataclasses import replace
from typing import cast

from textworld.language.intent import Argument, Move, Question
from textworld.language.meaning import claims, feelings, rumours
from textworld.language.meaning.arguments import PLAIN_ARGUMENT, argument_in
from textworld.language.meaning.clauses import INTRODUCTION, Clause, statement_in
from textworld.language.meaning.examples import stock_examples
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.phrase import Phrase
from textworld.language.meaning.splices import spliced
from textworld.story.claims import Claim
from textworld.story.fields import PLAYER
from textworld.story.speech import Act, SmallTalk
from textworld.world.refs import who

LIKE_A_REMARK = 0.5
VERY_LIKE_A_REMARK = 0.7
LONGEST_OPINION = 6

COURTESIES = ("greet", "farewell", "thank", "apologise", "agree", "disagree", "unsure", "comfort", "flirt")
_FIGURATIVE = {"i": ("thank",), "you": ("offer", "persuade", "flirt", "comfort", "request", "agree")}
"""With these subjects, these acts claim nothing: "I'm in your debt", "you owe it to yourself"."""
_AIMED = ("praise", "insult", "accuse", "threaten")


def recast(move: Move, act: Act) -> Move:
    """The move with an act that structure has settled."""
    return move if act == move.act else replace(move, act=act, doubtful=False)


def stated(scene: Scene, move: Move, phrase: Phrase) -> Move | None:
    """The move with the claim that it makes and the side that it argues for, if it has either."""
    told = _told(scene, move, phrase) or move
    if (
        (fact := told.fact)
        and fact.holds
        and told.source in scene.opponents
        and fact.who not in scene.opponents
    ):
        # To say what the other side is putting about is not to vouch for it.
        if fact.claim not in scene.world.story.claims:
            return recast(move, "tell")
        subject = who(fact.who) if fact.who else None
        return replace(recast(move, "ask"), question=Question("whether", subject, fact=fact))
    argument = argument_in(scene, phrase, None if told.rumour else told.fact, move.act)
    is_uncalled_for = told.fact and (told.doubtful or _is_mere_praise(scene, told, phrase))
    if is_uncalled_for and (by_words := argument_in(scene, phrase, None, move.act)):
        # A guess at a claim adds little to an argument, and does harm if it is wrong.
        told, argument = move, by_words
    if argument and told.fact and _hurts_own_side(scene, argument) and len(phrase) > PLAIN_ARGUMENT:
        by_words = argument_in(scene, phrase, None, move.act)
        told, argument = (
            (move, by_words) if by_words and not _hurts_own_side(scene, by_words) else (told, argument)
        )
    if not argument or move.act in ("greet", "farewell", "thank", "apologise"):
        return told if told.fact else None
    # What someone will do, or what they are like, is an opinion and not news.
    if told.rumour and (not told.rumour.repute or phrase.has("<unreal>|<intending>")):
        told = replace(told, fact=None, rumour=None)
    return replace(
        told,
        act="tell" if told.fact else "persuade",
        argument=argument,
        doubtful=bool(told.fact) and told.doubtful,
        target=None,
    )


def _is_mere_praise(scene: Scene, told: Move, phrase: Phrase) -> bool:
    """ "John is honest" denies no tale of his lies, unless there has just been one."""
    fact = told.fact
    if not fact or told.rumour or fact.claim in scene.in_the_air or phrase.has("<negation>|<untrue>"):
        return False
    is_stock = fact.claim not in scene.world.story.claims and fact.claim not in scene.world.state.rumours
    return is_stock and (scene.world.claim(fact.claim).repute > 0) == fact.holds


def _hurts_own_side(scene: Scene, argument: Argument) -> bool:
    return scene.world.state.town.allegiance.get(argument.question, 0) * argument.side < 0


def _told(scene: Scene, move: Move, phrase: Phrase) -> Move | None:
    """The weightiest thing that any clause claims: the story's own claim first, and what is so before what is not."""
    found: list[Move] = []
    phrase = phrase.without("<if_he_wins>") if phrase.has("<unreal>|<intending>") else phrase
    parts = spliced(phrase)
    for part in parts:
        if part.has("<supposing>") and len(parts) > 1:
            break
        if part is not parts[-1] and part.fits("<set_aside>"):
            continue
        if found and found[-1].fact and part.fits("<disowning>"):
            found[-1] = replace(found[-1], act="tell", fact=found[-1].fact.denied(), target=None)
        elif (clause := statement_in(part)) and (told := _claimed(scene, move, clause)):
            # "They say he stole it, but he didn't" takes back what it began with.
            found = [each for each in found if not (told.fact and each.fact == told.fact.denied())]
            found.append(told)
        if part is not parts[-1]:
            latest = found[-1].fact if found and not found[-1].rumour else None
            scene = replace(scene, matter=latest or claims.touched_on(scene, part) or scene.matter)

    def weight(told: Move) -> tuple[bool, ...]:
        assert told.fact
        is_authored = told.fact.claim in scene.world.story.claims
        return is_authored, not told.rumour, not told.doubtful, is_authored and told.fact.holds

    if phrase.first == "because":
        # A reason is no news, unless it is scandal.
        found = [told for told in found if not told.rumour or told.rumour.repute]
    best = max(found, key=weight, default=None)
    if (
        len(parts) > 1
        and not (best and weight(best)[0])
        and not phrase.has("but")
        and (whole := statement_in(phrase))
    ):
        # "A boy fell in and Tom got him out" tells its tale only as a whole.
        told = _claimed(scene, move, whole) if whole.holds else None
        return told if told and weight(told)[0] else best
    return best


def _claimed(scene: Scene, move: Move, clause: Clause) -> Move | None:
    match, rumour = claims.nearest(scene, clause), None
    # A guess is not enough to pin anything on the speaker or the hearer.
    is_personal = clause.subject and not clause.subject.is_named
    if match and is_personal and not (match.is_sure and match.is_whole):
        match = None
    is_as_put = is_personal or clause.said.first not in ("i", "you")
    if (is_as_put and clause.said.has("<manner_of_speaking>")) or _is_the_death(scene, clause):
        return None
    fact = match.fact if match else None
    is_of_the_story = move.about or (fact and fact.claim in scene.world.story.claims)
    if not is_of_the_story and move.act not in ("tell", "accuse", "insult", "other", "introduce"):
        return None
    is_figurative = clause.subject and move.act in _FIGURATIVE.get(clause.subject.text, ())
    is_word_for_word = (
        match and match.is_exact and move.about and match.fact.claim in scene.world.story.claims
    )
    if is_figurative and clause.said.has("your?") and not is_word_for_word:
        return None
    if not fact:
        if not rumours.is_news(clause) or _is_mere_opinion(move, clause):
            return None
        fact, rumour = rumours.rumour_of(scene, clause)
    act = _act_of(move, clause, rumour or scene.world.claim(fact.claim), fact.holds)
    target = fact.who if act in _AIMED and fact.who != scene.hearer else None
    # Nobody is held to an accusation that rests on our own making of a claim.
    is_a_guess = act == "accuse" != move.act and fact.claim not in scene.world.story.claims
    is_doubtful = (
        is_a_guess
        or bool(match and not match.is_sure)
        or (move.doubtful and act == move.act and act in _AIMED)
    )
    return replace(
        move, act=act, doubtful=is_doubtful, fact=fact, rumour=rumour, source=clause.source, target=target
    )


def _is_the_death(scene: Scene, clause: Clause) -> bool:
    """That a mystery's victim was killed is news to nobody."""
    mystery, subject = scene.world.story.mystery, clause.subject
    return bool(
        mystery and subject and subject.person == mystery.victim and clause.predicate.has("^ <dying>")
    )


def _act_of(move: Move, clause: Clause, claim: Claim, holds: bool) -> Act:
    """Saying that the hearer did wrong accuses them. Saying it of another only tells."""
    is_shameful = holds and sum(claim.motives.values()) + claim.repute < 0
    if clause.subject and clause.subject.text in ("you", "your"):
        if is_shameful:
            return "insult" if move.act == "insult" else "accuse"
        return move.act if move.act in ("praise", "comfort", "thank", "insult", "accuse") else "tell"
    is_own_fault = move.act == "apologise" and clause.subject and clause.subject.person == PLAYER
    return (
        move.act
        if is_own_fault
        or (move.act == "accuse" and ("accuse" in move.text or not (clause.subject or move.about)))
        else "tell"
    )


def _is_mere_opinion(move: Move, clause: Clause) -> bool:
    predicate = clause.predicate
    if feelings.gravity(predicate):
        return move.act in ("insult", "praise") and bool(clause.subject and clause.subject.text == "you")
    if (predicate[1:].has("<event>") and not predicate.has("^ the * <be> (?!<event>) * $")) or (
        clause.subject and not predicate.has("^ (<be>|seems|looks|has|'s)")
    ):
        return False
    is_a_verdict = len(clause.said) <= LONGEST_OPINION and bool(feelings.valence(predicate))
    return is_a_verdict or move.act in ("praise", "insult", "flirt", *COURTESIES)


def remarked(scene: Scene, move: Move, phrase: Phrase) -> Move:
    """A move that claims nothing, with whom it is aimed at or its everyday subject."""
    if move.act in (*_AIMED, "tell") and phrase.has(
        "^ PERSON (<says> [that] (you|your|i)|[(is|has been|keeps)] call* (me|you))"
    ):
        # To pass on what another has said is not to say it.
        return recast(move, "tell")
    target = _third_party(scene, phrase)
    if (
        target not in (None, PLAYER)
        and move.act in ("tell", "other", "flirt", "praise", "insult")
        and (worth := _opinion(phrase))
    ):
        return replace(recast(move, "praise" if worth > 0 else "insult"), target=target)
    if move.act in _AIMED:
        return replace(move, target=target)
    if move.about or move.act not in (
        "tell",
        "other",
        "agree",
        "disagree",
        "introduce",
        "unsure",
        "thank",
        "greet",
    ):
        return move
    enough = LIKE_A_REMARK if move.act in ("tell", "other") else VERY_LIKE_A_REMARK
    if phrase.has("^ i am not (good|great) (at|with)"):
        return move
    if parts := phrase.fits("<how_i_am>"):
        return replace(move, small_talk="feeling_good" if parts["well"] else "feeling_bad")
    subject = (
        None
        if move.act in ("thank", "greet")
        else stock_examples("remarks", scene.encoder).nearest(phrase.text, enough)
    )
    return replace(move, small_talk=cast(SmallTalk, subject))


def _opinion(phrase: Phrase) -> int:
    clause = statement_in(phrase)
    if not clause or not clause.predicate.has(
        "^ [do] (<be>|seems|like|love|hate|admire|despise|trust|respect)"
    ):
        return 0
    return feelings.valence(clause.predicate) * (1 if clause.holds else -1)


def _third_party(scene: Scene, phrase: Phrase) -> str | None:
    """Whom a remark is aimed at, if not the hearer."""
    people = (token for token in phrase.after(INTRODUCTION) if token.person or token.text in ("you", "your"))
    aimed = next((token for token in people if token.person != PLAYER), None)
    if not aimed:
        return PLAYER if phrase.has("^ i am") else None
    return aimed.person if aimed.person != scene.hearer else None
