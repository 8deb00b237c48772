"""What a detective says. In a story with a mystery, "it" is the deed and the past is the night of it."""

import re
from dataclasses import replace

from textworld.language import english
from textworld.language.intent import Move, Question
from textworld.language.meaning.examples import stock_examples
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.phrase import Parts, Phrase, Token
from textworld.language.meaning.quantities import time_in, timeless
from textworld.language.meaning.questions import bare_question
from textworld.language.meaning.statements import recast
from textworld.story.stock import stock
from textworld.world.refs import Fact, where, who
from textworld.world.world import World

LIKE_A_SAYING_OF_THE_VICTIM, VERY_LIKE_A_SAYING = 0.76, 0.93
LIKE_AN_INQUIRY = 0.7
_OF_A_SUBJECT = ("who", "opinion", "where", "way")
_PRONOUNS = {"he": ("he", "him", "his"), "she": ("she", "her"), "they": ()}


def with_victim(scene: Scene, phrase: Phrase) -> Phrase:
    """ "How did he die?" is of the victim, whoever was last spoken of, and so is a "he" that fits nobody."""
    mystery = scene.world.story.mystery
    if not mystery or not mystery.victim:
        return phrase
    words = _PRONOUNS[scene.world.person(mystery.victim).pronouns]
    last = max((at for at, token in enumerate(phrase) if token.text in words), default=None)
    # Patterns see no pronoun that has already been taken for somebody.
    as_typed = Phrase(*(Token(token.text) for token in phrase))
    if last is None or (
        phrase.tokens[last].ref and not as_typed.has(stock("meaning/inquiry")["of_the_victim"])
    ):
        return phrase
    word = phrase.tokens[last].text
    return phrase[:last] + Phrase(Token(word, who(mystery.victim), word != "his")) + phrase[last + 1 :]


def inquired(scene: Scene, move: Move, phrase: Phrase) -> Move | None:
    mystery, table = scene.world.story.mystery, stock("meaning/inquiry")
    if not mystery or phrase.has("today|this morning|just now"):
        return None
    bare = timeless(bare_question(phrase).without(table["padding"]))
    for form, pattern in table["forms"].items():
        parts = bare.fits(pattern) or (phrase.fits(pattern) if form in table["as_typed"] else None)
        if parts and parts["y"] and not parts["y"].ref("room"):
            continue
        is_apt = parts and (form == "character" or parts["x"].id("person") != (mystery.victim or ""))
        if (
            parts
            and is_apt
            and (formed := _formed(scene, move, form, parts, time_in(scene.world, phrase, ahead=False)))
        ):
            return formed
    if charge := _of_the_deed(scene, move, bare):
        return charge
    is_asked = move.act in ("ask", "request") or move.text.endswith("?") or bare.has("^ (<wh> <aux>|tell me)")
    names_nobody = all(not token.is_named or token.person == mystery.victim for token in bare)
    if is_asked and names_nobody and (gist := _gist(scene, move, bare)):
        return _formed(scene, move, gist, Parts({}), time_in(scene.world, phrase, ahead=False))
    return None


def _ways_to_say_it(world: World) -> str:
    """A pattern for what the culprit did, from the stock wordings and the story's."""
    mystery = world.story.mystery
    assert mystery
    claim, victim = world.claim(mystery.claim), f"{{{mystery.victim}}}"
    own = (each.removeprefix("{who} ") for each in claim.also if each.startswith("{who} "))
    plain = (each for each in own if re.fullmatch(r"[a-z ]*", each.replace(victim, "")))
    patterns = (each.replace(victim, "{victim:PERSON|him|her}") for each in plain)
    return "|".join([*stock("meaning/inquiry")["deed"].strip().splitlines(), *patterns])


def _of_the_deed(scene: Scene, move: Move, bare: Phrase) -> Move | None:
    """A charge among other words: "come on, admit it, you did him in"."""
    mystery, table = scene.world.story.mystery, stock("meaning/inquiry")
    deed = scene.world.derived(_ways_to_say_it)
    found = bare.around(f"{{x:you|PERSON}} [(*ly|who|are the one who)] ({deed})")
    if not mystery or not found or found[0].has(table["no_charge"]):
        return None
    before, parts, after = found
    is_anothers_death = (
        parts["victim"].text not in ("", "him", "her") and parts["victim"].id("person") != mystery.victim
    )
    if is_anothers_death or parts["x"].id("person") not in mystery.suspects:
        return None
    is_to_face, quoted = parts["x"].id("person") == scene.hearer, before.around(table["hearsay"])
    if not is_to_face:
        is_asked = move.text.endswith("?") or after.has("^ [do] you (buy|believe|think|agree)")
        return _formed(scene, move, "guilt", parts, None) if is_asked else None
    if quoted:
        return _formed(scene, move, "report", quoted[1], None)
    return _formed(scene, move, "blame", parts, None)


def _gist(scene: Scene, move: Move, bare: Phrase) -> str | None:
    """The form of a question of no known shape: by its key words, or else by the example that it is most like."""
    for form, pattern in stock("meaning/inquiry")["gists"].items():
        if move.act != "request" and bare.has(pattern) and not bare.has("why|last|told|says|said"):
            return str(form)
    enough = max([LIKE_AN_INQUIRY, *move.sayings.values()])
    likest = stock_examples("inquiry", scene.encoder).nearest(move.text.rstrip("?"), enough)
    return None if likest == "other" or bare.ref("room", "thing") else likest


