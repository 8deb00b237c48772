import pytest

from textworld.story.fields import minutes
from textworld.world.refs import Fact, what, where


@pytest.mark.parametrize(
    ("line", "act", "gives", "wants"),
    [
        ("five crowns if you tell me", "offer", "money", "tell"),
        ("I'll give you ten crowns to vote for John", "offer", "money", "back"),
        ("if you back Richard I'll give you the lantern", "offer", "thing", "back"),
        ("would you take three crowns for the lantern?", "offer", "money", "thing"),
        ("pay me 20 crowns and I'll keep quiet", "offer", "silence", "money"),
        ("back John or everyone hears that you forged the will", "threaten", "expose", "back"),
        ("tell me who burned the barn or I'll break your arm", "threaten", "harm", "tell"),
        ("I promise I won't tell anyone", "promise", "silence", None),
        ("meet me at the bridge at dusk", "request", None, "meet"),
    ],
)
def test_each_side_of_a_bargain(mean, line, act, gives, wants):
    move = mean(line)
    kinds = [term and term.kind for term in (move.terms.gives, move.terms.wants)]
    assert [move.act, *kinds] == [act, gives, wants]


def test_terms_carry_their_particulars(mean):
    terms = mean("if you don't support John I'll tell everyone you're a spy").terms
    assert (terms.gives.fact, terms.wants.side.side) == (Fact("spy", "marta"), 1)
    terms = mean("I'll give you twenty five crowns for the lantern").terms
    assert (terms.gives.amount, terms.wants.subject) == (25, what("lantern"))


@pytest.mark.parametrize(
    ("when", "by"),
    [
        ("at dusk", minutes("18:00")),
        ("in half an hour", minutes("09:30")),
        ("at four", minutes("16:00")),
        ("at 11pm", minutes("23:00")),
        ("at half past ten", minutes("10:30")),
        ("tomorrow at 8:15", minutes("08:15", day=2)),
    ],
)
def test_an_appointment_is_for_the_next_coming_of_its_time(mean, when, by):
    terms = mean(f"meet me at the bridge {when}").terms
    assert (terms.wants.subject, terms.by) == (where("bridge"), by)


@pytest.mark.parametrize(
    ("line", "errand"),
    [
        ("could you please give the lantern to Hugo?", "give the lantern to hugo"),
        ("would you get the gate key for Hugo?", "get the gate key for hugo"),
        ("may I have the lantern?", "give me the lantern"),
    ],
)
def test_an_errand_is_command_text(mean, line, errand):
    assert mean(line).errand == errand
