"""Fills placeholders, from the point of view of whoever is speaking and with only what the player knows.

Wordings are written in the third person. "{actor} takes {thing}" comes out as "You take the key" or
"I take the key" by itself: a placeholder that is a subject makes the next verb agree, and
{actor:sits} does that for a later one.
"""

import re
from typing import cast

from textworld.language import english
from textworld.narration.wording import pick, pick_line
from textworld.story import templates
from textworld.story.fields import MINUTES_A_DAY, PLAYER, Wordings, day_of
from textworld.story.templates import Placeholder
from textworld.world.events import Clock, Line, Money, Prose, Slot, Slots
from textworld.world.refs import Fact, Ref, what, where, who
from textworld.world.world import World

_SENTENCE_START = re.compile(r"(?:[.!?…][”’\"']?\s+|\n|[“‘]|(?:^|\s)\")$")
_POSSESSIVE = re.compile(r"['’]s\b")
_NEXT_WORDS = re.compile(r" ([\w'’]+)(?: ([\w'’]+))?")
_LAST_WORD = re.compile(r"([\w'’]+) $")
_PRONOUN_FORMS = ("they", "them", "their", "theirs", "self")
_DEEPEST = 8


class Phraser:
    """The narrator's voice, or with a `speaker` theirs. The narrator's hearer is always the player."""

    def __init__(self, world: World, speaker: str | None = None, hearer: str | None = PLAYER) -> None:
        self.world = world
        self.speaker = speaker
        self.hearer = hearer
        self.named: list[Ref] = []
        """Everything that has been put into words, in order."""
        self.subject: str | None = None
        """Someone who may be "he" or "she" at the start of the next sentence."""
        self._agreement: dict[Ref, str] = {}
        self._depth = 0

    def line(self, key: str, /, **slots: Slot) -> str:
        """The line with this key, as one or more sentences."""
        return english.capitalised(self.part(key, **slots))

    def part(self, key: str, /, **slots: Slot) -> str:
        """The line with this key, to go inside a sentence."""
        slots = self._with_roles(slots)
        actor = slots.get("actor")
        voice_of = self.speaker or (actor.id if isinstance(actor, Ref) and actor.kind == "person" else None)
        return self.fill(pick_line(self.world, key, slots, voice_of), slots)

    def prose(self, wordings: Wordings, /, **slots: Slot) -> str:
        slots = self._with_roles(slots)
        template = pick(self.world, wordings, slots).strip()
        text = self.fill(template, slots)
        return english.capitalised(text) if template.startswith("{") else text

    def _with_roles(self, slots: Slots) -> Slots:
        roles = (("speaker", self.speaker), ("hearer", self.hearer))
        return {role: who(person) for role, person in roles if person} | slots

    def fill(self, template: str, slots: Slots) -> str:
        pieces = templates.split(template)
        text = cast(str, pieces[0])
        self._depth += 1
        for placeholder, after in zip(pieces[1::2], pieces[2::2], strict=True):
            assert isinstance(placeholder, Placeholder) and isinstance(after, str)
            value = self._lookup(placeholder.name, slots)
            if isinstance(value, Ref):
                filling, after = self._ref_in_place(value, placeholder, text, after)
            elif placeholder.verb:
                is_several = isinstance(value, tuple) and len(value) > 1
                filling = english.agree(placeholder.verb, "they" if is_several else "it")
            else:
                filling = self.slot(value, placeholder.form, slots) if self._depth < _DEEPEST else ""
            text += (english.capitalised(filling) if _SENTENCE_START.search(text[-5:]) else filling) + after
        self._depth -= 1
        return text

    def _lookup(self, name: str, slots: Slots) -> Slot:
        if name in slots:
            return slots[name]
        if name in self.world.state.vars:
            value = self.world.state.vars[name]
            return (self.world.ref(value) or value) if isinstance(value, str) else value
        return self.world.ref(name) or (Clock(self.world.now) if name == "time" else None)

    def slot(self, value: Slot, form: str | None = None, outer: Slots | None = None) -> str:
        match value:
            case Ref():
                return self.name(value, form)
            case Fact():
                return self.clause(value.denied() if form == "denied" else value)
            case Line(key, slots):
                return self.part(key, **slots)
            case Prose(wordings, slots):
                slots = self._with_roles((outer or {}) | slots)
                return self.fill(pick(self.world, wordings, slots).strip(), slots)
            case Clock(minutes):
                return self._time(minutes, form)
            case Money(amount):
                return f"{english.number(amount)} {self.world.story.currency[amount != 1]}"
            case tuple():
                items = [self.slot(item, None if form == "or" else form) for item in value]
                return self.listed(items, "or" if form == "or" else "and")
            case int() | float():
                return english.number(round(value)) if form == "words" else f"{round(value, 2):,g}"
        return value or ""

    def listed(self, items: list[str], joint: str = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return self.part(f"list.{joint}", first=", ".join(items[:-1]), last=items[-1])

    def clause(self, fact: Fact) -> str:
        """A fact in words, with no capital and no full stop."""
        claim = self.world.claim(fact.claim)
        unnamed = "what" if fact.holds or not fact.who else "anything"
        slots: Slots = {
            "who": who(fact.who) if fact.who else Line("blank.who"),
            "whom": who(fact.whom) if fact.whom else Line("blank.who"),
            "what": what(fact.what) if fact.what else Line(f"blank.{unnamed}"),
            "where": where(fact.where) if fact.where else Line("blank.where"),
            "when": Line("blank.when") if fact.when is None else Clock(fact.when),
        }
        if not fact.holds and not fact.who and claim.text.startswith("{who} "):
            return self.fill(claim.text, slots | {"who": Line("blank.nobody")})
        template = claim.text if fact.holds else claim.denial or english.negate(claim.text)
        if template is None:
            return self.part("blank.untrue", clause=self.fill(claim.text, slots))
        return self.fill(template, slots)

    def _time(self, minutes: int, form: str | None) -> str:
        hour, past = divmod(minutes % MINUTES_A_DAY, 60)
        if form == "digits":
            return f"{hour:02}:{past:02}"
        if form == "ago":
            return self.part(f"time.{self._how_long_ago(minutes)}", when=Clock(minutes))
        past = round(past / 5) * 5
        hour = (hour + (past > 30)) % 24
        named = Line(f"time.hour.{hour}", {"hour": english.number((hour - 1) % 12 + 1)})
        if past % 60 == 0 and hour % 12 == 0:
            return self.slot(named)
        return self.part(f"time.past.{past % 60}", hour=named)

    def _how_long_ago(self, minutes: int) -> str:
        ago, days = self.world.now - minutes, self.world.day - day_of(minutes)
        hour = minutes % MINUTES_A_DAY // 60
        spans = (("moment", 3), ("minutes", 20), ("half_hour", 45), ("hour", 90))
        if span := next((name for name, most in spans if ago <= most), None):
            return f"ago.{span}"
        if days:
            return "ago.days" if days > 1 else "ago.last_night" if hour >= 19 else "ago.yesterday"
        return "ago.night" if hour < 5 else "ago.morning" if hour < 12 else "ago.today"

    def _pronoun(self, ref: Ref) -> str:
        if ref.kind == "person":
            roles = {self.hearer: "you", self.speaker: "I"}
            return roles.get(ref.id) or self.world.person(ref.id).pronouns
        is_plural = ref.kind == "faction" or (ref.kind == "thing" and self.world.story.things[ref.id].plural)
        return "they" if is_plural else "it"

    def _ref_in_place(self, ref: Ref, placeholder: Placeholder, before: str, after: str) -> tuple[str, str]:
        """The words for a placeholder, and the text after it with its verb made to agree."""
        pronoun, form = self._pronoun(ref), placeholder.form
        is_personal = pronoun in ("I", "you")
        by_name = pronoun if is_personal or ref.kind != "person" else "it"
        if placeholder.verb:
            return english.agree(placeholder.verb, self._agreement.get(ref, by_name)), after
        if form is None and is_personal and _POSSESSIVE.match(after):
            return english.pronoun(pronoun, "their" if after[2:3] == " " else "theirs"), after[2:]
        if form not in (None, "they", "a"):
            return self.name(ref, form), after
        following = _NEXT_WORDS.match(after)
        group = 2 if following and following[2] and english.is_adverb(following[1]) else 1
        verb = following[group].replace("’", "'") if following else ""
        last_word = _LAST_WORD.search(before[-30:])
        opens_clause = not last_word or last_word[1].lower() in english.words("clause_openers")
        is_verb = english.is_present(verb) or english.is_past(verb) or english.is_auxiliary(verb)
        is_subject = form == "they" or (opens_clause and is_verb) or english.is_auxiliary(verb)
        is_subject |= (not before and after.startswith((" ", "'", "’"))) or (after == " " and opens_clause)
        if is_subject and form is None and ref.id == self.subject and not before and pronoun != "they":
            form = "they"
        if not is_subject:
            return self.name(ref, form), after
        self._agreement[ref] = pronoun if form == "they" else by_name
        if following:
            agreed = english.agree(following[group], self._agreement[ref])
            after = after[: following.start(group)] + agreed + after[following.end(group) :]
        return self.name(ref, "they" if is_personal else form), after

    def name(self, ref: Ref, form: str | None = None) -> str:
        """What something is called, by this speaker to this hearer."""
        self.named.append(ref)
        if form in _PRONOUN_FORMS:
            return english.pronoun(self._pronoun(ref), form)
        story = self.world.story
        match ref.kind:
            case "person":
                return self._person(ref, form)
            case "thing":
                thing = story.things[ref.id]
                if thing.proper or form == "bare":
                    return thing.name
                if form == "a" and not thing.plural:
                    return english.indefinite(thing.name)
                return self.part("article.some" if form == "a" else "article.the", noun=thing.name)
            case "room":
                return self._room(ref.id, form)
        return (story.topics if ref.kind == "topic" else story.factions)[ref.id].name

    def _room(self, id: str, form: str | None) -> str:
        room = self.world.story.rooms[id]
        if form in ("bare", "name"):
            return room.name
        if form == "in":
            # Speech is heard where the player is, and the speaker may have walked on by the time it is told.
            is_here = self.speaker and self.world.here == id
            return self.part("place.here" if is_here else "place.in", room=where(id))
        if room.called:
            return room.called
        keeps_capitals = room.name.startswith("The ") or "'s" in room.name.replace("’", "'")
        if keeps_capitals:
            return re.sub("^The ", "the ", room.name)
        return self.part("article.the", noun=room.name.lower())

    def _person(self, ref: Ref, form: str | None) -> str:
        world, pronoun = self.world, self._pronoun(ref)
        person = world.person(ref.id)
        if pronoun in ("I", "you") and form not in ("name", "full", "looks"):
            return english.pronoun(pronoun, "them")
        if ref.id == PLAYER:
            given = world.state.minds[self.speaker or PLAYER].player_name
            if form in ("name", "full") and pronoun == "you":
                return given or self.part("address.stranger")
            return given if given and form != "looks" else english.definite(person.looks)
        if form == "looks":
            return person.looks
        if world.knows_name(ref.id):
            return person.name if form == "full" else english.short_name(person)
        if self.speaker:
            # People know each other's names, and give the whole of one that is new to the player.
            return person.name
        is_new = form == "a" or ref.id not in world.state.knowledge.people
        world.state.knowledge.people.setdefault(ref.id, world.now)
        if is_new:
            return person.looks
        looks = self._shortest_looks(ref.id)
        if self._follows_a_double(ref):
            return self.part("article.other", noun=english.definite(looks).removeprefix("the "))
        return english.definite(looks)

    def _follows_a_double(self, ref: Ref) -> bool:
        """A stranger who looks the same came first: "the guard nods to the other guard"."""
        world = self.world
        strangers = (each for each in self.named if each.kind == "person" and not world.knows_name(each.id))
        return (
            next(each for each in strangers if world.person(each.id).looks == world.person(ref.id).looks)
            != ref
        )

    def _shortest_looks(self, id: str) -> str:
        """ "a floury woman" for "a floury woman with a tray", unless that fits someone else in view."""
        world = self.world
        looks = world.person(id).looks
        head = english.head(looks)
        others = (world.person(each).looks for each in world.company(PLAYER) if each != id)
        is_clear = len(head.split()) > 2 or id == world.partner
        return head if is_clear and not any(other.startswith(head) for other in others) else looks
