"""What a detective says. In a story with a mystery, "it" is the deed and the past is the night of it."""

from dataclasses import replace

from textworld.language.intent import Move, Question
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.phrase import Parts, Phrase, Token
from textworld.language.meaning.quantities import time_in, timeless
from textworld.language.meaning.questions import bare_question
from textworld.language.meaning.statements import recast
from textworld.story.stock import stock
from textworld.world.refs import Fact, who

VERY_LIKE_A_SAYING = 0.93
_OF_A_SUBJECT = ("who", "opinion", "where", "way")
_PRONOUNS = {"he": ("he", "him", "his"), "she": ("she", "her"), "they": ()}


def with_victim(scene: Scene, phrase: Phrase) -> Phrase:
    """ "How did he die?" is of the victim, whoever was last spoken of."""
    mystery = scene.world.story.mystery
    if not mystery or not mystery.victim or not phrase.has(stock("meaning/inquiry")["of_the_victim"]):
        return phrase
    words = _PRONOUNS[scene.world.person(mystery.victim).pronouns]
    last = max((at for at, token in enumerate(phrase) if token.text in words), default=None)
    if last is None:
        return phrase
    word = phrase.tokens[last].text
    return phrase[:last] + Phrase(Token(word, who(mystery.victim), word != "his")) + phrase[last + 1 :]


def inquired(scene: Scene, move: Move, phrase: Phrase) -> Move | None:
    mystery, table = scene.world.story.mystery, stock("meaning/inquiry")
    if not mystery or phrase.has("today|this morning|just now"):
        return None
    bare = timeless(bare_question(phrase).without(table["padding"]))
    for form, pattern in table["forms"].items():
        parts = (phrase if form == "last_night" else bare).fits(pattern)
        if parts and parts["x"].id("person") != (mystery.victim or ""):
            return _formed(scene, move, form, parts, time_in(scene.world, phrase, ahead=False))
    return None


def without_stray_sayings(scene: Scene, move: Move) -> Move:
    """Talk of a murder is all much alike, so a saying must be very like a line that has a plain sense."""
    mystery, question = scene.world.story.mystery, move.question
    if not mystery:
        return move
    is_of_another = any(ref.id in mystery.suspects for ref in move.about)
    is_of_a_thing = question and question.kind in _OF_A_SUBJECT and question.subject
    fact = move.fact or (question and question.fact)
    if is_of_another or is_of_a_thing or (fact and not move.rumour and fact.claim == mystery.claim):
        return replace(
            move, sayings={key: fit for key, fit in move.sayings.items() if fit >= VERY_LIKE_A_SAYING}
        )
    return move


def _formed(scene: Scene, move: Move, form: str, parts: Parts, when: int | None) -> Move | None:
    mystery, person = scene.world.story.mystery, parts["x"].id("person") or scene.hearer
    assert mystery
    subject, deed, room = who(person) if person else None, Fact(mystery.claim, person), parts["y"].ref("room")
    if parts["y"] and not room:
        return None
    questions = {
        "guilt": Question("whether", subject, fact=deed),
        "culprit": Question("culprit", fact=Fact(mystery.claim)),
        "motive": Question("why", subject, fact=deed),
        "source": Question("source", subject, fact=deed),
        "company": Question("present", subject if parts["x"] else None, room, when=when),
        "last_night": Question("whereabouts", subject),
        "whereabouts": Question("whereabouts", subject, room, when=when),
    }
    # An author's sayings are matched by likeness, which counts for less than a known form.
    move = replace(move, sayings={})
    if form in questions:
        return replace(recast(move, "ask"), question=questions[form], of_the_night=True)
    accusing = replace(recast(move, "accuse"), doubtful=False)
    if not person or (form == "blame" and scene.world.state.talk.expecting and person != scene.hearer):
        return None
    if form == "charge":
        return replace(accusing, charged=person)
    if form == "blame":
        return replace(accusing, fact=deed, target=None if person == scene.hearer else person)
    return replace(accusing, fact=Fact("liar", person), source=parts["source"].id("person"))
