"""Ways to point at something in the world, or to state something about it."""

from typing import Literal

from msgspec import Struct, structs

Kind = Literal["person", "thing", "room", "topic", "faction"]


class Ref(Struct, frozen=True, order=True):
    kind: Kind
    id: str


def who(person: str) -> Ref:
    return Ref("person", person)


def what(thing: str) -> Ref:
    return Ref("thing", thing)


def where(room: str) -> Ref:
    return Ref("room", room)


class Fact(Struct, frozen=True, omit_defaults=True):
    """A claim with its blanks filled in, asserted or denied. It need not be true."""

    claim: str
    who: str | None = None
    whom: str | None = None
    what: str | None = None
    where: str | None = None
    when: int | None = None
    holds: bool = True

    @property
    def key(self) -> str:
        """The same for a fact and its denial."""
        blanks = (self.who, self.whom, self.what, self.where, self.when)
        return ":".join([self.claim, *("" if blank is None else str(blank) for blank in blanks)]).rstrip(":")

    def denied(self) -> Fact:
        return structs.replace(self, holds=not self.holds)
