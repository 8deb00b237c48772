"""An author's scripted sequence, as steps for the action list."""

from collections.abc import Iterator

from textworld.society.lives import agenda
from textworld.story.life import ScriptStep
from textworld.world.lives import Step
from textworld.world.world import World


def script_step(world: World, sequence: str, index: int) -> ScriptStep:
    """An empty step, if the author has since removed it."""
    steps = world.story.sequences[sequence].steps if sequence in world.story.sequences else ()
    step = steps[index] if index < len(steps) else ScriptStep()
    return ScriptStep(command=step) if isinstance(step, str) else step


def steps_of(world: World, sequence: str) -> Iterator[Step]:
    for index in range(len(world.story.sequences[sequence].steps)):
        step = script_step(world, sequence, index)
        if step.go and (place := world.ref(step.go)):
            yield agenda.reach(place)
        if step.until:
            yield Step("await", text=step.until)
        if step.command:
            yield Step("command", text=step.command)
        if step.text or step.says or step.do:
            yield Step("recite", text=sequence, number=index)
        if step.wait:
            yield agenda.stay(step.wait)
