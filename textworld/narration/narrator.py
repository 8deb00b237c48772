"""Turns a turn's events into paragraphs."""

import pkgutil
import re
from collections.abc import Callable
from importlib import import_module
from itertools import groupby

from textworld import narration
from textworld.language import english
from textworld.narration.passages import Passage, Quote, Span
from textworld.narration.phrasing import Phraser
from textworld.narration.wording import has_line
from textworld.society.hooks import Hook
from textworld.story.fields import PLAYER
from textworld.world.events import Event, Slots
from textworld.world.refs import who
from textworld.world.world import World

narrates: Hook[Callable[[World, Event], list[Passage]]] = Hook()
"""Tells an event that needs more than its line, keyed by its whole kind."""

sifts: Hook[Callable[[World, list[Event]], list[Event]]] = Hook()
"""Picks from, merges or reorders the events that the player is about to be told."""

views: Hook[Callable[[World, str], list[Passage]]] = Hook()
"""Answers a command that only shows something and takes no time, keyed by its action. Given its text."""

_NOT_SCENERY = ("note.", "refused", "tried", "detail", "cue")
_FIRST_SENTENCE = re.compile(
    r"(.{2,}?(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\.)[.!?])\s+(?=[A-Z])(.+)", re.DOTALL
)


def load_narrators() -> None:
    for module in pkgutil.walk_packages(narration.__path__, f"{narration.__name__}."):
        import_module(module.name)


def _slots(event: Event) -> Slots:
    return {"actor": who(event.actor), **event.slots} if event.actor else event.slots


def words_of(phraser: Phraser, event: Event) -> str:
    if event.wordings is not None:
        return phraser.prose(event.wordings, **_slots(event))
    return phraser.line(event.kind, **_slots(event))


def _spoken_words(voice: Phraser, event: Event) -> str:
    """A courtesy that goes before an answer keeps only its first sentence, and not that if it asks something."""
    words = " ".join(words_of(voice, event).split())
    if not event.slots.get("is_brief"):
        return words
    opening = match[1] if (match := _FIRST_SENTENCE.match(words)) else words
    return "" if opening.endswith("?") else opening


def _is_wordless(world: World, event: Event) -> bool:
    """It would only cut a speech in two."""
    if event.is_speech or event.wordings is not None or narrates.matching(event.kind):
        return False
    return not has_line(world, event.kind, event.actor)


def _name_patterns(world: World) -> dict[str, re.Pattern[str]]:
    def pattern(*names: str) -> re.Pattern[str]:
        return re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")

    return {id: pattern(person.name, english.short_name(person)) for id, person in world.story.people.items()}


def _place_names(world: World) -> list[tuple[str, str]]:
    return [
        (id, name.lower().removeprefix("the "))
        for id, room in world.story.rooms.items()
        for name in (room.name, room.called or room.name)
    ]


def learn_names(world: World, text: str) -> None:
    """A name that the player has read is one that they know."""
    for person, pattern in world.derived(_name_patterns).items():
        if not world.knows_name(person) and pattern.search(text):
            world.learn_name(person)
    lowered = text.lower()
    for id, name in world.derived(_place_names):
        if name in lowered:
            world.state.knowledge.places.setdefault(id, world.now)


