"""Makes a claim of a clear statement that matches none, worded so that anyone can retell it."""

import re

from textworld.language import english
from textworld.language.meaning import feelings
from textworld.language.meaning.clauses import Clause, is_participle
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.names import NAME, key_of
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.senses import GRAMMAR, past, senses, split, stem
from textworld.language.speech import lexicon as lx
from textworld.language.speech.spelling import is_word
from textworld.story import templates
from textworld.story.claims import Claim
from textworld.story.fields import PLAYER
from textworld.world.refs import Fact, Ref
from textworld.world.world import World

MOST_WORDS = 24
REPUTE = 0.3
"""What a rumour of a crime or a good deed does to a name."""
MOTIVE = 0.6
"""What it does by way of the motive that it touches."""

_THIRD_PERSON = {"am": "is", "are": "is", "were": "was", "have": "has", "do": "does"}


def is_news(clause: Clause) -> bool:
    """Whether a clause is a whole statement that would make sense in another mouth."""
    subject, predicate = clause.subject, clause.predicate
    if len(clause.said) > MOST_WORDS or not senses(predicate.shapes) or clause.said.first in lx.WH:
        return False
    if any(not token.ref and Phrase(token).fits("he|she|him|they|them|you|your") for token in clause.said):
        return False
    if predicate.fits("<no_news>") or not _is_worth_telling(clause):
        return False
    if subject and subject.is_named:
        return _verb_at(predicate) == 0 or (predicate.first == "'s" and bool(_verb_at(predicate)))
    if subject:
        return (
            _verb_at(predicate) == 0
            and bool(feelings.gravity(predicate.before("in|about|of")))
            and not predicate.has("<unreal>|<intending>")
        )
    opens_with_a_noun = predicate.first in ("the", "there", "a", "an", "someone", "somebody") or bool(
        predicate[:1].refs
    )
    opens_with_a_noun |= predicate.first not in GRAMMAR and predicate.has("^ *s (are|were|have)")
    verb = _verb_at(predicate)
    if predicate.has("^ (someone|somebody) * PERSON $"):
        return False
    is_of_note = bool(predicate.refs) or is_scandal(clause)
    return opens_with_a_noun and bool(verb) and is_of_note and not predicate[:verb].has("i|you|we|it|<wh>")


def _is_worth_telling(clause: Clause) -> bool:
    """It is scandal, or is offered as news and could be."""
    if clause.predicate.has("PERSON") and not senses(clause.predicate.without("PERSON").shapes):
        return False
    # What the story has a name for, its people are likely to know about already.
    is_novel = all(ref.kind == "person" for ref in clause.predicate.refs) and not clause.said.has(
        "i|me|my|your?"
    )
    return is_scandal(clause) or (clause.is_retold and clause.holds and is_novel)


def is_scandal(clause: Clause) -> bool:
    """Whether it is the kind of thing that one would have heard."""
    told = clause.predicate
    if not clause.subject:
        # "The killer wore grey" tells of no killing.
        told = told[_verb_at(told) or 0 :]
    return told.has("<befallen>") or feelings.is_sensational(told)


def _verb_at(phrase: Phrase) -> int | None:
    """Where the finite verb is, not counting adverbs."""
    words = [word for word in phrase.shapes if not english.is_adverb(word)]
    for at, word in enumerate(words):
        is_noun = at > 0 and words[at - 1] in lx.DETERMINERS | {"'s"}
        if not is_noun and (english.is_finite(word) or (not at and past(word) == word)):
            return at
    return None


def rumour_of(scene: Scene, clause: Clause) -> tuple[Fact, Claim]:
    said = _affirmed(clause)
    people = list(dict.fromkeys(token.person for token in said if token.person))
    subject = clause.subject.person if clause.subject else None
    others = [person for person in people if person != subject]
    blanks = {
        person: name for person, name in zip([subject, *others], ("who", "whom"), strict=False) if person
    }
    if PLAYER in others[1:]:
        blanks[PLAYER] = PLAYER
    text = _template(said, blanks, scene)
    is_done_by_them = subject and clause.predicate.first != "'s" and not _is_passive(clause.predicate)
    gravity = feelings.gravity(clause.predicate) if is_done_by_them else 0
    claim = Claim(
        text=text,
        denial=english.negate(text),
        repute=REPUTE * gravity,
        motives={
            motive: MOTIVE * gravity
            for motive in scene.glossary.appeals.named(clause.predicate)[:2]
            if gravity
        },
        about=tuple(ref.id for ref in said.refs if ref.id not in blanks),
    )
    whom = others[0] if others else None
    return Fact(_unused_id(scene.world, clause), subject, whom, holds=clause.holds), claim


