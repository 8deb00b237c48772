"""A detective's line, read as a whole: its sentences add up to one point, and the patter needs no answer."""

from dataclasses import replace

from textworld.language.account import Account, Placing
from textworld.language.encoder import Encoder
from textworld.language.intent import Address, Move, Question, Speech
from textworld.language.meaning.inquiry import LIKE_A_SAYING_OF_THE_VICTIM, VERY_LIKE_A_SAYING, with_victim
from textworld.language.meaning.interpreter import MOST_WORDS, faced, interpret
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.phrase import Phrase
from textworld.language.meaning.placings import Reading
from textworld.language.meaning.quantities import time_in
from textworld.language.meaning.statements import recast
from textworld.story.fields import several
from textworld.story.speech import QuestionKind
from textworld.story.stock import stock
from textworld.world.refs import Fact, Ref, where, who
from textworld.world.world import World

SHORT_WORDS = 4
AS_WRITTEN = 0.82
"""A sentence this like an author's example is left to the author's reply."""
_VAGUE = ("other", "about", "who", "whether", "why", "self")
_OF_PLACE: tuple[QuestionKind, ...] = ("whereabouts", "present")


def as_interview(world: World, speech: Speech, hearer: str | None, encoder: Encoder | None) -> Speech:
    """The speech, whose moves have each been interpreted, as it is meant in a whodunit."""
    if not world.story.mystery:
        return speech
    speech = _as_one_question(world, speech, hearer, encoder) or speech
    scene = Scene(world, hearer or faced(world), encoder)
    if not scene.hearer:
        return speech
    # "Have you anything to hide?" is a detective's job, and no accusation.
    speech = replace(
        speech,
        moves=tuple(
            interpret(world, recast(m, "ask"), hearer, encoder) if _is_probing(m) else m for m in speech.moves
        ),
    )
    said = [
        (move, with_victim(scene, scene.read(" ".join(move.text.split()[:MOST_WORDS]))))
        for move in speech.moves
    ]
    readings = (_put_to_them, _held_up, _touching_on_the_night)
    moves = next(filter(None, (read(scene, said) for read in readings)), None) or _asked_of_them(scene, said)
    return replace(speech, moves=tuple(_without_patter(world, moves)))


def _as_one_question(
    world: World, speech: Speech, hearer: str | None, encoder: Encoder | None
) -> Speech | None:
    """ "Anyone see you there?" calls on nobody, and is no farewell."""
    address, moves = speech.address, speech.moves
    is_to_someone = address.fits and address.group is None and not Phrase.of(address.text).fits("<any>")
    pieces = [*filter(None, [address.text.lower()]), *(move.text for move in moves)]
    text = " ".join(pieces)
    if (
        is_to_someone
        or len(pieces) < 2
        or len(text.split()) > 2 * SHORT_WORDS
        or any(m.of_the_night for m in moves)
    ):
        return None
    whole = interpret(world, Move("ask", text), hearer, encoder)
    return replace(speech, address=Address(), moves=(whole,)) if whole.of_the_night else None


def _is_probing(move: Move) -> bool:
    return move.doubtful and move.act == "accuse" and move.text.endswith("?") and not move.fact


def _is_weighty(move: Move) -> bool:
    """It asks or says something of its own, as "nice try" and "is that so?" do not."""
    question = move.question
    if move.fact and not move.rumour:
        return True
    is_vague = question is None or (question.kind in ("other", "whether") and not question.fact)
    return bool(move.account or move.charged or move.handing or move.of_the_night) or not (
        is_vague
        and (not question or len(move.text.split()) <= SHORT_WORDS or not (move.sayings or move.about))
    )


def _without_patter(world: World, moves: list[Move]) -> list[Move]:
    mystery = world.story.mystery
    assert mystery
    claims = (mystery.claim, "liar")
    if not any(m.of_the_night or m.handing or (m.fact and m.fact.claim in claims) for m in moves):
        return moves
    return [move for move in moves if _is_weighty(move) or (move.act == "greet" and move is moves[0])]


def _hour(scene: Scene, said: list[tuple[Move, Phrase]]) -> int | None:
    named = (phrase.around(stock("meaning/placings")["hour"]) for _, phrase in reversed(said))
    hour = next((found[1]["hour"] for found in named if found), None)
    return time_in(scene.world, Phrase.of("at") + hour, ahead=False) if hour else None


def _as_question(text: str, account: Account, hearer: str, when: int | None) -> Move:
    people = (
        person for each in account.placings for person in (each.who, each.companion) if person != hearer
    )
    about = [*map(who, filter(None, people)), *(where(each.room) for each in account.placings if each.room)]
    question = Question("whereabouts", who(account.placings[-1].who), when=when)
    return Move(
        "ask", text, about=tuple(dict.fromkeys(about)), question=question, of_the_night=True, account=account
    )