class _Page:
    """Paragraphs in the making. Each speaker has their own, which what they just did leads into."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.passages: list[Passage] = []
        self.spans: list[Span] = []
        self.quotes: list[Quote] = []
        self.last_actor: str | None = None
        self.pronoun_is_clear = False
        self.is_background = False
        self.lately_named: list[str] = []
        self.last_exchange: tuple[str, str | None] | None = None

    def end_paragraph(self) -> None:
        if self.spans:
            self.passages.append(Passage("prose", tuple(self.spans), tuple(self.quotes)))
        self.spans, self.quotes, self.last_actor = [], [], None

    def _add(self, *spans: Span) -> None:
        self.spans += [Span(" "), *spans] if self.spans else spans

    def tell(self, event: Event) -> None:
        if special := narrates.matching(event.kind):
            self.end_paragraph()
            for passage in special[0](self.world, event):
                self.passages.append(passage)
                learn_names(self.world, passage.text)
            return
        if event.kind.startswith("note."):
            self.end_paragraph()
            self.passages.append(Passage.of(words_of(Phraser(self.world), event), "note"))
            return
        is_background = event.interest is not None
        goes_on = event.actor == self.last_actor and is_background == self.is_background
        phraser = Phraser(self.world)
        phraser.subject = self.last_actor if goes_on and self.pronoun_is_clear else None
        text = words_of(phraser, event)
        if not text:
            return
        stands_alone = event.actor is None
        if stands_alone or is_background != self.is_background or (self.quotes and not goes_on):
            self.end_paragraph()
        for index, paragraph in enumerate(re.split(r"\n\s*\n", text)):
            if index:
                self.end_paragraph()
            self._add(Span(" ".join(paragraph.split())))
        learn_names(self.world, text)
        if event.wordings or not (text.startswith("You") or event.kind.startswith(_NOT_SCENERY)):
            self.world.state.parsing.add_prose(text)
        people = [ref.id for ref in phraser.named if ref.kind == "person"]
        self.last_actor = event.actor if people[:1] == [event.actor] or event.wordings else None
        self.is_background, self.lately_named = is_background, people
        pronouns = [self.world.person(each).pronouns for each in dict.fromkeys(people) if each != PLAYER]
        is_of_several = any(isinstance(slot, tuple) and len(slot) > 1 for slot in event.slots.values())
        self.pronoun_is_clear = len(set(pronouns)) == len(pronouns) and not is_of_several
        if stands_alone:
            self.end_paragraph()

    def quote(self, events: list[Event]) -> None:
        """One person's speech, without a break."""
        world, first = self.world, events[0]
        assert first.actor
        if self.quotes and self.last_exchange != (first.actor, first.hearer):
            self.end_paragraph()
        voice, narrator = Phraser(world, first.actor, first.hearer), Phraser(world)
        said = [_spoken_words(voice, event) for event in events]
        text = " ".join(dict.fromkeys(filter(None, said)))
        if not text:
            return
        if world.person(first.actor).silent:
            self.tell(Event("mute", first.actor, first.room, {}, first.witnesses))
            return

        def spoken(words: str) -> Span:
            return Span(narrator.part("quote.marks", words=words), "speech", first.actor)

        if (
            self.last_actor == first.actor
            and not first.whispered
            and first.hearer in (PLAYER, *self.lately_named)
        ):
            self._add(spoken(text))
        else:
            if self.last_actor != first.actor:
                self.end_paragraph()
            opening, *rest = match.groups() if (match := _FIRST_SENTENCE.match(text)) else (text,)
            manner = "whispers" if first.whispered else "asks" if opening.endswith("?") else "says"
            is_evident = first.hearer == PLAYER or (first.hearer, first.actor) == self.last_exchange
            target = who(first.hearer) if first.hearer and not is_evident else None
            # In the back and forth of one conversation, a pronoun will do.
            talk = world.state.talk
            is_in_turn = (
                not self.passages and first.actor in talk.last_heard and talk.volunteered != world.state.turn
            )
            ending = ".to" if target else ".again" if is_in_turn and first.actor == world.partner else ""
            tag = narrator.part(f"quote.{manner}{ending}", actor=who(first.actor), target=target)
            self._add(spoken(re.sub(r"(?<!\.)\.$", ",", opening)), Span(f" {tag}"))
            for words in rest:
                self._add(spoken(words))
        self.quotes.append(Quote(first.actor, text))
        self.last_actor, self.pronoun_is_clear = first.actor, True
        self.last_exchange, self.lately_named = (first.actor, first.hearer), []
        self.is_background = first.interest is not None
        learn_names(world, text)
        # People give their own name in part: "Pike, sergeant of the gate."
        if re.search(rf"\b{re.escape(world.person(first.actor).name.rpartition(' ')[2])}\b", text):
            world.learn_name(first.actor)
        for ref in voice.named:
            if ref.id in world.state.people and world.person(ref.id).name in text:
                world.learn_name(ref.id)
        if first.hearer == PLAYER:
            world.state.talk.last_heard = {first.actor: text}
            # After "try Tom", "he" is still whoever was asked about.
            asked_about = world.state.talk.subjects[: any(event.kind == "ask_instead" for event in events)]
            named = (ref for ref in voice.named if ref.id != first.actor and ref.kind != "room")
            world.mention(*asked_about, *named)


def narrate(world: World) -> list[Passage]:
    """Tells what has happened since the last telling, as far as the player perceived it."""
    events = [event for event in world.untold if PLAYER in event.witnesses]
    world.untold = []
    for sift in sifts.matching():
        events = sift(world, events)
    page, events = _Page(world), [event for event in events if not _is_wordless(world, event)]
    for voice, run in groupby(events, lambda event: event.is_speech and (event.actor, event.hearer)):
        if voice:
            page.quote(list(run))
        else:
            for event in run:
                page.tell(event)
    page.end_paragraph()
    return page.passages
