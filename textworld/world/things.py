"""Where things are, and the state that they are in."""

from msgspec import Struct

from textworld.story.places import Thing
from textworld.world.refs import Ref, what, where, who


class ThingState(Struct, omit_defaults=True):
    holder: Ref | None = None
    """The room, person or thing that it is in, with or on. Change it with `World.put`."""
    owner: str | None = None
    """Whose it is now. Buying and giving change it."""
    closed: bool | None = None
    """Read it with `physical.is_closed`, which knows how a door starts."""
    locked: bool = False
    hidden: bool = False
    worn_by: str | None = None
    switched_on: bool = False
    moved: bool = False

    @classmethod
    def starting(cls, thing: Thing) -> ThingState:
        holders = ((who, thing.holder), (what, thing.inside), (where, thing.room))
        return cls(
            holder=next((point_at(id) for point_at, id in holders if id), None),
            owner=thing.owner,
            closed=thing.locked or thing.closed,
            locked=thing.locked,
            hidden=thing.hidden,
            worn_by=thing.holder if thing.worn else None,
        )
