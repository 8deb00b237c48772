"""Whether a noun suits a verb. It settles doubtful nouns, and says what "all" covers."""

from textworld.language.command import Noun
from textworld.story.places import Preference
from textworld.world import physical
from textworld.world.refs import who
from textworld.world.world import World


def suits(world: World, actor: str, noun: Noun, preference: Preference) -> bool:
    if preference in ("any", "place"):
        return True
    if noun.kind != "thing":
        is_cash = noun.kind == "detail" and noun.source == "money"
        return preference == "held" if is_cash else noun.kind == preference
    id, thing, state = noun.id, world.story.things[noun.id], world.state.things[noun.id]
    is_held, is_worn = state.holder == who(actor), physical.is_worn(world, id)
    match preference:
        case "loose":
            return physical.is_portable(world, id) and not (state.holder and state.holder.kind == "person")
        case "held" | "key":
            return is_held and not is_worn
        case "worn":
            return is_held and is_worn
        case "wearable":
            return thing.wearable and not is_worn
        case "closed" | "open":
            return physical.is_openable(world, id) and physical.is_closed(world, id) == (
                preference == "closed"
            )
        case "ware":
            return physical.seller_of(world, id) is not None
    qualities = {
        "locked": physical.is_closed(world, id),
        "holder": thing.container or thing.surface,
        "seat": thing.seat,
        "food": thing.edible,
        "drink": thing.drinkable,
        "text": bool(thing.text),
        "switch": thing.switchable,
    }
    return qualities.get(preference, False)
