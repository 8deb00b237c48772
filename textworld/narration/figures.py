"""People as they are seen: where they stand, what they are doing, and how they look."""

from textworld.language import english
from textworld.narration.narrator import narrates
from textworld.narration.passages import Passage
from textworld.narration.phrasing import Phraser
from textworld.story.fields import PLAYER
from textworld.world import physical, space
from textworld.world.events import Event, Line, Money, Prose, Slot
from textworld.world.placement import nearest_first, placement
from textworld.world.refs import what, who
from textworld.world.world import World

IN_VIEW_DEGREES = 65
PLACED_ONE_BY_ONE = 6
FAR_METRES = 9.0


def _occupation(world: World, person: str) -> Slot:
    body, doing = world.body(person), world.state.lives[person].doing
    if body.asleep:
        return Line("figure.asleep")
    if doing:
        return Prose(doing, {"actor": who(person)})
    if body.posture == "standing":
        return None
    return Line(
        "figure.seated" if body.seat else "figure.posture",
        {"posture": body.posture, "seat": what(body.seat) if body.seat else None},
    )


def _placed(phraser: Phraser, people: list[str], with_bearings: bool = True) -> list[str]:
    """A sentence for each. Of strangers who look alike, all but the first are "another"."""
    world, sentences = phraser.world, []
    strangers: list[str] = []
    for person in people:
        subject: Slot = who(person)
        if not world.knows_name(person):
            looks = world.person(person).looks
            article, _, noun = looks.partition(" ")
            if looks in strangers and article in ("a", "an"):
                subject = Line("figure.another", {"noun": noun})
                world.state.knowledge.people.setdefault(person, world.now)
            strangers.append(looks)
        doing = _occupation(world, person)
        key = "figure.busy" if doing else "figure.idle"
        if not with_bearings:
            is_far = space.distance(world, PLAYER, person) > FAR_METRES
            key = f"about_the_room.{'far' if is_far else 'near'}.{'busy' if doing else 'idle'}"
        sentences.append(phraser.line(key, subject=subject, placement=placement(world, person), doing=doing))
    return sentences


def company(phraser: Phraser, with_bearings: bool) -> str:
    """Everyone in the player's room. Bearings come unasked only where looks would not tell strangers apart."""
    world = phraser.world
    people = nearest_first(world)
    strangers = [english.head(world.person(each).looks) for each in people if not world.knows_name(each)]
    with_bearings |= len(set(strangers)) < len(strangers)
    placed = people[:PLACED_ONE_BY_ONE] if len(people) > PLACED_ONE_BY_ONE + 1 else people
    sentences = _placed(phraser, placed, with_bearings)
    if others := tuple(map(who, people[len(placed) :])):
        sentences.append(phraser.line("figure.others", people=others))
    return " ".join(sentences)


@narrates("sighted", "sighted.all")
def _in_view(world: World, event: Event) -> list[Passage]:
    phraser, people = Phraser(world), nearest_first(world)
    ahead = [person for person in people if abs(space.angle_off(world, PLAYER, person)) <= IN_VIEW_DEGREES]
    if event.kind == "sighted.all":
        text = company(phraser, with_bearings=True)
    else:
        text = " ".join(_placed(phraser, ahead[:PLACED_ONE_BY_ONE]))
        text = text or phraser.line("figure.nobody_ahead") * bool(people)
    return [Passage.of(text)] if text else []


def portrait(phraser: Phraser, person: str) -> list[str]:
    """The sentences that examining someone shows."""
    world, subject = phraser.world, who(person)
    described = phraser.prose(world.person(person).description, subject=subject)
    shown = physical.on_show(world, person)
    worn = tuple(what(thing) for thing in shown if physical.is_worn(world, thing))
    wares = tuple(
        Line("figure.ware", {"thing": what(thing), "price": Money(physical.price_of(world, thing))})
        for thing in shown
        if what(thing) not in worn
    )
    if person == PLAYER:
        sentences = [described or phraser.line("figure.self", subject=subject)]
    else:
        looks = "figure.named" if world.knows_name(person) else "figure.stranger"
        sentences = [described or phraser.line(looks, subject=subject)]
        doing = _occupation(world, person)
        sentences.append(
            phraser.line(
                "figure.now.busy" if doing else "figure.now",
                subject=subject,
                placement=placement(world, person),
                doing=doing,
            )
        )
    sentences += [phraser.line("figure.wearing", subject=subject, things=worn)] if worn else []
    sentences += [phraser.line("figure.selling", subject=subject, wares=wares)] if wares else []
    for thing in shown:
        world.notice(thing)
    return sentences
