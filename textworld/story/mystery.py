"""A whodunit's deed, and the night on which it was done."""

from typing import Annotated

from msgspec import Meta

from textworld.story.fields import (
    ClaimId,
    Count,
    Effect,
    PersonId,
    RoomId,
    Table,
    TimeOfDay,
    Unit,
    VariableId,
)


class Mystery(Table, kw_only=True):
    """The seed picks a culprit, and the night is played out to settle who saw whom. It can always be solved."""

    claim: ClaimId
    """The deed: a claim whose only blank is {who}, and best made `sole`."""
    culprit: VariableId
    """The variable that is given the culprit's id, for conditions and text to use."""
    suspects: Annotated[tuple[PersonId, ...], Meta(min_length=3)]
    """Who may have done it."""
    scene: RoomId
    """Where it was done."""
    time: TimeOfDay
    """When it was done: the last time that the clock read this before the story opens."""
    rooms: Annotated[tuple[RoomId, ...], Meta(min_length=1)]
    """The other places where the suspects spent the night."""
    other_times: tuple[TimeOfDay, ...] = ()
    """Other hours of that night which people remember."""
    recall: Unit = 0.7
    """The chance that someone remembers each companion at those hours."""
    false_alibis: Count = 1
    """How many of the innocent also lie about where they were."""
    smears: Count = 1
    """How many people the culprit has told that someone else did it."""
    retellings: Count = 0
    """How many more people each of the culprit's stories has reached by morning, the false alibi included."""
    in_pairs: bool = False
    """The innocent may have had just one companion, so that one false alibi leaves two people in doubt."""
    victim: PersonId | None = None
    """Who is meant in "how did he die?"."""
    judge: PersonId | None = None
    """To tell this person who did it is to lay a charge."""
    on_charge: Effect | tuple[Effect, ...] = ()
    """The effects of naming the suspect `target` formally: "I accuse Ada", "you're under arrest"."""
    on_denial: Effect | tuple[Effect, ...] = ()
    """The effects of telling the suspect `target` that they did it, and getting no confession."""
