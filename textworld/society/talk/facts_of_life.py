"""Answers that anyone can give from the world: who, what, whose, how much, whose kin, and the time."""

from dataclasses import replace

from textworld.language import english
from textworld.language.intent import Question
from textworld.society import hooks
from textworld.society.beliefs.motives import priorities
from textworld.society.beliefs.news import offer_about
from textworld.society.hooks import Heard
from textworld.society.talk.courtesies import GENERAL
from textworld.society.talk.manner import answer, tally
from textworld.society.talk.whereabouts import ask_what_about, suggest_someone
from textworld.story.fields import PLAYER, Wordings, options
from textworld.world.events import Clock, Line, Prose
from textworld.world.refs import Ref, where, who
from textworld.world.script import holds
from textworld.world.talk import Expectation
from textworld.world.world import World

MATTERS = 0.2


def _applies(world: World, person: str, wordings: Wordings) -> bool:
    scope = {"speaker": who(person), "hearer": who(PLAYER)}
    return any(isinstance(each, str) or holds(world, each.when, scope) for each in options(wordings))


def lore(world: World, person: str, subject: str, table: str = "lore") -> Wordings:
    """What the story gives someone to say of a subject: their own words first, then borrowed ones."""
    written = (getattr(talker, table).get(subject, ()) for talker in world.talkers(person).values())
    return next((wordings for wordings in written if _applies(world, person, wordings)), ())


def recite(world: World, heard: Heard, subject: Ref, *tables: str) -> bool:
    """Says what is written, if anything is. What is written about the speaker must be their own."""
    for table in tables:
        is_self = subject.id == heard.listener
        wordings = getattr(world.person(heard.listener), table).get(subject.id) if is_self else None
        if wordings := wordings or (not is_self and lore(world, heard.listener, subject.id, table)):
            tally(world, heard.listener, f"recited.{subject.id}")
            return answer(
                world, heard, Prose(wordings), "common" if table == "lore" else "view", subject=subject
            )
    return False


def role_of(world: World, person: str) -> Line | None:
    labels = world.person(person).labels
    return Line("role.the", {"role": labels[0]}) if labels else None


def state_trade(world: World, heard: Heard) -> bool:
    trade = world.person(heard.listener).labels[0]
    if heard.listener in world.story.people:
        return answer(world, heard, "my.role", "self", role=trade)
    return answer(world, heard, "my.trade", "self", role=english.indefinite(trade))


def _introduce(world: World, heard: Heard) -> bool:
    """A name answers "what's your name?"; anything wider gets their trade or their story too."""
    speaker, person = heard.listener, world.person(heard.listener)
    wants_name, wants_story = "name" in heard.move.text, heard.question.kind == "about"
    if not (wants_story and world.knows_name(speaker)):
        answer(world, heard, "introduce_again" if tally(world, speaker, "introduced") else "introduce")
    if wants_name or (wants_story and recite(world, heard, who(speaker), "lore")):
        return True
    if person.labels and "introduce" not in person.lines:
        return state_trade(world, heard)
    return not wants_story or answer(world, heard, "self.past", "self")


def _identify(world: World, heard: Heard, subject: Ref) -> bool:
    speaker, person = heard.listener, world.person(subject.id)
    if subject.id == PLAYER:
        is_known = world.state.minds[speaker].player_name
        return answer(world, heard, "who.player.known" if is_known else "who.player.unknown")
    if subject.id == speaker:
        return _introduce(world, heard)
    role = role_of(world, subject.id)
    is_here = subject.id in world.company(speaker)
    is_news = is_here and not world.knows_name(subject.id)
    if is_news or not lore(world, speaker, subject.id):
        looks_tell_more = not is_here and person.labels and person.labels[0] not in person.looks
        line = "who.looks" if not role else "who.absent" if looks_tell_more else "who.person"
        answer(world, heard, line, "common", subject=subject, role=role, looks=person.looks)
    if not recite(world, heard, subject, "lore") and (relation := world.person(speaker).kin.get(subject.id)):
        answer(world, heard, "kin.mine", subject=subject, relation=relation)
    return True


def _describe(world: World, heard: Heard, subject: Ref) -> bool:
    """What someone can say of a subject that the story gives them nothing on."""
    speaker, story = heard.listener, world.story
    if subject.kind == "faction":
        if world.person(speaker).faction == subject.id:
            return answer(world, heard, "faction.mine", subject=subject)
        members = [
            who(id) for id, person in story.people.items() if person.faction == subject.id and person.room
        ]
        if members:
            return answer(
                world, heard, "faction.members", "common", subject=subject, members=tuple(members[:2])
            )
    elif subject.kind == "topic" and (motive := story.topics[subject.id].motive):
        weight = priorities(world, speaker).get(motive, 0.0)
        stance = "for" if weight > MATTERS else "against" if weight < -MATTERS / 2 else "indifferent"
        answer(world, heard, f"about.topic.{stance}", "self", subject=subject)
        return suggest_someone(world, heard, subject)
    elif subject == where(world.here):
        return answer(world, heard, "about.here", room=subject)
    elif subject.kind == "room":
        return as_question(world, heard, Question("way", subject))
    elif subject.kind == "thing" and story.things[subject.id].owner:
        return as_question(world, heard, Question("owner", subject))
    answer(world, heard, "dont_know_of", "ignorant", subject=subject)
    return suggest_someone(world, heard, subject)


