"""Carrying a question to someone, and bringing back what they would tell the one who carried it."""

from msgspec.structs import replace

from textworld.language.errands import asks_for
from textworld.language.intent import Move
from textworld.society.beliefs.belief import tell
from textworld.society.beliefs.claims import asserted
from textworld.society.beliefs.disclosure import concerning, professed, take_note, take_up, withholds
from textworld.society.beliefs.regard import attitude_of
from textworld.society.lives import agenda
from textworld.society.lives.errand_steps import addresses, respond
from textworld.society.lives.steps import Progress, runs
from textworld.society.town import inquiry, opinions, wording
from textworld.story.fields import PLAYER
from textworld.world.events import Slots
from textworld.world.lives import Request, Step
from textworld.world.refs import Ref, where, who
from textworld.world.world import World


def step_for(world: World, asked: Ref, move: Move) -> Step:
    """`text` is what is wanted, and `direction` the town's question, if it is about one."""
    subject = tuple(ref for ref in move.about if ref != who(PLAYER) or len(move.about) == 1)[:1]
    fact = move.question.fact if move.question else None
    kind = "belief" if fact and not move.rumour else asks_for(move.text)
    names = {id: (each.name, *each.words) for id, each in world.story.questions.items()}
    is_of_a_question = any(wording.names(move.text, *words) for words in names.values())
    if world.story.questions and (kind == "side" or (kind == "opinion" and is_of_a_question)):
        return Step("inquire", target=asked, text="side", direction=inquiry.matter(world, move)[0])
    if kind == "belief" and move.rumour:
        kind = "unheard_of"
    return Step("inquire", subject, asked, text=kind, fact=None if move.rumour else fact)


def _from_belief(world: World, asked: str, asker: str, step: Step) -> Step:
    subject = None if step.fact else next(iter(step.objects), None)
    beliefs = concerning(world, asked, subject, step.fact and asserted(step.fact))
    for belief in beliefs:
        if fact := professed(world, asked, belief, asker):
            tell(world, asked, asker, fact)
            return replace(step, text="fact", fact=fact)
    is_kept = any(withholds(world, asked, each, asker) and each.fact.who != asked for each in beliefs)
    return replace(step, text="refused" if is_kept else "nothing")


def _reply(world: World, asked: str, asker: str, step: Step) -> Step:
    subject = next(iter(step.objects), None)
    if world.person(asked).silent or attitude_of(world, world.regard(asked, asker)) == "unfavourable":
        return replace(step, text="refused")
    if step.direction:
        held = opinions.alignment(world, asked, step.direction)
        return replace(step, text="side" if held else "undecided", number=held)
    if step.text == "opinion" and subject and subject.kind == "person":
        return replace(step, text=f"opinion.{attitude_of(world, world.regard(asked, subject.id))}")
    if step.text == "where" and subject:
        seen = [
            each.heading or each.room for each in world.state.sightings[asked] if each.person == subject.id
        ]
        seen += [room] if subject.id in world.company(asked) and (room := world.room_of(asked)) else []
        return (
            replace(step, text="seen", objects=(subject, where(seen[-1])))
            if seen
            else replace(step, text="nothing")
        )
    is_answerable = step.text != "unheard_of" and (step.fact or subject or step.text == "news")
    return _from_belief(world, asked, asker, step) if is_answerable else replace(step, text="nothing")


@runs
def _inquire(world: World, person: str, step: Step, request: Request) -> Progress:
    if not step.target or not addresses(world, person, step.target):
        return Progress.FAILED
    world.emit("inquired", person, target=step.target)
    answer = replace(_reply(world, step.target.id, person, step), action="answer")
    request.steps[request.done + 1 : request.done + 1] = [agenda.reach(who(PLAYER)), answer]
    return Progress.DONE


@runs
def _answer(world: World, person: str, step: Step, request: Request) -> Progress:
    if not step.target or not addresses(world, person, who(PLAYER)):
        return Progress.FAILED
    source, first = step.target.id, len(world.untold)
    slots: Slots = {"source": step.target, "fact": step.fact}
    slots.update(zip(("subject", "room"), step.objects, strict=False))
    if step.direction and step.number is not None:
        slots |= wording.sides(world, step.direction, step.number)
        opinions.disclose(world, source, step.direction)
    respond(world, person, f"errand.answer.{step.text}", None, **slots)
    world.untold[first].urgent = True
    if step.text == "fact" and step.fact:
        take_note(world, person, step.fact, source=source)
        take_up(world, person, step.fact)
    return Progress.DONE
