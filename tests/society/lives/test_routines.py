import pytest

from textworld.society import pulse
from textworld.society.lives import agenda, routines
from textworld.story.fields import minutes
from textworld.world.script import apply, holds

STREET = """
title = "The Street"
vars = { rung = false, fair = false }
player = { room = "square", time = "08:00" }

[rooms]
square = { name = "Square", exits = { east = "lane", west = "vault" } }
lane = { name = "Lane", exits = { west = "square", east = "bakery" } }
bakery = { name = "Bakery", exits = { west = "lane", up = "loft" } }
loft = { name = "Loft", exits = { down = "bakery" } }
vault = { name = "Vault", exits = { east = "square" } }

[things]
loaf = { name = "loaf", room = "bakery" }

[people.bess]
name = "Bess"
known = true
pronouns = "she"
room = "square"
temperament = { restlessness = 0 }
routine = [
  { time = "08:10", room = "bakery", doing = "kneading dough" },
  { time = "12:00", room = "square", when = "fair" },
  { time = "15:00", room = "lane", day = 2 },
  { time = "21:00", room = "loft", asleep = true },
]

[sequences.deliver]
steps = [{ go = "loaf" }, "take the loaf", { go = "player", says = "Fresh today.", do = "set(rung)" }, "drop loaf"]
"""


@pytest.fixture
def street(game_of):
    return game_of(STREET)


def run_until(world, time, day=1):
    while world.now < minutes(time, day):
        pulse.pass_time(world, minutes(time, day) - world.now)


def test_fred_joins_omar_at_ten_past_nine(lobby):
    run_until(lobby.world, "09:09")
    assert lobby.world.room_of("fred") == "lobby"
    assert "Fred" in lobby.play("wait").text
    assert lobby.world.room_of("fred") == "kitchen"


def test_people_walk_room_by_room(street):
    world, rooms = street.world, []
    run_until(world, "08:09")
    for _ in range(3):
        pulse.pass_time(world, 1)
        rooms.append(world.room_of("bess"))
    assert rooms == ["lane", "bakery", "bakery"]
    assert world.state.lives["bess"].doing == "kneading dough"


@pytest.mark.parametrize(
    ("time", "day", "room", "asleep"),
    [("13:00", 1, "bakery", False), ("16:00", 1, "bakery", False), ("03:00", 2, "loft", True),
     ("08:11", 2, "bakery", False), ("16:00", 2, "lane", False)],
)  # fmt: skip
def test_skipped_time_leaves_people_where_their_routine_has_them(street, time, day, room, asleep):
    run_until(street.world, time, day)
    assert (street.world.room_of("bess"), street.world.body("bess").asleep) == (room, asleep)
    assert routines.expected_room(street.world, "bess", minutes(time, day)) == room


def test_a_stop_with_a_condition_is_kept_once_it_holds(street):
    apply(street.world, "set(fair)")
    run_until(street.world, "12:05")
    assert street.world.room_of("bess") == "square"


def test_someone_in_conversation_lingers_but_not_for_ever(lobby):
    run_until(lobby.world, "09:09")
    stayed = 0
    while lobby.world.room_of("fred") == "lobby" and stayed < 10:
        lobby.play("Fred, what time is it?")
        stayed += 1
    assert stayed == lobby.world.story.rules.life.linger + 1


def test_an_appointment_is_kept_and_the_routine_resumed(street):
    world = street.world
    agenda.be_at(world, "bess", "vault", minutes("10:00"), "tryst", minutes=20)
    run_until(world, "10:00")
    assert world.room_of("bess") == "vault"
    run_until(world, "10:30")
    assert (world.room_of("bess"), world.state.lives["bess"].doing) == ("bakery", "kneading dough")


def test_a_sleeper_who_is_sent_for_goes_back_to_bed(street):
    world = street.world
    run_until(world, "23:00")
    agenda.seek(world, "bess", "player", "complaint")
    run_until(world, "23:05")
    assert world.room_of("bess") == "square"
    run_until(world, "23:40")
    assert world.room_of("bess") == "loft" and world.body("bess").asleep


def test_a_sequence_runs_to_its_end(street):
    apply(street.world, "start(bess, deliver)")
    told = " ".join(street.play("wait").text for _ in range(8))
    assert "Fresh today" in told
    assert holds(street.world, "rung and not busy(bess, deliver)")
    assert street.world.state.things["loaf"].holder.id == "square"


def test_a_request_is_cancelled_whole_and_kept_as_a_record(street):
    apply(street.world, "start(bess, deliver)")
    street.play("wait")
    apply(street.world, "stop(bess)")
    run_until(street.world, "08:09")
    assert not holds(street.world, "rung or has(bess, loaf)")
    assert any(line.startswith("cancelled: deliver") for line in agenda.reasons(street.world, "bess"))


def test_someone_suspended_does_nothing_until_released(street):
    world = street.world
    agenda.suspend(world, "bess")
    run_until(world, "09:00")
    assert world.room_of("bess") == "square"
    agenda.suspend(world, "bess", False)
    run_until(world, "09:05")
    assert world.room_of("bess") == "bakery"