def as_question(world: World, heard: Heard, question: Question) -> bool:
    heard = replace(heard, move=replace(heard.move, act="ask", question=question, follow_up=None))
    return any(hook(world, heard) for hook in hooks.answers.matching("ask", f"ask.{question.kind}"))


@hooks.answers("ask.opinion", order=-5)
def give_written_view(world: World, heard: Heard) -> bool:
    question = heard.question
    if not question.subject or (question.other and question.other.id != heard.listener):
        return False
    tables = ("views",) if question.subject.kind == "person" else ("views", "lore")
    return recite(world, heard, question.subject, *tables)


def _is_scenery(world: World, words: str) -> bool:
    room = world.story.rooms[world.here]
    noun = words.lower().split()[-1]
    return len(noun) > 2 and noun in f"{room.description} {' '.join(room.scenery)}".lower()


@hooks.answers("ask.who", "ask.about", "ask.opinion", order=GENERAL)
def tell_about(world: World, heard: Heard) -> bool:
    question = heard.question
    subject = question.subject
    if subject is None and question.unknown and _is_scenery(world, question.unknown):
        return answer(world, heard, "about.scenery", words=question.unknown)
    if subject is None and question.kind == "who" and not question.unknown:
        subject = who(heard.listener)
    if subject is None:
        return ask_what_about(world, heard)
    own = world.person(heard.listener)
    is_personal = question.kind == "about" and subject.id in own.views and subject.id not in own.lore
    if is_personal and recite(world, heard, subject, "views"):
        # What they think of it themself beats the blurb that the whole town shares.
        offer_about(world, heard.listener, subject)
        return True
    if subject.kind == "person":
        _identify(world, heard, subject)
        wants_more = question.kind == "about" and subject.id != heard.listener
        if wants_more and not lore(world, heard.listener, subject.id):
            recite(world, heard, subject, "views")
        if wants_more:
            offer_about(world, heard.listener, subject)
        return True
    has_lore = recite(world, heard, subject, "lore", "views")
    if offer_about(world, heard.listener, subject) or has_lore:
        return True
    if question.kind == "opinion" and subject.kind in ("thing", "room"):
        return answer(world, heard, "no_view", "self", subject=subject)
    return _describe(world, heard, subject)


@hooks.expects("subject")
def take_the_subject(world: World, heard: Heard, expected: Expectation) -> bool:
    """The name that "Who do you mean?" asked for."""
    if heard.move.question or heard.move.fact or not heard.move.about:
        return False
    return as_question(world, heard, Question(expected.note, heard.move.about[0]))  # type: ignore[arg-type]


@hooks.answers("follow.answer", order=GENERAL)
def take_a_bare_noun(world: World, heard: Heard) -> bool:
    if not heard.move.about:
        return False
    subject = heard.move.about[0]
    return recite(world, heard, subject, "lore", "views") or answer(
        world, heard, "what_about", subject=subject
    )


@hooks.answers("ask.time", order=GENERAL)
def tell_the_time(world: World, heard: Heard) -> bool:
    return answer(world, heard, "time", "common", when=Clock(world.now))


@hooks.answers("ask.owner", order=GENERAL)
def say_whose(world: World, heard: Heard) -> bool:
    subject = heard.question.subject
    if subject is None:
        return ask_what_about(world, heard)
    if subject.kind not in ("thing", "room"):
        return False
    owner = (world.story.things if subject.kind == "thing" else world.story.rooms)[subject.id].owner
    return answer(
        world,
        heard,
        "owner.is" if owner else "owner.none",
        "common",
        subject=subject,
        owner=owner and who(owner),
    )


def kin_lines(world: World, person: str, only: str | None = None) -> list[Line]:
    """Someone's relations, whichever of the two the story records it on."""
    pairs = [(person, other, relation) for other, relation in world.person(person).kin.items()]
    named = {other for _, other, _ in pairs}
    pairs += [
        (id, person, each.kin[person])
        for id, each in world.story.people.items()
        if person in each.kin and id not in named
    ]
    return [
        Line("kin.is", {"subject": who(one), "other": who(other), "relation": relation})
        for one, other, relation in pairs
        if only in (None, one, other)
    ]


@hooks.answers("ask.kin", order=GENERAL)
def tell_of_kin(world: World, heard: Heard) -> bool:
    question = heard.question
    subject, other = question.subject or who(heard.listener), question.other
    if subject.kind != "person" or question.unknown:
        return ask_what_about(world, heard)
    if lines := kin_lines(world, subject.id, other.id if other else None):
        return all(answer(world, heard, line.key, "common", **line.slots) for line in lines[:3])
    if other:
        return answer(world, heard, "kin.unrelated", "common", subject=subject, other=other)
    return answer(
        world, heard, "self.family" if subject.id == heard.listener else "kin.none", subject=subject
    )


@hooks.answers("ask", order=98)
def admit_ignorance(world: World, heard: Heard) -> bool:
    question, words = heard.move.question, heard.move.text.lower().replace("?", "").split()
    if not words:
        return False
    if question and question.unknown:
        return answer(world, heard, "never_heard", "ignorant", words=question.unknown)
    subject = next((ref for ref in heard.move.about if ref.id not in (PLAYER, heard.listener)), None)
    if not subject and {"you", "your"}.intersection(words) and "know" not in words:
        return answer(world, heard, "question.personal", "self")
    answer(world, heard, "question.yes_no" if english.is_auxiliary(words[0]) else "dont_know", "ignorant")
    return suggest_someone(world, heard, subject)
