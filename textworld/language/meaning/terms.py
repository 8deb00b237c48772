"""The terms of offers, promises, threats and requests."""

from textworld.language.intent import Term, Terms
from textworld.language.meaning import claims
from textworld.language.meaning.arguments import urged
from textworld.language.meaning.clauses import Clause, clause_of
from textworld.language.meaning.mentions import Scene
from textworld.language.meaning.phrase import Phrase, Token
from textworld.language.meaning.quantities import number_in, sum_in, time_in, timeless
from textworld.story.fields import PLAYER
from textworld.story.speech import Act
from textworld.world.refs import Fact, Ref, where

_MENACES = ("expose", "harm")


def errand_in(phrase: Phrase) -> str:
    """A request as the command that would carry it out."""
    bare = phrase.after("<asking_to>+").without(
        "(please|for me|will you|would you|thanks|thank you|right now|at once)+ $"
    )
    wanted = bare.after("<asking_for>")
    return f"give me {wanted.text}" if wanted and len(wanted) < len(bare) else bare.text


class Bargaining:
    def __init__(self, scene: Scene, phrase: Phrase) -> None:
        self.scene, self.world, self.phrase = scene, scene.world, phrase

    def haggle(self, act: Act) -> tuple[Act, Terms] | None:
        """Terms in words that would otherwise pass for a question or a remark."""
        phrase, world = self.phrase, self.world
        if parts := phrase.fits("<bare_sum>"):
            return self._bare_number(parts["sum"])
        if parts := phrase.fits("<price_asked>"):
            return "offer", Terms(Term("money"), self._term(parts["wants"]) if parts["wants"] else None)
        if parts := phrase.fits("<sweetener>"):
            thing, amount = parts["gives"].ref("thing"), sum_in(world, parts["gives"])
            return "offer", Terms(
                Term("thing", subject=thing) if thing and not amount else Term("money", amount), Term("tell")
            )
        if phrase.fits("<veiled_threat>") and phrase.has("your?"):
            return "threaten", Terms(Term("expose", text=phrase.text))
        if (wanted := phrase.after("<asking_for>")) and len(wanted) < len(phrase):
            term = self._term(wanted)
            if term.kind == "money" or (term.kind == "thing" and phrase.has("^ i will")):
                return "request", Terms(wants=term)
        return self.terms(act) if phrase.fits("<bargain_in_disguise>") and phrase.fits("<bargain>") else None

    def _bare_number(self, words: Phrase) -> tuple[Act, Terms] | None:
        """A sum, while a price is under discussion; an hour, while a meeting is."""
        world, table = self.world, self.world.state.dealings.table
        is_plain_number = number_in(words.shapes[-1:]) is not None
        if not is_plain_number and (amount := sum_in(world, words)):
            return "offer", Terms(Term("money", amount))
        if not table or table.person != world.partner or not table.wants:
            return None
        if table.wants.kind == "meet":
            return "request", Terms(by=time_in(world, Phrase.of(f"at {words.text}"), ahead=True))
        return ("offer", Terms(Term("money", number_in(words.shapes)))) if is_plain_number else None

    def _place(self, phrase: Phrase) -> Ref | None:
        """The room named, or else one with a word of the phrase in its name: "the bridge" for Bridge Gate."""
        if phrase.has("here"):
            return where(self.world.here)
        nouns = set(phrase.after("… (at|in|by|on|to) the").shapes[:1])
        rooms = (
            id for id, room in self.world.story.rooms.items() if nouns.intersection(room.name.lower().split())
        )
        return phrase.ref("room") or next(map(where, rooms), None)

    def terms(self, act: Act) -> tuple[Act, Terms] | None:
        """The terms, and the act that they make of the words."""
        phrase = timeless(self.phrase)
        by = time_in(self.world, self.phrase, ahead=True)
        if (
            act == "threaten"
            and not sum_in(self.world, phrase)
            and not phrase.ref("thing")
            and not phrase.has("if|unless|or|otherwise")
        ):
            return act, Terms(self._term(phrase), by=by)
        is_news = phrase.has("(news|story|something) for you to")
        if not is_news and (parts := phrase.fits("<bargain>")):
            gives, wants = self._term(parts["gives"]), self._term(parts["wants"])
            is_mine = (
                gives.kind == "expose"
                or phrase.has("in it for you")
                or not parts["gives"].fits(
                    "(PERSON|the|it|there|they) (?!hears?|will (hear|know|learn)|is yours|* is yours) …"
                )
            )
            if (
                is_mine
                and parts["gives"].fits("<asking_to>+ (?!take|accept) …|(give|tell|bring|sell) me …")
                and wants.kind != "other"
            ):
                gives, wants = wants, gives
            if (
                gives.kind in _MENACES
                and is_mine
                and (act == "threaten" or phrase.has("or|unless|otherwise|not"))
            ):
                return "threaten", Terms(gives, wants, by)
            if gives.kind not in ("other", "errand", *_MENACES) and is_mine:
                is_blackmail = act == "threaten" and (gives.kind == "silence" or phrase.has("or"))
                return "threaten" if is_blackmail else "offer", Terms(gives, wants, by)
            if act in ("offer", "promise", "threaten") and is_mine:
                return act, Terms(gives, wants, by)
        term = self._term(phrase)
        if term.side and phrase.has("<pleading_for> PERSON") and not phrase.has("^ (i|we)"):
            return "request", Terms(wants=term, by=by)
        is_pledged = bool(phrase.fits("<pledge> …"))
        if (
            term.kind in ("money", "thing")
            and phrase.fits("<offering> …")
            and act != "promise"
            and by is None
        ):
            is_plain = term.amount or term.subject or act == "offer"
            return ("offer", Terms(term)) if is_plain else None
        if term.kind == "meet" and (term.subject or by) and not is_pledged:
            is_proposed: object = phrase.fits(
                "[<asking_to>+] [let us|shall we|can we] (meet|wait for me|see you|(talk|speak) again) …"
            )
            is_proposed = is_proposed or (by is not None and phrase.fits("[<asking_to>+] come to …"))
            return ("request", Terms(wants=term, by=by)) if is_proposed else None
        if is_pledged and term.kind not in ("other", "errand", *_MENACES):
            return "promise", Terms(term, by=by)
        if act == "threaten" or (is_pledged and term.kind == "expose" and phrase.has("your?")):
            return "threaten", Terms(term, by=by)
        if act == "farewell":
            return None
        if act == "promise" or (act == "offer" and not phrase.has("^ <opening>+ you")):
            return act, Terms(term, by=by)
        if term.kind == "silence" and phrase.has("^ [<asking_to>+] (keep|say|stay|do not|never)"):
            return "request", Terms(wants=term, by=by)
        if (
            act == "request"
            and term.kind in ("money", "thing", "silence")
            and phrase.has("me|i|quiet|secret|not")
        ):
            return act, Terms(wants=term, by=by)
        return None

    def _term(self, phrase: Phrase) -> Term:
        text = phrase.text
        if side := urged(self.world, self._affirmed(phrase)):
            return Term("back", side=side, text=text)
        if phrase.has("(your|my) (vote|support|backing)|(back|support|vote for|side with) (me|us|you)"):
            return Term("back", text=text)
        for kind in ("silence", "expose"):
            if parts := phrase.fits(f"<term_{kind}>"):
                subject, fact = self._matter(parts["what"])
                return Term(
                    "silence" if kind == "silence" else "expose", subject=subject, fact=fact, text=text
                )
        thing = phrase.ref("thing")
        amount = sum_in(self.world, phrase)
        if amount and not (thing and amount == 1):
            return Term("money", amount, text=text)
        if phrase.fits("<term_harm>"):
            return Term("harm", text=text)
        if parts := self._affirmed(phrase).fits("<term_tell>"):
            subject, fact = self._matter(parts["what"])
            return Term("tell", subject=subject, fact=fact, text=text)
        if phrase.fits("<term_meet>"):
            return Term("meet", subject=self._place(phrase), text=text)
        if thing and (phrase.fits("<term_thing>") or phrase.fits("[the|my|your|this|that|a] * [*]")):
            return Term("thing", subject=thing, text=text)
        if phrase.fits("<term_money>"):
            return Term("money", text=text)
        if phrase.fits("you * …") or phrase.first in (
            "go",
            "fetch",
            "bring",
            "open",
            "follow",
            "take",
            "leave",
        ):
            return Term("errand", text=errand_in(self._affirmed(phrase).after("you [will|can|would]")))
        return Term("other", text=text)

    def _affirmed(self, phrase: Phrase) -> Phrase:
        """In "if you don't back John, I'll…", what is wanted is the backing."""
        is_condition = self.phrase.has("if you (do|will) not")
        return phrase[:1] + phrase[3:] if is_condition and phrase.fits("you (do|will) not …") else phrase

    def _matter(self, phrase: Phrase) -> tuple[Ref | None, Fact | None]:
        """What is to be told, or kept quiet."""
        phrase = phrase.after("(a|the|my|your) secret")
        subject = next((ref for ref in phrase.refs if ref.id != PLAYER), None)
        clause = Clause(Token("who"), phrase[1:]) if phrase.first == "who" else clause_of(phrase)
        fact = claims.recognise(self.scene, clause) if phrase else None
        return subject, fact or claims.alluded_to(self.scene, phrase)