def _put_to_them(scene: Scene, said: list[tuple[Move, Phrase]]) -> list[Move] | None:
    """One move for all that the line says of who was where, if it says anything."""
    mystery, hearer, table = scene.world.story.mystery, scene.hearer, stock("meaning/placings")
    assert mystery and hearer
    reading, placings, others = Reading(scene, hearer), list[Placing](), []
    for move, phrase in said:
        if phrase.has(table["not_the_night"]) or phrase.has(table["traces"]):
            others.append(move)
            continue
        skeleton = reading.skeleton(phrase)
        found = reading.placings(skeleton, move.text.endswith("?"))
        found = [each for each in found if {each.who, each.companion} <= {*mystery.suspects, None}]
        # "Were you alone?" asks who was with them.
        placings += [each for each in found if reading.is_challenge or each != Placing(hearer, is_asked=True)]
        # "Admit it" is of the lie, where one has been named, and "you were at the scene" is not yet a charge.
        is_the_deed = move.fact and move.fact.claim == mystery.claim and (move.of_the_night or not found)
        is_the_deed = is_the_deed and not (said[1:] and skeleton.fits("[*] LIAR"))
        is_covered = move.question and (move.question.kind in _OF_PLACE or skeleton.fits("[*] PLACE"))
        if move.charged or is_the_deed or not (found or is_covered or skeleton.has("LIAR|CHECK")):
            others.append(move)
    is_to_a_suspect = hearer in mystery.suspects
    if not placings and not (reading.is_challenge and is_to_a_suspect):
        return None
    text = " ".join(move.text for move, _ in said if move not in others)
    if placings:
        point = _as_question(
            text, Account(tuple(dict.fromkeys(placings)), reading.is_challenge), hearer, _hour(scene, said)
        )
    else:
        if any(move.fact == Fact(mystery.claim, hearer) for move in others):
            return others
        named = (token.person for _, phrase in said for token in phrase if token.is_named)
        witnesses = (each for each in named if each in mystery.suspects and each != hearer)
        point = Move("accuse", text, said[0][0].tone, fact=Fact("liar", hearer), source=next(witnesses, None))
    greeting = [move for move in others[:1] if move.act == "greet"]
    facts = ((move, move.fact or (move.question and move.question.fact)) for move in others[len(greeting) :])
    return [*greeting, point, *(move for move, fact in facts if not fact or fact.claim != "liar")]


def _is_made_out(move: Move) -> bool:
    """It has a reading that will be answered to the point."""
    question = move.question
    fact = move.fact or (question and question.fact)
    if (
        move.of_the_night
        or move.charged
        or move.terms
        or max(move.sayings.values(), default=0) >= LIKE_A_SAYING_OF_THE_VICTIM
    ):
        return True
    if fact and not move.rumour:
        return fact.claim != "was_at" or bool(question and question.kind == "source")
    return question is not None and question.kind not in _VAGUE


def _touching_on_the_night(scene: Scene, said: list[tuple[Move, Phrase]]) -> list[Move] | None:
    """Whatever else is said of a suspect or a room that night, a witness can at least give their own account."""
    mystery, hearer = scene.world.story.mystery, scene.hearer
    assert mystery and hearer
    reading, placings = Reading(scene, hearer), list[Placing]()
    for move, phrase in said:
        if _is_made_out(move) or phrase.has(stock("meaning/placings")["not_the_night"]):
            return None
        placings += reading.touches_on_the_night(phrase, reading.skeleton(phrase))
    if not placings or hearer not in mystery.suspects:
        return None
    text = " ".join(move.text for move, _ in said)
    is_pointed = any(each.companion for each in placings) and any(
        phrase.has("you|your") for _, phrase in said
    )
    account = Account(tuple(placings), is_challenge=is_pointed and not text.endswith("?"), is_loose=True)
    return [_as_question(text, account, hearer, _hour(scene, said))]


def _exhibits(world: World) -> set[str]:
    replies = (reply for _, talker in world.story.talkers() for reply in talker.replies.values())
    return {thing for reply in replies for thing in several(reply.shown)}


def _held_up(scene: Scene, said: list[tuple[Move, Phrase]]) -> list[Move] | None:
    """ "I found some cloth in the lock. Yours?" shows it, or speaks of it if it was left where it lay."""
    world = scene.world
    refs = (ref for _, phrase in said for ref in phrase.refs if ref.kind == "thing")
    found = world.derived(_exhibits) & world.state.knowledge.things.keys()
    thing: Ref | None = next((ref for ref in refs if ref.id in found), None)
    if not thing or not any(phrase.has(stock("meaning/inquiry")["confronts"]) for _, phrase in said):
        return None
    charges = [
        m for m, _ in said if m.charged or (m.act == "accuse" and m.fact and not m.rumour and not m.doubtful)
    ]
    if not charges and any(
        m.terms or max(m.sayings.values(), default=0) >= VERY_LIKE_A_SAYING for m, _ in said
    ):
        return None
    text = " ".join(move.text for move, _ in said)
    return [Move("ask", text, about=(thing,), question=Question("about", thing), handing="show"), *charges]


def _halves(scene: Scene, move: Move, phrase: Phrase) -> list[Move]:
    """The questions "where were you?" and "who with?", as far as a sentence asks them."""
    kinds = [kind for kind in _OF_PLACE if phrase.has(stock("meaning/inquiry")["halves"][kind])]
    is_of_another = any(token.is_named and token.person != scene.hearer for token in phrase)
    is_taken = (
        move.of_the_night or move.fact or is_of_another or max(move.sayings.values(), default=0) >= AS_WRITTEN
    )
    if phrase.has(stock("meaning/placings")["not_the_night"]) or len(kinds) < 1 + bool(is_taken):
        return [move]
    return [Move("ask", move.text, question=Question(kind), of_the_night=True) for kind in kinds]


def _asked_of_them(scene: Scene, said: list[tuple[Move, Phrase]]) -> list[Move]:
    """Where and with whom are each asked once, of any hour that the line names, however it was cut."""
    moves = list[Move]()
    for move in (half for each, phrase in said for half in _halves(scene, each, phrase)):
        if move.question and move.question.kind in _OF_PLACE:
            timed = replace(move.question, when=_hour(scene, said) or move.question.when)
            moves = [*(each for each in moves if each.question != timed), replace(move, question=timed)]
        else:
            moves.append(move)
    return moves