def _is_passive(predicate: Phrase) -> bool:
    parts = predicate.fits("(<be>|got|has been|had been) {verb:*} …")
    return bool(parts and is_participle(parts["verb"].first))


def _affirmed(clause: Clause) -> Phrase:
    """The statement with no negation, its verb as it would follow a name."""
    said = clause.said
    if found := said.around("{be:<be>} no (?=* $)"):
        said = found[0] + found[1]["be"] + Phrase.of(english.indefinite(found[2].first))
    said = said.without("<negation>")
    if found := said.around("{do:did|does} {verb:*}"):
        verb = found[1]["verb"].first
        if verb not in lx.DETERMINERS | lx.OBJECTS | lx.INDEFINITES and not found[1]["verb"].ref("person"):
            present = (
                _THIRD_PERSON.get(verb)
                or re.sub("(?<=[^aeiou])y$", "ie", re.sub("(s|sh|ch|x|o)$", r"\1e", verb)) + "s"
            )
            said = found[0] + Phrase.of(past(verb) if found[1]["do"].first == "did" else present) + found[2]
    if said.first in ("i", "you") and len(said) > 1:
        said = said[:1] + Phrase.of(_THIRD_PERSON.get(said.shapes[1], said.shapes[1])) + said[2:]
    return said


def _template(said: Phrase, blanks: dict[str, str], scene: Scene) -> str:
    words: list[str] = []
    seen: set[str | None] = set()
    for token in said:
        words.append(_placeholder(token, blanks, seen) if token.person else _word(token, words, scene))
        seen.add(token.person)
    return " ".join(words).replace(" 's", "'s")


def _placeholder(token: Token, blanks: dict[str, str], seen: set[str | None]) -> str:
    assert token.person
    name, word = blanks.get(token.person, token.person), token.text
    is_possessive = word in ("his", "her", "my", "your") and not token.is_named
    if word.endswith("self"):
        return f"{{{name}.self}}"
    if token.person in seen and (is_possessive or word in ("he", "she", "i", "him", "her", "me")):
        form = "their" if is_possessive else "they" if word in lx.SUBJECTS else "them"
        return f"{{{name}.{form}}}"
    return f"{{{name}}}" + "'s" * is_possessive


def _word(token: Token, before: list[str], scene: Scene) -> str:
    if Phrase(token).fits("<proper>") or (token.ref and _is_in_a_name(scene, token.text, token.ref)):
        return token.text.capitalize()
    if token.text in ("himself", "herself") and "{who}" in before:
        return "{who.self}"
    is_a_name = token.text in lx.GIVEN_NAMES or (
        token.text.isalpha() and not is_word(token.text) and not token.ref
    )
    is_a_noun = bool(before) and before[-1] in lx.DETERMINERS
    return templates.escape(token.text.capitalize() if is_a_name and not is_a_noun else token.text)


def _is_in_a_name(scene: Scene, word: str, ref: Ref) -> bool:
    """The author gives it a capital, and not only in the heading that a room has."""
    story = scene.world.story
    named = story.topics.get(ref.id) or story.things.get(ref.id) or story.factions.get(ref.id)
    is_personal = NAME in scene.names.fits(key_of((word,))).values()
    return is_personal or bool(named and word.capitalize() in split(named.name))


def _unused_id(world: World, clause: Clause) -> str:
    words = [token.text for token in clause.predicate if not token.person]
    stems = [re.sub(r"\W", "", stem(sense.words)) for sense in senses(words)[:4]]
    id = "_".join(["rumour", *stems])[:48]
    return id if id not in world.state.rumours else f"{id}_{len(world.state.rumours)}"
