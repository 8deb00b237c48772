"""The ways in which an author has put a claim, taken apart as a player's words are."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textworld.language.meaning.clauses import clause_of
from textworld.language.meaning.gists import Gist, gist_of
from textworld.language.meaning.names import Names, marked, words_of
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.senses import meanings
from textworld.story import templates
from textworld.story.claims import Claim
from textworld.world.refs import who

if TYPE_CHECKING:
    from textworld.language.encoder import Encoder, Vectors

WHO, WHOM = "{who}", "{whom}"
_STAND_INS = {"what": "something", "where": "somewhere", "when": ""}
_PRONOUNS = {"their": "his", "self": "himself", "them": "him"}


@dataclass(frozen=True)
class Wording:
    gist: Gist
    holds: bool
    """False if its words, with no negation among them, deny the claim."""
    is_negative: bool
    """It was written with a negation: "{who} can't read"."""
    subject: str | None
    """The blank, or the person, that it opens with."""
    blanks: frozenset[str]
    """Those in its predicate."""


class Wordings:
    def __init__(self, claim: Claim, names: Names, encoder: Encoder | None) -> None:
        self.blanks = {each.name for each in templates.placeholders(claim.text)}
        self.each = [_wording(template, names, holds=True) for template in (claim.text, *claim.also)]
        if claim.denial:
            self.each.append(_wording(claim.denial, names, holds=False))
        self.worth = sum(claim.motives.values()) + claim.repute
        self.is_to_come = any(each.gist.is_unreal for each in self.each)
        self.core = meanings(sense for each in self.each for sense in (*each.gist.heads, *each.gist.objects))
        self.deeds = meanings(sense for each in self.each for sense in each.gist.heads)
        self.pool = meanings(sense for wording in self.each for sense in wording.gist.senses)
        self.vectors: Vectors | None = (
            encoder.encode_all([each.gist.text for each in self.each]) if encoder else None
        )

    def names(self, person: str | None) -> bool:
        """Whether any wording names them, as "{who} killed the Director" does."""
        return f"@{person}" in self.pool


def _wording(template: str, names: Names, *, holds: bool) -> Wording:
    clause = clause_of(_phrase(template, names))
    subject = clause.subject.person if clause.subject else None
    gist = gist_of(clause.predicate, has_subject=bool(subject), blanks=(who(WHO), who(WHOM)))
    blanks = {each.name for each in templates.placeholders(template)} - {(subject or "").strip("{}")}
    return Wording(gist, clause.holds == holds, not clause.holds, subject, frozenset(blanks))


def _phrase(template: str, names: Names) -> Phrase:
    phrase = Phrase()
    for piece in templates.split(template.replace("’", "'")):
        if isinstance(piece, str):
            is_possessive = piece.startswith("'s")
            phrase += Phrase.of("'s" * is_possessive) + marked(words_of(piece[2 * is_possessive :]), names)
        elif piece.verb or piece.form in _PRONOUNS:
            phrase += Phrase.of(piece.verb or _PRONOUNS[piece.form or ""])
        elif piece.name in _STAND_INS:
            phrase += Phrase.of(_STAND_INS[piece.name])
        else:
            person = f"{{{piece.name}}}" if piece.name in ("who", "whom") else piece.name
            phrase += Phrase(Token("someone", who(person), is_named=True))
    return phrase