def _with_pronoun(phrase: Phrase, victim: str, pronouns: str) -> str:
    """ "Did you like him" for "did you like the judge"."""
    words = []
    for at, token in enumerate(phrase):
        is_subject = not at or phrase[at - 1 : at].fits("<aux>") is not None
        is_victim = token.is_named and token.person == victim
        words.append(english.pronoun(pronouns, "they" if is_subject else "them") if is_victim else token.text)
    possessive = english.pronoun(pronouns, "their")
    return " ".join(words).replace(f"{english.pronoun(pronouns, 'them')} 's", possessive)


def _of_their_company(scene: Scene, phrase: Phrase) -> str | None:
    """ "What were you two doing there" for "what were you and Ann doing in the hall", if Ann was with them."""
    rooms = {each.who: each.where for each in scene.world.state.society.night if each.holds}
    named = {token.person for token in phrase if token.is_named}
    other = named.pop() if len(named) == 1 else None
    if (
        not other
        or other not in rooms
        or rooms[other] != rooms.get(scene.hearer)
        or not phrase.has(stock("meaning/inquiry")["together"])
    ):
        return None
    text = _with_pronoun(phrase, other, scene.world.person(other).pronouns)
    return re.sub(r"\byou and (?:him|her|them)\b", "you two", re.sub(r"\bin the .*", "there", text))


def with_apt_sayings(scene: Scene, move: Move, phrase: Phrase) -> Move:
    """Talk of a murder is all much alike, and a name makes it more so. A saying must be liker than usual."""
    mystery, question = scene.world.story.mystery, move.question
    if not mystery:
        return move
    named, fact = [ref.id for ref in move.about], move.fact or (question and question.fact)
    fits, enough = move.sayings, 0.0
    if mystery.victim and mystery.victim in named:
        text = _with_pronoun(phrase, mystery.victim, scene.world.person(mystery.victim).pronouns)
        fits, enough = scene.glossary.sayings.likeness(text), LIKE_A_SAYING_OF_THE_VICTIM
    elif (of_two := _of_their_company(scene, phrase)) and not fact:
        return replace(
            move, sayings=scene.glossary.sayings.likeness(of_two, at_least=LIKE_A_SAYING_OF_THE_VICTIM)
        )
    is_of_a_thing = question and question.kind in _OF_A_SUBJECT and question.subject
    is_of_the_deed = fact and not move.rumour and fact.claim == mystery.claim
    if is_of_a_thing or is_of_the_deed or any(id in mystery.suspects for id in named):
        enough = VERY_LIKE_A_SAYING
    return replace(move, sayings={key: fit for key, fit in fits.items() if fit >= enough})


def _formed(scene: Scene, move: Move, form: str, parts: Parts, when: int | None) -> Move | None:
    mystery, person = scene.world.story.mystery, parts["x"].id("person") or scene.hearer
    assert mystery
    subject, deed, room = who(person) if person else None, Fact(mystery.claim, person), parts["y"].ref("room")
    if form == "proof":
        last = scene.world.state.talk.fact
        is_of_an_alibi = last is not None and last.claim == "was_at" and last.when is not None
        return _formed(scene, move, "company", parts, None) if is_of_an_alibi else None
    questions = {
        "news": Question("news"),
        "secret_of": Question("news", subject),
        "who_from": Question("source"),
        "character": Question("opinion", subject),
        "guilt": Question("whether", subject, fact=deed),
        "culprit": Question("culprit", fact=Fact(mystery.claim)),
        "motive": Question("why", subject, fact=deed),
        "source": Question("source", subject, fact=deed),
        "company": Question("present", subject if parts["x"] else None, room, when=when),
        "prowlers": Question("present", other=where(mystery.scene)),
        "last_night": Question("whereabouts", subject),
        "whereabouts": Question("whereabouts", subject, room, when=when),
    }
    # An author's sayings are matched by likeness, which counts for less than a known form.
    move = replace(move, sayings={})
    # To repeat what nobody in particular says is to ask, and not to accuse.
    form = "guilt" if form == "report" and not parts["source"] else form
    if form in questions:
        about = (subject,) if subject and form in ("character", "secret_of") else move.about
        about = (where(mystery.scene),) if form == "prowlers" else about
        return replace(recast(move, "ask"), question=questions[form], about=about, of_the_night=True)
    if form == "doubt":
        return replace(recast(move, "other"), follow_up="doubt", about=())
    if form == "cleared":
        return replace(recast(move, "tell"), fact=deed.denied(), doubtful=False)
    accusing = replace(recast(move, "accuse"), doubtful=False, of_the_night=True)
    if not person or (form == "blame" and scene.world.state.talk.expecting and person != scene.hearer):
        return None
    if form == "charge":
        return replace(accusing, charged=person)
    fact = Fact("liar", person) if form == "contradiction" else deed
    target = None if person == scene.hearer else person
    return replace(accusing, fact=fact, target=target, source=parts["source"].id("person"))
