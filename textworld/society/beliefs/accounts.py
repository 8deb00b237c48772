"""A witness holds a version of the night against their own, true or false: bears it out, denies it, or cracks."""

from dataclasses import dataclass

from textworld.language.account import Account, Placing
from textworld.society import hooks
from textworld.society.beliefs.accusations import challenge
from textworld.society.beliefs.alibis import account_of, has_no_alibi, name_company, own_memories
from textworld.society.beliefs.belief import believes
from textworld.society.beliefs.claims import dated
from textworld.society.beliefs.disclosure import state, take_up
from textworld.society.hooks import Heard
from textworld.story.fields import PersonId
from textworld.world.refs import Fact, who
from textworld.world.script import condition
from textworld.world.world import World

_AGREEMENTS = ("yes", "account.confirms", "account.stands")


@dataclass(frozen=True)
class Version:
    """Where someone says they were at one hour, and everyone who was there, themself included."""

    room: str | None
    people: frozenset[str]

    @classmethod
    def of(cls, facts: list[Fact]) -> Version:
        return cls(facts[0].where if facts else None, frozenset(each.who or "" for each in facts))

    def bears_out(self, placing: Placing) -> bool | None:
        """None if it is about other people in another room."""
        is_here = placing.who in self.people
        if placing.room:
            is_known, is_so = is_here or placing.room == self.room, is_here and placing.room == self.room
        elif placing.companion:
            is_known = is_here or placing.companion in self.people
            is_so = is_here and placing.companion in self.people
        else:
            is_known, is_so = is_here, len(self.people) == 1
        return is_so == placing.holds if is_known else None


def _is_so(world: World, placing: Placing, when: int | None) -> bool:
    """A liar is not broken by a wrong guess."""
    then = [each for each in world.state.society.night if each.holds and each.when == when]
    room = next((each.where for each in then if each.who == placing.who), None)
    return bool(Version.of([each for each in then if each.where == room]).bears_out(placing))


def _verdict(witness: str, account: Account, version: Version) -> tuple[str | None, str | None]:
    """The line with which they take it, if any, and the source that the line names."""
    judged = [(each, so) for each in account.placings if (so := version.bears_out(each)) is not None]
    put = [(each, so) for each, so in judged if not each.is_asked]
    if account.is_loose:
        return (None if any(so for _, so in judged) else "account.only_mine"), None
    if wrong := next((each for each, so in put if not so), None):
        if wrong.source == witness:
            return "account.misquoted", None
        is_theirs = witness in (wrong.who, wrong.companion)
        line = (
            "account.denies"
            if not wrong.source
            else "denies.contradicted"
            if is_theirs
            else "account.disputes"
        )
        return line, wrong.source
    if asked := [(each, so) for each, so in judged if each.is_asked]:
        answers = {so for _, so in asked}
        is_plain = all(each.holds for each, _ in asked)
        # "Did you see Ann in the hall?" is one question, and "did you see Ann or Bob?" is two.
        is_one = len(answers) == 1 or len({each.who for each, _ in asked}) == 1 == sum(
            bool(each.room) for each, _ in asked
        )
        if not is_plain:
            return ("account.confirms" if all(answers) else None), None
        return (("yes" if all(answers) else "no") if is_one else None), None
    if all(each.source == witness for each, _ in put):
        return "account.stands", None
    return ("account.unshaken" if account.is_challenge else "account.confirms"), None


def _speak_for_others(world: World, witness: str, account: Account, when: int | None) -> None:
    """They were elsewhere, and have at most hearsay."""
    placing, mystery = account.placings[-1], world.story.mystery
    assert mystery
    told = [each for each in account_of(world, witness, Fact("was_at", placing.who), when) if each.holds]
    people = (
        person
        for each in account.placings
        if each.holds and each.companion
        for person in (each.who, each.companion)
    )
    blamed = next((each for each in people if believes(world, witness, Fact(mystery.claim, each))), None)
    if blamed and not placing.is_asked:
        world.say(witness, "account.clears", subject=who(blamed))
    elif told and placing.is_asked:
        state(world, witness, told[0])
    else:
        world.say(
            witness, "account.unknown" if placing.is_asked else "account.noted", subject=who(placing.who)
        )


@hooks.answers("ask.whereabouts", order=-30)
def answer_account(world: World, heard: Heard) -> bool:
    witness, account = heard.listener, heard.move.account
    if not account:
        return False
    when = dated(world, Fact("was_at", when=heard.question.when)).when
    memories = own_memories(world, witness, when)
    version = Version.of(memories)
    denied = [each for each in account.placings if version.bears_out(each) is False]
    is_caught = any(not each.is_asked and _is_so(world, each, when) for each in denied)
    if (account.is_challenge or is_caught) and challenge(world, heard):
        return True
    is_of_them = any(witness in (each.who, each.companion) for each in account.placings)
    if not memories and is_of_them:
        return has_no_alibi(world, witness, [], when)
    if all(version.bears_out(each) is None for each in account.placings):
        _speak_for_others(world, witness, account, when)
        return True
    line, source = _verdict(witness, account, version)
    if line:
        world.say(witness, line, source=who(source) if source else None)
    told = [each.fact for each in world.state.society.testimony if each.teller == witness]
    is_old = len(memories) > 1 and all(each in told for each in memories)
    if is_old and line in _AGREEMENTS:
        take_up(world, witness, memories[-1])
    else:
        name_company(world, witness, memories, is_in_full=any(each.room for each in account.placings))
    # "Why?" is then about the one who said otherwise.
    if source or any(not each.holds and each.who != witness for each in account.placings):
        world.state.talk.reason = "reason.their_story"
    return True


@hooks.answers("ask.whether", "fact", order=12)
def vouch(world: World, heard: Heard) -> bool:
    """Whoever was with them can't have done it."""
    witness, move, mystery = heard.listener, heard.move, world.story.mystery
    fact = move.fact or (move.question and move.question.fact)
    if not (mystery and fact and fact.claim == mystery.claim and fact.who and fact.who != witness):
        return False
    if not vouches(world, witness, fact.who):
        return False
    state(world, witness, Fact(mystery.claim, fact.who, holds=False), "account.vouches")
    return True


@condition
def vouches(world: World, witness: PersonId, person: PersonId) -> bool:
    """A suspect would say that another was with them at the hour of the deed."""
    return any(each.who == person for each in own_memories(world, witness, dated(world, Fact("was_at")).when))
