"""A question asked with nobody to hear is put to the game."""

from textworld.language.command import Command
from textworld.language.intent import Speech
from textworld.story.fields import PLAYER
from textworld.world.world import World

_VIEWS = {
    "time": "time",
    "advice": "hint",
    "way": "map",
    "mood": "mood",
    **dict.fromkeys(("who", "about", "opinion", "culprit", "whether", "whereabouts", "recall"), "journal"),
}


def put_to_the_game(world: World, speech: Speech) -> Command | None:
    question = speech.main.question
    is_for_someone = speech.address.text or speech.volume != "say" or speech.oration
    if not question or question.kind not in _VIEWS or is_for_someone or world.company(PLAYER):
        return None
    subject = question.subject
    if _VIEWS[question.kind] != "journal" or question.kind in ("culprit", "recall"):
        return Command(_VIEWS[question.kind])
    is_known = subject and subject.kind == "person" and subject.id != PLAYER and world.knows_name(subject.id)
    return Command("journal", text=world.person(subject.id).name) if subject and is_known else None
