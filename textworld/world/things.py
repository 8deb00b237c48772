"""Where things are."""

from msgspec import Struct

from textworld.story.places import Thing
from textworld.world.refs import Ref, what, where, who


class ThingState(Struct, omit_defaults=True):
    holder: Ref | None = None
    """The room, person or thing that it is in, with or on. Change it with `World.put`."""

    @classmethod
    def starting(cls, thing: Thing) -> "ThingState":
        holders = ((who, thing.holder), (what, thing.inside), (where, thing.room))
        return cls(holder=next((point_at(id) for point_at, id in holders if id), None))
