"""What people say when a story about a side's person bears on where they stand."""

from textworld.society import hooks
from textworld.society.beliefs import belief, listening
from textworld.society.beliefs.disclosure import take_up
from textworld.society.hooks import Heard
from textworld.society.town import bearing, civics, opinions, wording
from textworld.world.world import World

TELLING = 0.15
"""The steps that a claim must be worth to someone for them to say that it counts."""


@hooks.answers("fact", order=19)
def weigh_aloud(world: World, heard: Heard) -> bool:
    person, fact = heard.listener, heard.move.fact
    if not fact or not fact.holds or fact.who == person or heard.notes.get("before"):
        return False
    questions = (id for id in world.story.questions if abs(bearing.backs(world, fact.who, id)) == 1)
    if (question := next(questions, None)) is None or not belief.held(world, person, fact):
        return False
    sign, held = bearing.backs(world, fact.who, question), opinions.alignment(world, person, question)
    slots = wording.sides(world, question, sign)
    if opinions.is_immovable(world, person) and bearing.harm(world, fact, question, held) > 0:
        world.say(person, "told.grasped", fact=fact)
        wording.say(world, person, "town.scandal.loyal", **slots)
        take_up(world, person, fact)
        return True
    if not listening.answer_statement(world, heard):
        return False
    worth = sign * civics.stance(world, person, question).weighed.get(fact.key, 0)
    is_open = not (world.state.talk.expecting or opinions.is_immovable(world, person))
    if is_open and abs(worth) >= TELLING and belief.believes(world, person, fact):
        wording.say(world, person, f"town.scandal.{'for' if worth > 0 else 'against'}", **slots)
    return True
