"""One action in hand, with the checks and refusals that verbs share."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NoReturn

from textworld.language.command import Command, Noun
from textworld.story.fields import PLAYER
from textworld.world import physical, space
from textworld.world.events import Event, Line, Slot, Slots
from textworld.world.parsing import Snag
from textworld.world.refs import Ref, what, who
from textworld.world.world import World


@dataclass(frozen=True)
class Outcome:
    done: bool = True
    """False if it was refused, which stops a chain."""
    turns: int = 1
    """How long it takes. Waiting takes many, and can be cut short."""
    then: Command | None = None
    """The next leg of a journey, to be performed once this one's turn has passed."""
    refusal: Line | None = None
    """Why it was not done."""


class Refusal(Exception):
    def __init__(self, line: Line) -> None:
        self.line = line


class Question(Exception):
    """The command needs more words from the player."""

    def __init__(self, snag: Snag) -> None:
        self.snag = snag


def named(noun: Noun | None) -> Slot:
    """A noun as it fills a line."""
    if noun is None or isinstance(noun, Ref):
        return noun
    if noun.of:
        return Line("detail.of", {"owner": noun.of, "noun": noun.id})
    return Line("article.the", {"noun": noun.id})


@dataclass(frozen=True)
class Deed:
    world: World
    actor: str
    command: Command
    noun: Noun | None = None
    """The one of the command's objects that is being acted on."""

    @property
    def target(self) -> Noun | None:
        return self.command.target

    @property
    def room(self) -> str:
        return self.world.room_of(self.actor) or self.refuse("nowhere")

    @property
    def slots(self) -> Slots:
        return {
            "thing": named(self.noun),
            "target": named(self.target),
            "verb": self.command.verb or self.command.action,
        }

    def on(self, noun: Noun | None, target: Noun | None = None) -> Deed:
        """The same actor's deed with other nouns, for a step that must come first."""
        return replace(self, noun=noun, command=replace(self.command, target=target))

    def emit(self, kind: str, /, **slots: Slot) -> Event:
        return self.world.emit(kind, self.actor, **slots)

    def inform(self, kind: str, /, **slots: Slot) -> Event:
        return self.world.inform(kind, self.actor, **(self.slots | slots))

    def refuse(self, reason: str, /, **slots: Slot) -> NoReturn:
        raise Refusal(Line(f"refused.{reason}", {"actor": who(self.actor)} | self.slots | slots))

    def ask(self, kind: str, joiner: str) -> NoReturn:
        """Asks for a second noun, which the answer adds after `joiner`."""
        raise Question(Snag(kind, slot=joiner))

    def has(self, thing: str) -> bool:
        return physical.holder_of(self.world, thing) == who(self.actor)

    def thing(self, otherwise: str) -> str:
        """The noun, which must be a thing within reach, or the deed is refused for this reason."""
        noun = self.noun
        if noun is None or noun.kind != "thing":
            kind = (
                "self"
                if noun == who(self.actor)
                else noun.source
                if noun and noun.kind == "detail"
                else noun and noun.kind
            )
            self.refuse(f"{otherwise}.{kind}")
        if noun.id not in physical.within_reach(self.world, self.actor, remembered=True):
            self.refuse("absent")
        return noun.id

    def someone(self, noun: Noun | None) -> str | None:
        """The other person that a noun is, or is a part of."""
        whole = noun.of if noun and noun.kind == "detail" else noun
        if not whole or whole.kind != "person" or whole.id == self.actor:
            return None
        if whole.id not in self.world.company(self.actor):
            self.refuse("absent", thing=whole)
        return whole.id

    def other_party(self, joiner: str) -> str:
        """Who something is given, shown or sold to: the target, or else the obvious person."""
        if self.target:
            return self.someone(self.target) or self.refuse("not_a_person")
        company = self.world.company(self.actor)
        if not company:
            self.refuse("alone")
        partner = self.world.partner if self.actor == PLAYER else None
        return partner or (company[0] if len(company) == 1 else self.ask("whom", joiner))

    def stand_up(self) -> None:
        body = self.world.body(self.actor)
        if body.posture != "standing":
            self.emit("stood", thing=what(body.seat) if body.seat else None)
            body.posture, body.seat = "standing", None

    def step_up_to(self, person: str) -> None:
        if self.world.body(self.actor).posture == "standing":
            space.approach(self.world, self.actor, person)
        space.face(self.world, self.actor, person)


type Handler = Callable[[Deed], Outcome | None]
ACTIONS: dict[str, Handler] = {}


def action[H: Handler](handler: H) -> H:
    """Carries out the verb of the same name in content/stock/verbs.toml. Its docstring is its help."""
    ACTIONS[handler.__name__.rstrip("_")] = handler
    return handler
